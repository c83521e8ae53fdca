"""Giving each worker a condition: at random, in blocks that stay full despite drop-outs."""

import random
from collections import Counter

from sqlalchemy import exists, func, or_, select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.participants.admission import COUNTED, heard_from, start_afresh
from wordfoil.study.storage.change_log import newest, note
from wordfoil.study.storage.tables import Attempt, LogEntry, Participant

_LOG_KIND = "allocation"


def adopt(session: Session, settings: Settings) -> None:
    """Put these settings' conditions in force. Call it inside ``writing``."""
    check_removals(session, settings)
    if settings.conditions or newest(session, "conditions"):
        note(session, "conditions", settings.model_dump()["conditions"])
    # Blocks start afresh when the weights change, or a new condition would get everyone next.
    if settings.arms:
        note(session, _LOG_KIND, settings.arms)
    # Whoever left before starting begins again if they return, and gets a condition that exists.
    stranded = select(Participant).where(
        Participant.status.in_(("arrived", "consented")),
        Participant.condition.is_not(None),
        Participant.condition.not_in(settings.conditions),
    )
    for worker in session.scalars(stranded).all():
        start_afresh(session, worker)


def check_removals(session: Session, settings: Settings) -> None:
    """Refuse settings that lack the condition of a worker who may yet work under it."""
    removed = (newest(session, "conditions") or {}).keys() - settings.conditions.keys()
    reading = (Participant.status == "consented") & heard_from(settings.editor.idle_minutes)
    query = select(Participant.condition).where(
        COUNTED, Participant.condition.in_(removed), (Participant.status == "working") | reading
    )
    if name := session.scalar(query.limit(1)):
        raise WordfoilError(
            f"People are still at work on [conditions.{name}], or may come back to it, so it "
            "cannot be removed. To close it to new workers, keep it and set its weight to 0."
        )


def assign(session: Session, settings: Settings, worker: Participant) -> None:
    """Give a worker a block-randomised condition. Call it in ``writing``, to order arrivals."""
    weights = settings.arms
    if worker.role != "editor" or worker.condition or not weights:
        return
    counts = _places_taken(session, settings)
    block = min(counts[name] // weight for name, weight in weights.items()) + 1
    places = [
        name for name, weight in weights.items() for _ in range(block * weight - counts[name])
    ]
    worker.condition = random.Random(f"{settings.seed} {worker.uid}").choice(places)


def _places_taken(session: Session, settings: Settings) -> Counter[str | None]:
    """The number of workers in each condition since the weights last changed.

    Someone who is excluded, or fell silent before they made an example, frees their place.
    """
    since = select(func.max(LogEntry.created_at)).filter_by(kind=_LOG_KIND).scalar_subquery()
    here = Participant.status.in_(("consented", "working")) & heard_from(
        settings.editor.idle_minutes
    )
    made = exists().where(
        Attempt.participant_id == Participant.id,
        Attempt.task == MAIN_TASK.number,
        Attempt.status != "open",
    )
    query = (
        select(Participant.condition, func.count())
        .where(COUNTED, Participant.condition.is_not(None), Participant.consented_at >= since)
        .where(or_(Participant.status == "finished", here, made))
    )
    return Counter(dict(session.execute(query.group_by(Participant.condition)).all()))
