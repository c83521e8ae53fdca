"""Originals, and what attackers made of them."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordfoil.languages.language import Language
from wordfoil.languages.splitting import packed, unpacked
from wordfoil.settings.task import Task
from wordfoil.study.storage.tables.base import Portable, now
from wordfoil.text import Change, Side, Text

HUMAN = "human"


class Original(Portable):
    """A labelled text to attack. The victim's columns are empty until it has read the text."""

    __tablename__ = "texts"
    text: Mapped[str]
    context: Mapped[str | None]
    #: Where the words of ``text`` and of ``context`` are. Every stored index of a word counts
    #: these, so they never change.
    boundaries: Mapped[dict[str, str]]
    label: Mapped[int]
    #: The other columns of its row in the user's file, by name.
    columns: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    prediction: Mapped[int | None]
    probabilities: Mapped[list[float] | None]
    readable_words: Mapped[int | None]
    #: For each word, the drop in P(label) when it is hidden; None for a word that is not read.
    saliency: Mapped[list[float | None] | None]
    #: Its place in the random draw for the editor; None if workers never get it.
    draw: Mapped[int | None] = mapped_column(index=True)
    #: Whether it belongs to task 3's pool and not to task 4's.
    practice: Mapped[bool] = mapped_column(default=False)

    def editable_half(self, task: Task) -> Text:
        """The half of the text that the study lets workers and attacks change."""
        return self.split(task.editable, task.language)

    def split(self, side: Side, language: Language) -> Text:
        """One half of the text, with the words that it had when it was stored."""
        return stored_text(self.text, self.context, self.boundaries, side, language)


def boundaries_of(text: str, context: str | None, language: Language) -> dict[str, str]:
    """The value of ``Original.boundaries`` for a new text."""
    halves = {"text": text, "context": context}
    return {
        side: packed(language.boundaries(own)) for side, own in halves.items() if own is not None
    }


def stored_text(
    text: str, context: str | None, boundaries: dict[str, str], side: Side, language: Language
) -> Text:
    """The ``Text`` in a row's columns, for a row that is not loaded as an ``Original``."""
    return Text.of(text, context, side, language, unpacked(boundaries.get(side, "")))


class Run(Portable):
    """One attacker with one set of settings. Workers share a run whose attacker is ``human``."""

    __tablename__ = "runs"
    attacker: Mapped[str]
    #: For workers, in a study that has conditions.
    condition: Mapped[str | None]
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
    #: The settings and the choice of texts with which it was last started, to resume it by.
    request: Mapped[dict[str, Any] | None]
    created_at: Mapped[datetime] = mapped_column(default=now)

    @property
    def name(self) -> str:
        """The attacker, with the condition if there is one, as in ``human:phrases``."""
        return f"{self.attacker}:{self.condition}" if self.condition else self.attacker


class Example(Portable):
    """The version of an original that an attacker, human or machine, ended with."""

    __tablename__ = "examples"
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"), index=True)
    text_id: Mapped[int] = mapped_column(ForeignKey("texts.id"), index=True)
    attempt_id: Mapped[int | None] = mapped_column(ForeignKey("attempts.id"), unique=True)
    #: Empty for a skipped text, and for an imported one until the study is served.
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
