"""Format 6: a class as a panel with a phase, its students' names, and what the teacher allows."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("panels", sa.Column("phase", sa.String()))
    op.add_column("participants", sa.Column("name", sa.String()))
    for table in ("participants", "items"):
        op.add_column(table, sa.Column("allowed", sa.Boolean()))
