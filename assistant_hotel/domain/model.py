"""What the product needs of a language model."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Protocol

from assistant_hotel.domain.conversation import Message, Usage

# Called every POLL_SECONDS by a thread that waits for a model. It cancels the wait by raising.
CHECKPOINT: ContextVar[Callable[[], None]] = ContextVar("checkpoint", default=lambda: None)
POLL_SECONDS = 0.05


@contextmanager
def cancelled_by(checkpoint: Callable[[], None]) -> Iterator[None]:
    """Whatever `checkpoint` raises stops the block's model calls, and then leaves the block."""
    outer = CHECKPOINT.set(checkpoint)
    try:
        yield
    finally:
        CHECKPOINT.reset(outer)


@dataclass(frozen=True, slots=True)
class Form:
    """Asks for a short JSON reply, at low effort, in place of prose."""

    schema: Mapping[str, object]
    max_tokens: int


@dataclass(frozen=True, slots=True)
class Prompt:
    # The same on every turn in a language, so that the provider can cache it.
    system: str
    messages: tuple[Message, ...]
    form: Form | None = None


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


def usage_of(completions: Sequence[Completion]) -> Usage:
    return Usage(
        model_calls=len(completions),
        input_tokens=sum(c.input_tokens + c.cache_read_tokens + c.cache_write_tokens for c in completions),
        output_tokens=sum(c.output_tokens for c in completions),
    )


class ModelError(Exception):
    """Its message names the cause, and holds neither a secret nor anything the server said."""


class ModelConfigurationError(ModelError):
    """Trying again will not help until someone changes a setting."""


class ModelTransientError(ModelError):
    """The model may well answer later."""


class ModelDeadlineError(ModelTransientError):
    def __init__(self) -> None:
        super().__init__("no answer in time")


class Model(Protocol):
    name: str

    def complete(self, prompt: Prompt, seconds: float) -> Completion:
        """Returns or raises a ModelError within `seconds`, unless the CHECKPOINT cancels it first."""
