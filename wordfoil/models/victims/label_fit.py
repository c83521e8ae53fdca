"""How the labels of some texts line up with what the victim says of those texts."""

import random
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from wordfoil.datasets.labels import are_unnamed, is_number, label_key
from wordfoil.datasets.texts import Texts
from wordfoil.models.victims.repeatability import check_repeatable, in_checking_order
from wordfoil.models.victims.verdicts import Row, top_classes
from wordfoil.models.victims.victim import Input, Victim, input_of
from wordfoil.progress import Progress, silent

SAMPLE = 100
_STEP = 10
_FEWEST_TO_MERGE = 3
#: On fewer texts, chance alone can make a poor victim seem to bear out another order.
FEWEST_TO_REFUTE = 20
#: A map is suggested if the victim is this far from chance towards perfect under it, and
#: preferred to the user's if it gains this much accuracy.
_CONVINCING, _FAR_BETTER = 0.6, 0.25


@dataclass(frozen=True)
class LabelFit:
    """A count of the classes that the victim gives to texts of each label."""

    #: For each label, how often the victim answered with each class.
    #: A tie that rules out some class still tells of the label, and counts for its first class.
    answers: dict[str, list[int]]
    #: The label of each text in the sample, and the classes that the victim put first.
    tops: list[tuple[str, list[int]]]

    @classmethod
    def of(cls, found: Texts, victim: Victim, progress: Progress = silent) -> Self:
        """The fit on a sample of the texts. It stops a victim whose answers vary."""
        rows = random.Random(0).sample(found.rows, min(SAMPLE, len(found.rows)))
        asked: dict[Input, Row] = {}
        scored = []
        for start in range(0, len(rows), _STEP):
            progress("Trying the victim", start, len(rows))
            some = rows[start : start + _STEP]
            inputs = [input_of(row.text, row.context) for row in some]
            for row, shown, score in zip(some, inputs, victim.probabilities(inputs), strict=True):
                asked[shown] = score
                scored.append((row.label, score))
        if victim.may_vary:
            check_repeatable(victim.name, victim.probabilities, in_checking_order(asked))
        return cls.of_scores(scored, found.labels(), len(victim.labels))

    @classmethod
    def of_scores(
        cls, scored: Iterable[tuple[str, Row]], labels: Iterable[str], classes: int
    ) -> Self:
        """The fit on texts whose label and probabilities are known already."""
        answers = {label: [0] * classes for label in sorted(labels)}
        tops = [(label, top_classes(row)) for label, row in scored]
        for label, top in tops:
            if 0 < len(top) < classes:
                answers[label][top[0]] += 1
        return cls(answers, tops)

    def accuracy(self, classes: Mapping[str, int]) -> float:
        """The share of texts that the victim gets right, among those whose labels have a class."""
        right = [top == [classes[label]] for label, top in self.tops if label in classes]
        return sum(right) / max(len(right), 1)

    def agreement(self, classes: Mapping[str, int]) -> float:
        """The share of the victim's ``answers`` that agree with this map of labels to classes."""
        asked = sum(sum(self.answers[label]) for label in classes)
        return sum(self.answers[label][index] for label, index in classes.items()) / max(asked, 1)

    def best(self) -> dict[str, int] | None:
        """The map of labels to classes that the victim's answers clearly support, or None."""
        from scipy.optimize import linear_sum_assignment

        if any(re.search("=.*,", label) for label in self.answers):  # no flag can spell it
            return None
        keys = sorted(set(map(label_key, self.answers)))
        counts = np.array(
            [
                np.sum([n for label, n in self.answers.items() if label_key(label) == key], 0)
                for key in keys
            ]
        )
        merges = len(keys) > counts.shape[1]
        chosen = counts.argmax(1) if merges else linear_sum_assignment(counts, maximize=True)[1]
        classes = {label: int(chosen[keys.index(label_key(label))]) for label in self.answers}
        chance = 1 / min(counts.shape)
        # Each label must be clear: the middle of a scale of stars is not.
        shares = counts[range(len(keys)), chosen] / counts.sum(1).clip(min=1)
        clear = len(set(chosen)) > 1 and shares.min() > chance
        # A stray label would be merged into whichever class its one text gets.
        if merges and (shares.min() < 0.75 or counts.sum(1).min() < _FEWEST_TO_MERGE):
            return None
        convincing = self.agreement(classes) >= chance + _CONVINCING * (1 - chance)
        return classes if clear and convincing else None

    def far_better(self, classes: Mapping[str, int]) -> dict[str, int] | None:
        """The best map of labels to classes, if it fits far better than this one."""
        best = self.best()
        gain = self.agreement(best) - self.agreement(classes) if best else 0
        return best if gain >= _FAR_BETTER else None

    def in_other_order(self, classes: Mapping[str, int]) -> dict[str, int] | None:
        """The far better map, if the labels are bare numbers, whose meaning was only assumed."""
        is_telling = len(self.tops) >= FEWEST_TO_REFUTE and all(map(is_number, classes))
        return self.far_better(classes) if is_telling else None

    def as_flag(self, classes: Mapping[str, int], names: Sequence[str], given: bool = False) -> str:
        """A phrase that gives the flag for this map of labels to classes, and its accuracy.

        ``given`` says that the names are not the victim's own, and may be in the wrong order.
        """
        labels = {label_key(label): index for label, index in classes.items()}
        if given and labels.keys() == set(map(label_key, names)) and not are_unnamed(names):
            option, value = "--labels", ",".join(sorted(names, key=lambda n: labels[label_key(n)]))
        else:
            written = [str(i) if re.search("[,=]", name) else name for i, name in enumerate(names)]
            pairs = (f"{label}={written[index]}" for label, index in classes.items())
            option, value = "--label-map", ",".join(pairs)
        flag = option + ("=" if value.startswith("-") else " ") + shlex.quote(value)
        return f"the victim gets {self.accuracy(classes):.0%} of a sample right with: {flag}"
