"""The `hotel-bot` command."""

import logging
import signal
import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from assistant_hotel.domain.errors import SetupError, UserError
from assistant_hotel.domain.scope import EVERYTHING
from assistant_hotel.pack import Pack
from assistant_hotel.settings import load_settings

log = logging.getLogger(__name__)

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@cli.callback(invoke_without_command=True)
def run(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Serve HTTP on this port.")] = None,
    host: Annotated[str, typer.Option(help="The address to serve HTTP on.")] = "127.0.0.1",
) -> None:
    """Run the Slack bot: over Socket Mode, or over HTTP with --port."""
    if context.invoked_subcommand:
        return
    from bot.runtime import Bot

    settings = load_settings()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for package in ("bot", "assistant_hotel"):
        logging.getLogger(package).setLevel(settings.log_level.upper())
    stopping = threading.Event()
    for signum in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signum, lambda *_: stopping.set())
    bot = Bot(settings)
    log.info("Listening on %s", bot.start(port, host))
    if not settings.has_model:
        print(bot.app.pack.texts("en")("slack.no_model"), file=sys.stderr, flush=True)
    if not settings.admins:
        log.warning("There are no admins: put your Slack member id in ASSISTANT_HOTEL_ADMINS.")
    if not bot.app.hotels.page(EVERYTHING, limit=1).total:
        log.warning("There are no hotels yet: load an export with `assistant-hotel import FILE`.")
    stopping.wait()
    bot.stop()


@cli.command()
def manifest(
    url: Annotated[str | None, typer.Option(help="The bot's public address, to use HTTP.")] = None,
) -> None:
    """Print the manifest to create the Slack app from."""
    from bot.manifest import manifest

    typer.echo(manifest(Pack(load_settings().data_dir), url), nl=False)


@cli.command()
def demo(
    export: Annotated[
        Path | None, typer.Option(help="Use this export instead of the invented hotels.")
    ] = None,
    narrate: Annotated[
        bool, typer.Option("--narrate", help="Let a configured model write the prose.")
    ] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's port; 0 is any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in the browser.")] = True,
) -> None:
    """Try the real bot in a Slack-like page. Needs no tokens."""
    from bot.demo import run_demo

    run_demo(export, narrate, port, browser)


def main() -> None:
    try:
        cli()
    except SetupError as error:
        sys.exit(str(error))
    except UserError as error:
        sys.exit(Pack().texts("en").explain(error))
