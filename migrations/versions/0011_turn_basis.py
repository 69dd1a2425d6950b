"""Who gave each answer, what its advice rested on, and whether the model wrote a second draft."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("turns", sa.Column("specialist", sa.String))
    op.add_column("turns", sa.Column("basis", sa.Text))
    op.add_column("turns", sa.Column("pushed", sa.JSON))
    op.add_column("turns", sa.Column("regenerated", sa.Boolean))
    # Until now only a second draft, or the assessment of tactics, took more than one call.
    op.execute(
        "UPDATE turns SET regenerated = TRUE"
        " WHERE model_calls > 1 AND CAST(topics AS TEXT) NOT LIKE '%tactics%'"
    )
    op.create_index("turns_by_time", "turns", ["created_at"])
