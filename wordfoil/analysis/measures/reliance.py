"""Which words a victim relies on, found by hiding each word in the texts that have it."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.measures.probe import HIDDEN, Probe, Version, probabilities_in
from wordfoil.models.victims.verdicts import sole_class
from wordfoil.text import Edit, Side

#: A word must be in so many texts that got one answer, and is hidden in at most so many of them.
FEWEST_TEXTS, MOST_TEXTS = 3, 30
#: A word's rank rests on its mean saliency as if so many further texts had shown none.
_DOUBT = 5


class Hiding(NamedTuple):
    """What the victim made of one text once a word was hidden wherever it stood."""

    version: Version
    #: The drop in the probability of the victim's answer.
    saliency: float
    #: The victim's class without the word; None for a tie.
    answer: int | None
    #: Whether most of the other words that were hidden in this text change its answer too.
    is_fragile: bool = False

    @property
    def decides(self) -> bool:
        """Whether the victim gives up its answer without the word."""
        return self.answer != self.version.read.answer

    @property
    def misleads(self) -> bool:
        """Whether the victim is wrong with the word, and right without this word in particular."""
        return self.decides and self.answer == self.version.read.label and not self.is_fragile


@dataclass(frozen=True)
class Reliance:
    """How far one word leads the victim to one class."""

    word: str
    side: Side
    answer: int
    #: The texts of the sample that have the word and got this answer.
    texts: int
    hidings: list[Hiding]

    @property
    def saliency(self) -> float:
        """The mean over the texts in which the word was hidden."""
        return sum(one.saliency for one in self.hidings) / len(self.hidings)

    @property
    def strength(self) -> float:
        """The saliency, lowered where it rests on few texts."""
        return self.saliency * len(self.hidings) / (len(self.hidings) + _DOUBT)

    @property
    def decides(self) -> int:
        return sum(one.decides for one in self.hidings)

    @property
    def misleads(self) -> int:
        return sum(one.misleads for one in self.hidings)


def reliances(probe: Probe) -> tuple[list[Reliance], Measured]:
    """The words that the queries reached, the strongest first, and the victim's answers."""
    chosen, spare = [], probe.spare_queries
    for side, word, answer in _candidates(probe):
        having = [pair for pair in probe.places[side, word].items() if pair[0].answer == answer]
        versions = [
            Version(read, side, [Edit(index, HIDDEN) for index in indices])
            for read, indices in having[:MOST_TEXTS]
        ]
        if (spare := spare - len(versions)) < 0:
            break
        chosen.append((Reliance(word, side, answer, len(having), []), versions))
    measured = probe.ask("Hiding words", [one for _, versions in chosen for one in versions])
    answers = iter(probabilities_in(measured))
    for reliance, versions in chosen:
        for version in versions:
            if scores := next(answers):
                drop = version.read.probabilities[reliance.answer] - scores[reliance.answer]
                reliance.hidings.append(Hiding(version, drop, sole_class(scores)))
    _mark_fragile([reliance for reliance, _ in chosen])
    found = [reliance for reliance, _ in chosen if len(reliance.hidings) >= FEWEST_TEXTS]
    return sorted(found, key=lambda reliance: -reliance.strength), measured


def _mark_fragile(found: list[Reliance]) -> None:
    """Mark the hidings in texts that almost any change would tip, for which no word is to blame."""
    hidings = [one for reliance in found for one in reliance.hidings]
    tried = Counter(one.version.read for one in hidings)
    tipped = Counter(one.version.read for one in hidings if one.decides)
    for reliance in found:
        for place, one in enumerate(reliance.hidings):
            read = one.version.read
            is_fragile = 2 * (tipped[read] - one.decides) > tried[read] - 1
            reliance.hidings[place] = one._replace(is_fragile=is_fragile)


def _candidates(probe: Probe) -> list[tuple[Side, str, int]]:
    """Each recurring word with a class, first those that go with that answer most clearly.

    A word that decides the answer also goes with it, so a few queries reach such words first.
    """
    answers = Counter(read.answer for read in probe.read)
    clearness: dict[tuple[Side, str, int], float] = {}
    for (side, word), texts in probe.places.items():
        for answer, count in Counter(read.answer for read in texts).items():
            if count >= FEWEST_TEXTS:
                share = answers[answer] / (len(probe.read) + 1)
                expected = len(texts) * share
                clearness[side, word, answer] = (count - expected) / sqrt(expected * (1 - share))
    return sorted(clearness, key=lambda candidate: -clearness[candidate])
