"""Writes snapshots.

Rows go in under a snapshot with no date, which no reader sees, in transactions short enough to let other
writers through. One last transaction gives it its date. An import killed before that has changed nothing.
"""

import logging
import time
from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime, timedelta
from hashlib import blake2b
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.exc import SQLAlchemyError

from assistant_hotel.adapters.export import Row
from assistant_hotel.adapters.export.columns import TYPES
from assistant_hotel.adapters.sql.database import metadata
from assistant_hotel.domain.errors import UserError
from assistant_hotel.domain.metrics import COLUMNS

_SQL_TYPES: dict[type, Any] = {str: sa.Text, int: sa.BigInteger, float: sa.Double, bool: sa.Boolean}

snapshots = sa.Table(
    "snapshots",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("as_of", sa.Date),
    sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
    # Those that the file had. A column added by a later migration is then absent from older snapshots.
    sa.Column("columns", sa.JSON, nullable=False),
    sa.UniqueConstraint("as_of", name="uq_snapshots_as_of"),
)
hotels = sa.Table(
    "hotels",
    metadata,
    sa.Column("snapshot_id", sa.Integer, sa.ForeignKey(snapshots.c.id), primary_key=True),
    sa.Column("digest", sa.LargeBinary, nullable=False),
    sa.Column("hotel_id", sa.Text, primary_key=True),
    sa.Column("hotel_name", sa.Text, nullable=False),
    *(sa.Column(name, _SQL_TYPES[TYPES[name]]) for name in COLUMNS[2:]),
)

_log = logging.getLogger(__name__)
_BATCH = 2000
# No import runs this long, so an older snapshot without a date was left by one that was killed.
_ABANDONED_AFTER = timedelta(hours=6)


def latest(condition: sa.ColumnElement[bool] | None = None) -> sa.ScalarSelect[Any]:
    """The id of the newest dated snapshot. As a subquery, it is read at the same instant as the rows."""
    dated = snapshots.c.as_of.is_not(None) if condition is None else condition
    newest = sa.select(snapshots.c.id).where(dated).order_by(snapshots.c.as_of.desc()).limit(1)
    return newest.correlate(None).scalar_subquery()


class SnapshotStore:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def save(self, rows: Sequence[Row], columns: Collection[str], as_of: date) -> tuple[int, int]:
        """Makes `rows` the snapshot of that date.

        Returns how many hotels are unchanged and how many are gone, against the snapshot that it replaces
        or else the one before.
        """
        try:
            before = self._digests(as_of)
            snapshot = self._start(columns)
            unchanged = 0
            for start in range(0, len(rows), _BATCH):
                batch: list[Row] = [(snapshot, _digest(row), *row) for row in rows[start : start + _BATCH]]
                unchanged += sum(before.pop(id, None) == digest for _, digest, id, *_ in batch)
                self._insert(batch)
            replaced = self._publish(snapshot, as_of, len(rows))
        except SQLAlchemyError as error:
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            raise UserError("importing.not_saved", cause=cause) from None
        self._sweep(replaced)
        return unchanged, len(before)

    def newest_date(self) -> date | None:
        with self._engine.connect() as connection:
            newest: date | None = connection.scalar(sa.select(sa.func.max(snapshots.c.as_of)))
        return newest

    def _digests(self, as_of: date) -> dict[str, bytes]:
        query = sa.select(hotels.c.hotel_id, hotels.c.digest)
        with self._engine.connect() as connection:
            rows = connection.execute(query.where(hotels.c.snapshot_id == latest(snapshots.c.as_of <= as_of)))
            return {row[0]: row[1] for row in rows}

    def _start(self, columns: Collection[str]) -> int:
        insert = snapshots.insert().values(started_at=datetime.now(UTC), columns=sorted(columns))
        with self._engine.begin() as connection:
            key: Any = connection.execute(insert).inserted_primary_key
        return int(key[0])

    def _insert(self, batch: list[Row]) -> None:
        # Straight to the driver: SQLAlchemy's work on each of 61 values would double the import's time.
        marks = ", ".join(["?" if self._engine.dialect.paramstyle == "qmark" else "%s"] * len(hotels.c))
        with self._engine.begin() as connection:
            connection.exec_driver_sql(
                f"INSERT INTO hotels ({', '.join(hotels.c.keys())}) VALUES ({marks})", batch
            )

    def _publish(self, snapshot: int, as_of: date, expected: int) -> list[int]:
        """Moves the date to the new snapshot, and returns the one that had it, if any."""
        same_date = snapshots.c.as_of == as_of
        with self._engine.begin() as connection:
            replaced = list(connection.scalars(sa.select(snapshots.c.id).where(same_date)))
            connection.execute(snapshots.update().where(snapshots.c.id.in_(replaced)).values(as_of=None))
            connection.execute(snapshots.update().where(snapshots.c.id == snapshot).values(as_of=as_of))
            if (
                connection.scalar(sa.select(sa.func.count()).where(hotels.c.snapshot_id == snapshot))
                != expected
            ):
                # This process was suspended for so long that another import swept its rows.
                raise UserError("importing.overtaken")
        return replaced

    def _sweep(self, replaced: list[int]) -> None:
        """Deletes what no reader can see. The import has succeeded, so a failure is left to the next one."""
        stale = snapshots.c.started_at < datetime.now(UTC) - _ABANDONED_AFTER
        unseen = sa.select(snapshots.c.id).where(
            snapshots.c.as_of.is_(None), stale | snapshots.c.id.in_(replaced)
        )
        try:
            with self._engine.connect() as connection:
                ids = connection.scalars(unseen).all()
            for snapshot in ids:
                self._delete(snapshot)
        except SQLAlchemyError as error:
            _log.warning("Old snapshot rows are left for a later import: %s", type(error).__name__)

    def _delete(self, snapshot: int) -> None:
        its_own = hotels.c.snapshot_id == snapshot
        some = sa.select(hotels.c.hotel_id).where(its_own).limit(_BATCH).correlate(None)
        while True:
            with self._engine.begin() as connection:
                deleted = connection.execute(hotels.delete().where(its_own, hotels.c.hotel_id.in_(some)))
                if deleted.rowcount < _BATCH:
                    connection.execute(snapshots.delete().where(snapshots.c.id == snapshot))
                    return
            # SQLite has no queue for its write lock: a waiting writer gets in only through a gap.
            time.sleep(0.01)


def _digest(row: Row) -> bytes:
    return blake2b(to_json(row), digest_size=16).digest()
