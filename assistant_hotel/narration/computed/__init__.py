"""The computed answer: the answer first, then a figure against its reference, then one next step."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, zip_longest

from assistant_hotel.domain.conversation import Suggestion
from assistant_hotel.domain.topics import Topic, Understanding, status_of
from assistant_hotel.narration.computed import diagnosis, funnel, prices, reference, sales
from assistant_hotel.narration.computed.draft import Draft
from assistant_hotel.narration.computed.suggestions import suggest
from assistant_hotel.narration.facts import FactSheet

MAX_FIELDS = 8

_COMPOSERS: dict[Topic, Callable[[Draft], None]] = {
    "overview": diagnosis.overview,
    "main_problem": diagnosis.main_problem,
    "first_action": diagnosis.first_action,
    "strengths": diagnosis.strengths,
    "last_year": sales.last_year,
    "last_35_days": sales.last_35_days,
    "next_90_days": sales.next_90_days,
    "why_sales": sales.why_sales,
    "booking_size": sales.booking_size,
    "competitors": sales.competitors,
    "destination": sales.destination,
    "exposure": funnel.exposure,
    "availability": funnel.availability,
    "conversion": funnel.conversion,
    "visits_without_bookings": funnel.visits_without_bookings,
    "sponsored": funnel.sponsored,
    "listing": funnel.listing,
    "reviews": funnel.reviews,
    "cancellations": funnel.cancellations,
    "price": prices.price,
    "booking_price": prices.booking_price,
    "price_window": prices.price_window,
    "price_cut": prices.price_cut,
    "suppliers": prices.suppliers,
    "root_cause": prices.root_cause,
    "price_reliability": prices.price_reliability,
    "campaign": prices.campaign,
    "discounts": prices.discounts,
    "discount_advice": prices.discount_advice,
    "genius": prices.genius,
    "profile": reference.profile,
    "data_quality": reference.data_quality,
    "definition": reference.definition,
    "rule": reference.rule,
}


@dataclass(frozen=True, slots=True)
class Computed:
    text: str
    fields: list[str]
    levers: list[str]
    suggestions: list[Suggestion]


def compose(sheet: FactSheet, asked: Understanding) -> Computed:
    """One part for each question in the message, then their caveats, then a single next step."""
    drafts = [_draft(sheet, asked, topic) for topic in asked.topics or (None,)]
    notes = " ".join(dict.fromkeys(note for draft in drafts for note in draft.notes))
    closing = next((draft.closing for draft in drafts if draft.closing), "")
    paragraphs = dict.fromkeys(paragraph for draft in drafts for paragraph in draft.paragraphs)
    in_turn = chain.from_iterable(zip_longest(*(draft.fields for draft in drafts)))
    fields = list(dict.fromkeys(filter(None, in_turn)))
    return Computed(
        text="\n\n".join(filter(None, [*paragraphs, notes, closing])),
        fields=fields if "overview" in asked.topics else fields[:MAX_FIELDS],
        levers=[lever.id for lever in sheet.diagnosis.levers if any(lever in d.levers for d in drafts)],
        suggestions=suggest(sheet, asked),
    )


def _draft(sheet: FactSheet, asked: Understanding, topic: Topic | None) -> Draft:
    draft = Draft(sheet, asked)
    if topic is None:
        draft.say("unclear.nearest" if asked.nearest else "unclear.lost")
    elif topic in _COMPOSERS:
        _COMPOSERS[topic](draft)
    elif status_of(topic) == "refused":
        draft.say(f"refused.{topic}")
        draft.say("refused.instead")
    else:
        draft.say(f"{'limits' if status_of(topic) == 'limit' else 'social'}.{topic}")
    return draft
