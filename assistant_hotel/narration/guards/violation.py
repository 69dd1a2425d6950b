"""What a check reports."""

from dataclasses import dataclass
from typing import Literal

Flag = Literal[
    "unbacked_figure",
    "unknown_reference",
    "contradiction",
    "unbacked_advice",
    "promise",
    "invented_source",
    "wrong_language",
    "unsafe_content",
    "truncated",
]


@dataclass(frozen=True, slots=True)
class Violation:
    flag: Flag
    # The offending words, for the model to be told what was wrong.
    excerpt: str
