"""What the teacher allows on the projector, and what they hide from the whole lesson."""

from collections.abc import Collection

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.editing import attempts
from wordfoil.study.rating import leases
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Attempt, Example, Item, Participant


def decide(
    session: Session, settings: Settings, uids: Collection[str], allowed: bool, revise: bool
) -> None:
    """Allow or hide the students' names and the texts with these uids.

    Without ``revise``, earlier decisions stand: allowing all on a page that is out of date must not
    bring back what was hidden meanwhile.
    """
    with writing(session):
        for table in (Participant, Item):
            chosen = update(table).where(table.uid.in_(uids)).values(allowed=allowed)
            session.execute(chosen if revise else chosen.where(table.allowed.is_(None)))
    leases.follow_changes(session, settings)


def hide_under_way(session: Session, settings: Settings, uid: str) -> None:
    """Hide the flip of the attempt with this uid, and hand it in if its student is still on it."""
    with writing(session):
        attempt = session.scalar(select(Attempt).filter_by(uid=uid))
        if attempt is None or not (flips := attempts.flips(attempt)):
            return
        if attempt.status == "open":
            own = settings.under(attempt.participant.condition)
            attempts.finish(session, own, attempt, flips[-1].number, give_up=False)
        kept = select(Example.item_id).filter_by(attempt_id=attempt.id)
        session.execute(update(Item).where(Item.id.in_(kept)).values(allowed=False))
    leases.follow_changes(session, settings)
