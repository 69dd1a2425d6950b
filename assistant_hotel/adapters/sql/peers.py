"""Counts a hotel's place in its destination inside the database, so that no other hotel's row is read out."""

import sqlalchemy as sa

from assistant_hotel.adapters.sql.snapshots import hotels, latest
from assistant_hotel.domain.benchmark import BENCHMARKED, Band, band
from assistant_hotel.domain.metrics import Hotel

# Built once: putting its 42 counts together costs more than running it.
_COUNTS = sa.select(
    *(
        count
        for name in BENCHMARKED
        for count in (
            sa.func.count().filter(hotels.c[name] < sa.bindparam(name)),
            sa.func.count().filter(hotels.c[name] == sa.bindparam(name)),
            sa.func.count(hotels.c[name]),
        )
    )
).where(
    hotels.c.snapshot_id == latest(),
    hotels.c.destiny_code == sa.bindparam("destiny_code"),
    hotels.c.hotel_id != sa.bindparam("hotel_id"),
    # A row kept from an earlier file is of another period.
    hotels.c.kept_as_of.is_(None),
)


def bands(engine: sa.Engine, hotel: Hotel, min_peers: float) -> dict[str, Band]:
    if not hotel.destiny_code:
        return {}
    own = {column: hotel.value(column) for column in (*BENCHMARKED, "destiny_code", "hotel_id")}
    with engine.connect() as connection:
        row = iter(connection.execute(_COUNTS, own).one())
    placed = {column: band(next(row), next(row), next(row), min_peers) for column in BENCHMARKED}
    return {column: third for column, third in placed.items() if third and own[column] is not None}
