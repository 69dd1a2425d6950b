"""How the assistant was used, counted from the stored turns. An erased turn counts for nothing."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from assistant_hotel.adapters.sql.conversations import thumbs, turns

_turn = turns.c
_UNANSWERED = _turn.status.in_(("unclear", "limit"))


@dataclass(frozen=True, slots=True)
class Use:
    questions: int
    people: int
    hotels: int
    unanswered: int
    thumbs_up: int
    thumbs_down: int


def use(engine: sa.Engine, since: datetime) -> Use:
    """Thumbs are those on the period's questions."""
    recent = _turn.question.is_not(None) & (_turn.created_at >= since)
    count = sa.func.count
    asked = sa.select(
        count(),
        count(_turn.user_id.distinct()),
        count(_turn.hotel_id.distinct()),
        count().filter(_UNANSWERED),
    )
    its_turn = (thumbs.c.channel_id == _turn.channel_id) & (thumbs.c.message_id == _turn.message_id)
    rated = sa.select(count().filter(thumbs.c.helpful), count().filter(~thumbs.c.helpful)).join_from(
        thumbs, turns, its_turn
    )
    with engine.connect() as connection:
        return Use(
            *connection.execute(asked.where(recent)).one(), *connection.execute(rated.where(recent)).one()
        )


def unanswered(engine: sa.Engine, limit: int) -> list[str]:
    """The latest questions that were not understood, or that the data can't answer. Newest first."""
    query = sa.select(_turn.question).where(_turn.question != "", _UNANSWERED)
    with engine.connect() as connection:
        return list(connection.scalars(query.order_by(_turn.created_at.desc()).limit(limit)))
