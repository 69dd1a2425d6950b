"""What a member of staff's hotels need this week."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, get_args

from assistant_hotel.domain.checks import run_checks
from assistant_hotel.domain.decisions import Decision
from assistant_hotel.domain.diagnosis import Diagnosis, changes
from assistant_hotel.domain.levers import CAMPAIGNS
from assistant_hotel.domain.metrics import Hotel
from assistant_hotel.domain.portfolio import CallList, Filter
from assistant_hotel.domain.repository import HotelRepository
from assistant_hotel.domain.respect import ends_on
from assistant_hotel.domain.scope import Scope
from assistant_hotel.pack import Pack
from assistant_hotel.services.portfolio import Portfolio
from assistant_hotel.services.sheets import Sheets

# Of each section of the call list. It bounds the work for someone who holds every hotel.
WATCHED = 500
# Two weeks, when a file is loaded every day.
_ROWS_BACK = 15

# The most pressing first.
Why = Literal["still_due", "cleared", "snooze_ended", "planned"]


@dataclass(frozen=True, slots=True)
class Due:
    hotel: Hotel
    decision: Decision
    why: Why


@dataclass(frozen=True, slots=True)
class Week:
    listed: CallList
    since: date | None
    has_new_data: bool
    # Each hotel with the checks that newly fired, in the call list's order.
    alerts: list[tuple[Hotel, list[str]]]
    due: list[Due]
    # Whether every hotel was looked at for alerts and decisions.
    is_whole: bool


@dataclass(frozen=True, slots=True)
class Weeks:
    portfolio: Portfolio
    hotels: HotelRepository
    sheets: Sheets
    pack: Pack

    def of(self, scope: Scope, since: date | None, also: Iterable[str] = ()) -> Week:
        """`since` is the snapshot last told of. The decisions of `also` count wherever those hotels rank."""
        ranked = self.portfolio.page(scope, Filter(), "ranked", limit=WATCHED)
        totals = ranked.totals
        apart = self.portfolio.page(scope, Filter(), "apart", limit=WATCHED).entries if totals.apart else ()
        watched = {entry.hotel.hotel_id: entry.diagnosis for entry in (*ranked.entries, *apart)}
        fresh = [one.hotel for one in watched.values() if one.hotel.as_of > (since or date.min)]
        for hotel_id in also:
            if hotel_id not in watched and (hotel := self.hotels.get(hotel_id, scope)):
                watched[hotel_id] = self.sheets.diagnosis(hotel, "staff")
        due = [due for diagnosis in watched.values() for due in self._due(diagnosis, since)]
        return Week(
            ranked,
            since,
            bool(fresh),
            [(hotel, checks) for hotel in fresh if (checks := self._newly_fired(hotel, since))],
            sorted(due, key=lambda one: get_args(Why).index(one.why)),
            max(totals.ranked, totals.apart) <= WATCHED,
        )

    def _newly_fired(self, hotel: Hotel, since: date | None) -> list[str]:
        """Against the row that was current at the last digest, however many were imported in between."""
        before = self.hotels.previous(hotel)
        if not before:
            return []
        if since and before.as_of > since:
            rows = self.hotels.history(before, _ROWS_BACK)
            before = next((row for row in reversed(rows) if row.as_of <= since), rows[0])
        moved = changes(*(run_checks(row, self.pack.thresholds) for row in (before, hotel)))
        return [change.check for change in moved if change.change == "new"]

    def _due(self, diagnosis: Diagnosis, since: date | None) -> Iterator[Due]:
        """A plan or an ended snooze stays until it is decided again. A follow-up is told once."""
        hotel = diagnosis.hotel
        for stance in diagnosis.stances.values():
            if stance.state == "planned":
                yield Due(hotel, stance.decision, "planned")
            elif stance.state == "snoozed" and not stance.holds:
                yield Due(hotel, stance.decision, "snooze_ended")
        latest = {_kin(one.lever): one for one in diagnosis.decisions if one.lever}
        told = since or hotel.as_of - timedelta(weeks=1)
        for kin, decision in latest.items():
            arrives = ends_on(decision, self.pack.routine)
            if decision.state == "done" and arrives and told < arrives <= hotel.as_of:
                yield Due(hotel, decision, "still_due" if diagnosis.due(*kin) else "cleared")


def _kin(lever: str) -> tuple[str, ...]:
    return CAMPAIGNS if lever in CAMPAIGNS else (lever,)
