"""What the product needs of a language model."""

from dataclasses import dataclass
from typing import Protocol

from assistant_hotel.domain.conversation import Message


@dataclass(frozen=True, slots=True)
class Prompt:
    # The same on every turn in a language, so that the provider can cache it.
    system: str
    messages: tuple[Message, ...]


PING = Prompt("Reply with the one word: ok", (Message(role="user", content="ping"),))


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    # Whether the model ended its turn, as opposed to being cut off or refusing.
    finished: bool
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


class ModelError(Exception):
    """Its message names the cause, and holds neither a secret nor anything the server said."""


class ModelConfigurationError(ModelError):
    """Trying again will not help until someone changes a setting."""


class ModelTransientError(ModelError):
    """The model may well answer later."""


class Model(Protocol):
    name: str

    def complete(self, prompt: Prompt, seconds: float) -> Completion:
        """Returns or raises a ModelError within `seconds`."""
