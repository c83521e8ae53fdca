"""The table of the bonuses that participants were promised."""

from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from wordfoil.study.storage.tables.base import Numbered, now


class Bonus(Numbered):
    """A bonus that has been listed in a file for payment."""

    __tablename__ = "bonuses"
    __table_args__ = (UniqueConstraint("example_id"),)
    #: Both are emptied when the participant withdraws.
    participant_id: Mapped[int | None] = mapped_column(ForeignKey("participants.id"))
    example_id: Mapped[int | None] = mapped_column(ForeignKey("examples.id"))
    #: The example's uid, if a restore has brought back a study from before that example.
    absent_example: Mapped[str | None]
    #: Who is paid, and where. It outlasts a withdrawal, since a listed file must never change.
    payee: Mapped[str | None]
    platform: Mapped[str | None]
    study_id: Mapped[str | None]
    file_number: Mapped[int]
    cents: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)
