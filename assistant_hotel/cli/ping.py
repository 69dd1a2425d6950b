"""`--ping`: one small call, to show whether the model settings work."""

import time

from assistant_hotel.cli.output import say
from assistant_hotel.cli.session import open_app, terminal_language
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import Language
from assistant_hotel.domain.model import PING, ModelConfigurationError, ModelError


def ping_model(language: Language | None) -> None:
    with open_app() as app:
        if not app.narrator:
            raise UserError("terminal.model.nothing_to_ping")
        model, started = app.narrator.model, time.monotonic()
        try:
            model.complete(PING, app.settings.model_timeout)
        except ModelError as error:
            kind = "misconfigured" if isinstance(error, ModelConfigurationError) else "unavailable"
            raise UserError(f"terminal.model.{kind}", cause=error) from None
        texts = app.pack.texts(terminal_language(language))
        say(texts("terminal.model.answered", model=model.name, seconds=f"{time.monotonic() - started:.1f}"))
