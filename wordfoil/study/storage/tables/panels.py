"""The tables of a panel, whose members all rate the same items, and of what they settled."""

from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from wordfoil.study.storage.tables.base import AnswerNumber, Portable, now

#: The phases of a class, in order.
EDITING, RATING, RESULTS = "editing", "rating", "results"


class Panel(Portable):
    """A few raters who answer every question about the same items. A study has one of its own.

    A panel with a ``phase`` is a class. Its members are workers first, and each then rates a share.
    """

    __tablename__ = "panels"
    #: Whether members are asked for their consent, and whether they start with the practice texts.
    consent: Mapped[bool] = mapped_column(default=False)
    practice: Mapped[bool] = mapped_column(default=False)
    #: It met in another study, so its members have neither names nor links here.
    imported: Mapped[bool] = mapped_column(default=False)
    phase: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Settlement(Portable):
    """The answer that a panel agreed on where its members differed. Their ratings stay."""

    __tablename__ = "settlements"
    __table_args__ = (UniqueConstraint("item_id", "criterion", "panel_id"),)
    panel_id: Mapped[int] = mapped_column(ForeignKey("panels.id"))
    item_id: Mapped[int] = mapped_column(ForeignKey("items.id"))
    criterion: Mapped[str]
    value: Mapped[float] = mapped_column(AnswerNumber)
    created_at: Mapped[datetime] = mapped_column(default=now)
