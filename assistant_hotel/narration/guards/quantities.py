"""Figures that the model typed, in digits or in words."""

import re
from collections.abc import Iterator

from assistant_hotel.narration.guards.prose import MARK, Prose, Span, covers

_DIGITS = re.compile(r"\d+(?:[.,/:-]\d+)*")
_LINE_NUMBER = re.compile(r"^[ •-]*(\d)[.)] (?=\D)", re.MULTILINE)
_ITEM_NUMBER = re.compile(r"(?:^[ •-]*|[.:;] | (?=\(?\d\)))\(?(\d)[.)] (?=\D)", re.MULTILINE)
_GLUED_SIGN = re.compile(rf"{MARK} ?[%‰$€×]|[$€+−] ?{MARK}|(?<=\w )-{MARK}")


def typed_figures(prose: Prose) -> Iterator[Span]:
    words, whole = prose.words, prose.whole
    allowed = prose.find(words.periods, whole) + prose.find(words.not_quantities, whole) + _numbering(prose)
    numerals = [Span(at, at + 1) for at, c in enumerate(prose.written) if c.isnumeric() and not c.isdecimal()]
    for span in (*prose.find(_DIGITS, whole), *numerals, *prose.find(words.quantities, whole)):
        if not covers(allowed, span):
            yield span
    for phrases in (words.misused_periods, words.figure_slots, _GLUED_SIGN):
        yield from prose.find(phrases, whole)


def _numbering(prose: Prose) -> list[Span]:
    """Numbers that count a list's items from 1. Within a line, one alone is no list."""
    items = list(_ITEM_NUMBER.finditer(prose.text))
    if len(items) < 2:
        items = list(_LINE_NUMBER.finditer(prose.text))
    spans, last = [], 0
    for item in items:
        if int(item[1]) in (1, last + 1):
            spans.append(Span(*item.span(1)))
            last = int(item[1])
    return spans
