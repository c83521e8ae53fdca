"""A log of what changed during a study. ``note`` belongs inside ``writing``."""

from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.study.storage.tables import LogEntry


def newest(session: Session, kind: str) -> dict[str, Any] | None:
    """The content of the log's newest entry of this kind, or None."""
    query = select(LogEntry.content).where(LogEntry.kind == kind).order_by(LogEntry.id.desc())
    return session.scalar(query.limit(1))


def note(session: Session, kind: str, content: dict[str, Any]) -> bool:
    """Log ``content`` unless the newest entry of its kind says the same. Returns whether it did."""
    if is_new := newest(session, kind) != content:
        session.add(LogEntry(kind=kind, content=content))
    return is_new
