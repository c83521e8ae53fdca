"""A model that guesses an edit's effect on the victim, without any of the victim's answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import NDArray

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.recipes.frugal.lessons import Lessons
from wordfoil.languages.language import Language
from wordfoil.models.helpers.similarity import Encoder

Vector = NDArray[np.float64]

_MOODS = {"negative": -1, "neg": -1, "positive": 1, "pos": 1}
#: The lexicon's words below this say little.
_WEAKEST_POLARITY = 0.1
#: What a word's own weight is worth, beside its vector's along a direction of unit length.
_COUNTED = 0.16


@dataclass(frozen=True, eq=False)
class Surrogate:
    """A stand-in for the victim: one linear classifier on an encoder's vectors, one on words."""

    encoder: Encoder
    #: For each class, the way in which its texts lie.
    directions: Vector
    #: For a word, its weight for each class.
    weights: dict[str, Vector] = field(default_factory=dict)

    def leanings(self, job: Job, words: Sequence[str]) -> Vector:
        """How much each word, taken alone, speaks for the true class."""
        plain = [word.lower() for word in words]
        contrast = self._label_minus_rival(job)
        counted = [contrast @ self.weights[w] if w in self.weights else 0.0 for w in plain]
        direction = contrast @ self.directions
        direction /= np.linalg.norm(direction) or 1
        along = [vector @ direction for vector in job.once(self.encoder.vectors, plain)]
        return np.array(along) + _COUNTED * np.array(counted)

    def _label_minus_rival(self, job: Job) -> Vector:
        contrast = np.zeros(max(len(self.directions), len(job.original.probabilities)))
        contrast[[job.label, job.rival]] = 1, -1
        return contrast[: len(self.directions)]


def from_names(encoder: Encoder, names: Sequence[str], language: Language) -> Surrogate:
    """A surrogate without training texts: from a sentiment lexicon, or else the classes' names."""
    moods = [_MOODS.get(name.lower(), 0) for name in names]
    if not {-1, 1} <= set(moods) or not (polarities := language.polarities()):
        return Surrogate(encoder, np.array(encoder.vectors(names), dtype=float))

    from sklearn.linear_model import Ridge

    lexicon = {w: np.sign(p) for w, p in polarities.items() if abs(p) >= _WEAKEST_POLARITY}
    fitted = Ridge(alpha=30).fit(encoder.vectors(list(lexicon)), list(lexicon.values()))
    return Surrogate(encoder, np.outer(moods, fitted.coef_))


def from_lessons(encoder: Encoder, lessons: Lessons, language: Language) -> Surrogate:
    """A surrogate made of logistic regressions on the labelled texts."""
    from sklearn.feature_extraction.text import CountVectorizer

    texts, labels = zip(*lessons.texts, strict=True)
    directions = _coefficients(np.array(encoder.vectors(texts)), labels, freedom=3)
    counter = CountVectorizer(binary=True, analyzer=partial(_words, language))
    weights = _coefficients(counter.fit_transform(texts), labels, freedom=1)
    return Surrogate(
        encoder, directions, dict(zip(counter.get_feature_names_out(), weights.T, strict=True))
    )


def _words(language: Language, text: str) -> list[str]:
    # The empty word is in every text, so that there is a vocabulary whatever the texts hold.
    return ["", *(word.lower() for word in language.words(text))]


def _coefficients(features: object, labels: Sequence[int], freedom: float) -> Vector:
    from sklearn.linear_model import LogisticRegression

    rows = LogisticRegression(C=freedom, max_iter=500).fit(features, labels).coef_
    return np.vstack([-rows / 2, rows / 2] if len(rows) == 1 else rows).astype(float)
