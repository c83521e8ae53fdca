"""What there is to rate. An example gets its item when it is stored; an import's, when served."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, delete, func, or_, select, update
from sqlalchemy.orm import QueryableAttribute, Session, aliased, joinedload

from wordfoil.study.design.settings import Settings
from wordfoil.study.design.tasks import WRITE_TO_FOOL
from wordfoil.study.participants.admission import COUNTED
from wordfoil.study.questions.criterion import Criterion, Version
from wordfoil.study.storage.database import in_steps, writing
from wordfoil.study.storage.tables import (
    ORIGINAL,
    WRITTEN,
    Attempt,
    Batch,
    Example,
    Item,
    Judgment,
    Original,
    Participant,
    Rating,
    Settlement,
    Slot,
)
from wordfoil.study.storage.tables.rating import Quota

_ITEMS_A_STEP = 8
#: The batches whose items the study's links offer to raters.
FOR_THE_CROWD = Batch.panel_id.is_(None) & Batch.imported.is_(False)
_OWN_ITEM = aliased(Item)
#: The examples whose text no teacher has hidden.
NOT_HIDDEN = ~(
    select(_OWN_ITEM.id)
    .where(_OWN_ITEM.id == Example.item_id, _OWN_ITEM.allowed.is_(False))
    .correlate(Example)
    .exists()
)


class Candidate(NamedTuple):
    """An item that may be given to a rater. The versions of one original share a ``family``."""

    id: int
    family: str
    source: str
    label: int


def counted_examples() -> Select[Example]:
    """A query for the examples that count: not skipped or hidden, and by a worker who counts."""
    by_counted = (
        select(Attempt.id).join(Participant).where(Attempt.id == Example.attempt_id, COUNTED)
    )
    return select(Example).where(
        Example.outcome != "skipped",
        NOT_HIDDEN,
        or_(Example.attempt_id.is_(None), by_counted.correlate(Example).exists()),
    )


def is_counted(item_id: QueryableAttribute[int | None]) -> ColumnElement[bool]:
    """An SQL condition that the item in this column is the text of an example that counts."""
    return counted_examples().where(Example.item_id == item_id).exists()


def give_item(session: Session, example: Example) -> set[int]:
    """Give an example and its original their items, and return both ids.

    Identical versions share one.
    """
    original = session.get_one(Original, example.text_id)
    of_text = select(Item.id).filter_by(text_id=original.id).order_by(Item.id).limit(1)
    untouched = session.scalar(of_text.filter_by(source=ORIGINAL)) or _add_item(
        session, ORIGINAL, original.id, original.text, original.context, original.label
    )
    context = example.context or original.context
    example.item_id = (
        example.item_id
        or session.scalar(of_text.filter_by(text=example.text, context=context))
        or _add_item(session, example.run.name, original.id, example.text, context, original.label)
    )
    return {untouched, example.item_id}


def give_written_item(session: Session, attempt: Attempt) -> int:
    content = next(i.text for i in attempt.iterations if i.number == attempt.kept)
    same = select(Item.id).filter_by(text_id=None, text=content, label=attempt.label)
    attempt.item_id = session.scalar(same.limit(1)) or _add_item(
        session, WRITTEN, None, content, None, attempt.label
    )
    return attempt.item_id


def make_missing(session: Session, written: bool) -> None:
    """Make the items for examples that have none, as after an import. It writes in short steps."""
    examples = (
        select(Example.id)
        .where(Example.outcome != "skipped", _lacks_an_item())
        .order_by(Example.id)
    )
    for some in in_steps(session, session.scalars(examples), _ITEMS_A_STEP):
        with writing(session):
            for example in session.scalars(select(Example).where(Example.id.in_(some))).all():
                give_item(session, example)
    attempts = written_texts().with_only_columns(Attempt.id).where(Attempt.item_id.is_(None))
    for some in in_steps(session, session.scalars(attempts) if written else (), _ITEMS_A_STEP):
        with writing(session):
            for attempt in session.scalars(select(Attempt).where(Attempt.id.in_(some))).all():
                give_written_item(session, attempt)


def delete_unused(session: Session, item_ids: Collection[int]) -> None:
    """Delete any of these items that nobody's work points to any more, with their ratings."""
    unused = set(
        session.scalars(
            select(Item.id)
            .where(Item.id.in_(item_ids), Item.source != ORIGINAL)
            .where(~select(Example.id).where(Example.item_id == Item.id).exists())
            .where(~select(Attempt.id).where(Attempt.item_id == Item.id).exists())
        )
    )
    if not unused:
        return
    seen = update(Slot).where(Slot.item_id.in_(unused), Slot.shown_at.is_not(None))
    session.execute(seen.values(kind="withdrawn", item_id=None, answer=None))
    for table in (Rating, Judgment, Settlement, Slot, Quota):
        session.execute(delete(table).where(table.item_id.in_(unused)))
    session.execute(delete(Item).where(Item.id.in_(unused)))
    # SQLite may give a deleted id to a new item, which must not land in an old batch.
    for batch_id, held in session.execute(select(Batch.id, Batch.item_ids)).all():
        kept = [item_id for item_id in held if item_id not in unused]
        session.execute(update(Batch).filter_by(id=batch_id).values(item_ids=kept))


