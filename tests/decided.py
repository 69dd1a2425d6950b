"""Invented decisions."""

from datetime import UTC, datetime, time

from assistant_hotel.domain.decisions import Decision
from tests.hotels import TODAY, hotel

BARE_LISTING = hotel(content_score=0.5)


def decision(state, lever="complete_listing", row=BARE_LISTING, audience="hotel", **rest):
    return Decision(row, state, lever, "U0HOTELIER", datetime.combine(TODAY, time(12), UTC), audience, **rest)
