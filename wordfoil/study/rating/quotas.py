"""Keeps the table of quotas up to date. It is an index of items, batches and ratings."""

from collections.abc import Collection, Container
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, delete, insert, or_, select, update
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.rating import items
from wordfoil.study.storage.change_log import newest, note
from wordfoil.study.storage.database import in_steps, writing
from wordfoil.study.storage.tables import ORIGINAL, Attempt, Example, Item, Participant
from wordfoil.study.storage.tables.rating import Quota

#: The log's entry that says which criteria the table is kept for, so that any process can keep it.
LOG_KIND = "quotas"

_COLUMNS = ("item_id", "criterion", "family", "source", "label", "batched", "given", "shuffle")


def keep_for(session: Session, settings: Settings) -> bool:
    """Record which criteria the quotas are kept for. Returns whether they need a rebuild."""
    rating = settings.rating
    paired = {name: settings.known_criteria[name].paired for name in rating.criteria}
    return note(session, LOG_KIND, {"paired": paired, "written": rating.written_texts})


def add_example(session: Session, example: Example) -> None:
    """Give a new example its item and quotas. Call it in the transaction that stores it."""
    if example.outcome != "skipped":
        session.flush()
        _add(session, items.give_item(session, example))


def add_written(session: Session, attempt: Attempt) -> None:
    """Give a written text its item and quotas. Call it in the transaction that ends its attempt."""
    rated = items.written_texts().with_only_columns(Attempt.id).where(Attempt.id == attempt.id)
    if _kept_for(session)["written"] and session.scalar(rated):
        _add(session, {items.give_written_item(session, attempt)})


def count_rating(session: Session, rater: Participant, item_id: int, criterion: str) -> None:
    if not rater.excluded:
        own = Quota.item_id == item_id, Quota.criterion == criterion
        session.connection().execute(update(Quota).where(*own).values(given=Quota.given + 1))


def rebuild(session: Session) -> None:
    """Correct all quotas that are out of date. It finds them by reading, and writes in steps."""
    if not (kept_for := _kept_for(session))["paired"]:
        session.rollback()
        return  # it was never served, and an import stays exactly as it came
    items.make_missing(session, kept_for["written"])
    batched = items.batched(session)
    stored = set(map(tuple, session.execute(select(*(getattr(Quota, c) for c in _COLUMNS)))))
    wrong = {row[0] for row in stored ^ _correct_rows(session, None, batched)}
    for some in in_steps(session, sorted(wrong)):
        with writing(session):
            session.connection().execute(delete(Quota).where(Quota.item_id.in_(some)))
            _insert(session, _correct_rows(session, some, batched))
    session.rollback()


def _add(session: Session, item_ids: set[int]) -> None:
    new = item_ids - set(session.scalars(select(Quota.item_id).where(Quota.item_id.in_(item_ids))))
    # No batch holds an item that nothing counted had before, or it would have had a row.
    _insert(session, _correct_rows(session, new, batched=()))


def _insert(session: Session, rows: set[tuple[Any, ...]]) -> None:
    if rows:
        values = [dict(zip(_COLUMNS, row, strict=True)) for row in rows]
        session.connection().execute(insert(Quota), values)


def _correct_rows(
    session: Session, item_ids: Collection[int] | None, batched: Container[int]
) -> set[tuple[Any, ...]]:
    """The rows that the table of quotas should hold for these items, or for all."""
    kept_for = _kept_for(session)
    if not kept_for["paired"]:
        return set()
    live = select(Item.id, Item.uid).where(_is_counted(kept_for["written"]))
    uids = dict(
        session.execute(live if item_ids is None else live.where(Item.id.in_(item_ids))).all()
    )
    given = items.ratings_given(session, item_ids)
    return {
        (item.id, name, *item[1:], item.id in batched, given[item.id, name], uids[item.id][-6:])
        for item in items.describe(session, item_ids)
        for name, paired in kept_for["paired"].items()
        if item.id in uids and items.applies(item, paired)
    }


@cache
def _is_counted(written: bool) -> ColumnElement[bool]:
    """An SQL condition for items that belong to work that counts."""
    examples = items.counted_examples().correlate(Item)
    live = or_(
        examples.where(Example.item_id == Item.id).exists(),
        (Item.source == ORIGINAL) & examples.where(Example.text_id == Item.text_id).exists(),
    )
    by_worker = items.written_texts().correlate(Item).where(Attempt.item_id == Item.id).exists()
    return or_(live, by_worker) if written else live


def _kept_for(session: Session) -> dict[str, Any]:
    return newest(session, LOG_KIND) or {"paired": {}, "written": False}
