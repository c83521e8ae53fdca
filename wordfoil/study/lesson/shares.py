"""Each student's share of the flips to rate. It is dealt when their phone asks for it.

So a student who has left holds nothing, and one with a short share gets flips that come late.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from sqlalchemy import Select, distinct, func, select
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.lesson import tries
from wordfoil.study.panel import lists
from wordfoil.study.rating import items, sampling
from wordfoil.study.rating.batches import Choice
from wordfoil.study.rating.items import Candidate
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import (
    HUMAN,
    Attempt,
    Batch,
    Example,
    Item,
    Iteration,
    Panel,
    Participant,
    Slot,
)
from wordfoil.study.storage.tables.panels import RATING

#: A failure is no valid success whatever raters say, so a class spends no time on one.
_FLIPS_ALONE = sampling.Design(successes_only=True, originals=False)


class Progress(NamedTuple):
    """How many of the questions that were dealt to a class have been answered."""

    answered: int
    questions: int


def progress(session: Session, lesson: Panel) -> Progress:
    counts = select(func.count(Slot.answer), func.count(Slot.id)).join(Participant)
    own = counts.filter_by(panel_id=lesson.id, excluded=False)
    return Progress(*session.execute(own.where(items.is_counted(Slot.item_id))).one())


def update_batch(session: Session, settings: Settings, lesson: Panel) -> None:
    """Make the class's one batch hold its flips so far, and the attacks'. Call it in a write."""
    examples = tries.examples_of(session, settings, lesson)
    frame = sampling.draw(session, examples, _FLIPS_ALONE, settings.seed)
    run_ids = set(session.scalars(examples.with_only_columns(Example.run_id)))
    batch = Choice(
        run_ids, {entry.item_id for entry in frame}, _FLIPS_ALONE, None, frame
    ).as_batch()
    batch.panel_id, batch.criteria = lesson.id, list(settings.rating.criteria)
    if earlier := session.scalar(select(Batch).filter_by(panel_id=lesson.id)):
        batch.id = earlier.id
    session.merge(batch)


def has_work(session: Session, settings: Settings, student: Participant) -> bool:
    """Whether a student whose class is rating is at work on a share, or could be dealt one."""
    return _is_at_work(session, student) or bool(_open_to(session, settings, student))


def deal(session: Session, settings: Settings, student: Participant) -> None:
    """Give a free student a share, if their class is rating. Call it outside a write."""
    with writing(session):
        lesson = session.get_one(Panel, student.panel_id)
        if lesson.phase == RATING and not _is_at_work(session, student):
            update_batch(session, settings, lesson)
            share = _choose(session, settings, student)
            lists.deal(session, settings, student, dict.fromkeys(share, settings.rating.criteria))


def _is_at_work(session: Session, student: Participant) -> bool:
    any_slot = select(Slot.id).filter_by(participant_id=student.id).limit(1)
    return student.status == "working" and session.scalar(any_slot) is not None


def _held(student: Participant) -> Select[int | None]:
    own = select(Slot.item_id).filter_by(participant_id=student.id).distinct()
    return own.where(Slot.item_id.is_not(None))


def _room(session: Session, settings: Settings, student: Participant) -> int:
    return settings.rating.texts_per_rater - len(session.scalars(_held(student)).all())


def _open_to(session: Session, settings: Settings, student: Participant) -> list[Candidate]:
    """The flips that a student may still get: none that is hidden, or that they ever checked."""
    if _room(session, settings, student) <= 0:
        return []
    examples = tries.examples_of(session, settings, session.get_one(Panel, student.panel_id))
    flips = examples.where(
        Example.outcome == "success", items.NOT_HIDDEN, Example.item_id.not_in(_held(student))
    )
    own = select(Iteration.id).join(Attempt).filter_by(participant_id=student.id)
    # In a pair, the half that was edited may be either.
    same = own.where(Attempt.text_id == Item.text_id, Iteration.text.in_([Item.text, Item.context]))
    others = select(Item.id).where(
        Item.id.in_(flips.with_only_columns(Example.item_id)), ~same.exists()
    )
    return items.describe(session, session.scalars(others).all())


def _choose(session: Session, settings: Settings, student: Participant) -> list[Candidate]:
    """The flips that the fewest classmates have, from as many different originals as may be.

    Among equals, students' flips go first: their own writers cannot rate them, so in a small class
    they would be left over.
    """
    holders = (
        select(Slot.item_id, func.count(distinct(Slot.participant_id)))
        .join(Participant)
        .filter_by(panel_id=student.panel_id, excluded=False)
        .group_by(Slot.item_id)
    )
    dealt, rated = (_counts(session, q) for q in (holders, holders.where(Slot.answer.is_not(None))))
    left = sorted(_open_to(session, settings, student))
    Random(f"{settings.seed} {student.uid}").shuffle(left)
    share: list[Candidate] = []
    families: Counter[str] = Counter()

    def need(item: Candidate) -> tuple[int, ...]:
        is_by_attack = item.source.partition(":")[0] != HUMAN
        return dealt[item.id], rated[item.id], is_by_attack, families[item.family]

    for _ in range(min(len(left), _room(session, settings, student))):
        left.remove(item := min(left, key=need))
        share.append(item)
        families[item.family] += 1
    return share


def _counts(session: Session, query: Select[int | None, int]) -> Counter[int | None]:
    return Counter(dict(session.execute(query).all()))
