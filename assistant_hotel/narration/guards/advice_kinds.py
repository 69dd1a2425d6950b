"""The kinds of advice that a draft can give, and the levers of which one must be open for each."""

from typing import Literal

from assistant_hotel.domain.levers import CAMPAIGNS, PRICE_LEVERS

Advice = Literal[
    "listing",
    "campaign",
    "last_minute",
    "early_booking",
    "availability",
    "price_cut",
    "price_review",
    "any_discount",
    "rate_discounts",
    "sponsored",
    "reviews",
    "stricter_policy",
    "flexible_policy",
    "policy_review",
    "never",
]

BACKED_BY: dict[Advice, tuple[str, ...]] = {
    "listing": ("complete_listing",),
    "campaign": CAMPAIGNS,
    "last_minute": ("last_minute_campaign",),
    "early_booking": ("early_booking_campaign",),
    "availability": ("open_availability",),
    "price_cut": ("adjust_rate",),
    "price_review": PRICE_LEVERS,
    "any_discount": ("raise_discounts", *CAMPAIGNS),
    "rate_discounts": ("raise_discounts",),
    "sponsored": ("sponsored_listings",),
    "reviews": ("improve_reviews",),
    "stricter_policy": ("review_cancellation_policy",),
    "flexible_policy": ("flexible_cancellation",),
    "policy_review": ("review_cancellation_policy", "flexible_cancellation"),
    "never": (),
}
