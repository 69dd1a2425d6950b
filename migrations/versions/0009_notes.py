"""Which notes for a hotel were posted, so that none is posted twice."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "notes",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("click_id", sa.String, nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("posted", sa.Boolean, nullable=False),
    )
