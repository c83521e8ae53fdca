"""Choosing what a panel rates. Each of its batches is a round, and most panels have one."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings import Settings
from wordfoil.study.panel import lists
from wordfoil.study.participants.admission import PANEL
from wordfoil.study.rating import batches, items
from wordfoil.study.rating.batches import Choice
from wordfoil.study.rating.sampling import Design
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import (
    ORIGINAL,
    Batch,
    Example,
    Panel,
    Participant,
    Rating,
    Run,
    Slot,
)


def of_panel(session: Session, panel: Panel) -> list[Batch]:
    """The panel's batches, oldest first."""
    own = select(Batch).filter_by(panel_id=panel.id, imported=False)
    return list(session.scalars(own.order_by(Batch.id)))


def has_answers(session: Session, panel: Panel) -> bool:
    """Whether any member has answered a question, which fixes what the panel rates."""
    given = select(Rating.id).join(Participant).where(Participant.panel_id == panel.id)
    return session.scalar(given.limit(1)) is not None


def runs_left_out(session: Session, panel: Panel) -> list[Run]:
    """The runs that have examples, and that are in none of the panel's batches."""
    taken = {run_id for batch in of_panel(session, panel) for run_id in batch.run_ids}
    with_examples = items.counted_examples().with_only_columns(Example.run_id)
    query = select(Run).where(Run.id.in_(with_examples), Run.id.not_in(taken))
    return list(session.scalars(query.order_by(Run.id)))


def choose(
    session: Session, settings: Settings, run_ids: Collection[int], design: Design
) -> Choice:
    """What a panel would rate of these runs.

    A question that needs originals gets as many as the largest run has examples. Those of other
    texts are best: a member who has read another version of a text knows that one was changed.
    """
    choice = batches.draw(session, settings, run_ids, design)
    if not items.need_originals(settings):
        return choice
    drawn = {entry.uid for entry in choice.frame if entry.drawn}
    runs = session.execute(select(Example.uid, Example.run_id))
    wanted = max(Counter(run_id for uid, run_id in runs if uid in drawn).values(), default=0)
    counted = items.items_of(session, settings, items.counted_examples())
    every = [item for item in items.describe(session) if item.id in counted]
    read = {item.family for item in every if item.id in choice.item_ids}
    alike = items.originals_of(session, {entry.item_id for entry in choice.frame})
    originals = sorted(
        {item.family: item for item in reversed(every) if item.source == ORIGINAL}.values(),
        key=lambda item: (
            item.family in read,
            item.id not in alike,
            sha256(f"{settings.seed} {item.family}".encode()).digest(),
        ),
    )
    return replace(choice, item_ids={*choice.item_ids, *(item.id for item in originals[:wanted])})


def set_texts(
    session: Session,
    settings: Settings,
    panel: Panel,
    run_ids: Collection[int],
    design: Design,
) -> None:
    """Give the panel these runs' examples and the study's questions. Call it in a write.

    Until the first answer they replace what the panel had. From then on they are added to
    it, as a further round.
    """
    if unknown := set(run_ids).difference(session.scalars(select(Run.id))):
        raise WordfoilError(f"This study has no run {min(unknown)}. See: wordfoil status")
    new = choose(session, settings, run_ids, design).as_batch()
    new.panel_id, new.criteria = panel.id, list(settings.rating.criteria)
    earlier, is_fixed = of_panel(session, panel), has_answers(session, panel)
    if any(_same(batch, new) for batch in earlier) and (is_fixed or len(earlier) == 1):
        return
    before = lists.questions(session, settings, panel.id)
    members = select(Participant).filter_by(panel_id=panel.id, platform=PANEL)
    if not is_fixed:
        session.execute(delete(Batch).filter_by(panel_id=panel.id))
        theirs = Slot.participant_id.in_(members.with_only_columns(Participant.id))
        session.execute(delete(Slot).where(theirs, Slot.kind != "practice"))
    session.add(new)
    if not (asked := lists.questions(session, settings, panel.id)) or not new.item_ids:
        raise WordfoilError(
            "The panel would have nothing to rate, since the runs have no "
            f"{'successes' if design.successes_only else 'edited texts'}. "
            "Import results or run an attack first."
        )
    if is_fixed and asked == before:
        raise WordfoilError("The panel has all those texts and questions already.")
    for member in session.scalars(members.where(Participant.started_at.is_not(None))).all():
        member.part = member.part if is_fixed else 0
        lists.deal(session, settings, member, asked)


def follow_questions(session: Session, settings: Settings, member: Participant) -> None:
    """Take up a change of the study's questions, unless a member has begun to answer."""
    with writing(session):
        panel = session.get_one(Panel, member.panel_id)
        for batch in of_panel(session, panel)[-1:]:
            if batch.criteria != settings.rating.criteria and not has_answers(session, panel):
                set_texts(session, settings, panel, batch.run_ids, Design.of(batch))


def _same(one: Batch, other: Batch) -> bool:
    return all(
        getattr(one, column) == getattr(other, column)
        for column in ("criteria", "run_ids", "item_ids", "frame", "drawn", "sample_size")
    )
