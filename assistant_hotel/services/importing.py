"""Loads an export as a dated snapshot, all or nothing."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from sqlalchemy import Engine

from assistant_hotel.adapters.export import Mark, Note, read_export
from assistant_hotel.adapters.export.reader import MAX_PROBLEMS
from assistant_hotel.adapters.export.review import refuse_fractions, review
from assistant_hotel.adapters.sql.snapshots import SnapshotStore
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import COLUMNS, Language
from assistant_hotel.pack import Pack, Texts

_PROBLEMS_SHOWN = 20
_ITEMS_SHOWN = 10
_VALUE_SHOWN = 40  # characters


@dataclass(frozen=True, slots=True)
class ImportReport:
    """Counted against the snapshot of the same date if there was one, else the one before."""

    indexed: int
    unchanged: int
    deleted: int
    warnings: list[str]
    as_of: date


class ImportRefused(UserError):
    """Cells or lines that must be corrected. `problems` has them as data."""

    def __init__(self, problems: list[Note], texts: Texts) -> None:
        self.problems = problems
        lines = [_problem(problem, texts) for problem in problems[:_PROBLEMS_SHOWN]]
        if len(problems) > _PROBLEMS_SHOWN:
            more = "many_more" if len(problems) >= MAX_PROBLEMS else "more"
            lines.append(texts(f"importing.{more}", count=len(problems) - _PROBLEMS_SHOWN))
        super().__init__("importing.refused", problems="\n".join(f"- {line}" for line in lines))


class Importer:
    def __init__(self, engine: Engine, pack: Pack) -> None:
        self._snapshots = SnapshotStore(engine)
        self._pack = pack

    def load(
        self, path: Path, as_of: date, *, decimal: Mark | None = None, language: Language = "en"
    ) -> ImportReport:
        """`decimal` settles figures such as 2.500 where the file itself does not."""
        texts = self._pack.texts(language)
        export = read_export(path, decimal)
        if export.problems:
            raise ImportRefused(export.problems, texts)
        refuse_fractions(export)
        warnings = [_warning(note, texts) for note in export.warnings + review(export, self._pack.thresholds)]
        newest = self._snapshots.newest_date()
        if newest and newest > as_of:
            warnings.append(texts("importing.warning.older", as_of=as_of, newest=newest))
        unchanged, deleted = self._snapshots.save(export.rows, export.columns, as_of)
        return ImportReport(len(export.rows) - unchanged, unchanged, deleted, warnings, as_of)


def _problem(note: Note, texts: Texts) -> str:
    values = note.values | {"value": _short(note.values.get("value", ""))}
    place = texts("importing.at_cell" if "column" in values else "importing.at_line", **values)
    return f"{place}: {texts(f'importing.problem.{note.key}', **values)}"


def _warning(note: Note, texts: Texts) -> str:
    items = note.values["items"]
    limit = len(COLUMNS) if note.key == "missing_columns" else _ITEMS_SHOWN
    shown = ", ".join(_short(str(item)) for item in items[:limit])
    if len(items) > limit:
        shown += " " + texts("importing.more", count=len(items) - limit)
    return texts(f"importing.warning.{note.key}", **note.values | {"items": shown})


def _short(value: str) -> str:
    return value if len(value) <= _VALUE_SHOWN else value[:_VALUE_SHOWN] + "…"
