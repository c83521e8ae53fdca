"""Making the lists of substitutes for a study's texts ahead of time, and writing them to a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from fsspec.utils import infer_compression
from sqlalchemy.orm import Session

from wordfoil.attacks.kit import Kit
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.substitutes.files import ListFile, as_line
from wordfoil.attacks.substitutes.places import Entries, Labelled, unplaced
from wordfoil.attacks.substitutes.rules import usable_words
from wordfoil.errors import SettingError, Unfinished, WordfoilError, os_errors_as
from wordfoil.leftovers import replace_file
from wordfoil.progress import Progress
from wordfoil.study.design.settings import Settings
from wordfoil.study.runs.attacking import settings_for_attacks
from wordfoil.study.storage.tables import Original
from wordfoil.text import Text

#: The texts for each connection between two reports of progress.
_ROUNDS = 4


@dataclass
class Made:
    """What came of making lists."""

    #: The plan whose rules the substitutes must keep.
    plan: Plan
    #: Each list, as a line of a file.
    lines: list[str] = field(default_factory=list)
    substitutes: int = 0
    #: How many of them an attack may use.
    usable: int = 0
    #: The names of the entries that fit no word of their text.
    unplaced: list[str] = field(default_factory=list)
    #: The id and the wording of each text that has no list, and the reason.
    missing: list[tuple[int, str, str]] = field(default_factory=list)

    def add(self, text_id: int, text: Text, entries: Entries | Unfinished) -> None:
        if isinstance(entries, Unfinished):
            self.missing.append((text_id, text.original, str(entries)))
            return
        self.lines.append(as_line(text, entries))
        self.substitutes += sum(map(len, entries.values()))
        rules = self.plan.constraints.phrases, self.plan.limits.replacement_characters
        self.usable += sum(map(len, usable_words(text, entries, *rules).values()))
        self.unplaced += unplaced(text, entries)

    def write(self, path: Path) -> None:
        """Write the lists to a file, unless that would lose something that it holds."""
        if infer_compression(path.name):
            raise WordfoilError(
                f"{path} is named as a compressed file, but the lists are plain text. End its name "
                "with .jsonl. No list is lost."
            )
        lines = [line.encode() for line in self.lines]
        with os_errors_as(f"Cannot write {path}", "Change --out. No list is lost."):
            if path.exists() and not set(path.read_bytes().splitlines()) <= set(lines):
                raise WordfoilError(
                    f"{path} holds something other than these lists, so it stays as it is. Name a "
                    "new file. No list is lost."
                )
            replace_file(path, b"".join(line + b"\n" for line in lines))


class ListMaker:
    """The lists for some of a study's texts. A chat model writes those that no named file has."""

    def __init__(self, session: Session, settings: Settings, text_ids: Sequence[int]) -> None:
        self._session, self._task, self._text_ids = session, settings.task, text_ids
        self._plan = Plan.shared(settings_for_attacks(settings))
        kit = Kit(self._plan)
        if not kit.has_substitutes:
            raise SettingError(
                "llm.model",
                "a chat model writes the lists. Name a large one, with its server in llm.url, "
                "because small models write poor lists.",
            )
        self.file = ListFile(kit.plan) if settings.resources.substitutes else None
        self.writer = kit.list_writer() if settings.llm.has("words") else None
        self.warnings = kit.provenance.warnings

    def expected(self) -> tuple[int, int]:
        """How many lists the chat model has yet to write, and about how many tokens that takes."""
        if self.writer is None:
            return 0, 0
        costs = [
            self.writer.expected_tokens(*labelled)
            for _, labelled in self._texts()
            if self._in_file(labelled) is None and self.writer.at_hand(*labelled) is None
        ]
        return len(costs), sum(costs)

    def make(self, progress: Progress) -> Made:
        """Find or write each list. Every reply is kept as it comes."""
        made, texts, done = Made(self._plan), self._texts(), 0
        source = self.writer or self.file
        assert source is not None
        size = _ROUNDS * (self.writer.chat.at_once if self.writer else 1)
        while chunk := dict(islice(texts, size)):
            progress("Lists of substitutes", done, len(self._text_ids))
            filed = {text_id: self._in_file(labelled) for text_id, labelled in chunk.items()}
            others = iter(source.lists([chunk[i] for i in chunk if filed[i] is None]))
            for text_id, entries in filed.items():
                made.add(text_id, chunk[text_id].text, next(others) if entries is None else entries)
            done += len(chunk)
        progress("Lists of substitutes", done, len(self._text_ids))
        return made

    def _in_file(self, labelled: Labelled) -> Entries | None:
        return self.file.at_hand(*labelled) if self.file else None

    def _texts(self) -> Iterator[tuple[int, Labelled]]:
        for text_id in self._text_ids:
            original = self._session.get_one(Original, text_id)
            labelled = Labelled(original.editable_half(self._task), original.label)
            self._session.rollback()  # no transaction spans a model's work
            yield text_id, labelled
