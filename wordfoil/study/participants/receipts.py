"""Counting a repeated request once."""

from sqlalchemy.orm import Session

from wordfoil.study.storage.tables import Participant, Receipt


def claim(session: Session, participant: Participant, request_id: str) -> bool:
    """Record a request's id. Returns False if it was recorded before, so this is a repeat."""
    if session.get(Receipt, (participant.id, request_id)):
        return False
    session.add(Receipt(participant_id=participant.id, request_id=request_id))
    return True
