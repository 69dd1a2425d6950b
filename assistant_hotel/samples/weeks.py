"""An invented hotel's row in the weeks before and after its own, which is week 0."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache, partial

from assistant_hotel.domain.checks import run_checks
from assistant_hotel.domain.metrics import Hotel
from assistant_hotel.domain.thresholds import Thresholds
from assistant_hotel.samples.courses import dials, ramp, wobble
from assistant_hotel.samples.generator import Figures, change, flagged

_LIFT = 0.12  # of sales, for each check that was worked on
_DAYS = 316  # that the figures of week 0 were drawn for


def row_of_week(base: Hotel, week: int, thresholds: Thresholds, mended: Mapping[str, int]) -> Hotel:
    """`base.as_of` dates week 0. `mended` has the week in which the hotel acted on each check."""
    row = replace(base, as_of=base.as_of + timedelta(weeks=week))
    if base.destiny_code is None:
        return row
    figures: Figures = dials(base, run_checks(base, thresholds), week, mended)
    figures |= _funnel(base, week, figures) | _prices(base, week, figures) | _sales(base, week, mended)
    figures["reviews_count"] = round(_number(base, "reviews_count") * (1 + week / 300))
    return flagged(replace(row, **figures), thresholds)


def _number(hotel: Hotel, column: str) -> float:
    return float(hotel.value(column) or 0)


def _funnel(base: Hotel, week: int, figures: Figures) -> Figures:
    if base.cvr_search_success is None:
        return {}
    searchers = figures["searchers"]
    detailers = round(searchers * base.cvr_search_success * (1 + 0.06 * wobble(base.hotel_id, week)))
    opened = round(detailers / searchers, 8)
    total = round(opened * figures["cvr_detail_success"], 14)
    return {"detailers": detailers, "cvr_search_success": opened, "cvr_total": total}


def _prices(base: Hotel, week: int, figures: Figures) -> Figures:
    result: Figures = {}
    for side in ("bkg_35d", "compset"):
        factor = 1 + 0.04 * wobble(base.hotel_id + side, week)
        for column in (f"profundidad_total_{side}", f"profundidad_worst_ap_{side}"):
            if depth := _number(base, column):
                result[column] = round(depth * factor, 2)
    if base.delta_precio_compset_pct is not None and base.target_asp:
        moved = (100 + figures["delta_precio_compset_pct"]) / (100 + base.delta_precio_compset_pct)
        result["target_asp"] = round(base.target_asp * moved, 5)
    return result


@dataclass(frozen=True, slots=True)
class _Flow:
    """Sales day by day, from which every period's total is added up."""

    today: date
    # A week's sales, in any unit. Week 0 is the seven days that end today.
    pace: Callable[[int], float]

    def between(self, after: date, until: date) -> float:
        """As a multiple of what the 35 days up to today sold."""
        days = range((after - self.today).days + 1, (until - self.today).days + 1)
        return sum(self.pace(-(-day // 7)) for day in days) / (7 * sum(map(self.pace, range(-4, 1))))

    def recent(self, day: date) -> float:
        return self.between(day - timedelta(35), day)

    def year_to_date(self, day: date) -> Callable[[float, float], float]:
        """Gives a total on that day, from today's and the last 35 days'."""
        eve = date(day.year - 1, 12, 31)
        if day.year != self.today.year:
            sold = self.between(eve, day)
            return lambda _, recent: recent * sold
        since = self.between(self.today, day)
        # Today's total is given whatever the date, so the year's earlier days share it out.
        share = min(1, self.between(eve, day) / self.between(eve, self.today))
        return lambda total, recent: total * share + recent * since if recent else total


def _sales(base: Hotel, week: int, mended: Mapping[str, int]) -> Figures:
    day = base.as_of + timedelta(weeks=week)
    lead = (100 + _number(base, "hotel_growth_pct")) / (100 + _number(base, "dest_growth_pct")) or 1

    @cache
    def season(week: int) -> float:
        return 1 + 0.04 * wobble(base.destiny_code or "", week)

    @cache
    def pace(week: int) -> float:
        # The hotel kept its destination's pace until three months ago.
        parted: float = lead ** (ramp(week, -13, 11) - 1)
        lift = 1 + _LIFT * sum(ramp(week, acted, 4) for acted in mended.values())
        return season(week) * parted * lift * (1 + 0.04 * wobble(f"{base.hotel_id} sales", week))

    hotel, market = _Flow(base.as_of, pace), _Flow(base.as_of, season)
    own, theirs = hotel.recent(day), market.recent(day)
    of = partial(_number, base)
    figures = _totals("35d", lambda unit: of(f"{unit}_35d") * own)
    this_year = hotel.year_to_date(day)
    figures |= _totals("cy", lambda unit: this_year(of(f"{unit}_cy"), of(f"{unit}_35d")))
    if base.rn_ly is not None:
        last_year = market.year_to_date(day)

        def then(unit: str) -> float:
            total = of(f"{unit}_ly")
            return last_year(total, total * (of(f"{unit}_35d") / of(f"{unit}_cy") or 35 / _DAYS))

        figures |= _totals("ly", then)
        for unit in ("gb", "bk", "rn"):
            before = figures[f"{unit}_ly"]
            figures[f"{unit}_yoy_pct"] = change(figures[f"{unit}_cy"], before) if before else None
    # Growth is against the usual daily sales, which stay those of week 0.
    sold = figures["gb_35d"] / base.gb_35d if base.gb_35d else 1
    for column, factor in (("hotel_growth_pct", sold), ("dest_growth_pct", theirs)):
        figures[column] = round((100 + of(column)) * factor - 100, 2)
    return figures | _ahead(base, own, theirs)


def _totals(period: str, total: Callable[[str], float]) -> Figures:
    bookings = round(total("bk"))
    nights, gross = (max(bookings, round(total("rn"))), round(total("gb"), 2)) if bookings else (0, 0.0)
    return {f"bk_{period}": bookings, f"rn_{period}": nights, f"gb_{period}": gross}


def _ahead(base: Hotel, own: float, theirs: float) -> Figures:
    figures: Figures = {c: round(_number(base, c) * own) for c in ("rn_90d_cy", "perf_rn_90d_cy")}
    if base.perf_compset_rn_90d_cy:
        figures["perf_compset_rn_90d_cy"] = round(base.perf_compset_rn_90d_cy * theirs, 1)
    if base.rn_90d_ly:
        figures["rn_90d_ly"] = round(base.rn_90d_ly * theirs)
        figures["rn_90d_vs_ly"] = change(figures["rn_90d_cy"], figures["rn_90d_ly"])
    return figures
