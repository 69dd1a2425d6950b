"""Who was told of a request for the account manager, and an index of each "Done" still to be followed up."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "handoffs",
        sa.Column("hotel_id", sa.String, primary_key=True),
        sa.Column("thread_id", sa.String, primary_key=True),
        sa.Column("user_id", sa.String, primary_key=True),
        sa.Column("click_id", sa.String, nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
    pending = sa.text("state = 'done' AND followed_up IS NULL")
    op.create_index(
        "decisions_to_follow_up", "decisions", ["id", "at"], sqlite_where=pending, postgresql_where=pending
    )
