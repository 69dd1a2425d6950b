"""What can be wrong with a pack. In English, since the pack's own texts may be what is broken."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from assistant_hotel.domain.errors import SetupError

Key = tuple[object, ...]

NO_VALUE = "it has no value. Give it one, or delete the line."
_CHOICES_SHOWN = 8


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    key: Key
    # What is wrong, then how to put it right.
    says: str
    # The pack works, though perhaps not as its author meant.
    warning: bool = False

    def __str__(self) -> str:
        place = f", key {dotted(self.key)}" if self.key else ""
        return f"Pack file {self.file}{place}: {self.says}"


class PackError(SetupError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def dotted(key: Key) -> str:
    return ".".join(map(str, key))


def instead(wrong: object, choices: Iterable[object], otherwise: str = "Correct it, or remove it.") -> str:
    """The fix for a name that is not among the choices."""
    names = sorted(set(map(str, choices)))
    spelt = {name.lower(): name for name in names}
    if near := get_close_matches(str(wrong).lower(), spelt, n=1, cutoff=0.7):
        return f"Did you mean {spelt[near[0]]}?"
    return f"Use one of: {', '.join(names)}." if 0 < len(names) <= _CHOICES_SHOWN else otherwise
