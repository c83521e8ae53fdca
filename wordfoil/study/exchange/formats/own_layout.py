"""wordfoil's own format: which tables go into which files, under which keys."""

from dataclasses import dataclass
from typing import Any, cast

from sqlalchemy import Column, Table

from wordfoil.study.storage.tables import (
    Attempt,
    Base,
    Batch,
    Example,
    Item,
    Iteration,
    Judgment,
    LogEntry,
    Original,
    Panel,
    Participant,
    Portable,
    Rating,
    Run,
    Settlement,
)
from wordfoil.study.storage.tables.editing import Offer
from wordfoil.study.storage.tables.participants import SurveyAnswer


def table_of(model: type[Base]) -> Table:
    return cast(Table, model.__table__)


@dataclass(frozen=True)
class Part:
    """One file of an export, which holds one table and has that table's name."""

    model: type[Base]
    #: The columns that may leave the study, if not all.
    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    #: What the file calls the participant, whom it names by pseudonym.
    person: str = "worker"

    @property
    def name(self) -> str:
        return table_of(self.model).name

    def columns(self) -> dict[str, Column[Any]]:
        """The exported columns by key. ``id`` is the uid, since ids differ between studies."""
        keys = {"uid": "id", "run_id": "run", "participant_id": self.person}
        return {
            keys.get(column.name, column.name): column
            for column in table_of(self.model).columns
            if column.name not in ("id", *self.without)
            and (not self.only or column.name in self.only)
        }


#: The columns of a batch that list rows of another table. An export lists those by uid.
BATCH_LISTS: dict[str, type[Portable]] = {
    "run_ids": Run,
    "item_ids": Item,
    "frame": Example,
    "drawn": Example,
}

#: Each part refers only to earlier ones.
PARTS = (
    Part(Original, without=("boundaries",)),
    Part(Run, without=("request",)),
    Part(Panel, without=("imported",)),
    Part(
        Participant,
        only=(
            *("uid", "pseudonym", "role", "criterion", "status", "excluded", "created_at"),
            *("consented_at", "started_at", "finished_at", "condition", "panel_id"),
        ),
    ),
    Part(Item),
    Part(Attempt),
    Part(Iteration),
    Part(Example),
    Part(Rating, person="rater"),
    Part(Batch, without=("imported",)),
    Part(Settlement),
    Part(Judgment),
    Part(Offer),
    Part(SurveyAnswer, person="participant"),
    Part(LogEntry),
)
