"""What the teacher allows on the projector, and what they hide from the whole lesson."""

from collections.abc import Collection

from sqlalchemy import update
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.rating import leases
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Item, Participant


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
