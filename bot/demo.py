"""The real bot, a throw-away database and the sandbox's page."""

import os
import re
import signal
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant_hotel import clock
from assistant_hotel.adapters.sql.channels import Channels
from assistant_hotel.bootstrap import App
from assistant_hotel.domain.diagnosis import diagnose
from assistant_hotel.domain.errors import SetupError
from assistant_hotel.domain.metrics import Hotel
from assistant_hotel.domain.scope import EVERYTHING
from assistant_hotel.pack import Pack
from assistant_hotel.resources import SAMPLE_HOTELS
from assistant_hotel.retrieval.tokens import fold
from assistant_hotel.settings import load_settings
from bot.runtime import Bot
from bot.sandbox import BOT_USER, Sandbox
from bot.sandbox.page import Guide, Page
from bot.views.blocks import ActionId

_OUR_VARIABLES = ("ASSISTANT_HOTEL_", "SLACK_", "ANTHROPIC_", "LANGFUSE_", "DBOS")
_MODEL_VARIABLES = (
    "ANTHROPIC_",
    "ASSISTANT_HOTEL_MODEL",
    "ASSISTANT_HOTEL_MAX_TOKENS",
    "ASSISTANT_HOTEL_TOKEN_PATH",
)
_CANDIDATES = 500
_ENOUGH_LEVERS = 4  # three cards, and one behind the button


def run_demo(export: Path | None, narrate: bool, port: int, open_browser: bool) -> None:
    """Serves until Ctrl-C or SIGTERM."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory(prefix="hotel-bot-demo-")))
        slack = running.enter_context(_sandbox(port))
        admin = slack.add_user("Admin")
        _isolate(slack, folder, admin, narrate)
        bot = Bot(load_settings())
        running.callback(bot.stop)
        today = clock.today()
        bot.app.importer.load(export or SAMPLE_HOTELS, today)
        slack.request_url = f"{bot.start(port=0)}/slack/events"
        slack.server.page = _furnish(slack, bot.app, admin, _most_to_fix(bot.app, today))
        if narrate and not bot.app.settings.has_model:
            print(bot.app.pack.texts("en")("slack.no_model"), file=sys.stderr, flush=True)
        print(bot.app.pack.texts("en")("demo.ready", url=slack.url), flush=True)
        if open_browser:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(slack.url,), daemon=True).start()
        threading.Event().wait()


def _sandbox(port: int) -> Sandbox:
    try:
        return Sandbox(port)
    except OSError:
        raise SetupError(Pack().texts("en")("demo.port_taken", port=port)) from None


def _isolate(slack: Sandbox, folder: Path, admin: str, narrate: bool) -> None:
    """Replaces this process's settings, so that no real database, workspace or account is in reach."""
    kept = ("ASSISTANT_HOTEL_DATA_DIR", *(_MODEL_VARIABLES if narrate else ()))
    for name in list(os.environ):
        # Settings are read in any letter case.
        if name.upper().startswith(_OUR_VARIABLES) and not name.upper().startswith(kept):
            del os.environ[name]
    unproxied = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    os.environ.update(
        slack.environment(),
        ASSISTANT_HOTEL_DATABASE_URL=f"sqlite:///{folder / 'demo.sqlite'}",
        ASSISTANT_HOTEL_ADMINS=admin,
        no_proxy=",".join(filter(None, (unproxied, "127.0.0.1"))),
    )


def _most_to_fix(app: App, today: date) -> list[Hotel]:
    """Hotels by how well they show the product: falling nights, several levers, sound figures."""

    def interest(hotel: Hotel) -> tuple[int, ...]:
        found = diagnose(hotel, app.pack.thresholds, today)
        levers = min(len(found.levers), _ENOUGH_LEVERS)
        return bool(levers), bool(found.fired("nights_down")), "thin_sample" not in found.caveats, levers

    listed = app.hotels.page(EVERYTHING, limit=_CANDIDATES).hotels
    hotels = filter(None, (app.hotels.get(one.hotel_id, EVERYTHING) for one in listed))
    return sorted(hotels, key=interest, reverse=True)


def _furnish(slack: Sandbox, app: App, admin: str, hotels: list[Hotel]) -> Page:
    english = app.pack.texts("en")
    slack.users[BOT_USER].name = "Assistant"
    hotelier = slack.add_user("Hotelier", "outsider")
    guides = {}
    for language in ("pt", "es"):
        if hotel := next((one for one in hotels if one.language == language), None):
            name = "-".join(re.findall(r"\w+", fold(hotel.hotel_name)))
            channel = slack.add_channel(name or hotel.hotel_id, admin, hotelier)
            _bind(slack, admin, channel, hotel)
            texts = app.pack.texts(language)
            slack.say(hotelier, channel, f"@Assistant {texts('demo.opening')}")
            guides[channel] = Guide(
                english("demo.about.bound", hotel=hotel.hotel_name),
                [f"@Assistant {question}" for question in texts.raw("demo.questions")],
                texts.raw("demo.follow_ups"),
            )

    example = hotels[len(hotels) // 2]
    binding = [
        "/hotel",
        f"/hotel {example.hotel_name}",
        f"@Assistant {english('demo.opening')}",
        "@Assistant help",
    ]
    asking = [english("demo.about_hotel", hotel=example.hotel_name), "/hotels", "/hotel help"]
    for channel, about, hints in (
        (slack.add_channel("new-hotel", admin, hotelier), "unbound", binding),
        (slack.add_channel("account-managers", admin), "internal", binding),
        (slack.dm(admin), "dm", asking),
    ):
        guides[channel] = Guide(english(f"demo.about.{about}"), hints, english.raw("demo.follow_ups"))
        Channels(app.engine).set_language(channel, "en")
    return Page(slack, [admin, hotelier], guides)


def _bind(slack: Sandbox, admin: str, channel: str, hotel: Hotel) -> None:
    """As an admin would, so that the channel has the bot's own announcement."""
    slack.command(admin, channel, f"/hotel {hotel.hotel_id}")
    [question] = slack.wait_for(lambda: slack.select(lambda message: message.channel == channel))
    slack.click(admin, question, ActionId.CONFIRM)
    slack.wait_for(lambda: question.edits)
    slack.messages.remove(question)
