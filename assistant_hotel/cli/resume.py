"""`--resume`: goes on with a saved conversation, or a saved practice."""

from assistant_hotel.cli.chat import Chat
from assistant_hotel.cli.practice_chat import practise
from assistant_hotel.cli.saved import load
from assistant_hotel.cli.session import open_app_for_reading
from assistant_hotel.cli.terminal import Terminal
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import Audience, Language
from assistant_hotel.domain.scope import EVERYTHING


def resume_chat(
    name: str, language: Language | None, audience: Audience, as_json: bool, specialist: str | None
) -> None:
    """The file is read first: a practice must not open the database."""
    saved = load(name)
    language = language or saved.language
    if saved.practice:
        practise(saved, language, as_json, name, specialist)
        return
    if (saved.audience, audience) == ("staff", "hotel"):
        raise UserError("terminal.saved.staff")
    with open_app_for_reading(language) as app:
        terminal = Terminal(app, language, audience, as_json, specialist)
        gone = saved.hotel_id and not app.hotels.get(saved.hotel_id, EVERYTHING)
        if gone or saved.invented != terminal.invented:
            raise UserError("terminal.saved.other_data")
        if saved.tied and saved.hotel_id:
            terminal.tie_to(saved.hotel_id)
        Chat(terminal, saved, name).run()
