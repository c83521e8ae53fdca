"""The tests between attackers, against values computed elsewhere and against simulation."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests

from benchmarks import calibration
from wordfoil import analysis
from wordfoil.analysis.stats.clustered import Outcomes, holm, paired_difference, rate_interval


def side(hits, workers=None):
    workers = None if workers is None else np.array(workers)
    return Outcomes(np.array(hits, float), np.arange(len(hits)), workers)


def discordant(wins, losses, alike):
    return (
        side([1] * wins + [0] * losses + [0] * alike),
        side([0] * wins + [1] * losses + [0] * alike),
    )


def test_holm_is_that_of_statsmodels_and_does_not_count_a_missing_test():
    p = np.array([0.04, 0.001, np.nan, 0.03, 0.7, 0.03])
    known = ~np.isnan(p)
    assert holm(p)[known] == approx(multipletests(p[known], method="holm")[1])
    assert np.isnan(holm(p)[2])


@pytest.mark.parametrize(("wins", "losses", "alike"), [(22, 34, 114), (5, 0, 7), (7, 1, 4)])
def test_two_algorithms_get_mcnemars_p_and_an_interval_that_agrees(wins, losses, alike):
    found = paired_difference(*discordant(wins, losses, alike))
    assert found["difference"] == approx((wins - losses) / (wins + losses + alike))
    assert found["p"] == approx(mcnemar([[alike, wins], [losses, 0]]).pvalue)
    assert found["p"] > 0.05 and found["low"] <= 0 < found["high"]


def test_a_difference_that_a_few_workers_made_is_not_clear():
    hits, machine = [1] * 20 + [0] * 20, side([0] * 40)
    by_many = paired_difference(side(hits, range(40)), machine)
    by_four = paired_difference(side(hits, np.arange(40) // 10), machine)
    assert by_many["p"] < 0.001 and by_four["p"] > 0.1
    assert by_many["difference"] == by_four["difference"] == 0.5


def test_the_error_is_close_to_that_of_a_regression_clustered_by_worker():
    random, workers = np.random.default_rng(1), np.arange(800) // 4
    people = random.random(800) < random.beta(1, 1, 200)[workers]
    machine = random.random(800) < 0.4
    found = paired_difference(side(people, workers), side(machine))
    fit = sm.OLS(1.0 * people - machine, np.ones(800)).fit(
        cov_type="cluster", cov_kwds={"groups": workers}
    )
    assert (found["high"] - found["low"]) / 2 == approx(1.96 * fit.bse[0], rel=0.06)


def test_one_worker_gives_a_difference_but_no_test_and_no_interval():
    alone = side([1, 1, 0, 1], [0] * 4)
    found = paired_difference(alone, side([0] * 4))
    assert found["difference"] == 0.75 and np.isnan([found["p"], *rate_interval(alone)]).all()


def test_a_text_counts_once_however_many_workers_had_it():
    people = Outcomes(np.array([1.0, 1, 1, 0]), np.array([0, 0, 0, 1]), np.arange(4))
    found = paired_difference(people, side([0, 0, 1]))
    assert (found["texts"], found["difference"]) == (2, 0.5)


def test_false_positives_and_coverage_hold_where_wilsons_interval_fails():
    false, difference, rate, wilson = calibration.measure(calibration.SUCCESS, 20, True, 600)
    assert false < 0.075 and min(difference, rate) > 0.92 and wilson < 0.85


@pytest.mark.parametrize("shared", ["workers", "texts"])
def test_copies_of_examples_do_not_narrow_a_rates_interval(shared):
    hits = pd.Series([True] * 12 + [False] * 18)
    copies = hits.repeat(5)
    once = analysis.proportion(hits)
    again = analysis.proportion(copies, **{shared: copies.index.to_series()})
    assert once["low"] - 0.02 < again["low"] < once["low"] < analysis.proportion(copies)["low"]


def test_an_unknown_outcome_is_named():
    with pytest.raises(ValueError, match="not 'valid'"):
        analysis.compare_rates(pd.DataFrame(), "valid")
