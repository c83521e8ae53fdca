"""The tables of the texts that raters see, and of their ratings."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordfoil.study.storage.tables.base import AnswerNumber, Base, Numbered, Portable, new_uid, now

ORIGINAL = "original"
WRITTEN = "written"


class Item(Portable):
    """A text as raters are shown it. Identical versions of one original share an item.

    Imported examples that were rated apart keep an item each.
    """

    __tablename__ = "items"
    #: The original that this is, or is a version of; None for a text written in task 2.
    text_id: Mapped[int | None] = mapped_column(ForeignKey("texts.id"), index=True)
    #: ``original``, ``written``, or the attacker that first produced it.
    source: Mapped[str]
    text: Mapped[str]
    context: Mapped[str | None]
    label: Mapped[int]
    #: Whether a teacher has allowed it on the projector, or hidden it; None if neither. A hidden
    #: text is not rated, and enters no result.
    allowed: Mapped[bool | None]


class Rating(Portable):
    """One judgment of one item. An imported rating may lack its rater and its time."""

    __tablename__ = "ratings"
    __table_args__ = (UniqueConstraint("participant_id", "item_id", "criterion"),)
    item_id: Mapped[int] = mapped_column(ForeignKey("items.id"), index=True)
    participant_id: Mapped[int | None] = mapped_column(ForeignKey("participants.id"))
    criterion: Mapped[str]
    value: Mapped[float] = mapped_column(AnswerNumber)
    seconds: Mapped[float | None]
    created_at: Mapped[datetime | None]


class Slot(Numbered):
    """A place in a rater's list: an item on lease to them, a practice text or a check."""

    __tablename__ = "slots"
    __table_args__ = (UniqueConstraint("participant_id", "position"),)
    participant_id: Mapped[int] = mapped_column(ForeignKey("participants.id"))
    position: Mapped[int]
    #: All that the browser learns of the slot, so that no id gives the source away.
    token: Mapped[str] = mapped_column(unique=True, default=new_uid)
    #: ``item``, ``practice`` or ``attention``; ``withdrawn`` once its item is deleted.
    kind: Mapped[str]
    #: The question, in a panel member's list. Any other rater has only that of their link.
    criterion: Mapped[str | None]
    #: The part of a member's list. Even parts hide the originals, and odd ones show them.
    part: Mapped[int | None]
    item_id: Mapped[int | None] = mapped_column(ForeignKey("items.id"), index=True)
    #: The item's. It outlasts the item, since the rater has still seen a version of that text.
    family: Mapped[str | None]
    #: For practice and checks: what is shown, and the answers that pass.
    content: Mapped[dict[str, Any] | None]
    answer: Mapped[float | None] = mapped_column(AnswerNumber)
    tries: Mapped[int] = mapped_column(default=0)
    shown_at: Mapped[datetime | None]
    answered_at: Mapped[datetime | None]

    item: Mapped[Item | None] = relationship()


class Batch(Portable):
    """Items that the researcher has opened for rating, and how they were chosen."""

    __tablename__ = "batches"
    #: None if the batch is for a crowd.
    panel_id: Mapped[int | None] = mapped_column(ForeignKey("panels.id"))
    #: The questions that a panel answers. A crowd answers those of its links.
    criteria: Mapped[list[str] | None]
    run_ids: Mapped[list[int]]
    item_ids: Mapped[list[int]]
    #: How many examples were to be drawn from each run; None for all.
    sample_size: Mapped[int | None]
    seed: Mapped[int | None]
    successes_only: Mapped[bool] = mapped_column(default=False)
    #: Whether the examples' own originals were asked for.
    originals: Mapped[bool] = mapped_column(default=True)
    #: The uids of the examples that could have been drawn, and of those that were. Both are None
    #: if the batch is neither a sample nor limited to successes.
    frame: Mapped[list[str] | None] = mapped_column(deferred=True)
    drawn: Mapped[list[str] | None] = mapped_column(deferred=True)
    #: It was rated in another study. Here it only tells how the rated examples were chosen.
    imported: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime] = mapped_column(default=now)
    closed_at: Mapped[datetime | None]


class Quota(Base):
    """How many ratings an item has on a criterion, so that a draw need not read the whole study.

    The table is only an index: ``quotas.rebuild`` derives it from the other tables.
    """

    __tablename__ = "quotas"
    __table_args__ = (Index(None, "criterion", "batched", "given", "shuffle"),)

    item_id: Mapped[int] = mapped_column(ForeignKey("items.id"), primary_key=True)
    criterion: Mapped[str] = mapped_column(primary_key=True)
    #: Shared by all versions of one original, even one that an import holds twice.
    family: Mapped[str]
    source: Mapped[str]
    label: Mapped[int]
    #: Whether an open batch holds the item.
    batched: Mapped[bool]
    #: The ratings that count.
    given: Mapped[int]
    shuffle: Mapped[str]


class Judgment(Portable):
    """A chat model's answer to a raters' question. It is no rating, and fills no quota."""

    __tablename__ = "judgments"

    item_id: Mapped[int] = mapped_column(ForeignKey("items.id"), index=True)
    criterion: Mapped[str]
    #: The model, and a hash of its revision and of all that it was told but the text.
    judge: Mapped[str]
    #: None if it refused, or named no answer.
    value: Mapped[float | None] = mapped_column(AnswerNumber)
    created_at: Mapped[datetime] = mapped_column(default=now)
