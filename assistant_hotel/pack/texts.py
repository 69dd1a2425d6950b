"""One language's wording. The key "slack.help.title" is `help: {title: …}` in that language's slack.yaml."""

from collections.abc import Callable
from typing import Any

from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import Language

Tree = dict[str, Any]


class Texts:
    def __init__(self, language: Language, read: Callable[[str], Tree]) -> None:
        self.language = language
        self._read = read

    def __call__(self, key: str, /, **values: object) -> str:
        """The text, with its `{placeholders}` filled. A text in `one` and `other` forms follows `count`."""
        text = self.raw(key)
        if isinstance(text, dict):
            text = text["one" if values["count"] == 1 else "other"]
        return str(text).format_map(values)

    def raw(self, key: str) -> Any:
        """Whatever the key holds, unfilled: a template, a list or a table."""
        file, *path = key.split(".")
        node = self._read(file)
        for step in path:
            node = node[step]
        return node

    def explain(self, error: UserError) -> str:
        return self(error.key, **error.values)
