"""What each kind of job does. Handlers decide the reply; the worker delivers it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pydantic import BaseModel, Field

from assistant_hotel.domain.conversation import MAX_QUESTION_LENGTH
from assistant_hotel.domain.errors import SourceError, UserError
from assistant_hotel.domain.metrics import Language
from assistant_hotel.domain.topics import Topic
from bot.actions import (
    alerts,
    asking,
    binding,
    commands,
    consulting,
    deciding,
    digests,
    follow_up,
    handoff,
    meeting,
    rating,
    subscribing,
)
from bot.actions.staff import across, announcing, brief, home, monday, noting, portfolio, uploads
from bot.desk import Desk
from bot.gate import DeniedError
from bot.jobs.job import Job, Kind
from bot.jobs.outcome import Outcome
from bot.slack.markup import decode
from bot.slack.poster import TransientError
from bot.views import hotels
from bot.views.blocks import ActionId, note
from bot.vocabulary import Command


class _Value(BaseModel):
    hotel: str = ""
    lever: str = ""
    shown: list[str] = []
    topic: Topic | None = None
    question: str = ""
    filter: str = ""
    offset: int = Field(default=0, ge=0)
    language: Language | None = None
    turn: str = ""
    helpful: bool = False
    specialist: str | None = None


def handle(desk: Desk, job: Job) -> Outcome | None:
    # A response URL works where the bot is absent.
    if job.kind in _WRITING and not job.response_url and desk.gate.is_closed(job):
        return None
    try:
        return _HANDLERS[job.kind](desk, job)
    except UserError as error:
        if job.is_paced and isinstance(error, SourceError):
            raise TransientError from None
        return None if job.is_paced else _refusal(desk, job, error)


def _refusal(desk: Desk, job: Job, error: UserError, hint: Language | None = None) -> Outcome:
    if isinstance(error, DeniedError):
        desk.gate.record_refusal(job, error.reason)
        if error.reason == "paused":
            return Outcome(hotels.paused(desk.texts(job, hint)))
    text = "\n\n".join(texts.explain(error) for texts in desk.every_texts(job, hint))
    return Outcome(note(text, private=isinstance(error, DeniedError) and error.private))


def _run(desk: Desk, job: Job, command: Command) -> Outcome:
    run = partial(commands.run, desk, job, command)
    try:
        return Outcome(desk.once(job, run) if command.changes_something else run())
    except UserError as error:
        return _refusal(desk, job, error, command.language)


def handle_command(desk: Desk, job: Job) -> Outcome:
    return _run(desk, job, desk.vocabulary.slash(job.action, job.text))


def _slow_command(desk: Desk, job: Job) -> Outcome:
    """It is run again only if the process that began it is not this one."""
    begun = desk.begun.get(job.id)
    return Outcome(begun.result()) if begun else handle_command(desk, job)


def _flood(desk: Desk, job: Job) -> Outcome | None:
    if not desk.flood.should_tell(job):
        return None
    desk.gate.record_refusal(job, "flood")
    notices = (texts("slack.flood", count=desk.flood.limit) for texts in desk.every_texts(job))
    return Outcome(note("\n\n".join(notices)))


def _mention(desk: Desk, job: Job) -> Outcome | None:
    command = desk.vocabulary.message(job.text)
    # A DM has no hotel to switch: there, "Hotel Aurora" says which one is meant.
    if not command or (job.in_dm and command.verb == "hotel" and command.argument):
        return _question(desk, job)
    if command.verb == "meeting":
        return _flood(desk, job) if desk.flood.is_spent(job) else meeting.hold(desk, job, command)
    if command.may_be_a_question and not commands.names_a_hotel(desk, job, command):
        with suppress(DeniedError):
            outcome = _question(desk, job)
            if not outcome or not outcome.answer or outcome.answer.status in ("answered", "limit"):
                return outcome
    return _run(desk, job, command)


def _reply(desk: Desk, job: Job) -> Outcome | None:
    if not desk.conversations.hotel_of(job.channel, job.thread):
        return None  # The mention that was waiting ahead of it started no conversation.
    try:
        outcome = _question(desk, job)
    except DeniedError:
        if asking.reads_as_chatter(desk, job, decode(job.text)):
            return None
        raise
    return None if outcome and outcome.answer and asking.is_chatter(outcome.answer) else outcome


def _question(desk: Desk, job: Job) -> Outcome | None:
    text = decode(job.text)
    if not (call := consulting.read_call(desk.app.pack, text)):
        return _asked(desk, job, text, specialist=consulting.of_thread(desk, job))
    if call.needs_menu:
        return Outcome(consulting.menu(desk, job, call))
    return _asked(desk, job, *consulting.opening(call, text), specialist=call.specialist)


def _asked(
    desk: Desk,
    job: Job,
    text: str,
    topic: Topic | None = None,
    hotel: str = "",
    specialist: str | None = None,
) -> Outcome | None:
    if desk.flood.is_spent(job):
        return _flood(desk, job)
    if job.kind == "mention" and not specialist and (several := across.answer(desk, job, text)):
        return several
    question, result = asking.ask(desk, job, text, topic, hotel, specialist)
    if result.status == "refused" and not (job.kind == "reply" and asking.is_chatter(result)):
        desk.gate.record_refusal(job, "question")
    return Outcome(asking.reply(desk, job, question, result), question, result)


def _click(desk: Desk, job: Job) -> Outcome | None:
    action, texts = ActionId(job.action), desk.texts(job)
    if action in _CLICKS:
        return _CLICKS[action](desk, job)
    if action is ActionId.PICK or action is ActionId.PROPOSE:
        return Outcome(desk.once(job, partial(binding.choose, desk, job, texts, job.text, action)))
    value = job.value(_Value)
    match action:
        case ActionId.SUGGEST:
            text = consulting.question_of(desk, job, value.turn) if value.turn else value.question
            return _asked(desk, job, text, value.topic, value.hotel, value.specialist)
        case ActionId.RATE:
            rating.rate(desk, job, value.turn, value.helpful)
            return None
        case ActionId.WHY:
            return Outcome(asking.why(desk, job, value.hotel, value.lever, value.specialist))
        case ActionId.MORE:
            return Outcome(asking.more(desk, job, value.hotel, value.shown, value.specialist))
        case ActionId.CONFIRM:
            return Outcome(desk.once(job, partial(binding.confirm, desk, job, value.hotel)))
        case ActionId.CANCEL:
            return Outcome(note(texts("slack.bind.cancelled"), private=True))
        case ActionId.RESUME:
            return Outcome(desk.once(job, partial(binding.resume, desk, job, texts)))
        case ActionId.PAGE:
            texts = desk.texts(job, value.language)
            return Outcome(commands.list_hotels(desk, job, texts, value.filter, value.offset))
        case _:
            raise UserError("slack.stale_button")


def _edit(desk: Desk, job: Job) -> None:
    desk.conversations.reword(job.channel, job.ts, decode(job.text)[:MAX_QUESTION_LENGTH])


def _delete(desk: Desk, job: Job) -> None:
    desk.conversations.erase(job.channel, message_id=job.ts)


def _joined(desk: Desk, job: Job) -> Outcome:
    if not desk.channels.binding(job.channel):
        every = desk.every_texts(replace(job, user=""))
        return Outcome(note("\n\n".join(texts("slack.welcome.unbound") for texts in every)))
    texts = desk.channel_texts(job)
    hotel = binding.bound_hotel(desk, job.channel)
    return Outcome(
        hotels.invitation(texts, texts("slack.welcome.bound", hotel=hotel.hotel_name), hotel.hotel_id)
    )


def _shared(desk: Desk, job: Job) -> Outcome | None:
    if not (bound := desk.channels.binding(job.channel)):
        return None
    desk.directory.refresh(job.channel)
    companies = desk.directory.companies(job.channel) | {job.text}
    return Outcome(hotels.paused(desk.texts(job))) if desk.gate.pause_if_new(bound, companies) else None


def _unshared(desk: Desk, job: Job) -> None:
    """A company that left is a new one if it comes back."""
    if bound := desk.channels.binding(job.channel):
        desk.channels.keep_companies(job.channel, bound.companies - {job.text})


# Each of these reads its own button's value.
_CLICKS: dict[ActionId, Callable[[Desk, Job], Outcome | None]] = {
    ActionId.DECIDE: deciding.click,
    ActionId.UPLOAD: uploads.click,
    ActionId.BRIEF: brief.click,
    ActionId.NOTE: noting.click,
    ActionId.MONDAY: monday.click,
    ActionId.HANDOFF: handoff.click,
    ActionId.PORTFOLIO: portfolio.click,
    ActionId.SUBSCRIBE: subscribing.click,
}
_WRITING: tuple[Kind, ...] = ("mention", "reply", "click", "flood", "digest", "alert", "follow_up")
_HANDLERS: dict[Kind, Callable[[Desk, Job], Outcome | None]] = {
    "mention": _mention,
    "reply": _reply,
    "upload": uploads.receive,
    "announce": announcing.send,
    "edit": _edit,
    "delete": _delete,
    "click": _click,
    "command": _slow_command,
    "flood": _flood,
    "home": home.handle,
    "joined": _joined,
    "shared": _shared,
    "unshared": _unshared,
    "digest": digests.send,
    "alert": alerts.send,
    "follow_up": follow_up.send,
    "monday": monday.send,
    "handoff": handoff.send,
}
