"""Estimates from a rated sample, and the interval of raters' agreement."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from benchmarks import calibration_of_samples as simulated
from wordfoil import analysis
from wordfoil.analysis.stats.agreement import agreement

#: One attacker's examples: three valid successes, three invalid ones, and four failures.
VALID, SUCCESS = np.arange(10) < 3, np.arange(10) < 6


def rated_on(rows, attacker="a", strata="1"):
    rated = np.isin(range(10), rows)
    return pd.DataFrame(
        {
            "attacker": attacker,
            "text_id": range(10),
            "success": SUCCESS,
            "valid": VALID & rated,
            "verdict": np.where(rated, np.where(VALID, "match", "mismatch"), "unrated"),
            "stratum": strata,
            "queries": range(10, 110, 10),
            "first_flip": np.nan,
        }
    )


def test_the_estimates_of_all_possible_samples_average_to_the_truth():
    frames = [rated_on(rows, str(rows)) for rows in combinations(range(6), 2)]
    examples = pd.concat([*frames, rated_on(range(10), "all", None)])
    rates = analysis.success_rates(examples)
    assert rates["valid_success_rate"].mean() == pytest.approx(0.3)
    assert rates["estimated"].sum() == len(frames)
    curves = analysis.success_by_budget(examples, [20, 100], charge_probes=True, valid=True)
    assert curves.mean(axis=1).tolist() == pytest.approx([0.2, 0.3])
    # Two valid successes out of two do not make every success valid for certain.
    lucky = rates.loc["(0, 1)"]
    assert lucky["valid_success_rate"] == 0.6 and lucky["valid_success_low"] < 0.3
    assert lucky["queries_per_valid_success"] == pytest.approx(55 / 0.6)


def test_successes_alone_give_what_rating_everything_gives():
    examples = pd.concat([rated_on(range(6)), rated_on(range(10), "b", None)])
    rates = analysis.success_rates(examples).filter(regex="^valid_success_|^queries")
    assert rates.loc["a"].tolist() == pytest.approx(rates.loc["b"].tolist())
    (test,) = analysis.compare_rates(examples, "valid_success").itertuples()
    assert (test.texts, test.difference, test.p) == (10, 0, 1)


def test_each_stratum_stands_for_itself_and_no_rating_gives_no_rate():
    rate = "valid_success_rate"
    layered = rated_on([0, 1, 3], strata=["all"] * 2 + ["1"] * 8)
    assert analysis.success_rates(layered)[rate].item() == 0.2
    unrated = pd.concat([rated_on([7, 8]), rated_on(range(6), "b")])
    assert analysis.success_rates(unrated)[rate].isna().tolist() == [True, False]
    assert analysis.compare_rates(unrated, "valid_success")["p"].isna().all()
    assert list(analysis.success_by_budget(unrated, [50], True, valid=True)) == ["b"]


def test_a_small_sample_keeps_the_promise_of_its_intervals():
    pair, design = simulated.PAIRS["Two algorithms"], simulated.Batch(200, 20, True)
    false, *covered = simulated.measure(pair, design, studies=400)
    assert false < 0.08 and all(0.92 < share < 0.995 for share in covered)


def test_versions_of_one_original_add_little_to_what_is_known_of_agreement():
    rng = np.random.default_rng(0)
    values = (rng.normal(size=(40, 1)) + rng.normal(0, 0.6, (40, 3)) > 0).ravel().astype(int)
    once = pd.DataFrame({"criterion": "q", "text_id": np.arange(120) // 3, "value": values})
    copies = pd.concat(once.assign(item_id=once["text_id"] + 40 * n) for n in range(4))

    def width(ratings):
        found = agreement(ratings).loc["q"]
        assert found["low"] < found["alpha"] < found["high"]
        return found["high"] - found["low"]

    assert width(copies) > 1.7 * width(copies.assign(text_id=copies["item_id"]))
    unanimous = agreement(copies.assign(value=copies["text_id"] % 2)).loc["q"]
    assert 0.9 < unanimous["low"] < unanimous["high"] == unanimous["alpha"] == 1
