"""Format 5: panels and what they settled, batches that are a sample, and suggestions' lists."""

from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from alembic import context, op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    _add_panels()
    _add_samples()
    _add_suggested_words()


def _add_panels() -> None:
    _create_portable(
        "panels",
        *(sa.Column(n, sa.Boolean(), nullable=False) for n in ("consent", "practice", "imported")),
    )
    _create_portable(
        "settlements",
        sa.Column("panel_id", sa.Integer(), nullable=False),
        sa.Column("item_id", sa.Integer(), nullable=False),
        sa.Column("criterion", sa.String(), nullable=False),
        sa.Column("value", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["panel_id"], ["panels.id"], name="fk_settlements_panel_id"),
        sa.ForeignKeyConstraint(["item_id"], ["items.id"], name="fk_settlements_item_id"),
        sa.UniqueConstraint(
            "item_id", "criterion", "panel_id", name="uq_settlements_item_id_criterion_panel_id"
        ),
    )
    for name in ("participants", "batches"):
        with op.batch_alter_table(name) as table:
            table.add_column(sa.Column("panel_id", sa.Integer()))
            table.create_foreign_key(f"fk_{name}_panel_id", "panels", ["panel_id"], ["id"])
    op.add_column("batches", sa.Column("criteria", sa.JSON()))
    op.add_column("slots", sa.Column("criterion", sa.String()))
    for name in ("participants", "slots"):
        op.add_column(name, sa.Column("part", sa.Integer()))


def _add_samples() -> None:
    as_before = {"successes_only": False, "originals": True, "imported": False}
    required: dict[str, Any] = {"uid": sa.String(), **dict.fromkeys(as_before, sa.Boolean())}
    optional: dict[str, Any] = {
        **dict.fromkeys(("sample_size", "seed"), sa.Integer()),
        **dict.fromkeys(("frame", "drawn"), sa.JSON()),
    }
    for name, kind in {**required, **optional}.items():
        op.add_column("batches", sa.Column(name, kind))
    study = context.config.attributes["study"]
    batches = study.table("batches")
    for batch_id in study.connection.scalars(sa.select(batches.c.id)).all():
        fill = batches.update().filter_by(id=batch_id).values(uid=uuid4().hex, **as_before)
        study.connection.execute(fill)
    with op.batch_alter_table("batches") as table:
        for name, kind in required.items():
            table.alter_column(name, existing_type=kind, nullable=False)
        table.create_unique_constraint("uq_batches_uid", ["uid"])


def _add_suggested_words() -> None:
    op.create_table(
        "suggested_words",
        sa.Column("text_id", sa.Integer(), nullable=False),
        sa.Column("entries", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["text_id"], ["texts.id"], name="fk_suggested_words_text_id"),
        sa.PrimaryKeyConstraint("text_id", name="pk_suggested_words"),
    )


def _create_portable(table: str, *more: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uid", sa.String(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
        sa.UniqueConstraint("uid", name=f"uq_{table}_uid"),
        *more,
    )
