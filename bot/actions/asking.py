"""Questions, typed or clicked, and the buttons on their answers."""

from dataclasses import replace

from assistant_hotel.domain.conversation import MAX_QUESTION_LENGTH, Answer, Message, Question
from assistant_hotel.domain.scope import Scope
from assistant_hotel.domain.topics import Topic
from bot.desk import Desk
from bot.gate import DeniedError, Permit
from bot.jobs.job import Job
from bot.views import answer as view
from bot.views.blocks import Reply

_HISTORY_TURNS = 6
_CHATTER: set[Topic] = {"off_topic", "thanks", "greeting"}


def ask(
    desk: Desk, job: Job, question: str, topic: Topic | None = None, button_hotel: str | None = None
) -> tuple[str, Answer]:
    """The question as it goes into the history, and its answer."""
    permit = desk.gate.reading(job, button_hotel)
    if permit.hotel_id is None and (resumed := _after_which_hotel(desk, job, question, permit)):
        return resumed
    return question[:MAX_QUESTION_LENGTH], _answer(desk, job, permit, question, topic)


def is_chatter(answer: Answer) -> bool:
    """Whether to keep quiet, had nobody called the bot by name."""
    return answer.status == "unclear" or (bool(answer.topics) and set(answer.topics) <= _CHATTER)


def reads_as_chatter(desk: Desk, text: str) -> bool:
    """The same, where no hotel may be read."""
    return is_chatter(desk.app.assistant.ask(Question(question=text), Scope()))


def why(desk: Desk, job: Job, hotel_id: str, lever_id: str) -> Reply:
    result = _diagnosis(desk, job, hotel_id)
    return view.why(desk.app.pack.texts(result.language), result, lever_id)


def more(desk: Desk, job: Job, hotel_id: str, shown: list[str]) -> Reply:
    result = _diagnosis(desk, job, hotel_id)
    return view.other_levers(desk.app.pack.texts(result.language), hotel_id, result, shown)


def _diagnosis(desk: Desk, job: Job, hotel_id: str) -> Answer:
    """Today's levers, read again: a button stores no figures."""
    question = desk.texts(job).raw("slack.starters")["overview"]
    return _answer(desk, job, desk.gate.reading(job, hotel_id), question, "overview")


def _answer(desk: Desk, job: Job, permit: Permit, text: str, topic: Topic | None = None) -> Answer:
    question = Question(
        question=text,
        topic=topic,
        hotel_id=permit.hotel_id,
        audience=permit.audience,
        language=desk.chosen_language(job),
        history=_history(desk, job) if permit.hotel_id else [],
    )
    answer = desk.app.assistant.ask(question, permit.scope)
    if permit.hotel_id and answer.status == "needs_hotel":
        raise DeniedError("unknown_hotel" if job.in_dm else "no_data")
    if not answer.hotel_id and (language := desk.texts(job).language) != answer.language:
        # With no hotel to take the language from, the reader's is the best guide.
        return desk.app.assistant.ask(question.model_copy(update={"language": language}), permit.scope)
    return answer


def _history(desk: Desk, job: Job) -> list[Message]:
    turns = desk.conversations.latest(job.channel, job.reply_thread or job.ts, _HISTORY_TURNS)
    return [
        message
        for turn in turns
        if turn.question and turn.answer and turn.status != "needs_hotel"
        for message in (
            Message(role="user", content=turn.question),
            Message(role="assistant", content=turn.answer),
        )
    ]


def _after_which_hotel(desk: Desk, job: Job, text: str, permit: Permit) -> tuple[str, Answer] | None:
    """If the bot has just asked which hotel and this is only a name, the question that was waiting."""
    turns = desk.conversations.latest(job.channel, job.thread or None, 1)
    if not turns or turns[0].status != "needs_hotel" or not (waiting := turns[0].question):
        return None
    matches = desk.app.hotels.search(text[:MAX_QUESTION_LENGTH], permit.scope)
    # One word to spare, for "o Aurora" or "hotel Aurora".
    if not matches or len(text.split()) > max(len(match.hotel_name.split()) for match in matches) + 1:
        return None
    if len(matches) > 1:
        return waiting, _answer(desk, job, permit, text)
    return waiting, _answer(desk, job, replace(permit, hotel_id=matches[0].hotel_id), waiting)
