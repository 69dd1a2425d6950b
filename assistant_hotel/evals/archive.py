"""Saved runs: a folder with one JSON file for each."""

import logging
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from assistant_hotel.domain.errors import SetupError, UserError
from assistant_hotel.evals.runs import Run, heading

log = logging.getLogger(__name__)


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._headings: dict[str, dict[str, Any] | None] = {}

    @classmethod
    def beside(cls, database_url: str) -> "Archive":
        """Next to a SQLite file, and otherwise in the user's data folder."""
        try:
            url = make_url(database_url)
        except (ArgumentError, ValueError):
            raise SetupError("ASSISTANT_HOTEL_DATABASE_URL is not a database URL.") from None
        file = url.database if url.get_backend_name() == "sqlite" else None
        return cls((Path(file).parent if file else user_data_path("assistant-hotel")) / "eval-runs")

    def save(self, run: Run) -> Path:
        """Whole or not at all, and for its owner's eyes only: it may hold real figures."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self.folder, suffix=".part", delete=False) as file:
                file.write(run.model_dump_json().encode())
            return Path(file.name).replace(self.folder / f"{run.id}.json")
        except OSError as error:
            raise UserError("evals.unwritable", path=self.folder, cause=error.strerror) from None

    def load(self, id: str) -> Run | None:
        if id not in self._ids():
            return None
        try:
            return Run.model_validate_json((self.folder / f"{id}.json").read_bytes()).model_copy(
                update={"id": id}
            )
        except (OSError, ValueError):
            log.warning("%s.json is not a readable run", id)
            return None

    def headings(self) -> list[dict[str, Any]]:
        """Newest first. A saved run never changes, so each is read once."""
        ids = self._ids()
        for id in ids - self._headings.keys():
            run = self.load(id)
            self._headings[id] = heading(run) if run else None
        return [found for id in sorted(ids, reverse=True) if (found := self._headings[id])]

    def _ids(self) -> set[str]:
        return {path.stem for path in self.folder.glob("*.json")}
