"""Taking a participant's work out of the results, or out of the study altogether."""

from sqlalchemy import delete, exists, select, union, update
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.participants.payments import is_on_block_list
from wordfoil.study.rating import leases
from wordfoil.study.rating.items import delete_unused
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import (
    Attempt,
    Bonus,
    Example,
    Iteration,
    Measure,
    Participant,
    Rating,
    Receipt,
    Settlement,
    Slot,
    Withdrawal,
)
from wordfoil.study.storage.tables.editing import Offer
from wordfoil.study.storage.tables.participants import Blocked, SurveyAnswer


def set_excluded(
    session: Session, settings: Settings, participant: Participant, excluded: bool
) -> None:
    """Take a participant's work out of the results, which reopens their texts, or put it back."""
    with writing(session):
        participant.excluded = excluded
    leases.follow_changes(session, settings)


def withdraw(session: Session, settings: Settings, participant: Participant, block: bool) -> None:
    """Delete a participant, their work, and others' ratings of texts that only they wrote.

    With ``block`` their platform id stays, on the block list alone. This changes only the database:
    ``copies.erase_copies`` and ``backed_up.erase_from_backups`` deal with the study's files.
    """
    # One transaction, so that no crash can leave their texts behind without them.
    with writing(session):
        if block and is_on_block_list(participant):
            session.add(Blocked(platform=participant.platform, external_id=participant.external_id))
        delete_person(session, participant.uid)
        seated = exists().where(Participant.panel_id == Settlement.panel_id)
        session.execute(delete(Settlement).where(~seated))
    leases.follow_changes(session, settings)


def delete_person(session: Session, uid: str) -> None:
    """Delete a participant and all their rows, within the open transaction.

    This also runs on backups, so it may name only columns that a table has had in every format.
    """
    person = session.scalar(select(Participant.id).filter_by(uid=uid))
    if person is None:
        return  # a second click
    attempts = select(Attempt.id).filter_by(participant_id=person)
    examples = select(Example.id).where(Example.attempt_id.in_(attempts))
    their_items = union(
        select(Example.item_id).where(Example.id.in_(examples)),
        select(Attempt.item_id).where(Attempt.id.in_(attempts)),
    )
    item_ids = set(filter(None, session.scalars(their_items)))
    session.merge(Withdrawal(uid=uid))
    if session.scalar(attempts.limit(1)):
        # The cache knows texts only by their hashes, so theirs cannot be picked out.
        session.execute(delete(Measure))
    session.execute(
        update(Bonus).filter_by(participant_id=person),
        {"participant_id": None, "example_id": None},
    )
    for part in (Example, Iteration, Offer):
        session.execute(delete(part).where(part.attempt_id.in_(attempts)))
    for table in (Attempt, Rating, Slot, Receipt, SurveyAnswer):
        session.execute(delete(table).filter_by(participant_id=person))
    session.execute(delete(Participant).filter_by(id=person))
    delete_unused(session, item_ids)
    session.flush()
