"""Writes a table as a file for a spreadsheet, in which text stays text and numbers stay numbers."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from assistant_hotel.domain.metrics import Language

Format = Literal["xlsx", "csv"]
Cell = str | float | date | None

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
# Ids that a spreadsheet would rewrite: 007, 12E3, 3-4, 1.50, and those too long to show whole.
_REWRITTEN = re.compile(r"0\d+|\d{12,}|\d+(?:[eE.,/:-]\d+)+")


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    width: int
    # As a workbook writes it; the reader's own settings give the separators.
    number_format: str = "@"


def workbook(title: str, columns: Sequence[Column], rows: Iterable[Sequence[Cell]]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(title)
        formats = [book.add_format({"num_format": column.number_format}) for column in columns]
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        for place, column in enumerate(columns):
            sheet.set_column(place, place, column.width)
            sheet.write_string(0, place, column.title, heading)
        line = 0
        for line, row in enumerate(rows, 1):
            for place, cell in enumerate(row):
                if cell and isinstance(cell, str):
                    # The library would take "<r>…</r>" for its own markup, and write it unescaped.
                    text = f"{cell} " if cell.endswith("</r>") else cell
                    sheet.write_string(line, place, text, formats[place])
                elif cell not in (None, ""):
                    sheet.write(line, place, cell, formats[place])
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, line, len(columns) - 1)
    return file.getvalue()


def delimited(language: Language, columns: Sequence[Column], rows: Iterable[Sequence[Cell]]) -> bytes:
    """Brazil's separators in Portuguese, and otherwise Mexico's."""
    separator, decimal = (";", ",") if language == "pt" else (",", ".")

    def written(cell: Cell) -> object:
        if isinstance(cell, float):
            return f"{cell:.2f}".replace(".", decimal)
        if isinstance(cell, str) and _REWRITTEN.fullmatch(cell):
            return f'="{cell}"'
        return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell

    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(column.title for column in columns)
    writer.writerows(map(written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")
