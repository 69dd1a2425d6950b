"""Turns the export's table into typed rows, or into a list of what is wrong with it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from assistant_hotel.adapters.export.cells import BadCell, Cell, reader_of, tidy
from assistant_hotel.adapters.export.columns import IGNORED, QUANTITIES
from assistant_hotel.adapters.export.numbers import Mark, MixedStyles, Numbers, proven_mark
from assistant_hotel.adapters.export.tables import Table, column_name, open_table
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import COLUMNS

MAX_HOTELS = 250_000
# Reading stops after the batch that reaches this many: nobody corrects more by hand.
MAX_PROBLEMS = 200
_BATCH = 500
_TOTALS = frozenset({"total", "totals", "totais", "totales", "grand_total", "total_geral", "total_general"})

# A hotel's values in the order of COLUMNS.
Row = tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Note:
    """A problem or a warning, not yet put into words."""

    key: str
    values: dict[str, Any]


@dataclass(slots=True)
class Export:
    columns: frozenset[str]
    rows: list[Row] = field(default_factory=list)
    # Where there is any, the rows must not be used.
    problems: list[Note] = field(default_factory=list)
    warnings: list[Note] = field(default_factory=list)


def read_export(path: Path, decimal: Mark | None = None) -> Export:
    table = open_table(path)
    if decimal:
        return _Reader(table, Numbers(decimal, told=True)).read()
    try:
        return _Reader(table, Numbers(_first_proven_mark(table))).read()
    except MixedStyles:
        return _Reader(table, Numbers(None)).read()


def _first_proven_mark(table: Table) -> Mark | None:
    quantities = [QUANTITIES.get(name) for name in table.header]
    for _, row in islice(table.lines(), MAX_HOTELS):
        for cell, quantity in zip(row, quantities, strict=False):
            if quantity and (mark := proven_mark(cell, quantity)):
                return mark
    return None


class _Reader:
    """One pass over a table, a batch of rows at a time and column by column."""

    def __init__(self, table: Table, numbers: Numbers) -> None:
        self._table = table
        self._numbers = numbers
        self._places = {name: place for place, name in enumerate(table.header) if name in COLUMNS}
        self._width = 1 + max(place for place, name in enumerate(table.header) if name)
        self._export = Export(frozenset(self._places))
        self._line_of_id: dict[str, int] = {}
        self._short_lines: list[int] = []
        self._skipped_lines: list[int] = []

    def read(self) -> Export:
        export = self._export
        for name, count in Counter(self._table.header).items():
            if count > 1 and name in COLUMNS:
                raise UserError("importing.file.repeated_column", column=name)
        lines = self._hotel_lines()
        while len(export.problems) < MAX_PROBLEMS and (batch := list(islice(lines, _BATCH))):
            self._add(batch)
            if len(export.rows) > MAX_HOTELS:
                raise UserError("importing.file.too_many_hotels", limit=MAX_HOTELS)
        if not export.rows and not export.problems:
            raise UserError("importing.file.no_hotels")
        export.problems.sort(key=lambda problem: problem.values["line"])
        export.warnings = [Note(key, {"items": items}) for key, items in self._oddities().items() if items]
        return export

    def _oddities(self) -> dict[str, Sequence[object]]:
        return {
            "missing_columns": [name for name in COLUMNS if name not in self._places],
            "unknown_columns": [n for n in self._table.header if n and n not in COLUMNS and n not in IGNORED],
            "skipped_lines": self._skipped_lines,
            "short_lines": self._short_lines,
            "other_currency": sorted(self._numbers.other_currencies),
        }

    def _hotel_lines(self) -> Iterator[tuple[int, Sequence[Cell]]]:
        """The rows that stand for hotels, each as wide as the header."""
        width, id_at, name_at = self._width, self._places["hotel_id"], self._places["hotel_name"]
        needed = 1 + max(self._places.values())
        line = 0
        for line, row in self._table.lines():
            usual = len(row) == width and row[name_at] and str(row[id_at]).isdigit()
            if not usual:
                if self._is_decoration(line, row):
                    continue
                # Even empty ones: an unquoted comma pushes every later cell into the wrong column.
                if any(map(tidy, row[width:])) or (
                    len(row) > len(self._table.header) and tidy(row[width - 1])
                ):
                    self._problem("long_line", line, found=len(row), expected=width)
                    continue
                if len(row) < needed:
                    self._short_lines.append(line)
                row = [*row, *[""] * width][:width]
            yield line, row
        if self._table.ends_abruptly and self._short_lines == [line]:
            self._problem("cut_off", line)

    def _is_decoration(self, line: int, row: Sequence[Cell]) -> bool:
        """Whether the row is blank, the header again, a total or a footnote."""
        id_at, name_at = self._places["hotel_id"], self._places["hotel_name"]
        id, name = (tidy(row[place]) if place < len(row) else "" for place in (id_at, name_at))
        if id and name:
            return column_name(id) == "hotel_id"
        filled = [text for text in map(tidy, row) if text]
        if not filled:
            return True
        is_note = len(filled) == 1 and not name and (" " in filled[0] or filled[0].startswith("#"))
        if is_note or column_name(filled[0]) in _TOTALS:
            self._skipped_lines.append(line)
            return True
        return False

    def _add(self, batch: list[tuple[int, Sequence[Cell]]]) -> None:
        lines, rows = zip(*batch, strict=True)
        cells = list(zip(*rows, strict=True))
        columns = [
            self._column(name, cells[self._places[name]], lines)
            if name in self._places
            else [None] * len(rows)
            for name in COLUMNS
        ]
        for id, line in zip(columns[0], lines, strict=True):
            if id is not None and (first := self._line_of_id.setdefault(id, line)) != line:
                self._problem("duplicate", line, column="hotel_id", value=id, first=first)
        self._export.rows += zip(*columns, strict=True)

    def _column(self, name: str, cells: Sequence[Cell], lines: Sequence[int]) -> list[Any]:
        read: Callable[[Cell], object]
        if quantity := QUANTITIES.get(name):
            if (plain := self._numbers.plain_column(cells, quantity)) is not None:
                return plain
            read = partial(self._numbers.read, quantity=quantity)
        else:
            read = reader_of(name)
        # Equal texts are read once and share their value. Numbers are not: 0.5 equals one shown as 50%.
        known: dict[Cell, object] = {}
        values = []
        for cell, line in zip(cells, lines, strict=True):
            if cell in known:
                values.append(known[cell])
                continue
            try:
                values.append(read(cell))
            except BadCell as bad:
                self._problem(bad.reason, line, column=name, value=tidy(cell), **bad.values)
                values.append(None)
            else:
                if isinstance(cell, str):
                    known[cell] = values[-1]
        return values

    def _problem(self, key: str, line: int, **values: object) -> None:
        self._export.problems.append(Note(key, {"line": line, **values}))
