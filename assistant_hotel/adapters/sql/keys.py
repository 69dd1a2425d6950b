"""Keys to the HTTP API and the MCP server. Only a key's hash is kept."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, Column, DateTime, Engine, Table, Text
from sqlalchemy.exc import IntegrityError

from assistant_hotel.adapters.sql import audit
from assistant_hotel.adapters.sql.database import metadata
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import Audience
from assistant_hotel.domain.scope import Scope

_keys = Table(
    "api_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("audience", Text, nullable=False),
    Column("scope", JSON, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
)
_PARTS = ("hotels", "destinations", "countries")


@dataclass(frozen=True, slots=True)
class Key:
    name: str
    audience: Audience
    scope: Scope


class KeyStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def create(self, key: Key, by: str) -> str:
        """Returns the secret, which can't be had again."""
        secret = f"ahk_{secrets.token_urlsafe(32)}"
        scope = {part: sorted(getattr(key.scope, part)) for part in _PARTS} | {
            "unlimited": key.scope.unlimited
        }
        row = {"name": key.name, "digest": _digest(secret), "audience": key.audience, "scope": scope}
        try:
            with self._engine.begin() as connection:
                connection.execute(_keys.insert(), row | {"created_at": datetime.now(UTC)})
                audit.append(connection, "create_key", by, {"key": key.name, "audience": key.audience})
        except IntegrityError:
            raise UserError("serving.keys.taken", name=key.name) from None
        return secret

    def revoke(self, name: str, by: str) -> None:
        with self._engine.begin() as connection:
            if not connection.execute(_keys.delete().filter_by(name=name)).rowcount:
                raise UserError("serving.keys.unknown", name=name)
            audit.append(connection, "revoke_key", by, {"key": name})

    def find(self, secret: str) -> Key | None:
        return next(iter(self._read(digest=_digest(secret))), None)

    def all(self) -> list[Key]:
        return self._read()

    def _read(self, **where: str) -> list[Key]:
        with self._engine.connect() as connection:
            rows = connection.execute(_keys.select().filter_by(**where).order_by(_keys.c.name))
            return [Key(row.name, row.audience, _scope(row.scope)) for row in rows]


def _scope(stored: dict[str, Any]) -> Scope:
    hotels, destinations, countries = (frozenset(stored[part]) for part in _PARTS)
    return Scope(hotels, destinations, countries, stored["unlimited"])


def _digest(secret: str) -> str:
    """A fast hash is enough: the secret is 256 random bits, not a password."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
