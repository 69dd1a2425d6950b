"""Counts a hotel's place in its destination inside the database, so that no other hotel's row is read out."""

import sqlalchemy as sa

from assistant_hotel.adapters.sql.snapshots import hotels, latest
from assistant_hotel.domain.benchmark import BENCHMARKED, Band, band
from assistant_hotel.domain.metrics import Hotel


def bands(engine: sa.Engine, hotel: Hotel, min_peers: float) -> dict[str, Band]:
    own = {column: value for column in BENCHMARKED if (value := hotel.value(column)) is not None}
    if not own or not hotel.destiny_code:
        return {}
    counts = [
        sa.func.count().filter(condition)
        for name, value in own.items()
        for condition in (hotels.c[name] < value, hotels.c[name] == value, hotels.c[name].is_not(None))
    ]
    query = sa.select(*counts).where(
        hotels.c.snapshot_id == latest(),
        hotels.c.destiny_code == hotel.destiny_code,
        hotels.c.hotel_id != hotel.hotel_id,
        # A row kept from an earlier file is of another period.
        hotels.c.kept_as_of.is_(None),
    )
    with engine.connect() as connection:
        row = iter(connection.execute(query).one())
    placed = {column: band(next(row), next(row), next(row), min_peers) for column in own}
    return {column: third for column, third in placed.items() if third}
