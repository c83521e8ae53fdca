"""Workers' attempts and their checks."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordfoil.study.design.tasks import TASKS, EditorTask
from wordfoil.study.storage.tables.base import Base, Numbered, Portable, now
from wordfoil.study.storage.tables.participants import Participant
from wordfoil.study.storage.tables.texts import Original
from wordfoil.text import Change


class Attempt(Portable):
    """One worker's work on one text. In tasks 1 and 2 they write the text themselves."""

    __tablename__ = "attempts"
    __table_args__ = (UniqueConstraint("participant_id", "position"),)
    participant_id: Mapped[int] = mapped_column(ForeignKey("participants.id"))
    position: Mapped[int]
    task: Mapped[int]
    text_id: Mapped[int | None] = mapped_column(ForeignKey("texts.id"), index=True)
    #: The original's label, or the one that the worker is asked to write.
    label: Mapped[int]
    #: The class that a flip must reach; None if any wrong one will do.
    target: Mapped[int | None]
    #: ``open``, then ``success``, ``failure`` or ``gave_up``.
    status: Mapped[str] = mapped_column(default="open")
    #: The number of the iteration that counts, once the attempt has ended.
    kept: Mapped[int | None]
    #: Set once a text written in task 2 is offered to raters.
    item_id: Mapped[int | None] = mapped_column(ForeignKey("items.id"), index=True)
    #: The ``Rules`` under which it began.
    rules: Mapped[dict[str, Any] | None]
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
    seconds: Mapped[float | None]

    participant: Mapped[Participant] = relationship()
    original: Mapped[Original | None] = relationship()
    iterations: Mapped[list["Iteration"]] = relationship(
        order_by="Iteration.number", cascade="all, delete-orphan"
    )

    @property
    def kind(self) -> EditorTask:
        """The task that this attempt belongs to."""
        return TASKS[self.task]


class Iteration(Numbered):
    """One checked version in an attempt. Number 0 is the original. Rows are never changed."""

    __tablename__ = "iterations"
    __table_args__ = (UniqueConstraint("attempt_id", "number"),)
    attempt_id: Mapped[int] = mapped_column(ForeignKey("attempts.id"))
    number: Mapped[int]
    #: In a pair task, the editable half.
    text: Mapped[str]
    #: All changes against the original, not only this step's.
    edits: Mapped[list[Change]] = mapped_column(default=list)
    prediction: Mapped[int | None]
    probabilities: Mapped[list[float] | None]
    #: Words that the worker put in and the dictionary lacks.
    unknown_words: Mapped[list[str]] = mapped_column(default=list)
    #: The saliency on the worker's screen when they asked, for each word of the original.
    saliency_seen: Mapped[list[float | None] | None] = mapped_column(deferred=True)
    #: The share of those values that belonged to the version they were editing.
    saliency_fresh: Mapped[float | None]
    #: The words whose value was an estimate.
    saliency_estimated: Mapped[list[int] | None] = mapped_column(deferred=True)
    created_at: Mapped[datetime | None]


class SuggestedWords(Base):
    """The study's own copy of a text's list of substitutes, so that its suggestions stay fixed."""

    __tablename__ = "suggested_words"

    text_id: Mapped[int] = mapped_column(ForeignKey("texts.id"), primary_key=True)
    entries: Mapped[dict[str, Any]]


class Offer(Portable):
    """The replacements that were suggested for one word of one version."""

    __tablename__ = "suggestions"

    attempt_id: Mapped[int] = mapped_column(ForeignKey("attempts.id"), index=True)
    index: Mapped[int]
    #: The worker's changes to the other words at that moment.
    edits: Mapped[list[Change]] = mapped_column(default=list)
    offered: Mapped[list[str]]
    #: The victim's answers that ranked them.
    probes: Mapped[int] = mapped_column(default=0)
    #: False if the worker had moved on before they came.
    shown: Mapped[bool] = mapped_column(default=False)
    #: Those that the worker then put in a version that they checked.
    taken: Mapped[list[str]] = mapped_column(default=list)
    created_at: Mapped[datetime] = mapped_column(default=now)
