"""The quantities in a question, such as the 12 of "e se fosse 12%?". Periods and years are not quantities."""

import re
from collections.abc import Iterator, Mapping

from pydantic import BaseModel, ConfigDict

_PIECE = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|%")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
_YEAR = re.compile(r"20[1-9]\d")
_LONGEST = 12  # characters


class Numerals(BaseModel):
    """How a language spells numbers."""

    model_config = ConfigDict(extra="forbid")

    values: dict[str, float]
    # Numbers only before a unit, since they are also articles or everyday words.
    doubtful: dict[str, float]
    joiner: str
    units: frozenset[str]
    # What follows a number that is no quantity of the hotel's.
    periods: frozenset[str]


def quantities(folded: str, numerals: Numerals) -> tuple[float, ...]:
    return tuple(_read([piece for piece in _PIECE.findall(folded) if piece != numerals.joiner], numerals))


def _read(pieces: list[str], numerals: Numerals) -> Iterator[float]:
    spelt = numerals.values | numerals.doubtful
    pieces = [*pieces, "", ""]
    at = 0
    while piece := pieces[at]:
        at += 1
        value = _digits(piece) if piece[0].isdecimal() else spelt.get(piece)
        if value is None:
            continue
        if addend := _addend(piece, value, pieces[at], spelt):
            value, at = value + addend, at + 1
        elif piece in numerals.doubtful and pieces[at] not in numerals.units:
            continue
        if pieces[at] not in numerals.periods:
            yield value


def _addend(piece: str, value: float, following: str, spelt: Mapping[str, float]) -> float:
    """The rest of "twenty five" or "eight and a half"."""
    rest = spelt.get(following, 0)
    tens = piece in spelt and value >= 20 and value % 10 == 0
    return rest if rest < (10 if tens else 1) else 0


def _digits(piece: str) -> float | None:
    if len(piece) > _LONGEST or _YEAR.fullmatch(piece):
        return None
    if _THOUSANDS.fullmatch(piece):
        return float(re.sub("[.,]", "", piece))
    decimal = piece.replace(",", ".")
    return float(decimal) if decimal.count(".") < 2 else None  # or it is a date
