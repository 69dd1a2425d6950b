"""Finds a country's hotels without reading the others."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_index("ix_hotels_country", "hotels", ["snapshot_id", "country_code"])