def items_of(session: Session, settings: Settings, examples: Select[Example]) -> set[int]:
    """The item ids of these examples, their originals, and written texts if those are rated."""
    originals = select(Item.id).where(
        Item.source == ORIGINAL, Item.text_id.in_(examples.with_only_columns(Example.text_id))
    )
    found = {
        *session.scalars(examples.with_only_columns(Example.item_id)).all(),
        *session.scalars(originals).all(),
    }
    return set(filter(None, found)) | written_items(session, settings)


def written_items(session: Session, settings: Settings) -> set[int]:
    """The item ids of the texts that workers wrote, if the study has those rated."""
    if not settings.rating.written_texts:
        return set()
    return set(filter(None, session.scalars(written_texts().with_only_columns(Attempt.item_id))))


def on_offer(session: Session, settings: Settings, criterion: str) -> set[int]:
    """The ids of the items that raters of this criterion may be given."""
    everything = items_of(session, settings, counted_examples())
    return everything & batched(session) if by_batch(session, settings, criterion) else everything


def by_batch(session: Session, settings: Settings, criterion: str) -> bool:
    """Whether raters of this criterion get only the items in open batches.

    Recruited raters cost money, so they only ever get what the researcher has put in a batch. An
    open link offers everything until the first batch, or until a panel is made in place of a crowd.
    """
    link = settings.recruitment.link(criterion)
    kinds = select(Batch.panel_id).filter_by(imported=False).distinct()
    panel_ids = session.scalars(kinds).all()
    if link.platform != "open" or None in panel_ids:
        return True
    return bool(panel_ids) and not link.open_to_all and not has_crowd(session)


def has_crowd(session: Session) -> bool:
    """Whether a batch was opened for a crowd, or someone who is on no panel has begun to rate."""
    came = Participant.criterion.is_not(None) & Participant.platform.is_not(None)
    queries = (
        select(Batch.id).where(FOR_THE_CROWD),
        select(Participant.id).where(
            came,
            COUNTED,
            Participant.id.in_(select(Slot.participant_id).where(Slot.family.is_not(None))),
        ),
    )
    return any(session.scalar(query.limit(1)) for query in queries)


def batched(session: Session) -> set[int]:
    """The ids of the items in the crowd's open batches."""
    query = select(Batch.item_ids).filter_by(closed_at=None).where(FOR_THE_CROWD)
    return {item_id for item_ids in session.scalars(query) for item_id in item_ids}


def originals_of(session: Session, item_ids: Collection[int]) -> set[int]:
    """The ids of the items that are the originals of these items."""
    every = session.execute(select(Item.id, Item.text_id, Item.source)).all()
    texts = {item.text_id for item in every if item.id in item_ids}
    return {item.id for item in every if item.source == ORIGINAL and item.text_id in texts}


def need_originals(settings: Settings) -> bool:
    """Whether one of the study's questions makes sense only with originals among the texts."""
    return any(settings.known_criteria[name].needs_originals for name in settings.rating.criteria)


