"""Finds the export's table in a file, whatever lies around it."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from assistant_hotel.adapters.export import workbooks
from assistant_hotel.adapters.export.cells import Cell, tidy
from assistant_hotel.domain.errors import UserError

MAX_MEGABYTES = 100
_HEADER_WITHIN = 100  # rows
_SEPARATORS = ",;\t|"

# Rows with the number of the line on which each starts.
Lines = Iterator[tuple[int, Sequence[Cell]]]
# The required columns that a row does not name. With none, it is the header.
Lacking = Callable[[list[str]], set[str]]


@dataclass(frozen=True, slots=True)
class Table:
    header: list[str]
    # Starts again from the row below the header at each call.
    lines: Callable[[], Lines]
    # Of the file or sheet, in lines, blank ones included.
    length: int = 0
    # A text file with no line break at its end may have been cut off.
    ends_abruptly: bool = False


def column_name(cell: Cell) -> str:
    """A header as the export spells it: "Hotel ID" is hotel_id."""
    return re.sub(r"[\W_]+", "_", tidy(cell).lower()).strip("_")


def open_table(path: Path, lacking: Lacking) -> Table:
    content = _read(path)
    if content.startswith(workbooks.SIGNATURES):
        return _in_workbook(content, lacking)
    return _in_text(content, lacking)


def _read(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, so the read is capped too.
            content = None if path.stat().st_size > limit else file.read(limit + 1)
    except FileNotFoundError:
        raise UserError("importing.file.missing", path=path) from None
    except OSError as error:
        raise UserError("importing.file.unreadable", path=path, cause=error.strerror) from None
    if content is None or len(content) > limit:
        raise UserError("importing.file.too_large", limit=MAX_MEGABYTES)
    return content


def _in_workbook(content: bytes, lacking: Lacking) -> Table:
    tables, incomplete = {}, None
    for name, height, lines in workbooks.sheets(content):
        try:
            if table := _below_header(lacking, lines):
                tables[name] = replace(table, length=height)
        except UserError as error:  # it may only be a cover sheet that names a column
            incomplete = error
    if len(tables) > 1:
        raise UserError("importing.file.many_sheets", sheets=", ".join(tables))
    if not tables:
        raise incomplete or UserError("importing.file.no_header")
    return tables.popitem()[1]


def _in_text(content: bytes, lacking: Lacking) -> Table:
    decoded = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if decoded is None:
        raise UserError("importing.file.not_a_table")
    # Kept as UTF-8: a line at a time is decoded from it, where StringIO would take four bytes a character.
    text = str(decoded).lstrip("\ufeff").encode()
    if not text.strip():
        raise UserError("importing.file.empty")
    for separator in _SEPARATORS:
        # Leniently, because a quoted header is malformed under every separator but its own.
        lines = partial(_lines, text, separator)
        if table := _below_header(lacking, lines, partial(lines, False)):
            length = max(text.count(b"\n"), text.count(b"\r"), 1)
            return replace(table, length=length, ends_abruptly=not text.endswith((b"\n", b"\r")))
    raise UserError("importing.file.no_header")


def _lines(text: bytes, separator: str, strict: bool = True) -> Lines:
    stream = io.TextIOWrapper(io.BytesIO(text), encoding="utf-8", newline="")
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise UserError("importing.file.broken_quotes", line=line) from None


def _below_header(
    lacking: Lacking, lines: Callable[[], Lines], top: Callable[[], Lines] | None = None
) -> Table | None:
    partial_header = None
    for index, (_, row) in enumerate(islice((top or lines)(), _HEADER_WITHIN)):
        header = [column_name(cell) for cell in row[:1000]]
        missing = lacking(header)
        if not missing:
            return Table(header, partial(_skipping, lines, index + 1))
        if len(missing) == 1 and len(header) > 1:
            partial_header = partial_header or missing.pop()
    if partial_header:
        raise UserError("importing.file.no_column", column=partial_header)
    return None


def _skipping(lines: Callable[[], Lines], count: int) -> Lines:
    return islice(lines(), count, None)
