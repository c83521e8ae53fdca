"""A victim's accuracy on the originals, and what is left of it under an attack."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from wordfoil.analysis.data.verdicts import UNRATED
from wordfoil.analysis.stats.weighted import Share, class_weights, weighted_share

#: There is no estimate if the classes that a sample lacks hold more than this share of the texts.
_MOST_UNSEEN = 0.05


@dataclass(frozen=True)
class Accuracy:
    """A victim's answers on a sample of originals, from which its accuracy is estimated."""

    #: A row for each original, with its ``text_id``, its ``label``, the victim's ``answer`` and
    #: whether that is ``right``. None was chosen for being right.
    answers: pd.DataFrame
    #: How many texts of each class the sample stands for.
    class_sizes: Mapping[int, float]

    def of_class(self, label: int) -> "Accuracy":
        return Accuracy(self.answers[self.answers["label"] == label], {label: 1})

    @cached_property
    def before(self) -> Share:
        """The accuracy on the originals, in which each class weighs as much as its size."""
        return _over_classes(self.answers, self.answers["right"], self.class_sizes)

    @property
    def is_weighted(self) -> bool:
        """Whether the classes have other proportions in the sample than in what it stands for."""
        weights = class_weights(self.answers["label"], self.class_sizes)
        return bool(len(weights) and weights.max() > weights.min() * (1 + 1e-9))

    @property
    def commonest_share(self) -> float:
        """The accuracy of a victim that always answers with the largest class."""
        return max(self.class_sizes.values()) / sum(self.class_sizes.values())

    def under_attack(
        self, examples: pd.DataFrame, target: int | None = None, valid: bool = False
    ) -> Share:
        """The share of originals that the victim gets right both as they are and once attacked.

        It is the accuracy times the share of one attacker's ``examples`` that the victim
        withstood, so the attack need not have covered the sample. Texts of its ``target`` class
        are left alone. With ``valid``, only the share of successes that raters confirm counts.
        """
        recall = self.answers.groupby("label")["right"].mean()
        right = {label: size * recall.get(label, 0) for label, size in self.class_sizes.items()}
        open_to_attack = {label: size for label, size in right.items() if size and label != target}
        if not open_to_attack:
            return self.before
        examples = examples[examples["label"].isin(open_to_attack)]
        lost = _over_classes(
            examples, examples["success"] if valid else is_lost(examples), open_to_attack
        )
        if valid and lost.rate:
            lost = lost.times(_confirmed(examples, open_to_attack))
        exposed = sum(open_to_attack.values()) / sum(right.values())
        return self.before.times(Share(1 - lost.rate * exposed, lost.size))


def is_lost(examples: pd.DataFrame) -> pd.Series:
    """Whether the victim is wrong on each example, as it can be where an attack missed its aim."""
    return examples["success"] | (
        examples["prediction"].notna() & (examples["prediction"] != examples["label"])
    )


def _over_classes(rows: pd.DataFrame, hits: pd.Series, sizes: Mapping[int, float]) -> Share:
    """The share of hits with each class weighted by its size, unless too much of them is unseen."""
    seen = set(rows["label"])
    unseen = sum(size for label, size in sizes.items() if label not in seen)
    if unseen > _MOST_UNSEEN * sum(sizes.values()):
        return Share()
    return weighted_share(rows, hits, class_weights(rows["label"], sizes))


def _confirmed(examples: pd.DataFrame, sizes: Mapping[int, float]) -> Share:
    """The share of the rated successes that are valid."""
    weights = class_weights(examples["label"], sizes)
    rated = (examples["success"] & (examples["verdict"] != UNRATED)).to_numpy()
    return weighted_share(examples[rated], examples["valid"][rated], weights[rated])
