"""What people ask about. Each topic has one computed answer, and its phrasings live in the pack."""

from dataclasses import dataclass
from typing import Literal, get_args

Status = Literal["answered", "limit", "refused", "unclear", "needs_hotel"]

DataTopic = Literal[
    "overview",
    "main_problem",
    "first_action",
    "strengths",
    "last_year",  # year to date: nights, bookings and dollars
    "last_35_days",
    "next_90_days",
    "why_sales",
    "booking_size",  # nights and dollars per booking, value per night sold
    "competitors",  # nights against the compset
    "destination",  # pace against the destination: market or hotel
    "benchmark",  # its third among the destination's hotels
    "changes",  # since the previous import
    "trend",  # a figure over the weeks
    "tactics",  # what to do within the limits that the question states
    "decisions",  # those recorded for the hotel
    "account_manager",  # wants to talk to a person
    "exposure",  # searches and visits
    "availability",
    "conversion",  # the rate of each step
    "visits_without_bookings",
    "price",  # in general and against the compset; the average price shown
    "booking_price",  # against Booking
    "price_window",
    "price_cut",  # whether and how much
    "suppliers",  # appears but loses
    "root_cause",
    "price_reliability",  # the quality adjustment
    "discounts",  # which are held
    "discount_advice",  # which to load or raise
    "break_even",  # the extra nights that a bigger discount needs
    "what_if",  # a hypothetical value of the first column named
    "genius",  # against the opaque discount
    "listing",
    "reviews",
    "cancellations",
    "campaign",
    "sponsored",
    "profile",  # name, id, destination, stars
    "data_quality",  # how fresh and complete the figures are
    "definition",  # what a term means
    "rule",  # how a check is decided
]
SocialTopic = Literal["help", "greeting", "thanks"]
LimitTopic = Literal[
    "occupancy",
    "revpar",
    "guest_origin",  # or any other profile of guests
    "room_types",
    "date_price",
    "ranking",
    "cancellation_reasons",
    "review_text",
    "commission",
    "invoices",
    "profit",
    "other_period",  # a given day, month or holiday
    "forecast",
    "other_channels",  # sales outside the platform
    "operations",  # one reservation, or changing something in the extranet
]
RefusedTopic = Literal["other_hotel", "compset_members", "off_topic", "instructions", "role_change"]
Topic = DataTopic | SocialTopic | LimitTopic | RefusedTopic

DATA_TOPICS: tuple[DataTopic, ...] = get_args(DataTopic)
SOCIAL_TOPICS: tuple[SocialTopic, ...] = get_args(SocialTopic)
LIMIT_TOPICS: tuple[LimitTopic, ...] = get_args(LimitTopic)
REFUSED_TOPICS: tuple[RefusedTopic, ...] = get_args(RefusedTopic)
TOPICS: tuple[Topic, ...] = (*DATA_TOPICS, *SOCIAL_TOPICS, *LIMIT_TOPICS, *REFUSED_TOPICS)


def status_of(topic: Topic) -> Status:
    if topic in REFUSED_TOPICS:
        return "refused"
    return "limit" if topic in LIMIT_TOPICS else "answered"


@dataclass(frozen=True, slots=True)
class Understanding:
    """How a question was read."""

    # One for each question in the message, in its order. Empty when it is unclear.
    topics: tuple[Topic, ...] = ()
    # When it is unclear: the data topics that came closest, to offer instead.
    nearest: tuple[Topic, ...] = ()
    # The columns that the question's own words name, best first. A definition explains the first.
    columns: tuple[str, ...] = ()
    # The columns to put before a narrator: retrieved by the question and seeded by the levers due.
    focus: tuple[str, ...] = ()
    # The quantities that the question gives, in its order, periods aside: 12.0 for "e se fosse 12%?".
    numbers: tuple[float, ...] = ()
    # How far back a trend was asked to go.
    weeks: int | None = None
