"""The tables of a study. A change here needs a migration.

A ``uid`` names a row across studies, so that importing the same data twice adds nothing.
"""

from datetime import UTC, datetime
from typing import Any, ClassVar
from uuid import uuid4

from sqlalchemy import JSON, DateTime, Double, ForeignKey, MetaData, TypeDecorator, UniqueConstraint
from sqlalchemy.engine import Dialect
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from wordfoil.text import Change, Side, Text

HUMAN = "human"
ORIGINAL = "original"
WRITTEN = "written"
MAIN_TASK = 4


def now() -> datetime:
    return datetime.now(UTC)


def new_uid() -> str:
    return uuid4().hex


class Moment(TypeDecorator[datetime]):
    """A time in UTC, which SQLite would otherwise hand back without its zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


_JSON = JSON(none_as_null=True)


class Base(DeclarativeBase):
    # SQLite can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        datetime: Moment,
        float: Double,
        dict[str, Any]: _JSON,
        list[float]: _JSON,
        list[float | None]: _JSON,
        list[int]: _JSON,
        list[str]: _JSON,
        list[Change]: _JSON,
    }


class Row(Base):
    __abstract__ = True
    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-2)


class Portable(Row):
    """A row that exports and imports carry."""

    __abstract__ = True
    uid: Mapped[str] = mapped_column(unique=True, default=new_uid, sort_order=-1)


class Record(Row):
    """What the study was like from a moment on. Only ever appended; the newest of a kind holds."""

    __tablename__ = "records"
    kind: Mapped[str] = mapped_column(index=True)
    content: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Original(Portable):
    """A labelled text to attack. The victim's columns are empty until it has read the text."""

    __tablename__ = "texts"
    text: Mapped[str]
    context: Mapped[str | None]
    label: Mapped[int]
    prediction: Mapped[int | None]
    probabilities: Mapped[list[float] | None]
    readable_words: Mapped[int | None]
    #: For each word, the drop in P(label) when it is hidden; None for a word that is not read.
    saliency: Mapped[list[float | None] | None]
    #: Its place in the random draw for the editor; None if workers never get it.
    draw: Mapped[int | None] = mapped_column(index=True)
    #: Whether it belongs to task 3's pool and not to task 4's.
    practice: Mapped[bool] = mapped_column(default=False)

    def split(self, side: Side = "text") -> Text:
        return Text.of(self.text, self.context, side)


class Run(Portable):
    """One attacker with one set of settings. Workers share a run whose attacker is ``human``."""

    __tablename__ = "runs"
    attacker: Mapped[str]
    victim: Mapped[str | None]
    victim_revision: Mapped[str | None]
    settings: Mapped[dict[str, Any]] = mapped_column(default=dict)
    #: The models and word lists that it used, by role, stand-ins marked.
    resources: Mapped[dict[str, Any]] = mapped_column(default=dict)
    seed: Mapped[int | None]
    target: Mapped[int | None]
    #: The half of a pair, ``text`` or ``context``, to which its examples' edits refer.
    editable: Mapped[str] = mapped_column(default="text")
    #: wordfoil's version; None for results made by another tool.
    version: Mapped[str | None]
    #: The format that it was imported from; None if it was made in this study.
    imported_from: Mapped[str | None]
    #: How many texts it was last asked to attack.
    planned: Mapped[int | None]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Participant(Portable):
    """A worker or a rater. Results and exports know them by ``pseudonym`` alone."""

    __tablename__ = "participants"
    __table_args__ = (UniqueConstraint("platform", "external_id"),)
    pseudonym: Mapped[str] = mapped_column(unique=True)
    #: ``editor`` or ``rater``.
    role: Mapped[str]
    criterion: Mapped[str | None]
    #: ``arrived``, ``consented``, ``working``, then ``finished``, ``no_consent``,
    #: ``failed_practice`` or ``no_work``.
    status: Mapped[str] = mapped_column(default="arrived")
    #: A preview fills no quota and enters no result.
    preview: Mapped[bool] = mapped_column(default=False)
    #: The researcher has taken their work out of the results.
    excluded: Mapped[bool] = mapped_column(default=False)
    platform: Mapped[str | None]
    external_id: Mapped[str | None]
    external_session: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=now)
    consented_at: Mapped[datetime | None]
    started_at: Mapped[datetime | None]
    seen_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]


