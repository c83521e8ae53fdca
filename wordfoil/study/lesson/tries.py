"""What a class and the attacks have made of the same texts."""

from dataclasses import dataclass

from sqlalchemy import Select, func, or_, select
from sqlalchemy.orm import Session, selectinload

from wordfoil.attacks.registry import short_name
from wordfoil.attacks.settings import MASKED_LM
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.editing import attempts
from wordfoil.study.editing.pool import attackable
from wordfoil.study.rating.items import NOT_HIDDEN
from wordfoil.study.storage.tables import (
    HUMAN,
    Attempt,
    Example,
    Iteration,
    Original,
    Panel,
    Participant,
    Run,
)


@dataclass(frozen=True)
class Try:
    """One student's or one attack's work on one text."""

    attacker: str
    student_id: int | None
    text_id: int | None
    flipped: bool
    #: None while the student is still on the text.
    example: Example | None


def text_ids(session: Session, settings: Settings) -> list[int]:
    """The ids of the texts that the class shares."""
    return list(session.scalars(attackable(settings).with_only_columns(Original.id)))


def attack_runs(session: Session, settings: Settings) -> dict[str, int]:
    """The id of each attack's latest run with the study's own victim and aim, by the attack."""
    target = settings.attacks.target_class(settings.task.labels)
    alike = select(Run.attacker, func.max(Run.id)).filter_by(
        victim=settings.victim.name, target=target, editable=settings.task.editable
    )
    shared = select(Example.run_id).where(Example.text_id.in_(text_ids(session, settings)))
    query = alike.where(Run.attacker != HUMAN, Run.imported_from.is_(None), Run.id.in_(shared))
    return dict(session.execute(query.group_by(Run.attacker).order_by(func.min(Run.id))).all())


def texts_left(session: Session, settings: Settings) -> dict[str, int]:
    """How many of the class's texts each of the lesson's attacks has yet to attack."""
    runs, wanted = attack_runs(session, settings), set(text_ids(session, settings))
    left = {}
    for name in settings.lesson.attacks:
        # Without its word list, an attack runs under a longer name.
        run_id = runs.get(short_name(name)) or runs.get(f"{name}-{MASKED_LM}")
        done = select(Example.text_id).filter_by(run_id=run_id)
        left[name] = len(wanted.difference(session.scalars(done)))
    return left


def examples_of(session: Session, settings: Settings, lesson: Panel) -> Select[Example]:
    """A query for the class's examples, hidden or not, and the attacks' on the texts it tried."""
    tried = _attempts_with_checks(lesson)
    by_attack = Example.run_id.in_(attack_runs(session, settings).values())
    return select(Example).where(
        Example.outcome != "skipped",
        or_(
            Example.attempt_id.in_(tried.with_only_columns(Attempt.id)),
            by_attack & Example.text_id.in_(tried.with_only_columns(Attempt.text_id)),
        ),
    )


def with_writers(examples: Select[Example]) -> Select[Example, str, int]:
    """The query, oldest first, with each example's attacker and the id of its student, if any."""
    return (
        examples.add_columns(Run.attacker, Attempt.participant_id)
        .join_from(Example, Run)
        .outerjoin(Attempt, Example.attempt_id == Attempt.id)
        .order_by(Example.id)
    )


def tries_of(session: Session, settings: Settings, lesson: Panel) -> list[Try]:
    """Every try that counts. A student's counts from their first check, and a flip at once.

    An attack's counts only on a text on which a student's does.
    """
    ended = with_writers(examples_of(session, settings, lesson).where(NOT_HIDDEN))
    tries = [
        Try(attacker, student_id, example.text_id, example.outcome == "success", example)
        for example, attacker, student_id in session.execute(ended)
    ] + [
        Try(HUMAN, attempt.participant_id, attempt.text_id, bool(attempts.flips(attempt)), None)
        for attempt in under_way(session, lesson)
    ]
    tried = {one.text_id for one in tries if one.attacker == HUMAN}
    return [one for one in tries if one.text_id in tried]


def under_way(session: Session, lesson: Panel) -> list[Attempt]:
    """The attempts in which a student has made a check and not yet moved on, oldest first."""
    unended = _attempts_with_checks(lesson).where(Attempt.status == "open").order_by(Attempt.id)
    return list(session.scalars(unended.options(selectinload(Attempt.iterations))))


def _attempts_with_checks(lesson: Panel) -> Select[Attempt]:
    return (
        select(Attempt)
        .where(Attempt.participant.has((Participant.panel_id == lesson.id) & ~Participant.excluded))
        .where(Attempt.task == MAIN_TASK.number, Attempt.iterations.any(Iteration.number > 0))
        .correlate(None)
    )
