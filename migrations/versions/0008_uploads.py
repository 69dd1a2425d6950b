"""What has happened to each uploaded file, and the announcements owed to channels that one bound."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "upload_steps",
        sa.Column("upload_id", sa.String, primary_key=True),
        sa.Column("step", sa.String, primary_key=True),
        sa.Column("value", sa.JSON, nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "announcements",
        sa.Column("upload_id", sa.String, primary_key=True),
        sa.Column("first_id", sa.String, primary_key=True),
        sa.Column("hotel_id", sa.String, nullable=False),
    )
