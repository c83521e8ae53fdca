"""The tables of participants and their survey answers."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from wordfoil.study.storage.tables.base import AnswerNumber, Base, Portable, now


class Participant(Portable):
    """A worker or a rater. Results and exports know them by ``pseudonym`` alone."""

    __tablename__ = "participants"
    __table_args__ = (UniqueConstraint("platform", "external_id"), Index(None, "status", "seen_at"))
    pseudonym: Mapped[str] = mapped_column(unique=True)
    #: ``editor`` or ``rater``. A student is an editor on a panel, who also rates.
    role: Mapped[str]
    #: None for a worker, and for a member of a panel, who answers all the questions.
    criterion: Mapped[str | None]
    panel_id: Mapped[int | None] = mapped_column(ForeignKey("panels.id"))
    #: The part of their list that a member has reached. Their answers in earlier parts are locked.
    part: Mapped[int | None]
    condition: Mapped[str | None]
    #: ``arrived``, ``consented``, ``working``, then ``finished``, ``no_consent``,
    #: ``failed_practice`` or ``no_work``.
    status: Mapped[str] = mapped_column(default="arrived")
    #: A preview fills no quota and enters no result.
    preview: Mapped[bool] = mapped_column(default=False)
    #: The researcher has taken their work out of the results.
    excluded: Mapped[bool] = mapped_column(default=False)
    platform: Mapped[str | None]
    #: Their id on the platform, or their name if they are on a panel. It never leaves the study.
    external_id: Mapped[str | None]
    #: What a student calls themselves, which need not be unique. It never leaves the study.
    name: Mapped[str | None]
    #: Whether the teacher has allowed that name on the projector, or hidden it; None if neither.
    allowed: Mapped[bool | None]
    #: Their session on the platform, or what sets a member's renewed link apart from earlier ones.
    external_session: Mapped[str | None]
    #: The platform's study that they joined, and the codes and return addresses that it had then.
    study_id: Mapped[str | None]
    terms: Mapped[dict[str, Any] | None]
    #: Shared by those who came in one browser, and so may be one person.
    browser: Mapped[str | None] = mapped_column(index=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    consented_at: Mapped[datetime | None]
    started_at: Mapped[datetime | None]
    seen_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
    #: When they answered or skipped the exit survey.
    surveyed_at: Mapped[datetime | None]

    @property
    def is_student(self) -> bool:
        return self.panel_id is not None and self.role == "editor"

    @property
    def is_member(self) -> bool:
        """Whether they are on a panel that is no class."""
        return self.panel_id is not None and not self.is_student

    @property
    def present_role(self) -> str:
        """Their role, which for a student is ``rater`` once their class has begun to rate."""
        return self.role if self.part is None else "rater"

    @property
    def ticket(self) -> str:
        """What their link to resume and their cookie hold. It begins with their uid."""
        is_renewed = self.is_member and self.external_session
        return f"{self.uid}~{self.external_session}" if is_renewed else self.uid


class Receipt(Base):
    """A record that a participant's request was carried out, so that a retry changes nothing."""

    __tablename__ = "receipts"
    participant_id: Mapped[int] = mapped_column(ForeignKey("participants.id"), primary_key=True)
    request_id: Mapped[str] = mapped_column(primary_key=True)


class Blocked(Base):
    """The id of someone who was deleted, if the researcher chose to keep them out."""

    __tablename__ = "blocked"

    platform: Mapped[str] = mapped_column(primary_key=True)
    external_id: Mapped[str] = mapped_column(primary_key=True)


class SurveyAnswer(Portable):
    """One participant's answer to one question of the exit survey."""

    __tablename__ = "survey"

    participant_id: Mapped[int] = mapped_column(ForeignKey("participants.id"), index=True)
    name: Mapped[str]
    #: As it was put to them.
    question: Mapped[str]
    answer: Mapped[str]
    #: The answer's number, as ``Question.answers`` gives it; None for free text.
    value: Mapped[float | None] = mapped_column(AnswerNumber)
