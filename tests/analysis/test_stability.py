"""The estimate of how often a verdict would change with other raters."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from benchmarks.stability import CROWDS, estimates, truth
from wordfoil.analysis.stats.stability import chance_of_change, fit_votes


@pytest.mark.parametrize("crowd", CROWDS)
def test_the_estimate_is_near_what_other_raters_would_do(crowd):
    chance = np.random.default_rng(1)
    found = estimates(crowd(chance, 4000, 3), 1, None)
    assert found == approx([truth(crowd, raters, chance) for raters in (1, 3)], abs=0.035)


def test_raters_who_always_agree_change_nothing():
    split = np.repeat([[1.0], [-1.0]] * 50, 3, axis=1)
    assert estimates(split, None)[0] < 0.005
    assert estimates(np.full((50, 3), 2.0), None, 9) == approx([0, 0])
    assert estimates(np.zeros((50, 3)), None, 9) == approx([0, 0])


def test_a_second_criterion_and_uneven_numbers_of_ratings_count():
    chance = np.random.default_rng(2)
    texts = pd.Series(np.repeat(np.arange(3000), [1, 3, 5] * 1000))
    coins = [fit_votes(pd.Series(chance.choice([-1.0, 1.0], len(texts))), texts) for _ in range(2)]
    # A text passes two tosses of a coin a quarter of the time.
    assert chance_of_change(coins).mean() == approx(2 * 0.25 * 0.75, abs=0.03)
