"""Keeping what was suggested to a worker, and what they took."""

from datetime import timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordfoil.messages import _
from wordfoil.study.design.settings import Settings
from wordfoil.study.participants.refusals import TooFast
from wordfoil.study.storage.tables import Attempt, Iteration, now
from wordfoil.study.storage.tables.editing import Offer
from wordfoil.text import Change


def earlier(session: Session, attempt: Attempt, index: int, others: list[Change]) -> Offer | None:
    """The stored suggestions for this word under the same other edits, if there are any.

    Asking again then costs no further query.
    """
    same_word = session.scalars(select(Offer).filter_by(attempt_id=attempt.id, index=index))
    return next((offer for offer in same_word if offer.edits == others), None)


def enforce_rate_limit(session: Session, attempt: Attempt, settings: Settings) -> None:
    """Raise ``TooFast`` if suggestions were asked for too often in the last minute."""
    recent = select(func.count(Offer.id)).filter_by(attempt_id=attempt.id)
    recent = recent.where(Offer.created_at > now() - timedelta(minutes=1))
    if (session.scalar(recent) or 0) >= settings.limits.queries_per_minute:
        raise TooFast(_("Suggestions will be back in a moment."))


def note_taken(session: Session, attempt: Attempt, changes: list[Change]) -> None:
    """Record which suggested words these changes use.

    A word counts as taken if it was on the worker's screen, even if they typed it.
    """
    used = {(change["index"], change["new"]) for change in changes if "span" not in change}
    latest = select(Offer).filter_by(attempt_id=attempt.id, shown=True).order_by(Offer.id.desc())
    offers = session.scalars(latest).all()
    used -= {(offer.index, word) for offer in offers for word in offer.taken}
    for offer in offers:
        new = [word for word in offer.offered if (offer.index, word) in used]
        offer.taken = offer.taken + new
        used -= {(offer.index, word) for word in new}


def summary(session: Session, attempt: Attempt, kept: Iteration) -> dict[str, int]:
    """Counts of lists ``shown``, words ``taken``, words ``kept`` to the end, and ``probes``."""
    offers = session.scalars(select(Offer).filter_by(attempt_id=attempt.id)).all()
    taken = {(offer.index, word) for offer in offers for word in offer.taken}
    return {
        "shown": sum(offer.shown and bool(offer.offered) for offer in offers),
        "taken": len(taken),
        "kept": sum((change["index"], change["new"]) in taken for change in kept.edits),
        "probes": sum(offer.probes for offer in offers),
    }
