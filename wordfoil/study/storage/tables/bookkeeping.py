"""The tables in which a study keeps its log, its caches and its sign-ins."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from wordfoil.study.storage.tables.base import Base, Numbered, now

#: The kind of log entry with the ``sizes`` of the classes, if the study holds only some texts.
CLASS_SIZES = "class sizes"


class LogEntry(Numbered):
    """An entry of the log of changes. The newest of a kind describes the study as it is now."""

    __tablename__ = "records"
    kind: Mapped[str] = mapped_column(index=True)
    content: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Measure(Base):
    """A cache of what a slow model said about a text or a pair of texts."""

    __tablename__ = "measures"
    kind: Mapped[str] = mapped_column(primary_key=True)
    model: Mapped[str] = mapped_column(primary_key=True)
    #: A hash of the input.
    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[dict[str, Any]]


class SignIn(Base):
    """A browser in which the researcher is signed in."""

    __tablename__ = "sign_ins"

    #: A hash, so that a copy of the database signs nobody in.
    token: Mapped[str] = mapped_column(primary_key=True)
    until: Mapped[datetime]


class Withdrawal(Base):
    """The random uid of someone who was deleted, so that no restore brings them back."""

    __tablename__ = "withdrawals"

    uid: Mapped[str] = mapped_column(primary_key=True)


class PendingFile(Base):
    """A file of the study's folder that a committed migration or restore has yet to write."""

    __tablename__ = "pending_files"

    name: Mapped[str] = mapped_column(primary_key=True)
    #: None if the file is to be deleted.
    content: Mapped[bytes | None]
    #: A hash of the content that it had at the commit. None if there was no such file.
    replaces: Mapped[str | None]
