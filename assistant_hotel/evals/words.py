"""Finds words in an answer, with none of the code that wrote or guarded it."""

import re
import unicodedata

WORD = re.compile(r"\w+")


def folded(text: str) -> str:
    """Its words without case or accents, each with spaces of its own, so that `in` finds whole words."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return "".join(f" {word} " for word in WORD.findall(bare))
