"""The report's own questions to the study's victim. They are cached, and count for no attacker."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, get_args

import pandas as pd

from wordfoil.analysis.measures.cache import Loaded, Measured, Measures, MeasuringModel
from wordfoil.analysis.measures.models import revision_of
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.loading import is_remote, victim_of
from wordfoil.models.victims.verdicts import sole_class
from wordfoil.models.victims.victim import Input, Victim, answered, as_input, input_of
from wordfoil.study.runs.same_victim import check_unchanged
from wordfoil.study.storage.tables.texts import stored_text
from wordfoil.text import Edit, Side, Text, as_read

#: Stands for a hidden word until the victim is loaded and names its unknown token. No stored text
#: holds this character.
HIDDEN = "\0"

#: The sample has at most one text for so many of ``report.max_queries``.
_QUERIES_A_TEXT = 5
#: It also has at most so many words for each query, so that long texts make a smaller sample.
_WORDS_A_QUERY = 10
_WORDS_AROUND = 7
_BATCH = 64


@dataclass(frozen=True, eq=False)
class ReadText:
    """An original that the victim has read, with its answer."""

    text_id: int
    label: int
    #: The text, and for a pair its context too, each split into its stored words.
    halves: dict[Side, Text]
    probabilities: list[float]
    #: The victim's class.
    answer: int

    @cached_property
    def shown(self) -> Input:
        """What the victim was shown. Copies of a text in the study share it."""
        return as_input(self.halves["text"])


class Version(NamedTuple):
    """An original with edits to one of its halves."""

    read: ReadText
    side: Side
    edits: Sequence[Edit]

    @property
    def half(self) -> Text:
        """The half that the edits change."""
        return self.read.halves[self.side]

    def excerpt(self, edited: bool = False) -> str:
        """The words around the first edit, before or after the edits, as people see them."""
        half, words = self.half, self.half.words
        first = max(self.edits[0].index - _WORDS_AROUND, 0)
        after = self.edits[0].index + self.edits[0].span + _WORDS_AROUND + 1
        start = words[first].start if first else 0
        end = words[after].start if after < len(words) else len(half.original)
        inside = [edit for edit in self.edits if edited and edit.index + edit.span < after]
        passage = half.apply(inside)
        passage = as_read(passage[start : len(passage) - (len(half.original) - end)])
        parts = ["…" if first else "", *passage.split(), "…" if after < len(words) else ""]
        return " ".join(filter(None, parts))


class Probe:
    """A seeded sample of a study's texts, and the victim's answers to versions of them."""

    def __init__(self, measures: Measures, texts: pd.DataFrame) -> None:
        self._measures, self._texts = measures, texts
        self._settings = measures.study.settings

    @cached_property
    def sample(self) -> list[dict[Any, Any]]:
        """The rows of distinct originals, in an order that no import or later text disturbs."""
        seed, queries = self._settings.seed, self._settings.report.max_queries
        rows = self._texts.drop_duplicates(["text", "context"])
        draw = [
            sha256(f"{seed} {text} {context}".encode()).hexdigest()
            for text, context in zip(rows["text"], rows["context"], strict=True)
        ]
        rows = rows.assign(draw=draw).sort_values("draw").head(queries // _QUERIES_A_TEXT)
        passages = rows["text"] + " " + rows["context"].fillna("")
        words = passages.map(self._settings.task.language.count_words)
        return rows[words.cumsum() - words < queries * _WORDS_A_QUERY].to_dict("records")

    @cached_property
    def originals(self) -> Measured:
        """The victim's answers to the sample."""
        texts = [(row["text"], row["context"]) for row in self.sample]
        return self._take("Reading the originals", texts, not self._settings.victim.revision)

    @cached_property
    def read(self) -> list[ReadText]:
        """The texts of the sample for which the victim has named one class."""
        found = []
        for row, scores in zip(self.sample, probabilities_in(self.originals), strict=True):
            if scores and (answer := sole_class(scores)) is not None:
                stored = row["text"], row["context"], row["boundaries"]
                halves = {
                    side: stored_text(*stored, side, self._settings.task.language)
                    for side in get_args(Side)
                    if row[side] is not None
                }
                found.append(ReadText(row["text_id"], row["label"], halves, scores, answer))
        return found

    @cached_property
    def places(self) -> dict[tuple[Side, str], dict[ReadText, list[int]]]:
        """For a half and a folded word, the texts that have it there, with its indices in each."""
        fold = self._settings.task.language.fold
        places: dict[tuple[Side, str], dict[ReadText, list[int]]] = defaultdict(dict)
        for read in self.read:
            for side, half in read.halves.items():
                for index, word in enumerate(half.words):
                    places[side, fold(word.text)].setdefault(read, []).append(index)
        return dict(places)

    @property
    def spare_queries(self) -> int:
        """How many versions one topic may ask about, besides the originals."""
        return self._settings.report.max_queries - len(self.sample)

    def ask(self, doing: str, versions: Sequence[Version]) -> Measured:
        """The victim's answers to these versions. ``doing`` is shown beside the progress."""
        asked = self._take(doing, [one.half.stored(one.half.apply(one.edits)) for one in versions])
        return replace(asked, shortfall=self.originals.shortfall or asked.shortfall)

    def _take(
        self, doing: str, texts: Sequence[tuple[str, str | None]], recheck: bool = False
    ) -> Measured:
        victim = self._settings.victim
        # An answer that was cached under other settings is not this victim's.
        asked_of = [victim.revision, victim.label]
        measuring = MeasuringModel(
            "victim", victim.name, self._load, _BATCH, recheck=recheck, doing=doing
        )
        return self._measures.take(measuring, [(asked_of, *text) for text in texts])

    @contextmanager
    def _load(self) -> Iterator[Loaded]:
        try:
            victim, revision = self._victim
            yield revision, lambda inputs: self._answers(victim, inputs)
        except WordfoilError:
            raise
        except Exception as error:  # A user's function may raise anything.
            raise WordfoilError(
                f"The victim {self._settings.victim.name} failed with {error!r:.200}."
            ) from error

    @cached_property
    def _victim(self) -> tuple[Victim, str]:
        """The victim and its revision, if it may be asked and is still the study's."""
        report, name = self._settings.report, self._settings.victim.name
        if is_remote(name) and not report.ask_remote:
            raise WordfoilError(
                f"Queries to this victim may cost money. To allow up to {report.max_queries:,} "
                "for this measure, set `report.ask_remote = true`."
            )
        victim = victim_of(self._settings)
        with self._measures.study.session() as session:
            check_unchanged(session, victim.name, victim.revision, victim.probabilities)
        inputs = list(map(input_of, self._texts["text"], self._texts["context"]))
        return victim, revision_of(victim, inputs)

    def _answers(self, victim: Victim, inputs: list[Any]) -> list[dict[str, Any]]:
        def filled(half: Any) -> Any:
            return half and half.replace(HIDDEN, victim.unknown_token)

        rows = victim.probabilities([input_of(filled(t), filled(c)) for _, t, c in inputs])
        if rows.shape[1] != (classes := len(self._settings.task.labels)):
            raise WordfoilError(
                f"{victim.name} has {rows.shape[1]} classes and this study has {classes}. Name "
                "the study's own classifier in `victim.name`."
            )
        return [{"probabilities": row.tolist() if answered(row) else None} for row in rows]


def probabilities_in(measured: Measured) -> list[list[float] | None]:
    """Each answer's probabilities, or None where the victim gave none or was not asked."""
    return [answer["probabilities"] if answer else None for answer in measured.answers]
