"""Adds the tables and the column that migrations and restores rely on."""

import sqlalchemy as sa
from alembic import op

from wordfoil.study.storage.migrations.old_study import OldStudy


def upgrade(_: OldStudy) -> None:
    op.create_table(
        "pending_files",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("content", sa.LargeBinary()),
        sa.Column("replaces", sa.String()),
        sa.PrimaryKeyConstraint("name", name="pk_pending_files"),
    )
    op.create_table(
        "withdrawals",
        sa.Column("uid", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("uid", name="pk_withdrawals"),
    )
    op.add_column("bonuses", sa.Column("absent_example", sa.String()))
