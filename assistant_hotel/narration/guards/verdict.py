"""Runs every check on a draft."""

import re
from collections.abc import Callable

from assistant_hotel.narration.facts import FactSheet
from assistant_hotel.narration.guards.references import REFERENCE, unknown_references
from assistant_hotel.narration.guards.violation import Violation


def verify(
    draft: str,
    sheet: FactSheet,
    *,
    instructions: str = "",
    names_another_hotel: Callable[[str], bool] = lambda text: False,
) -> list[Violation]:
    """What is wrong with a draft. Only one with no violation may be expanded and shown."""
    if not any(map(str.isalpha, draft)):
        return [Violation("truncated", draft.strip())]
    prose = REFERENCE.sub(" ", draft)
    found = [Violation("unknown_reference", braced) for braced in unknown_references(draft, sheet)]
    found += [Violation("unbacked_figure", n) for n in re.findall(r"\d+", re.sub(r"(35|90) d", "", prose))]
    if names_another_hotel(prose):
        found.append(Violation("unsafe_content", ""))
    return found
