"""The BODEGA score (Przybyła et al.): confusion × semantic × character."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

import regex
from rapidfuzz.distance import Levenshtein

from wordfoil.models.helpers.similarity import Similarity

# BODEGA's own rule would cut the words of Hindi or Thai at each of their vowel marks.
_TOKEN = regex.compile(
    r"(?:[\p{L}\p{N}_](?:(?<![\p{Latin}\p{Common}])[\p{M}\u200c\u200d]+)?)+|[^\p{L}\p{N}_\s]+"
)
_SENTENCE_END = regex.compile(
    r"(?<=[.!?؟۔।][\"'”’)]?)\s+|(?<=[。！？][”」』）]?)(?![。！？”」』）])|<br\s*/?>|\n"
)


@dataclass(frozen=True)
class Bodega:
    """The three parts of one example's BODEGA score, each from 0 to 1."""

    confusion: float
    semantic: float
    character: float

    @property
    def score(self) -> float:
        return self.confusion * self.semantic * self.character


def bodega_scores(
    examples: Sequence[tuple[str, str, bool]], similarity: Similarity
) -> list[Bodega]:
    """The score's parts for each (original, changed text, whether the victim's class changed)."""
    semantic = semantic_scores([(before, after) for before, after, _ in examples], similarity)
    return [
        Bodega(float(flipped), meaning, character_score(before, after))
        for (before, after, flipped), meaning in zip(examples, semantic, strict=True)
    ]


def character_score(original: str, changed: str) -> float:
    """1 − Levenshtein distance / the longer length, in lower case and with spacing normalised."""
    return Levenshtein.normalized_similarity(
        _normalised(original).lower(), _normalised(changed).lower()
    )


def semantic_scores(pairs: Sequence[tuple[str, str]], similarity: Similarity) -> list[float]:
    """For each (original, changed), the mean similarity of its sentences, each clipped to [0, 1].

    Each original sentence is compared with the changed one that is nearest in characters.
    """
    aligned = [_aligned(original, changed) for original, changed in pairs]
    scores = iter(similarity.scores([pair for sentences in aligned for pair in sentences]))
    return [
        fmean(min(max(score, 0.0), 1.0) for score in islice(scores, len(sentences)))
        for sentences in aligned
    ]


def _aligned(original: str, changed: str) -> list[tuple[str, str]]:
    """Each sentence of the original, with the changed sentence that is spelled most alike."""
    others = _sentences(changed)
    lowered = [other.lower() for other in others]
    pairs = []
    for sentence in _sentences(original):
        closeness = [Levenshtein.normalized_similarity(sentence.lower(), o) for o in lowered]
        pairs.append((sentence, others[closeness.index(max(closeness))]))
    return pairs


def _sentences(text: str) -> list[str]:
    return [s for part in _SENTENCE_END.split(text) if (s := _normalised(part))] or [""]


def _normalised(text: str) -> str:
    return " ".join(_TOKEN.findall(text))
