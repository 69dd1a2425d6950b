"""Threads, each pinned to one hotel, and their turns. Message ids sort in the order they were written."""

from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime

from sqlalchemy import Column, ColumnElement, DateTime, Engine, Index, String, Table, Text, select

from assistant_hotel.adapters.sql.database import metadata
from assistant_hotel.adapters.sql.upsert import upsert

threads = Table(
    "threads",
    metadata,
    Column("channel_id", String, primary_key=True),
    Column("thread_id", String, primary_key=True),
    Column("hotel_id", String, nullable=False),
)

turns = Table(
    "turns",
    metadata,
    Column("channel_id", String, primary_key=True),
    Column("message_id", String, primary_key=True),
    Column("thread_id", String, nullable=False),
    Column("user_id", String, nullable=False),
    Column("reply_id", String),
    Column("question", Text),
    Column("answer", Text),
    Column("status", String),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Index("turns_by_thread", "channel_id", "thread_id", "message_id"),
)


@dataclass(frozen=True, slots=True)
class Turn:
    """A message that was dealt with. A command, or an erased question, keeps its ids and no words."""

    channel_id: str
    message_id: str
    thread_id: str
    user_id: str
    reply_id: str | None = None
    question: str | None = None
    answer: str | None = None
    status: str | None = None


class Conversations:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def hotel_of(self, channel_id: str, thread_id: str) -> str | None:
        with self._engine.connect() as connection:
            hotel_id: str | None = connection.scalar(
                select(threads.c.hotel_id).where(_thread(channel_id, thread_id))
            )
        return hotel_id

    def pin(self, channel_id: str, thread_id: str, hotel_id: str) -> None:
        """A thread keeps the first hotel that it is pinned to."""
        if self.hotel_of(channel_id, thread_id) is None:
            with self._engine.begin() as connection:
                key = {"channel_id": channel_id, "thread_id": thread_id}
                upsert(connection, threads, key, {"hotel_id": hotel_id})

    def has_turn(self, channel_id: str, message_id: str) -> bool:
        query = select(turns.c.message_id).where(_turn(channel_id, message_id))
        with self._engine.connect() as connection:
            return connection.scalar(query) is not None

    def add(self, turn: Turn) -> None:
        values = asdict(turn) | {"created_at": datetime.now(UTC)}
        key = {name: values.pop(name) for name in ("channel_id", "message_id")}
        with self._engine.begin() as connection:
            upsert(connection, turns, key, values)

    def latest(self, channel_id: str, thread_id: str | None, limit: int) -> list[Turn]:
        """The last questions of a thread, or of the whole channel, oldest first."""
        query = select(*(turns.c[field.name] for field in fields(Turn))).where(_worded(channel_id))
        if thread_id:
            query = query.where(turns.c.thread_id == thread_id)
        with self._engine.connect() as connection:
            rows = connection.execute(query.order_by(turns.c.message_id.desc()).limit(limit)).all()
        return [Turn(*row) for row in reversed(rows)]

    def reword(self, channel_id: str, message_id: str, question: str) -> None:
        edited = turns.update().where(_turn(channel_id, message_id), _worded(channel_id))
        with self._engine.begin() as connection:
            connection.execute(edited.values(question=question))

    def erase(self, channel_id: str, *, user_id: str | None = None, message_id: str | None = None) -> int:
        """Removes the words of a channel's turns, of one user's, or of one message.

        The ids stay, so that a message delivered again is not answered again.
        """
        erased = turns.update().where(_worded(channel_id)).values(question=None, answer=None, status=None)
        if user_id:
            erased = erased.where(turns.c.user_id == user_id)
        if message_id:
            erased = erased.where(turns.c.message_id == message_id)
        with self._engine.begin() as connection:
            return connection.execute(erased).rowcount


def _thread(channel_id: str, thread_id: str) -> ColumnElement[bool]:
    return (threads.c.channel_id == channel_id) & (threads.c.thread_id == thread_id)


def _turn(channel_id: str, message_id: str) -> ColumnElement[bool]:
    return (turns.c.channel_id == channel_id) & (turns.c.message_id == message_id)


def _worded(channel_id: str) -> ColumnElement[bool]:
    return (turns.c.channel_id == channel_id) & turns.c.question.is_not(None)
