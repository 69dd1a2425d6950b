"""Questions about several hotels, in a staff member's DM. They pin no thread and join no hotel's history."""

from dataclasses import replace
from textwrap import shorten

from assistant_hotel.domain.conversation import MAX_QUESTION_LENGTH, Answer
from assistant_hotel.domain.scope import Scope
from assistant_hotel.narration.across import side_by_side
from assistant_hotel.narration.figures import Figures
from assistant_hotel.pack import Texts
from assistant_hotel.retrieval.across import Reading
from assistant_hotel.retrieval.across_hotels import MOST_COMPARED, Comparison
from assistant_hotel.retrieval.across_words import tidy
from assistant_hotel.services.resolve import Resolution
from bot.actions.staff import portfolio
from bot.desk import Desk
from bot.jobs.job import Job
from bot.jobs.outcome import Outcome
from bot.views.blocks import Reply, note
from bot.views.staff.comparison import comparison

# A stored question is its first message and then each follow-up, one to a line.
_MOST_MESSAGES = 12
_MOST_OMISSIONS = 6
_MOST_PLACES = 12
_QUOTED = 80


def answer(desk: Desk, job: Job, text: str) -> Outcome | None:
    """None when the message is an ordinary question, or may not be answered."""
    if not job.in_dm or len(text) > MAX_QUESTION_LENGTH or not (scope := desk.gate.holdings(job.user)):
        return None
    text, earlier = tidy(text), _earlier(desk, job)
    texts = portfolio.texts_of(desk, job)
    for messages in [[*earlier, text], [text]] if earlier else [[text]]:
        if reply := _reply(desk, job, texts, scope, messages):
            # The turn keeps the question, which the flood limit counts, and no hotel or figure.
            stored = Answer(status="answered", answer="", language=texts.language)
            return Outcome(reply, "\n".join(messages), stored)
    return None


def _earlier(desk: Desk, job: Job) -> list[str]:
    """The messages of the last question here, if it was one of ours."""
    last = desk.conversations.last_question(job.channel, job.thread or None)
    messages = (last.question or "").splitlines() if last and last.answer == "" else []
    return [tidy(message) for message in messages] if len(messages) < _MOST_MESSAGES else []


def _reply(desk: Desk, job: Job, texts: Texts, scope: Scope, messages: list[str]) -> Reply | None:
    pinned = desk.conversations.hotel_of(job.channel, job.thread) if job.thread else None
    if asked := desk.app.across.comparison(messages, scope, pinned):
        return _compared(desk, texts, scope, asked)
    if reading := desk.app.across.question(messages, scope, pinned):
        notices = [*_omissions(desk, texts, scope, reading), *_dates(desk, texts, scope, reading)]
        return _under(notices, portfolio.show(desk, job, reading.filter))
    return None


def _compared(desk: Desk, texts: Texts, scope: Scope, asked: Comparison) -> Reply:
    if len(asked.named) > MOST_COMPARED:
        return note(texts("across.compare.too_many", most=MOST_COMPARED), private=True)
    if all(asked.named) and asked.doubt:
        return note(Resolution(candidates=asked.doubt).reply(texts), private=True)
    hotels = [
        hotel for refs in asked.named if refs and (hotel := desk.app.hotels.get(refs[0].hotel_id, scope))
    ]
    if len(hotels) < len(asked.named):
        return note(texts("across.compare.not_found"), private=True)
    diagnoses = [desk.app.sheets.diagnosis(hotel, "staff") for hotel in hotels]
    unread = [texts("across.compare.unread", words=_quoted(", ".join(asked.unread)))] if asked.unread else []
    return _under(unread, comparison(texts, side_by_side(diagnoses, desk.app.pack, texts.language)))


def _omissions(desk: Desk, texts: Texts, scope: Scope, reading: Reading) -> list[str]:
    if not reading.omissions:
        return []
    omissions = list(dict.fromkeys(reading.omissions))
    lines = [f"⚠️ {texts('across.not_applied.title')}:"]
    lines += [
        "• " + texts(f"across.not_applied.{omission.reason}", words=_quoted(omission.words))
        for omission in omissions[:_MOST_OMISSIONS]
    ]
    if rest := omissions[_MOST_OMISSIONS:]:
        lines.append("• " + _quoted(", ".join(omission.words for omission in rest)))
    is_placed = reading.filter.destinations or reading.filter.countries
    if not is_placed and any(omission.reason == "unknown" for omission in omissions):
        names = [place.name.partition(",")[0] for place in desk.app.portfolio.places(scope).destinations]
        if 0 < len(names) <= _MOST_PLACES:
            lines.append(texts("across.your_places", places=Figures(texts, None).listed(names)))
    return lines


def _dates(desk: Desk, texts: Texts, scope: Scope, reading: Reading) -> list[str]:
    if not reading.filter.change or not (now := desk.app.hotels.as_of()):
        return []
    if not (before := desk.app.across.previous_import(scope)):
        return [texts("across.change.first")]
    day = Figures(texts, None).day
    return [texts(f"across.change.{reading.filter.change}", before=day(before), now=day(now))]


def _quoted(words: str) -> str:
    return shorten(words, _QUOTED, placeholder="…")


def _under(lines: list[str], reply: Reply) -> Reply:
    return replace(reply, blocks=[*note("\n".join(lines)).blocks, *reply.blocks])
