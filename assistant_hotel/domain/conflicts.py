"""Levers and findings that pull against each other, and which the playbook puts first."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from assistant_hotel.domain.diagnosis import Diagnosis
from assistant_hotel.domain.levers import LEVERS, Lever


@dataclass(frozen=True, slots=True)
class Tension:
    """An entry of the pack's table."""

    # The levers that pull against the finding when they are due.
    levers: tuple[str, ...]
    # Those that the playbook holds back for this finding, each with the check that would call for it.
    withheld: Mapping[str, str]
    # A check, which holds when it fired, or a figure, which holds when it is under `below`.
    finding: str
    below: float | None = None


@dataclass(frozen=True, slots=True)
class Clash:
    """A tension that this hotel has."""

    id: str
    lever: Lever
    is_withheld: bool
    finding: str
    # The lever of the plan that answers the finding, if there is one.
    remedy: Lever | None

    @property
    def remedy_goes_first(self) -> bool:
        order = list(LEVERS)
        return self.remedy is not None and order.index(self.remedy.id) < order.index(self.lever.id)


def clashes(
    table: Mapping[str, Tension], diagnosis: Diagnosis, figure: Callable[[str], object]
) -> Iterator[Clash]:
    """At most one for each entry, about its first lever. Nobody argues for a lever that is set aside."""
    for id, tension in table.items():
        if not _holds(tension, diagnosis, figure):
            continue
        due = [lever for lever in diagnosis.open_levers if lever.id in tension.levers]
        withheld = [
            Lever(lever, (check,))
            for lever, check in tension.withheld.items()
            if diagnosis.fired(check) and not diagnosis.due(lever)
        ]
        if lever := next(iter(due + withheld), None):
            remedies = (one for one in diagnosis.open_levers if tension.finding in one.checks)
            yield Clash(id, lever, not due, tension.finding, next(remedies, None))


def _holds(tension: Tension, diagnosis: Diagnosis, figure: Callable[[str], object]) -> bool:
    if tension.below is None:
        return bool(diagnosis.fired(tension.finding))
    value = figure(tension.finding)
    return isinstance(value, int | float) and round(value, 9) < tension.below
