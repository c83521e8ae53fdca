"""Which texts a worker gets, task by task."""

import random

from sqlalchemy import ColumnElement, Select, exists, func, or_, select
from sqlalchemy.orm import Session

from wordfoil.study.design.rules import Rules
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.tasks import MAIN_TASK, TASKS, EditorTask
from wordfoil.study.editing.pool import attackable
from wordfoil.study.participants import admission
from wordfoil.study.storage.tables import Attempt, Iteration, Original, Participant, now


def has_work(session: Session, settings: Settings) -> bool:
    """Whether the study has a victim, and texts for a new worker."""
    if not settings.victim.name:
        return False
    if not MAIN_TASK.texts_in(settings.editor):
        return True
    return session.scalar(_pool(settings, practice=False).limit(1)) is not None


def has_room(session: Session, settings: Settings) -> bool:
    """Whether one more worker may start."""
    editor = settings.editor
    if not editor.max_active:
        return True
    editing = select(func.count(Participant.id)).where(
        Participant.role == "editor", admission.active(editor.idle_minutes)
    )
    return (session.scalar(editing) or 0) < editor.max_active


def current_attempt(session: Session, worker: Participant) -> Attempt | None:
    query = select(Attempt).filter_by(participant_id=worker.id, status="open")
    return session.scalar(query.order_by(Attempt.position).limit(1))


def rules_of(attempt: Attempt, settings: Settings) -> Rules:
    """The rules under which an attempt began, or under which it would begin now."""
    return Rules.model_validate(attempt.rules) if attempt.rules else Rules.of(settings.editor)


def texts_to_expect(session: Session, settings: Settings) -> dict[EditorTask, int]:
    """How many texts a worker gets in each task that has any. A small pool gives fewer."""
    counts = {}
    for task in TASKS.values():
        counts[task] = task.texts_in(settings.editor)
        if not task.writes:
            pool = _pool(settings, practice=not task.main).with_only_columns(Original.id)
            counts[task] = len(session.scalars(pool.limit(counts[task])).all())
    return {task: count for task, count in counts.items() if count}


def renew(session: Session, settings: Settings, worker: Participant) -> None:
    """Note that the worker is here. Texts that went to others meanwhile are drawn again."""
    if admission.note_return(worker, settings.editor.idle_minutes) is None:
        return
    unseen = select(Attempt).filter_by(
        participant_id=worker.id, task=MAIN_TASK.number, started_at=None
    )
    given_up = session.scalars(unseen.order_by(Attempt.position)).all()
    for attempt in given_up:
        session.delete(attempt)
    session.flush()
    texts = _least_used(session, settings, worker, len(given_up))
    for old, new in zip(given_up, _on_texts(settings, MAIN_TASK, texts), strict=False):
        new.participant_id, new.position = worker.id, old.position
        session.add(new)


def place_in_task(session: Session, attempt: Attempt) -> tuple[int, int]:
    """The text's place in its task, counting from 1, and the number of texts in the task."""
    query = select(func.min(Attempt.position), func.count()).filter_by(
        participant_id=attempt.participant_id, task=attempt.task
    )
    first, count = session.execute(query).one()
    return attempt.position - first + 1, count


def advance(session: Session, settings: Settings, worker: Participant) -> None:
    """Move a worker to their next text, their next task, or the end.

    A task's texts are drawn only when the worker reaches it, so that dropouts use up none.
    """
    if attempt := current_attempt(session, worker):
        if attempt.started_at is None:
            attempt.started_at, attempt.rules = now(), Rules.of(settings.editor).model_dump()
        return
    last_task, done = session.execute(
        select(func.max(Attempt.task), func.count(Attempt.id)).filter_by(participant_id=worker.id)
    ).one()
    for task in TASKS.values():
        if task.number > (last_task or 0) and (attempts := _draw(session, settings, worker, task)):
            for position, attempt in enumerate(attempts, done):
                attempt.participant_id, attempt.position = worker.id, position
            session.add_all(attempts)
            return
    admission.end(worker, "finished" if done else "no_work")


def _draw(
    session: Session, settings: Settings, worker: Participant, task: EditorTask
) -> list[Attempt]:
    """New attempts for all of the worker's texts in one task."""
    count = task.texts_in(settings.editor)
    chance = random.Random(f"{settings.seed} {worker.uid} {task.number}")
    if task.writes:
        classes = len(settings.task.labels)
        first = chance.randrange(classes)
        return [Attempt(task=task.number, label=(first + n) % classes) for n in range(count)]
    if task.main:
        texts = _least_used(session, settings, worker, count)
    else:
        pool = session.scalars(_pool(settings, practice=True)).all()
        texts = chance.sample(pool, min(count, len(pool)))
    return _on_texts(settings, task, texts)


def _pool(settings: Settings, practice: bool) -> Select[Original]:
    return attackable(settings).where(Original.practice.is_(practice))


def _on_texts(settings: Settings, task: EditorTask, texts: list[Original]) -> list[Attempt]:
    """New attempts on these texts, from the shortest to the longest."""
    target = settings.attacks.target_class(settings.task.labels)
    texts.sort(key=lambda text: len(text.editable_half(settings.task).words))
    return [
        Attempt(
            task=task.number,
            text_id=text.id,
            label=text.label,
            target=target,
            iterations=[_untouched(text, settings)],
        )
        for text in texts
    ]


def _least_used(
    session: Session, settings: Settings, worker: Participant, count: int
) -> list[Original]:
    """The texts of the main task that the fewest workers have had, and this one has not."""
    held = or_(Attempt.status != "open", admission.active(settings.editor.idle_minutes))
    uses = (
        select(func.count(Attempt.id))
        .join(Participant)
        .where(Attempt.text_id == Original.id, Attempt.task == MAIN_TASK.number)
        .where(admission.COUNTED, held)
    )
    order: list[ColumnElement[int]] = [uses.scalar_subquery()]
    if worker.condition:
        # What their own condition has had least, and of that what the others have had most.
        own = uses.where(Participant.condition == worker.condition).scalar_subquery()
        order = [own, -order[0]]
    had = exists().where(Attempt.text_id == Original.id, Attempt.participant_id == worker.id)
    query = _pool(settings, practice=False).where(~had).order_by(None)
    return list(session.scalars(query.order_by(*order, Original.draw).limit(count)))


def _untouched(text: Original, settings: Settings) -> Iteration:
    """The version numbered 0, which is the original with the victim's verdict on it."""
    return Iteration(
        number=0,
        text=text.editable_half(settings.task).original,
        prediction=text.prediction,
        probabilities=text.probabilities,
        created_at=now(),
    )
