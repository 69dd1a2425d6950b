"""Whether a text's placeholders can be filled."""

import re
from collections.abc import Collection, Iterator
from string import Formatter
from typing import Any

from assistant_hotel.pack.problems import instead

_OPTIONAL = re.compile(r"\[[^\[\]]*\]")


def placeholders(node: Any) -> set[str]:
    """As they are written between braces, such as "limit:,", in a text or anywhere below a key."""
    if isinstance(node, dict | list):
        return set().union(*map(placeholders, node.values() if isinstance(node, dict) else node))
    try:
        return _parsed(node) if isinstance(node, str) else set()
    except ValueError:
        return set()


def names(written: Collection[str]) -> set[str]:
    return {one.partition(":")[0] for one in written}


def _parsed(text: str) -> set[str]:
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "")
        for _, name, form, conversion in Formatter().parse(text)
        if name is not None
    }


def faults(text: str, models: list[str], facts: Collection[str], cites_facts: bool) -> Iterator[str]:
    """`models` are the bundled texts that code fills just as it fills this one.

    A text that `cites_facts` may add any fact, in brackets: a reader's sheet may not have it.
    """
    try:
        used = _parsed(text)
    except ValueError:
        yield "its braces don't pair up. Write a placeholder as {name}."
        return
    given, always = placeholders(models), names(placeholders([_OPTIONAL.sub("", one) for one in models]))
    bare = _OPTIONAL.sub("", text)
    if (cites_facts or any(map(_OPTIONAL.search, models))) and re.search(r"[\[\]]", bare):
        yield "its square brackets don't pair up. Close each optional part before opening another."
    for one in sorted(used):
        name = one.removesuffix(":n") if cites_facts else one
        if not (one in given or name in names(given) or (cites_facts and name in facts)):
            choices = [f"{{{choice}}}" for choice in (*given, *(facts if cites_facts else ()))]
            yield f"this text can't be given {{{one}}}. {instead(f'{{{one}}}', choices)}"
        elif one in placeholders(bare) and (names([one]) - always).intersection(facts):
            yield f"not every reader may see {{{one}}}. Put that part in [brackets], to make it optional."
