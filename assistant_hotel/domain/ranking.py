"""Which hotels are on a call list, in what order, and what they add up to."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date
from math import fsum
from operator import attrgetter, itemgetter
from typing import Protocol, get_args

from assistant_hotel.domain.checks import run_checks
from assistant_hotel.domain.derived import is_thin, pace_gap
from assistant_hotel.domain.diagnosis import changes
from assistant_hotel.domain.levers import due_levers
from assistant_hotel.domain.metrics import Hotel, HotelRef
from assistant_hotel.domain.portfolio import Filter, NoGap, Totals
from assistant_hotel.domain.scope import Scope
from assistant_hotel.domain.thresholds import Thresholds

# All that `Ranking` reads of a hotel.
RANKED_BY = (
    "hotel_id",
    "gb_35d",
    "bk_35d",
    "hotel_growth_pct",
    "dest_growth_pct",
    "gb_cy",
    "gb_ly",
    "rn_cy",
    "rn_ly",
)
_URGENCY = {reason: place for place, reason in enumerate(get_args(NoGap))}

# A destination's code and name, and a country's code.
Place = tuple[str | None, str | None, str | None]


@dataclass(frozen=True, slots=True)
class Selection:
    """The hotels of one snapshot that are in a scope and meet a filter."""

    as_of: date | None
    # They may have no more than the columns of RANKED_BY.
    hotels: Sequence[Hotel]
    # Given some of their ids, the whole row of each and its previous one, in that order.
    load: Callable[[Sequence[str]], list[tuple[Hotel, Hotel | None]]]


class PortfolioSource(Protocol):
    def select(self, scope: Scope, filter: Filter) -> AbstractContextManager[Selection]: ...

    def places(self, scope: Scope) -> Iterable[Place]: ...


class Ranking:
    def __init__(self, hotels: Sequence[Hotel], thresholds: Thresholds) -> None:
        self._thresholds = thresholds
        # Sorts are stable, so this order settles every tie.
        by_id = sorted(hotels, key=attrgetter("hotel_id"))
        gaps = [pace_gap(hotel, thresholds) for hotel in by_id]
        self._gaps = [(gap, one.hotel_id) for gap, one in zip(gaps, by_id, strict=True) if gap is not None]
        self._apart = [hotel for gap, hotel in zip(gaps, by_id, strict=True) if gap is None]
        recent = [sales for hotel in by_id if (sales := hotel.gb_35d) is not None]
        self.totals = Totals(
            ranked=len(self._gaps),
            apart=len(self._apart),
            gap_usd=fsum(filter(None, gaps)),
            gb_35d=fsum(recent) if recent else None,
            gb_yoy_pct=_change(by_id, "gb_cy", "gb_ly"),
            rn_yoy_pct=_change(by_id, "rn_cy", "rn_ly"),
        )

    def ranked(self) -> list[str]:
        """Ids, largest gap first."""
        return list(map(itemgetter(1), sorted(self._gaps, key=itemgetter(0), reverse=True)))

    def apart(self) -> list[str]:
        """Ids of those with no gap figure: by reason, and then by what they used to sell."""

        def place(hotel: Hotel) -> tuple[int, float]:
            return _URGENCY[why_no_gap(hotel, self._thresholds)], -_sold_before(hotel)

        return [hotel.hotel_id for hotel in sorted(self._apart, key=place)]


def why_no_gap(hotel: Hotel, thresholds: Thresholds) -> NoGap:
    """For a hotel that has no gap figure. An empty cell never counts as sales that stopped."""
    own = hotel.hotel_growth_pct
    if (own is not None and own <= -100) or (0 in (hotel.bk_35d, hotel.gb_35d) and _sold_before(hotel)):
        return "sales_stopped"
    return "thin_sample" if is_thin(hotel, thresholds) else "no_data"


def is_in_places(hotel: Hotel | HotelRef, filter: Filter) -> bool:
    return (not filter.destinations or hotel.destiny_code in filter.destinations) and (
        not filter.countries or hotel.country_code in filter.countries
    )


def meets(hotel: Hotel, before: Hotel | None, filter: Filter, thresholds: Thresholds) -> bool:
    states = run_checks(hotel, thresholds)
    due = (lever.id for lever in due_levers(hotel, states, thresholds))
    moved = changes(run_checks(before, thresholds), states) if before else []
    wanted = "new" if filter.change == "worse" else "cleared"
    return (
        is_in_places(hotel, filter)
        and all(states.get(check) == "fired" for check in filter.checks)
        and (not filter.levers or any(lever in filter.levers for lever in due))
        and (not filter.change or any(one.change == wanted for one in moved))
    )


def _sold_before(hotel: Hotel) -> float:
    """Last year counts too: in January, this year's total says little."""
    return max(hotel.gb_cy or 0, hotel.gb_ly or 0, 0)


def _change(hotels: Sequence[Hotel], this_year: str, last_year: str) -> float | None:
    both = [pair for pair in map(attrgetter(this_year, last_year), hotels) if None not in pair]
    now, before = (fsum(map(itemgetter(year), both)) for year in (0, 1))
    return (now / before - 1) * 100 if before > 0 else None
