"""The texts that workers can be given: a random draw, less those that the victim gets wrong."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Select, case, func, select
from sqlalchemy.orm import Session

from wordfoil.models.victims.verdicts import sole_class
from wordfoil.models.victims.victim import Victim, answered, as_input
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.tasks import MAIN_TASK, SWAP_FREELY
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Attempt, Original

_CHUNK = 16
#: The fewest and the most words of a text that suits a phone and a projector.
_FEW_WORDS, _MANY_WORDS = 8, 25


@dataclass(frozen=True)
class Pool:
    """How many texts the victim has read and got right, and how the editor shares those."""

    read: int
    correct: int
    practice: int
    main: int
    #: Workers who each get task 4 texts of their own.
    workers: int


def usable() -> Select[Original]:
    """The query for the drawn texts that the victim gets right, in the order of the draw."""
    return (
        select(Original)
        .where(Original.draw.is_not(None))
        .where(Original.prediction == Original.label, Original.readable_words > 0)
        .order_by(Original.draw)
    )


def attackable(settings: Settings) -> Select[Original]:
    """The query for the usable texts that do not have the target class already.

    A class has only a few of them, so that the attacks can take the same ones during its lesson.
    """
    target = settings.attacks.target_class(settings.task.labels)
    texts = usable().where(Original.label.is_distinct_from(target))
    if not settings.is_class:
        return texts
    return usable().where(Original.id.in_(_short(texts).limit(settings.lesson.texts)))


def _short(texts: Select[Original]) -> Select[int]:
    """The texts' ids, from each label in turn, and with those of a handy length first."""
    words = Original.readable_words
    misfit = case((words > _MANY_WORDS, words - _MANY_WORDS), (words < _FEW_WORDS, 1), else_=0)
    turn = func.row_number().over(partition_by=Original.label, order_by=(misfit, Original.draw))
    ids = texts.with_only_columns(Original.id).order_by(None).correlate(None)
    return ids.order_by(turn, misfit, Original.draw)


def prepare_pool(
    session: Session,
    settings: Settings,
    victim: Victim,
    progress: Callable[[int, int], None] | None = None,
) -> Pool:
    """Draw texts, have the victim read those that it has not, and set the practice ones aside."""
    with writing(session):
        _draw(session, settings)
        unread = select(Original).where(
            Original.draw.is_not(None), Original.readable_words.is_(None)
        )
        texts = [(row.id, row.editable_half(settings.task)) for row in session.scalars(unread)]
    texts.sort(key=lambda pair: len(pair[1].original))
    for start in range(0, len(texts), _CHUNK):
        chunk = texts[start : start + _CHUNK]
        scores = victim.probabilities([as_input(text) for _, text in chunk])
        readable = [victim.readable_words(text) for _, text in chunk]
        with writing(session):
            for (text_id, _), row, words in zip(chunk, scores, readable, strict=True):
                original = session.get_one(Original, text_id)
                if answered(row):
                    original.probabilities, original.prediction = row.tolist(), sole_class(row)
                original.readable_words = words
        if progress:
            progress(start + len(chunk), len(texts))
    with writing(session):
        _set_practice_aside(session, settings)
        return describe_pool(session, settings)


def describe_pool(session: Session, settings: Settings) -> Pool:
    count = select(func.count(Original.id)).where(Original.readable_words.is_not(None))
    practice = session.scalars(attackable(settings).with_only_columns(Original.practice)).all()
    main = len(practice) - sum(practice)
    each = MAIN_TASK.texts_in(settings.editor)
    return Pool(
        read=session.scalar(count) or 0,
        correct=session.scalar(count.where(Original.prediction == Original.label)) or 0,
        practice=sum(practice),
        main=main,
        workers=main // each if each else 0,
    )


def _draw(session: Session, settings: Settings) -> None:
    drawn = session.scalar(select(func.count(Original.draw))) or 0
    if drawn >= settings.editor.candidates:
        return
    rest = session.scalars(
        select(Original.id).where(Original.draw.is_(None)).order_by(Original.id)
    ).all()
    wanted = min(settings.editor.candidates - drawn, len(rest))
    for place, text_id in enumerate(random.Random(settings.seed).sample(rest, wanted), drawn):
        session.get_one(Original, text_id).draw = place


def _set_practice_aside(session: Session, settings: Settings) -> None:
    texts = session.scalars(attackable(settings)).all()
    started = select(Attempt.id).where(
        Attempt.task == SWAP_FREELY.number, Attempt.participant.has(preview=False)
    )
    if session.scalar(started.limit(1)) and any(text.practice for text in texts):
        return
    wanted = min(settings.editor.practice_pool, max(len(texts) // 4, 1), len(texts) - 1)
    if not any(map(SWAP_FREELY.texts_in, settings.editors)):
        wanted = 0
    for place, text in enumerate(texts):
        text.practice = place < wanted
