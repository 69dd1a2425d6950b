"""How the figures behind the checks move: troubles begin, spells come and go, and work pays off.

The cancellation rate is not among them, as it covers a fixed period.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import sin, tau
from random import Random

from assistant_hotel.domain.checks import CHECKS, States
from assistant_hotel.domain.metrics import Hotel

_CYCLE = 13  # weeks from one bad spell to the next
_SPELL = 3
_OPAQUE = "descuento_opaco_pct"


@dataclass(frozen=True, slots=True)
class _Dial:
    good: float
    weeks: int  # that it takes to go wrong, or to mend
    digits: int | None
    noise: float = 0  # as a share of the figure


_DIALS = {
    "searchers": _Dial(2400, 4, None, 0.05),
    "cvr_detail_success": _Dial(0.016, 4, 6, 0.04),
    "total_lose_logueado_pct_35d": _Dial(22, 5, 2, 0.04),
    "delta_precio_compset_pct": _Dial(2, 3, 2, 0.06),
    "lose_rate_on_compete_pct": _Dial(19, 3, 1, 0.05),
    "appearances_pct": _Dial(86, 2, 1, 0.004),
    "content_score": _Dial(0.86, 3, 2),
    "rate_score": _Dial(7.8, 30, 2, 0.001),
    _OPAQUE: _Dial(15, 1, 0),
    "descuento_package_pct": _Dial(12, 1, 0),
}
_SPELLS = (("appearances_pct", 42.0), ("lose_rate_on_compete_pct", 38.0))
_HOVERING = 1.5  # times the good figure: a loss rate under this has long been about its limit
_COLUMN = {id: check.inputs[0] for id, check in CHECKS.items()} | {"genius_above_opaque": _OPAQUE}


def dials(base: Hotel, states: States, week: int, mended: Mapping[str, int]) -> dict[str, float]:
    """By column. Those that are empty in week 0 stay so."""
    fired = {_COLUMN[check] for check, state in states.items() if state == "fired"}
    troubles = [column for column in _DIALS if column in fired]
    acted = {_COLUMN[check]: when for check, when in mended.items()}
    random = Random(base.hotel_id)
    spell, low_point = random.choice(_SPELLS)
    in_spell = (week - random.randint(2, _CYCLE - _SPELL)) % _CYCLE < _SPELL
    figures = {}
    for column, dial in _DIALS.items():
        since, value = random.randint(-6, -1), base.value(column)
        if not isinstance(value, int | float):
            continue
        hovers = column == "total_lose_logueado_pct_35d" and value < dial.good * _HOVERING
        if column in troubles:
            # Of several troubles, the last is this week's news.
            since = 0 if column in troubles[1:][-1:] else since
            wrong = 1 if hovers else ramp(week, since - dial.weeks, dial.weeks)
            wrong *= 1 - ramp(week, acted.get(column, week), dial.weeks)
            value = dial.good + (value - dial.good) * wrong
        elif column == spell and in_spell and week <= acted.get(column, week):
            value = low_point
        figures[column] = round(value * (1 + dial.noise * wobble(base.hotel_id + column, week)), dial.digits)
    return figures


def ramp(week: int, start: int, weeks: int) -> float:
    """0 until the start, then rising to 1 over that many weeks."""
    return min(1, max(0, (week - start) / weeks))


def wobble(seed: str, week: int) -> float:
    """Smooth noise between -2 and 2, which is 0 in week 0."""
    return sum((sin(tau * week / period + phase) - sin(phase)) / 2 for period, phase in _waves(seed))


@cache
def _waves(seed: str) -> list[tuple[float, float]]:
    random = Random(seed)
    return [(random.uniform(*periods), random.uniform(0, tau)) for periods in ((3, 5), (9, 17))]
