"""Says what pydantic found wrong with a pack file, and how to put it right."""

import re
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from assistant_hotel.pack.problems import NO_VALUE, Key, Problem, instead

_SHOWN = 40  # characters of a value
_KINDS = {
    "float": "a number, with a point for decimals and no unit, such as 7.5",
    "int": "a whole number",
    "string": 'a text, in "quotes"',
    "bool": "true or false",
    "date": "a date, such as 2026-01-31",
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "a list, such as [one, two]"),
    **dict.fromkeys(("dict", "model", "dataclass"), "`key: value` lines, indented below it"),
}


def causes(error: ValidationError) -> list[ErrorDetails]:
    """Without "too short" for a list whose items were the fault."""
    parents = {one["loc"][:-1] for one in error.errors()}
    return [one for one in error.errors() if one["type"] != "too_short" or one["loc"] not in parents]


def explain(file: str, error: ErrorDetails, bundled: Any) -> Problem:
    """`bundled` is the bundled file, which shows what keys are usual."""
    key = tuple(step for step in error["loc"] if step != "[key]")
    kind, value = error["type"], repr(error["input"])[:_SHOWN]
    if kind == "missing":
        says = "it is missing. Add it."
    elif kind == "extra_forbidden":
        says = f"there is no such key. {instead(key[-1], _usual(bundled, key[:-1]))}"
    elif kind == "invalid_key":
        says = "there is no such key. Write decimals with a point, and put a text with commas in quotes."
    elif error["input"] is None:
        says = NO_VALUE
    elif kind == "literal_error":
        choices = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        says = f"{value} is not known. {instead(error['input'], choices, error['msg'] + '.')}"
    elif kind == "value_error":
        cause = error["ctx"]["error"]
        says = bad_pattern(cause.__context__) if isinstance(cause.__context__, re.error) else f"{cause}."
    elif kind == "pattern_regex":
        says = bad_pattern()
    elif kind.endswith(("_type", "_parsing")) and (wanted := _KINDS.get(kind.partition("_")[0])):
        says = f"{value} does not fit. Write {wanted}."
    else:
        says = f"{value} does not fit. {error['msg']}."
    return Problem(file, key, says.replace("?.", "?"))


def bad_pattern(error: re.error | None = None) -> str:
    cause = f" ({error.msg})" if error else ""
    return f"it is not a valid regular expression{cause}. Close each bracket, or put a backslash before it."


def _usual(tree: Any, key: Key) -> set[object]:
    """The keys at this place or, in a new entry, those of its bundled siblings."""
    if not isinstance(tree, dict):
        return set()
    if not key:
        return set(tree)
    branches = [tree[key[0]]] if key[0] in tree else tree.values()
    return {name for branch in branches for name in _usual(branch, key[1:])}
