"""What a migration sees of a study: its tables and files as they are, without today's classes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from wordfoil.datasets.toml_files import read_toml
from wordfoil.reading import read_text
from wordfoil.study.design.settings.saving import with_values

SETTINGS_FILE = "study.toml"


class OldStudy:
    """A study within the transaction that migrates it.

    Changes to its files are only collected here. They are written once the transaction commits.
    A study that is just being made has empty tables and no files.
    """

    def __init__(self, connection: sa.Connection, folder: Path) -> None:
        self.connection = connection
        self._folder = folder
        path = folder / SETTINGS_FILE
        self._stored = read_toml(path) if path.is_file() else {}
        self._values: dict[str, Any] = {}
        self._texts: dict[str, str] = {}
        self._comments: dict[str, str] = {}

    def table(self, name: str) -> sa.Table:
        """The table with the columns that it has at this moment. Give any join its condition."""
        return sa.Table(name, sa.MetaData(), autoload_with=self.connection, resolve_fks=False)

    def setting(self, key: str, default: Any = None) -> Any:
        """The value of a dotted key in ``study.toml``, which nothing has validated yet."""
        if key in self._values:
            return default if self._values[key] is None else self._values[key]
        value: Any = self._stored
        for part in key.split("."):
            if not isinstance(value, dict) or part not in value:
                return default
            value = value[part]
        return value

    def set(self, key: str, value: Any) -> None:
        """Give a dotted key of ``study.toml`` a value. None removes the key."""
        if value != self.setting(key):
            self._values[key] = value

    def text(self, name: str) -> str:
        """The content of one of the study's files. It is empty if there is no such file."""
        path = self._folder / name
        return self._texts.get(name, read_text(path) if path.is_file() else "")

    def write(self, name: str, text: str) -> None:
        """Give a file other than ``study.toml`` a new content."""
        self._texts[name] = text

    def reword(self, old: str, new: str) -> None:
        """Replace a passage of a comment that wordfoil wrote in ``study.toml``, if it is there."""
        self._comments[old] = new

    def newest(self, kind: str) -> dict[str, Any]:
        """The content of the log's newest record of a kind. It is empty if there is none."""
        records = self.table("records")
        query = sa.select(records.c.content).filter_by(kind=kind).order_by(records.c.id.desc())
        return self.connection.scalar(query.limit(1)) or {}

    def rewrite_records(
        self, kind: str, rewrite: Callable[[dict[str, Any]], dict[str, Any]]
    ) -> None:
        """Rewrite the log's records of a kind, so that a report takes no new form for a change."""
        records = self.table("records")
        query = sa.select(records.c.id, records.c.content).filter_by(kind=kind)
        for record_id, content in self.connection.execute(query).all():
            change = records.update().filter_by(id=record_id).values(content=rewrite(content))
            self.connection.execute(change)

    @property
    def has_participants(self) -> bool:
        """Whether anyone has arrived, other than the researcher in a preview."""
        people = self.table("participants")
        query = sa.select(people.c.id).where(~people.c.preview)
        return self.connection.scalar(query.limit(1)) is not None

    def changed_files(self) -> dict[str, str]:
        """The new content of each file that the migration changes, by its name in the folder."""
        if not (path := self._folder / SETTINGS_FILE).is_file():
            return {}
        settings = with_values(path, self._values) if self._values else read_text(path)
        for old, new in self._comments.items():
            settings = settings.replace(old, new)
        return self._texts | ({SETTINGS_FILE: settings} if settings != read_text(path) else {})
