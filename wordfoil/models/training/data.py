"""What is learned from, and what is held out."""

import random
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordfoil.errors import WordfoilError
from wordfoil.models.victims.victim import Input


class Sample(NamedTuple):
    """A labelled text for training."""

    shown: Input
    label: int
    #: For an adversarial example, the text that it was made from.
    original: Input | None = None


@dataclass(frozen=True)
class Split:
    """The texts to train on, the texts to measure on, and the adversarial examples to add."""

    labels: Sequence[str]
    texts: list[Sample]
    held_out: list[Sample]
    adversarial: list[Sample]
    #: Adversarial examples that were left out, since they would give a held-out text away.
    withheld: int


def identity(shown: Input) -> tuple[str, ...]:
    """A key that is equal for texts which differ only in case, spacing or Unicode form."""
    sides = (shown,) if isinstance(shown, str) else shown
    return tuple(" ".join(unicodedata.normalize("NFC", side).casefold().split()) for side in sides)


def split(
    labels: Sequence[str],
    texts: Sequence[Sample],
    adversarial: Sequence[Sample],
    share: float,
    seed: int,
) -> Split:
    """Hold out that share of each class's distinct texts, with all their copies.

    The draw ignores the adversarial examples, so a hardened model is measured on the same texts
    as its plain twin.
    """
    classes = {identity(sample.shown): sample.label for sample in texts}
    rng = random.Random(seed)
    held: set[tuple[str, ...]] = set()
    for label in range(len(labels)):
        own = [key for key, its_label in classes.items() if its_label == label]
        if len(own) > 1:
            held.update(rng.sample(own, min(max(round(share * len(own)), 1), len(own) - 1)))
    if not held:
        raise WordfoilError(
            "No class has two different texts, so none can be held out. Add texts, or name the "
            "labels' column with --label-column."
        )
    safe = [
        example
        for example in adversarial
        if held.isdisjoint(map(identity, (example.shown, example.original or example.shown)))
    ]
    return Split(
        labels=labels,
        texts=[sample for sample in texts if identity(sample.shown) not in held],
        held_out=[sample for sample in texts if identity(sample.shown) in held],
        adversarial=safe,
        withheld=len(adversarial) - len(safe),
    )
