"""What every table shares."""

from datetime import UTC, datetime
from typing import Any, ClassVar
from uuid import uuid4

from sqlalchemy import JSON, DateTime, Double, MetaData, TypeDecorator
from sqlalchemy.engine import Dialect
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from wordfoil.text import Change


def now() -> datetime:
    """The present moment in UTC."""
    return datetime.now(UTC)


def new_uid() -> str:
    """A random id, which stays the same when its row is exported and imported."""
    return uuid4().hex


class Moment(TypeDecorator[datetime]):
    """A time in UTC, which SQLite would otherwise hand back without its zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class AnswerNumber(TypeDecorator[float]):
    """The number of an answer, such as 4 or 2.5. A whole one comes back as an int."""

    impl = Double
    cache_ok = True

    def process_result_value(self, value: float | None, dialect: Dialect) -> float | None:
        return int(value) if value is not None and value == int(value) else value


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
        dict[str, str]: _JSON,
        list[float]: _JSON,
        list[float | None]: _JSON,
        list[int]: _JSON,
        list[str]: _JSON,
        list[Change]: _JSON,
    }


class Numbered(Base):
    """A row with an integer id."""

    __abstract__ = True
    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-2)


class Portable(Numbered):
    """A row that exports and imports carry, under its ``uid``."""

    __abstract__ = True
    uid: Mapped[str] = mapped_column(unique=True, default=new_uid, sort_order=-1)
