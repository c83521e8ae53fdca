"""Whether the search for weak slices, and the intervals of accuracy, keep their promises."""

import numpy as np
import pandas as pd

from benchmarks.markdown import show_table
from wordfoil.analysis.data.slices import slice_texts
from wordfoil.analysis.stats.accuracy import Accuracy
from wordfoil.analysis.stats.weak_slices import weak_slices
from wordfoil.analysis.stats.weighted import class_weights, paired_change
from wordfoil.languages.language import load_language

STUDIES = 2000
MOST_FALSE_POSITIVES, LEAST_COVERAGE = 0.065, 0.93
#: Each size of study, with its number of attackers.
SIZES = ((100, 0), (500, 1), (2000, 0), (2000, 3))
#: The studies of one size share so many files of texts, which take the longest to make.
FILES = 10
#: A class of 10% on which the victim is weaker, in a sample that is drawn evenly.
CLASS_SIZES, RIGHT, FLIPPED = {0: 9000, 1: 1000}, np.array([0.9, 0.6]), np.array([0.4, 0.8])


def file_of_texts(size, rng):
    """Texts in three uneven classes, with overlapping, numeric, sparse and useless columns."""
    topic = np.minimum(rng.geometric(0.15, size), 25)
    columns = pd.DataFrame(
        {
            "topic": [f"topic {number}" for number in topic],
            "area": [f"area {number // 4}" for number in topic],
            "source": rng.choice(["web", "mail", "app"], size, p=[0.7, 0.2, 0.1]),
            "stars": rng.integers(1, 6, size).astype(str),
            "price": rng.lognormal(3, 1, size).round(2).astype(str),
            "row": np.arange(size).astype(str),
        }
    )
    return pd.DataFrame(
        {
            "text": ["word " * length for length in rng.integers(3, 60, size)],
            "context": None,
            "label": rng.choice(3, size, p=[0.6, 0.3, 0.1]),
            "columns": columns.to_dict("records"),
        }
    )


def errors_of(wrong, attackers, rng):
    """The victim's mistakes, and attackers' flips of the rest. Some texts are easy for all."""
    ease = rng.beta(2, 2, len(wrong))
    flips = {
        str(n): np.where(wrong, np.nan, rng.random(len(wrong)) < ease) for n in range(attackers)
    }
    return {None: wrong.astype(float), **flips}


def measure_slices(size, attackers, studies=STUDIES):
    """The shares of studies that report a slice where none is weak, and only a planted one."""
    rng, rows = np.random.default_rng(size + attackers), []
    for _ in range(FILES):
        slices = slice_texts(file_of_texts(size, rng), "abc", load_language()).slices
        planted = next(one for one in slices if one.value == "mail")
        chances = np.full(size, 0.15)
        chances[planted.rows] = 0.35
        for _ in range(studies // FILES):
            false, _ = weak_slices(slices, errors_of(rng.random(size) < 0.15, attackers, rng))
            found, _ = weak_slices(slices, errors_of(rng.random(size) < chances, attackers, rng))
            rows.append(
                (bool(false), [one.slice.value == planted.value for one in found] == [True])
            )
    return np.mean(rows, axis=0)


def measure_accuracy(size, studies=STUDIES):
    """The coverage of both accuracies, and the false positives between two equal victims."""
    rng, rows = np.random.default_rng(size), []
    shares = np.array(list(CLASS_SIZES.values())) / sum(CLASS_SIZES.values())
    truths = shares @ RIGHT, shares @ (RIGHT * (1 - FLIPPED))
    labels = np.arange(size) % 2
    texts = pd.DataFrame({"text_id": np.arange(size), "label": labels, "prediction": np.nan})
    weights = class_weights(texts["label"], CLASS_SIZES)
    for _ in range(studies):
        right = rng.random(size) < RIGHT[labels]
        accuracy = Accuracy(texts.assign(right=right), CLASS_SIZES)
        attacked = texts.assign(success=rng.random(size) < FLIPPED[labels])[right]
        found = accuracy.before.interval(), accuracy.under_attack(attacked[: size // 3]).interval()
        # As accurate over all texts, by being worse on the large class and better on the small.
        other = rng.random(size) < (RIGHT + np.array([-0.03, 0.27]))[labels]
        p = paired_change(right.astype(float), other.astype(float), weights)["p"]
        covered = (
            one["low"] <= true <= one["high"] for one, true in zip(found, truths, strict=True)
        )
        rows.append((*covered, p < 0.05))
    return np.mean(rows, axis=0)


def check_slices():
    """Show the table of slices, and return whether few studies with no weakness report one."""
    found = {size: measure_slices(*size) for size in SIZES}
    show_table(
        "Texts|Attackers|Reports a slice where none is weak, %|Reports just the planted one, %",
        [(*size, *(f"{100 * share:.1f}" for share in own)) for size, own in found.items()],
    )
    return all(false <= MOST_FALSE_POSITIVES for false, _ in found.values())


def check_accuracy():
    """Show the table of accuracies, and return whether every figure is within its limit."""
    found = {size: measure_accuracy(size) for size in (60, 400)}
    show_table(
        "Sample|Accuracy covered, %|Under attack covered, %|Equal victims differ, %",
        [(size, *(f"{100 * share:.1f}" for share in own)) for size, own in found.items()],
    )
    return all(
        min(covered) >= LEAST_COVERAGE and false <= MOST_FALSE_POSITIVES
        for *covered, false in found.values()
    )
