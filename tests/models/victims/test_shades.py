"""The scale of the colours."""

import numpy as np

from wordfoil.models.victims.saliency import no_word_matters, shades


def test_shades_follow_the_largest_effect_and_noise_stays_faint():
    assert shades(np.array([2, -1, 0.3, 0.2, 0])) == [3, -2, 1, 0, 0]
    assert shades(np.array([0.15, 0.09, -0.09])) == [3, 1, -1]
    assert shades(np.array([0.08, -0.001])) == [1, 0]
    assert shades(np.zeros(0)) == []


def test_that_no_word_matters_must_be_known():
    assert no_word_matters(np.array([0.09, -0.09]), margin=2)
    for effects, margin in ([0, -0.1], 2), ([0, np.nan], 2), ([], 2), ([0.09], 0.05):
        assert not no_word_matters(np.array(effects), margin)
