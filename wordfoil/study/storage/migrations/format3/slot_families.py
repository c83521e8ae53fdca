"""Marks each slot of format 1 with the original that its item is a version of."""

from hashlib import sha256

import sqlalchemy as sa

from wordfoil.study.storage.migrations.old_study import OldStudy


def upgrade(study: OldStudy) -> None:
    slots, items, texts = map(study.table, ("slots", "items", "texts"))
    unmarked = (
        sa.select(slots.c.id, slots.c.item_id, texts.c.text, texts.c.context)
        .join_from(slots, items, slots.c.item_id == items.c.id)
        .outerjoin(texts, items.c.text_id == texts.c.id)
        .where(slots.c.family.is_(None))
    )
    for slot in study.connection.execute(unmarked).all():
        family = sha256(ascii((slot.text or slot.item_id, slot.context)).encode()).hexdigest()[:16]
        study.connection.execute(slots.update().filter_by(id=slot.id).values(family=family))
