"""Simulated studies of a measure such as the naturalness lost, put to the report's tests of means.

Every value is the sum of normal parts for its text, its worker if it has one, and itself.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from wordfoil import analysis
from wordfoil.analysis.stats.cell_means import SHARED, mean_interval
from wordfoil.report.topics.differences import naturalness_model
from wordfoil.study.storage.tables import ORIGINAL

#: The SDs of those parts. Workers make up 25% of the variance of people's values.
TEXTS, WORKERS, OWN = 0.7, 0.7, 1.0
TEXTS_EACH, RATINGS_EACH = 4, 3
#: How far apart the attackers are, and how two measures correlate, where a truth is to be covered.
GAP, CORRELATION = 0.5, 0.4
FALSE, COVERED, PUBLISHED = "False positives", "Truth covered", "False positives as published"
_FACTORS = ["attacker", "success"]


def examples(workers, both_people, rng):
    """Two attackers on the same texts, who do not differ in ``y`` or in the independent ``z``."""
    count = workers * TEXTS_EACH
    who = np.concatenate([rng.permutation(count) // TEXTS_EACH + n * workers for n in (0, 1)])
    frame = pd.DataFrame(
        {
            "attacker": np.repeat(["a", "b"], count),
            "text_id": np.tile(np.arange(count), 2),
            "worker": np.where(both_people | (who < workers), who, np.nan),
            "success": rng.random(2 * count) < 0.5,
        }
    )
    for name in "yz":
        frame[f"{name}_of_text"] = rng.normal(0, TEXTS, count)[frame["text_id"]]
        frame[name] = (
            frame[f"{name}_of_text"]
            + np.where(frame["worker"].notna(), rng.normal(0, WORKERS, 2 * workers)[who], 0)
            + rng.normal(0, OWN, len(frame))
        )
    return frame


def false_positives(frame):
    """Whether each test finds a difference between attackers that do not differ."""
    anova = analysis.anova(frame, "y", _FACTORS)["p"]
    model = analysis.mixed_model(frame, "y", _FACTORS, SHARED)
    (pair,) = analysis.effect_sizes(frame, "y", alpha=0.05).itertuples()
    return {
        **{f"ANOVA: {term}": p < 0.05 for term, p in anova.items()},
        "Mixed model: attacker": model.tests["p"]["attacker"] < 0.05 if model else np.nan,
        "Star on the paired d": not pair.paired_low <= 0 <= pair.paired_high,
    }


def as_published(frame):
    """Whether the ANOVA that treats examples as independent finds a difference."""
    return {"ANOVA: attacker": analysis.anova(frame, "y", _FACTORS, []).iloc[0]["p"] < 0.05}


def coverage(frame):
    """Whether each 95% interval holds the truth."""
    crowds = frame.groupby("attacker")["worker"].count().gt(0).sum()
    pooled_sd = np.sqrt(TEXTS**2 + OWN**2 + crowds * WORKERS**2 / 2)
    paired_sd = np.sqrt(2 * OWN**2 + crowds * WORKERS**2)
    apart = frame.assign(y=frame["y"] + np.where(frame["attacker"] == "a", GAP, 0))
    (pair,) = analysis.effect_sizes(apart, "y", alpha=0.05).itertuples()
    related = CORRELATION * frame["y"] + np.sqrt(1 - CORRELATION**2) * frame["z"]
    r = analysis.pearson(frame.assign(z=related), "y", "z")
    people = frame[frame["attacker"] == "a"]
    low, high = mean_interval(0.5 + people["y"] / 20, people[list(SHARED)])
    return {
        "Paired d": pair.paired_low <= GAP / paired_sd <= pair.paired_high,
        "Unpaired d": pair.low <= GAP / pooled_sd <= pair.high,
        "Correlation": r["low"] <= CORRELATION <= r["high"],
        "People's mean, as of BODEGA": low <= 0.5 <= high,
    }


def on_single_ratings(frame, rng):
    """Whether the mixed model of naturalness finds a difference, and whether it covers a mean.

    Of every third original, both attackers made the same text, and so share its ratings.
    """
    count = frame["text_id"].nunique()
    same = (frame["attacker"] == "b") & (frame["text_id"] % 3 == 0)
    made = frame.assign(item_id=count + frame.index.where(~same, frame["text_id"]), success=True)
    # An original has its text's part, which both attackers' values hold too, and one of its own.
    originals = pd.DataFrame({"item_id": range(count), "text_id": range(count), "source": ORIGINAL})
    originals["y"] = frame["y_of_text"][:count] + rng.normal(0, OWN, count)
    items = pd.concat([originals, made[~same].assign(source="example")], ignore_index=True)
    ratings = items.loc[items.index.repeat(RATINGS_EACH)].reset_index(drop=True)
    raters = rng.integers(count // 2, size=len(ratings))
    noise = rng.normal(0, 0.5, count // 2)[raters] + rng.normal(0, OWN, len(ratings))
    model = naturalness_model(ratings.assign(rater=raters, value=ratings["y"] + noise), made)
    if model is None:
        return np.nan, np.nan
    cell = model.cells.iloc[0]
    return model.tests["p"]["attacker"] < 0.05, cell["low"] <= 0 <= cell["high"]


def one_study(workers, both_people, number):
    """Whether each thing happens in the study of this number, by its kind and its name."""
    rng = np.random.default_rng([workers, number])
    frame = examples(workers, both_people, rng)
    differs, covered = on_single_ratings(frame, rng)
    found = {
        FALSE: false_positives(frame) | {"Mixed model of ratings: attacker": differs},
        COVERED: coverage(frame) | {"Mixed model of ratings: a mean": covered},
        PUBLISHED: as_published(frame),
    }
    return {(kind, name): hit for kind, own in found.items() for name, hit in own.items()}


def measure(workers, both_people, studies):
    """The share of studies in which each thing happens. They are spread over all cores."""
    # The matrices are small, so further threads in a process would only slow the others.
    with ProcessPoolExecutor(initializer=threadpool_limits, initargs=(1,)) as pool:
        rows = list(pool.map(partial(one_study, workers, both_people), range(studies)))
    return pd.DataFrame(rows).astype(float).mean()
