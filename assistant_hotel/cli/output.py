"""Everything printed goes through here, so that no name or question can act as a terminal escape."""

import json
import re
import sys
from contextlib import AbstractContextManager, nullcontext

# Control characters but tab and newline, line separators, and the marks that reorder text.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    return _CONTROL.sub(" ", text)


def say(text: str) -> None:
    print(plain(text), flush=True)


def warn(text: str) -> None:
    print(plain(text), file=sys.stderr, flush=True)


def progress(text: str) -> AbstractContextManager[object]:
    """A spinner for a person who is watching; nothing for a pipe."""
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status(text)


def say_json(value: object) -> None:
    """One line, whatever the value holds."""
    line = json.dumps(value, ensure_ascii=False)
    say(_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", line))
