"""How well the assistant answered, counted from turns."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol


class Counted(Protocol):
    """What is read of a turn. A command, or an erased turn, has no status."""

    @property
    def status(self) -> str | None: ...
    @property
    def narrator(self) -> str | None: ...
    @property
    def flags(self) -> Sequence[str] | None: ...
    @property
    def regenerated(self) -> bool | None: ...
    @property
    def model_calls(self) -> int | None: ...
    @property
    def input_tokens(self) -> int | None: ...
    @property
    def output_tokens(self) -> int | None: ...
    @property
    def reply_seconds(self) -> float | None: ...
    @property
    def narration_seconds(self) -> float | None: ...


class Alike(NamedTuple):
    """Answers that ended the same way, with their sums: a database need not hand over each one."""

    status: str
    narrator: str
    flags: Sequence[str]
    answers: int
    regenerations: int
    model_calls: int
    input_tokens: int
    output_tokens: int


@dataclass(frozen=True, slots=True)
class Latency:
    """In seconds, by nearest rank, so that each figure is a time that someone waited."""

    answers: int
    median: float
    p95: float


@dataclass(frozen=True, slots=True)
class Quality:
    answers: int
    narrators: dict[str, int]
    statuses: dict[str, int]
    # How many answers had each.
    flags: dict[str, int]
    regenerations: int
    manipulation_attempts: int
    thumbs_up: int
    thumbs_down: int
    first_card: Latency | None
    narration: Latency | None
    model_calls: int
    input_tokens: int
    output_tokens: int


def quality_of(turns: Iterable[Counted], thumbs: Iterable[bool] = ()) -> Quality:
    """Of turns held in memory. A thumb is true when it is up."""
    answered = [turn for turn in turns if turn.status]

    def latency(seconds: Iterable[float | None]) -> Latency | None:
        times = Counter(time for time in seconds if time is not None)
        return latency_of(times.total(), sorted(times.items()))

    return add_up(
        map(_alone, answered),
        Counter(thumbs),
        latency(turn.reply_seconds for turn in answered),
        latency(turn.narration_seconds for turn in answered),
    )


def _alone(turn: Counted) -> Alike:
    sums = (turn.regenerated, turn.model_calls, turn.input_tokens, turn.output_tokens)
    return Alike(turn.status or "", turn.narrator or "", turn.flags or (), 1, *(int(n or 0) for n in sums))


def add_up(
    groups: Iterable[Alike], thumbs: Counter[bool], first_card: Latency | None, narration: Latency | None
) -> Quality:
    alike = list(groups)
    narrators, statuses, flags = Counter[str](), Counter[str](), Counter[str]()
    for group in alike:
        narrators[group.narrator] += group.answers
        statuses[group.status] += group.answers
        flags.update(dict.fromkeys(group.flags, group.answers))
    return Quality(
        answers=statuses.total(),
        narrators=_commonest_first(narrators),
        statuses=_commonest_first(statuses),
        flags=_commonest_first(flags),
        regenerations=sum(group.regenerations for group in alike),
        manipulation_attempts=flags["manipulation"],
        thumbs_up=thumbs[True],
        thumbs_down=thumbs[False],
        first_card=first_card,
        narration=narration,
        model_calls=sum(group.model_calls for group in alike),
        input_tokens=sum(group.input_tokens for group in alike),
        output_tokens=sum(group.output_tokens for group in alike),
    )


def latency_of(total: int, ascending: Iterable[tuple[float, int]]) -> Latency | None:
    """`ascending` has each time with how many answers took it. It is read once, and never held."""
    middle, high = math.ceil(total / 2), math.ceil(total * 95 / 100)
    seen, median, p95 = 0, 0.0, 0.0
    for seconds, answers in ascending:
        median = seconds if seen < middle else median
        p95 = seconds if seen < high else p95
        seen += answers
    return Latency(total, median, p95) if total and seen else None


def _commonest_first(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
