"""Format 4: each text keeps its word boundaries, so that no later splitter moves a stored edit."""

from itertools import chain, pairwise

import sqlalchemy as sa
from alembic import context, op

from wordfoil.study.storage.migrations.frozen_words import FrozenWords

revision = "4"
down_revision = "3"

_CHUNK = 5000


def upgrade() -> None:
    op.add_column("texts", sa.Column("boundaries", sa.JSON()))
    study = context.config.attributes["study"]
    texts = study.table("texts")
    fill = texts.update().where(texts.c.id == sa.bindparam("text_id"))
    in_order = sa.select(texts.c.id, texts.c.text, texts.c.context).order_by(texts.c.id)
    query = in_order
    while rows := study.connection.execute(query.limit(_CHUNK)).all():
        values = [{"text_id": row.id, "boundaries": _of_halves(*row[1:])} for row in rows]
        study.connection.execute(fill, values)
        query = in_order.where(texts.c.id > rows[-1].id)
    with op.batch_alter_table("texts") as table:
        table.alter_column("boundaries", existing_type=sa.JSON(), nullable=False)


def _of_halves(text: str, other: str | None) -> dict[str, str]:
    halves = {"text": text, "context": other}
    return {side: _lengths(passage) for side, passage in halves.items() if passage is not None}


def _lengths(passage: str) -> str:
    """The lengths of the gap before each word and of the word, in turn."""
    places = chain([0], *FrozenWords().boundaries(passage))
    return " ".join(str(end - start) for start, end in pairwise(places))