class Item(Portable):
    """What a rater is shown. Identical versions of one original share an item.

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
    item_id: Mapped[int | None] = mapped_column(ForeignKey("items.id"))
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
    seconds: Mapped[float | None]

    participant: Mapped[Participant] = relationship()
    original: Mapped[Original | None] = relationship()
    iterations: Mapped[list["Iteration"]] = relationship(
        order_by="Iteration.number", cascade="all, delete-orphan"
    )


class Iteration(Row):
    """A version that the victim judged. Number 0 is the original. Only ever appended."""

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
    saliency_seen: Mapped[list[float | None] | None]
    #: The share of those values that belonged to the version they were editing.
    saliency_fresh: Mapped[float | None]
    created_at: Mapped[datetime | None]


class Example(Portable):
    """What an attacker, human or machine, made of an original."""

    __tablename__ = "examples"
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"), index=True)
    text_id: Mapped[int] = mapped_column(ForeignKey("texts.id"), index=True)
    attempt_id: Mapped[int | None] = mapped_column(ForeignKey("attempts.id"), unique=True)
    #: Empty until the example is offered to raters or comes with ratings.
    item_id: Mapped[int | None] = mapped_column(ForeignKey("items.id"), index=True)
    #: The full text is what counts. An import's edits are a best effort.
    text: Mapped[str]
    context: Mapped[str | None]
    edits: Mapped[list[Change]] = mapped_column(default=list)
    #: ``success``, ``failure`` or ``skipped``.
    outcome: Mapped[str]
    prediction: Mapped[int | None]
    probabilities: Mapped[list[float] | None]
    #: A machine's include the original and its probes; a person's are their iterations.
    queries: Mapped[int | None]
    #: A machine's queries for word importance. A person gets one a word free, outside ``queries``.
    probes: Mapped[int | None]
    #: ``queries`` at the moment of the first flip.
    first_flip: Mapped[int | None]
    substitution_rate: Mapped[float | None]
    seconds: Mapped[float | None]
    #: Whatever else the attack or the imported format reports.
    details: Mapped[dict[str, Any]] = mapped_column(default=dict)
    created_at: Mapped[datetime] = mapped_column(default=now)

    run: Mapped[Run] = relationship()
    original: Mapped[Original] = relationship()


class Rating(Portable):
    """One judgment of one item. An imported rating may lack its rater and its time."""

    __tablename__ = "ratings"
    __table_args__ = (UniqueConstraint("participant_id", "item_id", "criterion"),)
    item_id: Mapped[int] = mapped_column(ForeignKey("items.id"), index=True)
    participant_id: Mapped[int | None] = mapped_column(ForeignKey("participants.id"))
    criterion: Mapped[str]
    value: Mapped[int]
    seconds: Mapped[float | None]
    created_at: Mapped[datetime | None]


class Slot(Row):
    """A place in a rater's list: an item on lease to them, a practice text or a check."""

    __tablename__ = "slots"
    __table_args__ = (UniqueConstraint("participant_id", "position"),)
    participant_id: Mapped[int] = mapped_column(ForeignKey("participants.id"))
    position: Mapped[int]
    #: All that the browser learns of the slot, so that no id gives the source away.
    token: Mapped[str] = mapped_column(unique=True, default=new_uid)
    #: ``item``, ``practice`` or ``attention``.
    kind: Mapped[str]
    item_id: Mapped[int | None] = mapped_column(ForeignKey("items.id"), index=True)
    #: For practice and checks: what is shown, and the answers that pass.
    content: Mapped[dict[str, Any] | None]
    answer: Mapped[int | None]
    tries: Mapped[int] = mapped_column(default=0)
    shown_at: Mapped[datetime | None]
    answered_at: Mapped[datetime | None]

    item: Mapped[Item | None] = relationship()


class Batch(Row):
    """Items that the researcher has opened for rating."""

    __tablename__ = "batches"
    run_ids: Mapped[list[int]]
    item_ids: Mapped[list[int]]
    created_at: Mapped[datetime] = mapped_column(default=now)
    closed_at: Mapped[datetime | None]


class Receipt(Base):
    """A participant's write that is done, so that its retry changes nothing."""

    __tablename__ = "receipts"
    participant_id: Mapped[int] = mapped_column(ForeignKey("participants.id"), primary_key=True)
    request_id: Mapped[str] = mapped_column(primary_key=True)


class Bonus(Row):
    """The ledger: something that a bonus file has listed."""

    __tablename__ = "bonuses"
    __table_args__ = (UniqueConstraint("example_id"),)
    #: Both are emptied when the participant withdraws; the sum stays on the books.
    participant_id: Mapped[int | None] = mapped_column(ForeignKey("participants.id"))
    example_id: Mapped[int | None] = mapped_column(ForeignKey("examples.id"))
    file_number: Mapped[int]
    cents: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Measure(Base):
    """A cache of what a slow model said about a text or a pair of texts."""

    __tablename__ = "measures"
    kind: Mapped[str] = mapped_column(primary_key=True)
    model: Mapped[str] = mapped_column(primary_key=True)
    #: A hash of the input.
    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[dict[str, Any]]
