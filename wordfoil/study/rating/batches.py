"""Opening chosen runs for rating, and what that will take."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.study.design.money import to_cents
from wordfoil.study.design.settings import Settings
from wordfoil.study.rating import items, leases
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Batch, Example, Run, now


@dataclass(frozen=True)
class Need:
    """The ratings, raters and money that one criterion needs for a set of items."""

    criterion: str
    texts: int
    #: All that count, on these items or on others.
    given: int
    missing: int
    raters: int
    cost: float


def select_items(
    session: Session, settings: Settings, run_ids: Collection[int], worked_on: bool
) -> set[int]:
    """The ids of these runs' items, on all texts or only on those that workers finished."""
    examples = _examples_of(run_ids)
    if worked_on:
        human = items.counted_examples().where(Example.attempt_id.is_not(None))
        texts = human.with_only_columns(Example.text_id).correlate(None)
        examples = examples.where(Example.text_id.in_(texts))
    return items.items_of(session, settings, examples)


def late_items(session: Session, settings: Settings) -> set[int]:
    """The ids of the items that were made after the batches were opened, and that lack ratings.

    They are what the researcher's choice for each batch would take in today, with any run that
    began after the last batch. Runs and texts that the researcher left out are not among them.
    """
    batches = session.scalars(select(Batch).order_by(Batch.id)).all()
    in_a_batch = {item_id for batch in batches for item_id in batch.item_ids}
    late: set[int] = set()
    for batch in batches:
        run_ids = set(batch.run_ids)
        earlier = _examples_of(run_ids).where(Example.created_at <= batch.created_at)
        took_all = in_a_batch.issuperset(
            session.scalars(earlier.with_only_columns(Example.item_id))
        )
        if batch is batches[-1]:
            run_ids.update(session.scalars(select(Run.id).where(Run.created_at > batch.created_at)))
        if run_ids:
            late |= select_items(session, settings, run_ids, worked_on=not took_all) - in_a_batch
    if not late:
        return late
    given, quota = items.ratings_given(session), settings.rating.ratings_per_text
    paired = {name: settings.known_criteria[name].paired for name in settings.rating.criteria}
    return {
        item.id
        for item in items.describe(session)
        if item.id in late
        and any(items.applies(item, paired[c]) and given[item.id, c] < quota for c in paired)
    }


def runs_of(session: Session, item_ids: Collection[int]) -> list[int]:
    """The ids of the runs that made any of these items."""
    made = items.counted_examples().with_only_columns(Example.run_id, Example.item_id)
    return sorted({run_id for run_id, item_id in session.execute(made) if item_id in item_ids})


def _examples_of(run_ids: Collection[int]) -> Select[Example]:
    return items.counted_examples().where(Example.run_id.in_(run_ids))


def need(
    session: Session,
    settings: Settings,
    criterion: str,
    item_ids: Collection[int],
    more: Sequence[items.Candidate] = (),
) -> Need:
    """What it takes to rate these items by a criterion, with ``more`` that are not stored yet."""
    quota = settings.rating.ratings_per_text
    given, paired = items.ratings_given(session), settings.known_criteria[criterion].paired
    chosen = [*(item for item in items.describe(session) if item.id in item_ids), *more]
    candidates = [item for item in chosen if items.applies(item, paired)]
    by_family: Counter[str] = Counter()
    for item in candidates:
        by_family[item.family] += max(quota - given[item.id, criterion], 0)
    missing = by_family.total()
    # Nobody rates two versions of one original, so the neediest original sets a floor.
    raters = max([ceil(missing / settings.rating.texts_per_rater), *by_family.values()])
    cost = raters * to_cents(settings.recruitment.link(criterion).reward) / 100
    stored = sum(count for (_, name), count in given.items() if name == criterion)
    return Need(criterion, len(candidates), stored, missing, raters, cost)


def open_batch(
    session: Session, settings: Settings, run_ids: Collection[int], item_ids: Collection[int]
) -> None:
    """Offer these items of these runs to raters. A second click on the button changes nothing."""
    if not item_ids:
        raise WordfoilError("The chosen runs have no examples on the chosen texts.")
    wanted = sorted(item_ids)
    with writing(session):
        if wanted not in session.scalars(select(Batch.item_ids).filter_by(closed_at=None)):
            session.add(Batch(run_ids=sorted(run_ids), item_ids=wanted))
    leases.follow_changes(session, settings)


def close_batch(session: Session, settings: Settings, batch: Batch) -> None:
    with writing(session):
        batch.closed_at = batch.closed_at or now()
    leases.follow_changes(session, settings)


def need_now(session: Session, settings: Settings, criterion: str) -> Need:
    """What it takes to rate all that is on offer, or will be once the study is served."""
    more = [] if items.by_batch(session, settings, criterion) else items.still_to_make(session)
    return need(session, settings, criterion, items.on_offer(session, settings, criterion), more)


def drop_run(session: Session, settings: Settings, batch: Batch, run_id: int) -> None:
    """Take a run out of a batch, with the originals that only it brought. An empty batch closes."""
    others = [other for other in batch.run_ids if other != run_id]
    wanted = select_items(session, settings, others, worked_on=False)
    with writing(session):
        batch.run_ids, batch.item_ids = others, [i for i in batch.item_ids if i in wanted]
        batch.closed_at = batch.closed_at or (None if others else now())
