"""Opens the application for one command."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from assistant_hotel.cli.output import warn
from assistant_hotel.domain.metrics import LANGUAGES, Language
from assistant_hotel.resources import SAMPLE_HOTELS

if TYPE_CHECKING:
    from assistant_hotel.bootstrap import App


def terminal_language(chosen: Language | None = None) -> Language:
    """For the terminal's own messages. Answers follow the hotel's country instead."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return chosen or next((language for language in LANGUAGES if locale.startswith(language)), "en")


@contextmanager
def open_app() -> Iterator["App"]:
    """The application on the user's database."""
    from assistant_hotel.bootstrap import build
    from assistant_hotel.settings import load_settings

    with closing(build(load_settings())) as app:
        yield app


@contextmanager
def open_app_for_reading(language: Language | None = None) -> Iterator["App"]:
    """Like `open_app`, but an empty database gives way to a temporary one that holds the sample hotels."""
    from assistant_hotel.bootstrap import build

    with open_app() as app:
        if app.hotels.as_of():
            yield app
            return
    with TemporaryDirectory(prefix="assistant-hotel-") as folder:
        settings = app.settings.model_copy(update={"database_url": f"sqlite:///{folder}/samples.sqlite"})
        with closing(build(settings)) as samples:
            samples.importer.load(SAMPLE_HOTELS, datetime.now(UTC).date())
            warn(samples.pack.texts(terminal_language(language))("terminal.samples"))
            yield samples
