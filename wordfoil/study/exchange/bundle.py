"""Rows on their way into a study. Every format is read into a bundle, which one writer stores."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from wordfoil.languages.language import Language
from wordfoil.study.recruiting import Target
from wordfoil.study.storage.tables import Base, Original, Run
from wordfoil.study.storage.tables.texts import boundaries_of
from wordfoil.text import Side, Text
from wordfoil.text_diff import guess_changes, share_changed

#: A table's columns, in which a reference holds the other row's uid in place of its id.
Values: TypeAlias = dict[str, Any]


def uid_of(*parts: object) -> str:
    """A uid made from these values. The same data gets the same one, so no import adds it twice."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def imported_texts(originals: Iterable[tuple[str, str | None, int]]) -> set[str]:
    """The uids that these originals, as (text, context, label), have if an import brought them.

    A text of the user's own file has a random uid, and keeps it in every export.
    """
    repeats = Counter(originals)
    return {uid_of("text", *key, n + 1) for key, count in repeats.items() for n in range(count)}


def changed_columns(original: Text, text: str, context: str | None) -> Values:
    """An example's text, edits and share of changed words, for a format that stores no edits."""
    return {
        "text": text,
        "context": context,
        "edits": guess_changes(original, text),
        "substitution_rate": share_changed(original, text, context),
    }


@dataclass
class Bundle:
    """The rows that were read from one source, before they are checked and stored."""

    source: Path
    format_name: str
    #: The language of the study that takes the bundle.
    language: Language
    #: The class names, if the source states them. A study with others refuses the bundle.
    labels: list[str] | None = None
    #: Settings for a study that is made for this bundle.
    settings: dict[str, Any] = field(default_factory=dict)
    #: In a pair task, the half that the iterations are versions of.
    editable: Side = "text"
    rows: dict[type[Base], list[Values]] = field(default_factory=lambda: defaultdict(list))
    #: Where each text stands in the source, by uid, for messages.
    places: dict[str, str] = field(default_factory=dict)
    #: For each run that a wordfoil study exported without its ids, its uid in that study.
    exported_as: dict[str, str] = field(default_factory=dict)
    #: What the exported study lacked of its planned size. None if the source is no such export.
    shortfalls: list[Target] | None = None
    #: What the user should know about this import.
    notes: list[str] = field(default_factory=list)
    _repeats: Counter[tuple[object, ...]] = field(default_factory=Counter)

    def add(self, table: type[Base], **values: Any) -> Values:
        self.rows[table].append(values)
        return values

    def begin_run(self) -> None:
        """Let the texts that follow share their originals with those of earlier runs."""
        self._repeats.clear()

    def add_run(self, content: object, attacker: str, planned: int) -> Values:
        """Add a run and return its row.

        It is known by its ``content``, so a renamed file is the same run.
        """
        self.begin_run()
        uid = uid_of(self.format_name, content)
        while any(run["uid"] == uid for run in self.rows[Run]):
            uid = uid_of(uid)
        return self.add(
            Run, uid=uid, attacker=attacker, imported_from=self.format_name, planned=planned
        )

    def add_text(self, place: str, text: str, context: str | None, label: int, **more: Any) -> str:
        """Add an original and give its uid. Runs share originals; repeats in one run stay apart."""
        key = (text, context, label)
        self._repeats[key] += 1
        uid = uid_of("text", *key, self._repeats[key])
        if uid not in self.places:
            self.places[uid] = place
            more["boundaries"] = boundaries_of(text, context, self.language)
            self.add(Original, uid=uid, text=text, context=context, label=label, **more)
        return uid
