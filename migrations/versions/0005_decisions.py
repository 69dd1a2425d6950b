"""Decisions, with the hotel's figures at that moment."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "decisions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("origin", sa.String, nullable=False),
        sa.Column("hotel_id", sa.String, nullable=False),
        sa.Column("figures", sa.JSON, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("lever", sa.String),
        sa.Column("user_id", sa.String, nullable=False),
        sa.Column("user_name", sa.String, nullable=False, server_default=""),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("audience", sa.String, nullable=False),
        sa.Column("channel_id", sa.String, nullable=False),
        sa.Column("thread_id", sa.String, nullable=False),
        sa.Column("reason", sa.String),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("followed_up", sa.Date),
        sa.UniqueConstraint("origin", name="uq_decisions_origin"),
    )
    op.create_index("decisions_by_hotel", "decisions", ["hotel_id", "id"])
