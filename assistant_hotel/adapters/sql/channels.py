"""Which hotel each channel is bound to, and the language that a channel or a person chose."""

from dataclasses import dataclass

from sqlalchemy import JSON, Boolean, Column, Engine, String, Table, select

from assistant_hotel.adapters.sql.conversations import threads, thumbs, turns
from assistant_hotel.adapters.sql.database import metadata
from assistant_hotel.adapters.sql.upsert import upsert
from assistant_hotel.domain.metrics import Language

bindings = Table(
    "bindings",
    metadata,
    Column("channel_id", String, primary_key=True),
    Column("hotel_id", String, nullable=False),
    Column("companies", JSON, nullable=False),
    Column("paused", Boolean, nullable=False),
)

languages = Table(
    "languages",
    metadata,
    Column("owner_id", String, primary_key=True),
    Column("language", String, nullable=False),
)

# Every column that holds a channel's id. A new table that has one belongs here, or `move` leaves it behind.
_CHANNEL_COLUMNS = (
    bindings.c.channel_id,
    languages.c.owner_id,
    threads.c.channel_id,
    turns.c.channel_id,
    thumbs.c.channel_id,
)


@dataclass(frozen=True, slots=True)
class Binding:
    channel_id: str
    hotel_id: str
    # The outside companies that were in the channel when staff last confirmed it.
    companies: frozenset[str] = frozenset()
    paused: bool = False


class Channels:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def binding(self, channel_id: str) -> Binding | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(bindings).where(bindings.c.channel_id == channel_id)).first()
        return Binding(channel_id, row.hotel_id, frozenset(row.companies), row.paused) if row else None

    def bind(self, channel_id: str, hotel_id: str, companies: frozenset[str]) -> None:
        """Binds, switches or resumes the channel, for these outside companies."""
        values = {"hotel_id": hotel_id, "companies": sorted(companies), "paused": False}
        with self._engine.begin() as connection:
            upsert(connection, bindings, {"channel_id": channel_id}, values)

    def unbind(self, channel_id: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(bindings.delete().where(bindings.c.channel_id == channel_id))

    def pause(self, channel_id: str) -> None:
        self._change(channel_id, paused=True)

    def keep_companies(self, channel_id: str, companies: frozenset[str]) -> None:
        self._change(channel_id, companies=sorted(companies))

    def _change(self, channel_id: str, **values: object) -> None:
        with self._engine.begin() as connection:
            connection.execute(bindings.update().where(bindings.c.channel_id == channel_id).values(values))

    def move(self, old_id: str, new_id: str) -> None:
        """Gives all that is known of a channel to its new id. A table that has the new id is left alone."""
        with self._engine.begin() as connection:
            for column in _CHANNEL_COLUMNS:
                if not connection.execute(select(column).where(column == new_id).limit(1)).first():
                    connection.execute(column.table.update().where(column == old_id).values({column: new_id}))

    def language(self, owner_id: str) -> Language | None:
        """The language chosen for a channel or by a user."""
        query = select(languages.c.language).where(languages.c.owner_id == owner_id)
        with self._engine.connect() as connection:
            language: Language | None = connection.scalar(query)
        return language

    def set_language(self, owner_id: str, language: Language) -> None:
        with self._engine.begin() as connection:
            upsert(connection, languages, {"owner_id": owner_id}, {"language": language})
