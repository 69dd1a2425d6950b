"""Channels, their conversations, and who was told to slow down."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "bindings",
        sa.Column("channel_id", sa.String, primary_key=True),
        sa.Column("hotel_id", sa.String, nullable=False),
        sa.Column("companies", sa.JSON, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
    )
    op.create_table(
        "languages",
        sa.Column("owner_id", sa.String, primary_key=True),
        sa.Column("language", sa.String, nullable=False),
    )
    op.create_table(
        "closures",
        sa.Column("channel_id", sa.String, primary_key=True),
        sa.Column("since", sa.Float, nullable=False),
    )
    op.create_table(
        "moves",
        sa.Column("old_id", sa.String, primary_key=True),
        sa.Column("new_id", sa.String, nullable=False),
    )
    op.create_table(
        "flood_notices",
        sa.Column("user_id", sa.String, primary_key=True),
        sa.Column("job_id", sa.String, nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "threads",
        sa.Column("channel_id", sa.String, primary_key=True),
        sa.Column("thread_id", sa.String, primary_key=True),
        sa.Column("hotel_id", sa.String, nullable=False),
    )
    op.create_table(
        "turns",
        sa.Column("channel_id", sa.String, primary_key=True),
        sa.Column("message_id", sa.String, primary_key=True),
        sa.Column("thread_id", sa.String, nullable=False),
        sa.Column("user_id", sa.String, nullable=False),
        sa.Column("reply_id", sa.String),
        sa.Column("trace_id", sa.String),
        sa.Column("question", sa.Text),
        sa.Column("answer", sa.Text),
        sa.Column("status", sa.String),
        sa.Column("hotel_id", sa.String),
        sa.Column("language", sa.String),
        sa.Column("narrator", sa.String),
        sa.Column("topics", sa.JSON(none_as_null=True)),
        sa.Column("flags", sa.JSON(none_as_null=True)),
        sa.Column("model_calls", sa.Integer),
        sa.Column("input_tokens", sa.Integer),
        sa.Column("output_tokens", sa.Integer),
        sa.Column("reply_seconds", sa.Float),
        sa.Column("narration_seconds", sa.Float),
        sa.Column("awaits_narration", sa.Boolean),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("turns_by_thread", "turns", ["channel_id", "thread_id", "message_id"])
    op.create_index("turns_by_user", "turns", ["user_id", "message_id"])
    op.create_table(
        "thumbs",
        sa.Column("channel_id", sa.String, primary_key=True),
        sa.Column("message_id", sa.String, primary_key=True),
        sa.Column("user_id", sa.String, primary_key=True),
        sa.Column("helpful", sa.Boolean, nullable=False),
    )
