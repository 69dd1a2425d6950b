"""The chat: a question or a command on each line, typed or piped."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from assistant_hotel.cli.output import say, warn
from assistant_hotel.cli.terminal import Terminal
from assistant_hotel.domain.conversation import Message
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import LANGUAGES
from assistant_hotel.domain.scope import EVERYTHING
from assistant_hotel.retrieval.tokens import fold

_MOST_LISTED = 50


def chat(terminal: Terminal) -> None:
    conversation = _Chat(terminal)
    warn(terminal.texts("terminal.chat.welcome"))
    for line in _lines():
        try:
            if not conversation.take(line):
                return
        except UserError as error:
            conversation.tell(terminal.texts.explain(error))


def _lines() -> Iterator[str]:
    typed = sys.stdin.isatty() and sys.stdout.isatty()
    if typed:
        with suppress(ImportError):  # Windows has none
            import readline  # noqa: F401  (importing it gives input() editing and history)
    with suppress(EOFError):
        while True:
            if line := input("\n> " if typed else "").lstrip("\ufeff").strip():
                yield line


class _Chat:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._history: list[Message] = []
        self._hotel_id = terminal.hotel_id
        # With --json, standard output holds nothing but JSON.
        self.tell = warn if terminal.as_json else say
        self._commands = {
            fold(spelling): command
            for language in LANGUAGES
            for command, spellings in terminal.app.pack.texts(language).raw("terminal.chat.commands").items()
            for spelling in spellings
        }

    def take(self, line: str) -> bool:
        """Acts on one line, and says whether to go on."""
        if not line.startswith("/"):
            self._ask(line)
            return True
        word, *rest = line.split(maxsplit=1)
        argument = "".join(rest)
        match self._commands.get(fold(word[1:])):
            case "quit":
                return False
            case "hotel":
                self._switch(argument)
            case "hotels":
                self._terminal.list_hotels(argument, _MOST_LISTED)
            case "context":
                self._terminal.show_context(self._hotel_id)
            case "help":
                self.tell(self._terminal.texts("terminal.chat.help"))
            case _:
                raise UserError("terminal.chat.unknown_command")
        return True

    def _ask(self, text: str) -> None:
        answer = self._terminal.ask(text, self._history)
        self._terminal.show(answer)
        if answer.hotel_id and self._hotel_id not in (None, answer.hotel_id):
            # The name may have been settled over several turns, which are about to go.
            self._history = [Message(role="user", content=f"id {answer.hotel_id}")]
        self._hotel_id = answer.hotel_id or self._hotel_id
        self._history += [
            Message(role="user", content=text),
            Message(role="assistant", content=answer.answer),
        ]

    def _switch(self, name_or_id: str) -> None:
        if name_or_id:
            self._terminal.tie_to(name_or_id)
            if self._terminal.hotel_id != self._hotel_id:
                self._history = []
            self._hotel_id = self._terminal.hotel_id
        hotel = self._terminal.app.hotels.get(self._hotel_id, EVERYTHING) if self._hotel_id else None
        if hotel is None:
            raise UserError("terminal.chat.no_hotel")
        self.tell(self._terminal.texts("terminal.chat.current", name=hotel.hotel_name, id=hotel.hotel_id))
