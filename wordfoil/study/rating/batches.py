"""Opening chosen runs for rating, and what that will take."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from sqlalchemy import Select, delete, select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.study.design.money import to_cents
from wordfoil.study.design.settings import Settings
from wordfoil.study.rating import items, leases, sampling
from wordfoil.study.rating.sampling import Design, Entry
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Batch, Example, Participant, Run, Slot, now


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


@dataclass(frozen=True)
class Choice:
    """What a batch would hold, and how that was chosen."""

    run_ids: Collection[int]
    item_ids: Collection[int]
    design: Design = field(default_factory=Design)
    seed: int | None = None
    #: The examples that could have been drawn, in the order of the draw.
    frame: Sequence[Entry] = ()

    def as_batch(self) -> Batch:
        """The row that records this choice."""
        batch = Batch(run_ids=sorted(self.run_ids), item_ids=sorted(self.item_ids))
        batch.sample_size, batch.seed = self.design.sample, self.seed
        batch.successes_only, batch.originals = self.design.successes_only, self.design.originals
        if not self.design.takes_all:
            batch.frame = [entry.uid for entry in self.frame]
            batch.drawn = [entry.uid for entry in self.frame if entry.drawn]
        return batch


def choose(
    session: Session,
    settings: Settings,
    run_ids: Collection[int],
    design: Design,
    worked_on: bool = False,
) -> Choice:
    """A crowd's batch of these runs, on all texts or only on those that workers finished."""
    if items.need_originals(settings):
        design = replace(design, originals=True)
    return draw(session, settings, run_ids, design, worked_on)


def draw(
    session: Session,
    settings: Settings,
    run_ids: Collection[int],
    design: Design,
    worked_on: bool = False,
) -> Choice:
    """The items that a design takes from these runs, whatever the questions need."""
    examples = _examples_of(run_ids, worked_on)
    frame = sampling.draw(session, examples, design, settings.seed)
    item_ids = {entry.item_id for entry in frame if entry.drawn}
    if design.originals:
        item_ids |= items.originals_of(session, item_ids)
    if design.takes_all:
        item_ids |= items.written_items(session, settings)
    seed = None if design.sample is None else settings.seed
    return Choice(run_ids, item_ids, design, seed, frame)


def late_items(session: Session, settings: Settings) -> set[int]:
    """The ids of the items that were made after the crowd's batches opened, and that lack ratings.

    They are what the researcher's choice for each batch would take in today, with any run that
    began after the last batch. What the researcher or a sample left out is not among them.
    """
    batches = session.scalars(select(Batch).where(items.FOR_THE_CROWD).order_by(Batch.id)).all()
    in_a_batch = {item_id for batch in batches for item_id in batch.item_ids}
    had_a_chance = {uid for batch in batches for uid in batch.frame or ()}

    def left_over(batch: Batch, examples: Select[Example]) -> set[int]:
        if batch.successes_only:
            examples = examples.where(Example.outcome == "success")
        rows = session.execute(examples.with_only_columns(Example.uid, Example.item_id))
        return {item_id for uid, item_id in rows if item_id and uid not in had_a_chance}

    late: set[int] = set()
    for batch in batches:
        run_ids = set(batch.run_ids)
        earlier = _examples_of(run_ids).where(Example.created_at <= batch.created_at)
        took_all = in_a_batch.issuperset(left_over(batch, earlier))
        if batch is batches[-1]:
            run_ids.update(session.scalars(select(Run.id).where(Run.created_at > batch.created_at)))
        found = left_over(batch, _examples_of(run_ids, worked_on=not took_all))
        if batch.originals and not found <= in_a_batch:
            found |= items.originals_of(session, found)
        if run_ids and Design.of(batch).takes_all:
            found |= items.written_items(session, settings)
        late |= found - in_a_batch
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


def _examples_of(run_ids: Collection[int], worked_on: bool = False) -> Select[Example]:
    examples = items.counted_examples().where(Example.run_id.in_(run_ids))
    if not worked_on:
        return examples
    human = items.counted_examples().where(Example.attempt_id.is_not(None))
    return examples.where(
        Example.text_id.in_(human.with_only_columns(Example.text_id).correlate(None))
    )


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


def open_drawn(session: Session, settings: Settings, choice: Choice) -> None:
    """Offer the chosen items to the crowd. A second click on the button changes nothing."""
    if not choice.item_ids:
        raise WordfoilError("The chosen runs have no examples that fit your choice.")
    new = choice.as_batch()
    with writing(session):
        opened = select(Batch.item_ids, Batch.frame).filter_by(closed_at=None)
        known = map(tuple, session.execute(opened.where(items.FOR_THE_CROWD)))
        if (new.item_ids, new.frame) not in known:
            session.add(new)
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
    wanted = items.items_of(session, settings, _examples_of(others))
    with writing(session):
        batch.run_ids, batch.item_ids = others, [i for i in batch.item_ids if i in wanted]
        batch.closed_at = batch.closed_at or (None if others else now())
        if batch.frame is not None and batch.drawn is not None:
            # The same file, imported again, would give its examples the same uids.
            remaining = set(session.scalars(select(Example.uid)))
            batch.frame = [uid for uid in batch.frame if uid in remaining]
            batch.drawn = [uid for uid in batch.drawn if uid in remaining]
        if batch.panel_id is not None:
            _take_back_from_members(session, batch.panel_id)


def _take_back_from_members(session: Session, panel_id: int) -> None:
    """Delete the members' unanswered slots for items that are in none of the panel's batches."""
    batches = session.scalars(select(Batch.item_ids).filter_by(panel_id=panel_id))
    held = {item_id for item_ids in batches for item_id in item_ids}
    members = select(Participant.id).filter_by(panel_id=panel_id)
    waiting = Slot.participant_id.in_(members) & (Slot.kind == "item") & Slot.answer.is_(None)
    for item_id in set(session.scalars(select(Slot.item_id).where(waiting))) - held:
        session.execute(delete(Slot).where(waiting, Slot.item_id == item_id))