def mix_in_originals(session: Session, settings: Settings) -> None:
    """Add the originals to the crowd's open batches that lack them, if a question needs them."""
    lacking = select(Batch).filter_by(closed_at=None, originals=False).where(FOR_THE_CROWD)
    if need_originals(settings) and session.scalar(lacking.limit(1)):
        with writing(session):
            for batch in session.scalars(lacking):
                held = set(batch.item_ids)
                batch.item_ids, batch.originals = sorted(held | originals_of(session, held)), True


def still_to_make(session: Session) -> list[Candidate]:
    """Stand-ins, with no id, for the items that ``make_missing`` would make."""
    made = set(map(tuple, session.execute(select(Item.text_id, Item.text, Item.context))))
    lacking = counted_examples().where(_lacks_an_item()).options(joinedload(Example.original))
    found: dict[tuple[object, ...], Candidate] = {}
    for example in session.scalars(lacking):
        text = example.original
        family = _family_key(text.text, text.context)
        found.setdefault(
            (text.id, text.text, text.context), Candidate(0, family, ORIGINAL, text.label)
        )
        version = (text.id, example.text, example.context or text.context)
        found.setdefault(version, Candidate(0, family, "", text.label))
    return [item for key, item in found.items() if key not in made]


def _lacks_an_item() -> ColumnElement[bool]:
    with_item = select(Item.text_id).where(Item.source == ORIGINAL, Item.text_id.is_not(None))
    return or_(Example.item_id.is_(None), Example.text_id.not_in(with_item))


def describe(session: Session, item_ids: Collection[int] | None = None) -> list[Candidate]:
    """The items with these ids as candidates, or all items if no ids are given."""
    query = select(Item.id, Item.source, Item.label, Original.text, Original.context)
    query = query.outerjoin(Original, Item.text_id == Original.id)
    if item_ids is not None:
        query = query.where(Item.id.in_(item_ids))
    family = cache(_family_key)
    return [
        Candidate(item_id, family(text or item_id, context), source, label)
        for item_id, source, label, text, context in session.execute(query)
    ]


def applies(item: Candidate, paired: bool) -> bool:
    """Whether a criterion can be asked of an item. One that is ``paired`` needs an edited text."""
    return not paired or item.source not in (ORIGINAL, WRITTEN)


def counted_ratings() -> Select[Rating]:
    counted = or_(Rating.participant_id.is_(None), COUNTED)
    return select(Rating).outerjoin(Participant).where(counted)


def ratings_given(
    session: Session, item_ids: Collection[int] | None = None
) -> Counter[tuple[int, str]]:
    """The number of counted ratings by item id and criterion, for these items or for all."""
    key = Rating.item_id, Rating.criterion
    query = counted_ratings().with_only_columns(*key, func.count()).group_by(*key)
    if item_ids is not None:
        query = query.where(Rating.item_id.in_(item_ids))
    return Counter({(item, criterion): n for item, criterion, n in session.execute(query)})


def _family_key(text: str | int, context: str | None) -> str:
    return sha256(ascii((text, context)).encode()).hexdigest()[:16]


def written_texts() -> Select[Attempt]:
    """A query for the counted attempts in which a worker wrote a text to fool the victim."""
    return select(Attempt).where(
        Attempt.task == WRITE_TO_FOOL.number,
        Attempt.status.in_(("success", "failure")),
        Attempt.participant.has(COUNTED),
    )


def _add_item(
    session: Session, source: str, text_id: int | None, text: str, context: str | None, label: int
) -> int:
    item = Item(source=source, text_id=text_id, text=text, context=context, label=label)
    session.add(item)
    session.flush()
    return item.id


def texts_shown(session: Session, criterion: Criterion, item: Item) -> dict[str, str | None]:
    """What a rater of this criterion reads of an item, as ``Criterion.texts_shown`` gives it."""
    original = session.get_one(Original, item.text_id) if criterion.paired else None
    return criterion.texts_shown(
        Version(item.text, item.context),
        None if original is None else Version(original.text, original.context),
    )
