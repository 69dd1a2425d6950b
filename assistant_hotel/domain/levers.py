"""The levers. A lever is something to do, and is due when certain checks fire."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant_hotel.domain.checks import CHECKS, DISCOUNT_CHECKS, PRICE_CHECKS, States
from assistant_hotel.domain.metrics import Block, Hotel
from assistant_hotel.domain.root_causes import leading_root_cause
from assistant_hotel.domain.thresholds import Thresholds

CAMPAIGNS = ("last_minute_campaign", "early_booking_campaign", "general_campaign")
PRICE_LEVERS = (*CAMPAIGNS, "adjust_rate", "review_with_account_manager")
PRICE_LEVER_INPUTS = (
    "profundidad_total_bkg_35d",
    "worst_ap_bkg_35d",
    "profundidad_total_compset",
    "worst_ap_compset",
    "root_cause",
)

# In priority order.
LEVERS: dict[str, Block] = {
    "complete_listing": "CALIDAD",
    "last_minute_campaign": "TARIFAS",
    "early_booking_campaign": "TARIFAS",
    "general_campaign": "TARIFAS",
    "open_availability": "TARIFAS",
    "adjust_rate": "TARIFAS",
    "review_with_account_manager": "TARIFAS",
    "raise_discounts": "TARIFAS",
    "sponsored_listings": "EXPO",
    "improve_reviews": "CALIDAD",
    "review_cancellation_policy": "CALIDAD",
    "flexible_cancellation": "EXPO",
}

_CAMPAIGN_FOR_WINDOW = {
    "000-007": "last_minute_campaign",
    "046-090": "early_booking_campaign",
    "091-inf": "early_booking_campaign",
}
# What else a reader needs beside a price check's own figure: how much, when and why.
_DETAIL = {
    "loses_to_booking": ("profundidad_total_bkg_35d", "worst_ap_bkg_35d", "root_cause"),
    "pricier_than_compset": ("profundidad_total_compset", "worst_ap_compset"),
    "loses_to_suppliers": ("adjustment_pct_avg", "root_cause"),
}


@dataclass(frozen=True, slots=True)
class Lever:
    id: str
    # The fired checks that make it due.
    checks: tuple[str, ...]

    @property
    def block(self) -> Block:
        return LEVERS[self.id]

    @property
    def evidence(self) -> tuple[str, ...]:
        columns = (c for check in self.checks for c in (*CHECKS[check].inputs, *_DETAIL.get(check, ())))
        return tuple(dict.fromkeys(columns))


def due_levers(hotel: Hotel, states: States, thresholds: Thresholds) -> tuple[Lever, ...]:
    """In priority order."""
    return tuple(lever for lever in _candidates(hotel, states, thresholds) if lever.checks)


def _candidates(hotel: Hotel, states: States, thresholds: Thresholds) -> Iterator[Lever]:
    def fired(*checks: str) -> tuple[str, ...]:
        return tuple(check for check in checks if states[check] == "fired")

    price = fired(*PRICE_CHECKS)
    on_price = price_lever(hotel, price, thresholds)

    yield Lever("complete_listing", fired("listing_incomplete"))
    if on_price.id in CAMPAIGNS:
        yield on_price
    yield Lever("open_availability", fired("low_availability"))
    if on_price.id not in CAMPAIGNS:
        yield on_price
    yield Lever("raise_discounts", fired(*DISCOUNT_CHECKS))
    if not sponsorship_blockers(states):
        yield Lever("sponsored_listings", fired("low_exposure"))
    yield Lever("improve_reviews", fired("low_review_score"))
    yield Lever("review_cancellation_policy", fired("high_cancellations"))
    if not price and not fired("listing_incomplete", "high_cancellations"):
        yield Lever("flexible_cancellation", fired("weak_page_conversion"))


def price_lever(hotel: Hotel, price: tuple[str, ...], thresholds: Thresholds) -> Lever:
    """The one that answers `price`, the price checks that fired. It reads only PRICE_LEVER_INPUTS."""
    if campaign := _campaign(hotel, price, thresholds.campaign_depth.value):
        return campaign
    cause = leading_root_cause(hotel.root_cause) if price and "pricier_than_compset" not in price else None
    return Lever("review_with_account_manager" if cause and cause.is_the_platforms else "adjust_rate", price)


def sponsorship_blockers(states: States) -> list[str]:
    """Why paid traffic would be wasted, or can't be known not to be."""
    unproven = [check for check in ("listing_incomplete", "low_availability") if states[check] != "passed"]
    return unproven + [check for check in (*PRICE_CHECKS, "weak_page_conversion") if states[check] == "fired"]


def _campaign(hotel: Hotel, price: tuple[str, ...], depth: float) -> Lever | None:
    def deep(gap: float | None) -> bool:
        return gap is not None and gap >= depth

    def aimed_at(window: str | None, check: str) -> Lever:
        return Lever(_CAMPAIGN_FOR_WINDOW.get(window or "", "general_campaign"), (check,))

    def from_an_offer() -> bool:
        cause = leading_root_cause(hotel.root_cause)
        return cause is not None and cause.kind in ("promotion", "discount")

    if "loses_to_booking" in price and (deep(hotel.profundidad_total_bkg_35d) or from_an_offer()):
        return aimed_at(hotel.worst_ap_bkg_35d, "loses_to_booking")
    if "pricier_than_compset" in price and deep(hotel.profundidad_total_compset):
        return aimed_at(hotel.worst_ap_compset, "pricier_than_compset")
    return None
