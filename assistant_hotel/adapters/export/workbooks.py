"""A workbook's sheets as rows of cells."""

import io
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from assistant_hotel.adapters.export.cells import Cell
from assistant_hotel.adapters.export.numbers import ShownAsPercent
from assistant_hotel.domain.errors import UserError

_ZIP = b"PK\x03\x04"
# The second is .xls, or any workbook with a password. Recognised only to say how to save it.
SIGNATURES = (_ZIP, b"\xd0\xcf\x11\xe0")
MAX_EXPANDED_MEGABYTES = 300
# The library allocates the whole rectangle, so one stray cell in a far corner would take gigabytes.
_MAX_CELLS = 16_000_000

_CELL = re.compile(rb"<(?:\w+:)?c\s([^>]*)>")
_REFERENCE = re.compile(rb"""\br=["']([A-Z]{1,3})(\d+)""")
_STYLE = re.compile(rb"""\bs=["'](\d+)""")
_ERROR = re.compile(rb"""\bt=["']e["']""")
_LITERALS = re.compile(r'"[^"]*"|[\\_*].')

# By row, then column, counted from zero: the cells shown as a percentage (True) or holding an error (False).
Marked = dict[int, dict[int, bool]]
Lines = Iterator[tuple[int, Sequence[Cell]]]


def sheets(content: bytes) -> Iterator[tuple[str, int, Callable[[], Lines]]]:
    """Each visible sheet's name and height, and a function that gives its rows."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_EXPANDED_MEGABYTES * 2**20:
                raise UserError("importing.file.workbook_too_large")
            percent_styles, parts = _percent_styles(archive), _sheet_parts(archive)
            workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
            for sheet in workbook.sheets_metadata:
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                    marked = _survey(archive.read(parts[sheet.name]), percent_styles)
                    cells = workbook.get_sheet_by_name(sheet.name)
                    yield sheet.name, cells.height, partial(_lines, cells, marked)
    except (BadZipFile, zlib.error, CalamineError, ElementTree.ParseError, KeyError, RuntimeError):
        raise UserError("importing.file.not_a_table") from None


def _lines(sheet: CalamineSheet, marked: Marked) -> Lines:
    if sheet.start is None:
        return
    # Rows come from the sheet's first, but columns from the first that is used.
    margin: list[Cell] = [""] * sheet.start[1]
    for index, values in enumerate(sheet.iter_rows()):
        row = margin + [value if type(value) is float else str(value) for value in values]
        for column, is_percent in marked.get(index, {}).items():
            if column < len(row) and not is_percent:
                row[column] = "#ERROR"
            elif column < len(row) and isinstance(row[column], float):
                row[column] = ShownAsPercent(row[column])
        yield index + 1, row


def _survey(xml: bytes, percent_styles: set[bytes]) -> Marked:
    """What the library does not tell: it gives 15% as 0.15, and #REF! as an empty cell."""
    marked: Marked = {}
    height = width = 0
    for cell in _CELL.finditer(xml):
        attributes = cell[1]
        if attributes.endswith(b"/") or not (reference := _REFERENCE.search(attributes)):
            continue
        row, column = int(reference[2]) - 1, _column_index(reference[1])
        height, width = max(height, row + 1), max(width, column + 1)
        if _ERROR.search(attributes):
            if b">#N/A<" not in xml[cell.end() : xml.find(b"c>", cell.end())]:
                marked.setdefault(row, {})[column] = False
        elif percent_styles and (style := _STYLE.search(attributes)) and style[1] in percent_styles:
            marked.setdefault(row, {})[column] = True
    if height * width > _MAX_CELLS:
        raise UserError("importing.file.workbook_too_large")
    return marked


@cache
def _column_index(letters: bytes) -> int:
    return sum(26**place * (letter - 64) for place, letter in enumerate(reversed(letters))) - 1


def _percent_styles(archive: ZipFile) -> set[bytes]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    formats = {"9", "10"} | {  # the two that are built in
        custom.attrib["numFmtId"]
        for custom in styles.iterfind("{*}numFmts/{*}numFmt")
        if "%" in _LITERALS.sub("", custom.attrib["formatCode"])
    }
    used = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % index for index, style in used if style.get("numFmtId") in formats}


def _sheet_parts(archive: ZipFile) -> dict[str, str]:
    """Each sheet's file inside the archive, by the sheet's name."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    parts = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        target = targets[next((value for key, value in sheet.items() if key.endswith("}id")), "")]
        parts[sheet.attrib["name"]] = target[1:] if target.startswith("/") else f"xl/{target}"
    return parts
