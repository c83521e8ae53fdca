"""Tests of means whose rows share texts or workers, against the classical tests that they equal."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from benchmarks import calibration_of_means as simulation
from wordfoil import analysis
from wordfoil.analysis.stats.cell_means import mean_interval
from wordfoil.report.topics.differences import naturalness_model
from wordfoil.study.storage.tables import ORIGINAL


def on_the_same_texts(values):
    """A row of ``values`` for each attacker, and a column for each text."""
    rows = [("abc"[a], text, y) for (a, text), y in np.ndenumerate(values)]
    return pd.DataFrame(rows, columns=["attacker", "text_id", "y"])


@pytest.fixture
def values():
    random = np.random.default_rng(5)
    return random.normal([[0.7], [0], [0.2]], [[1], [0.4], [2]], (3, 14)) + random.normal(0, 2, 14)


def test_two_algorithms_get_the_paired_t_test(values):
    frame, paired = on_the_same_texts(values[:2]), stats.ttest_rel(*values[:2])
    test = analysis.anova(frame, "y", ["attacker"]).loc["attacker"]
    assert test["F"] == approx(stats.f_oneway(*values[:2]).statistic)
    assert (test["F_adjusted"], test["df_error_adjusted"], test["p"]) == approx(
        (paired.statistic**2, 13, paired.pvalue)
    )
    (pair,) = analysis.effect_sizes(frame, "y", alpha=paired.pvalue).itertuples()
    assert (pair.pairs, pair.paired_d) == (14, approx(paired.statistic / np.sqrt(14)))
    assert (pair.low, pair.paired_low) == approx((0, 0), abs=1e-6)


def test_three_algorithms_get_the_greenhouse_geisser_test(values):
    rest = values - values.mean(axis=0)
    covariance = np.cov(rest)
    f = 14 * np.sum(rest.mean(axis=1) ** 2) / covariance.trace()
    df = covariance.trace() ** 2 / np.sum(covariance**2)
    test = analysis.anova(on_the_same_texts(values), "y", ["attacker"]).loc["attacker"]
    assert list(test[["F_adjusted", "df_adjusted", "df_error_adjusted"]]) == approx(
        [f, df, 13 * df]
    )


def test_two_conditions_get_welchs_test_of_their_workers_means():
    random, worker = np.random.default_rng(6), np.arange(44) // 4
    y = random.normal(0, 2, 11)[worker] + random.normal(0, 0.3, 44)
    frame = pd.DataFrame({"attacker": worker < 4, "worker": worker, "y": y})
    means = frame.groupby("worker")["y"].mean()
    welch = stats.ttest_ind(means[:4], means[4:], equal_var=False)
    assert analysis.anova(frame, "y", ["attacker"])["p"]["attacker"] == approx(welch.pvalue)
    assert analysis.anova(frame, "y", ["attacker"], [])["df_error_adjusted"]["attacker"] == 42


def test_one_worker_gives_an_f_and_a_d_but_no_p_and_no_interval(values):
    frame = on_the_same_texts(values[:2]).assign(worker=["w"] * 14 + [None] * 14)
    test = analysis.anova(frame, "y", ["attacker"]).iloc[0]
    pair = analysis.effect_sizes(frame, "y").iloc[0]
    assert pd.notna([test["F"], pair["d"], pair["paired_d"]]).all()
    assert pd.isna([test["p"], pair["low"], pair["paired_low"]]).all()


def test_a_cell_of_one_example_is_not_taken_for_certain(values):
    frame = on_the_same_texts(values[:1] / 100).assign(success=True)
    both = pd.concat([frame, frame.assign(attacker="b", y=frame["y"] + 1e-6 * values[1])])
    lone = pd.DataFrame({"attacker": ["c"], "text_id": 0, "y": frame["y"].quantile(0.75)})
    assert analysis.anova(pd.concat([both, lone]), "y", ["attacker"])["p"]["attacker"] > 0.3


def test_a_constant_gap_is_not_tested_against_rounding_error():
    frame = on_the_same_texts(np.log([[1, 2, 3], [3, 6, 9]]))
    pair = analysis.effect_sizes(frame, "y").iloc[0]
    assert pair["d"] < 0 and pd.isna([pair["low"], pair["paired_d"]]).all()
    assert pd.isna(analysis.anova(frame, "y", ["attacker"])["p"]["attacker"])


def test_an_enormous_d_is_as_uncertain_as_its_sd(values):
    frame = on_the_same_texts(values[:2] + np.array([[1e8], [0]]))
    pair = analysis.effect_sizes(frame, "y", alpha=0.05).iloc[0]
    ends = pair["paired_d"] * np.sqrt(stats.chi2.ppf([0.025, 0.975], 13) / 13)
    assert [pair["paired_low"], pair["paired_high"]] == approx(ends, rel=1e-2)


def test_a_text_counts_once_in_the_paired_d(values):
    frame = on_the_same_texts(values[:2])
    once, again = (
        analysis.effect_sizes(rows, "y").filter(like="pair").iloc[0]
        for rows in (frame, pd.concat([frame, frame[:3]]))
    )
    assert list(again) == approx(list(once))


def test_copies_of_rows_do_not_narrow_a_correlation_or_a_mean(values):
    frame = pd.DataFrame({"x": values[0], "y": values[1], "text_id": range(14)})
    copies = frame.loc[frame.index.repeat(6)]
    ours, independent = (analysis.pearson(copies, "x", "y", groups) for groups in (None, []))
    assert ours["r"] == approx(independent["r"]) and ours["low"] < independent["low"] - 0.03
    shares = 0.5 + copies["x"] / 20
    students = stats.ttest_1samp(shares[::6], 0).confidence_interval()
    assert mean_interval(shares, copies[["text_id"]]) == approx(tuple(students))


def test_false_positives_stay_rare_where_the_published_anova_fails():
    random = np.random.default_rng(7)
    frames = [simulation.examples(10, True, random) for _ in range(300)]
    ours, published = (
        np.mean([analysis.anova(f, "y", ["attacker"], groups)["p"].iloc[0] < 0.05 for f in frames])
        for groups in (None, [])
    )
    assert ours < 0.07 and published > 0.09


@pytest.mark.parametrize(("each", "raters"), [(1, 8), (3, 12), (3, 10_000)])
@pytest.mark.parametrize("same", [30, 60])
def test_attackers_who_made_the_same_texts_keep_their_true_gap(each, raters, same):
    """On ``same`` of 60 texts both made one text, and on the others b lost 2 points more."""
    random, texts = np.random.default_rng(8), np.arange(60)
    of_b = np.where(texts < same, texts + 60, texts + 120)
    examples = pd.DataFrame(
        {"attacker": np.repeat(["a", "b"], 60), "text_id": [*texts] * 2, "success": True}
    ).assign(worker=None, item_id=np.r_[texts + 60, of_b].astype(float))
    items = np.unique([*texts, *examples["item_id"]]).astype(int)
    item = items.repeat(each)
    quality = np.array([5, 4, 2]).repeat(60) + random.normal(0, 0.4, 180)
    ratings = pd.DataFrame(
        {
            "item_id": item,
            "text_id": item % 60,
            "source": np.where(item < 60, ORIGINAL, "example"),
            "rater": random.integers(raters, size=len(item)),
            "value": quality[item] + random.normal(0, 0.3, len(item)),
        }
    )
    scores = examples["item_id"].map(ratings.groupby("item_id")["value"].mean())

    model = naturalness_model(ratings, examples)

    a, b = model.cells["estimate"]
    assert b - a == approx(scores[:60].mean() - scores[60:].mean(), abs=0.04)
    assert model.n == len(ratings)
    # What b made is no evidence about a, so it cannot narrow the interval of a's mean.
    alone = naturalness_model(ratings, examples[:60])
    assert model.cells["se"][0] == approx(alone.cells["se"][0])
