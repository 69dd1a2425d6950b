"""Puts the platform's name where the texts say "the platform", and takes it out of what is to be read."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from assistant_hotel.pack.overlay import holds_words
from assistant_hotel.pack.problems import Key

# Each becomes its full-width twin, which no template, prompt or Slack message takes for markup.
_INERT = {ord(sign): ord(sign) + 0xFEE0 for sign in "{}[]<>*_~`@"}


def _name(typed: str) -> str:
    name = " ".join(typed.split())
    if not (name.isprintable() and any(map(str.isalpha, name))):
        raise ValueError("write the name in letters, such as Viajo")
    return name.translate(_INERT)


Name = Annotated[str, StringConstraints(max_length=40), AfterValidator(_name)]
_Words = Annotated[str, StringConstraints(pattern=r"^\w[\w' ]*$")]


class Naming(BaseModel):
    """A language's platform.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    generic: _Words
    phrases: dict[_Words, Annotated[str, StringConstraints(pattern=r"^[\w' ]*\{name\}[\w' ]*$")]] = Field(
        min_length=1
    )

    def named(self, tree: Any, name: str, file: str) -> Any:
        """The file's tree, with the name in every text that is shown."""
        phrases = {phrase.lower(): said for phrase, said in self.phrases.items()}
        pattern = re.compile(rf"\b(?:{'|'.join(sorted(phrases, key=len, reverse=True))})\b", re.IGNORECASE)

        def say(found: re.Match[str]) -> str:
            said = phrases[found[0].lower()]
            return (said[0].upper() + said[1:] if found[0][0].isupper() else said).replace("{name}", name)

        def walk(node: Any, key: Key) -> Any:
            if holds_words(file, key):
                return node
            if isinstance(node, dict):
                return {step: walk(child, (*key, step)) for step, child in node.items()}
            if isinstance(node, list):
                return [walk(child, key) for child in node]
            return pattern.sub(say, node) if isinstance(node, str) else node

        return walk(tree, ())

    def unnamed(self, text: str, name: str) -> str:
        """A link or an address that only contains the name is left for what it is."""
        whole = rf"(?<![\w./@-]){re.escape(name)}(?![\w/@-]|\.\w)"
        return re.sub(whole, self.generic, text, flags=re.IGNORECASE)
