"""How exact values correct an estimate, and how many of them it takes."""

import numpy as np
import pytest

from wordfoil.models.victims.refinement import Refinement, TrackRecord, refined
from wordfoil.models.victims.saliency import FLOOR, shades


def effects(seed, words=150):
    """A few strong effects among many weak ones, and noise of about their usual size."""
    rng = np.random.default_rng(seed)
    return 0.2 * rng.standard_t(3, words), 0.2 * rng.standard_normal(words)


def asked_for(guesses, truth):
    asked = []
    shifts, all_exact = refined(guesses, lambda index: asked.append(index) or truth[index])
    assert all_exact == (len(asked) == len(truth)) and len(set(asked)) == len(asked)
    assert list(shifts[asked]) == list(truth[asked])
    return asked, shifts


@pytest.mark.parametrize(("noisiness", "most_passes"), [(0.05, 7), (0.5, 50), (50, 150)])
def test_a_worse_estimate_costs_more_passes_and_ends_as_good(noisiness, most_passes):
    passes, near, signs, found = [], [], [], []
    for seed in range(20):
        truth, noise = effects(seed)
        asked, shifts = asked_for((truth + noisiness * noise) / (1 + noisiness), truth)
        passes.append(len(asked))
        near += list(abs(np.subtract(shades(shifts), shades(truth))) <= 1)
        signs += list((shifts * truth > 0)[abs(truth) >= FLOOR])
        found.append(len(np.intersect1d(*(np.argsort(-abs(one))[:5] for one in (truth, shifts)))))

    assert np.mean(passes) <= most_passes
    assert min(np.mean(near), np.mean(signs)) >= 0.9 and np.mean(found) >= 4


@pytest.mark.parametrize("seed", range(3))
def test_exact_values_correct_the_scale_and_the_offset_of_the_rest(seed):
    truth, _ = effects(seed)
    refinement = Refinement(guesses := truth / 3 + 0.05)
    assert refinement.least_sure()[0] == abs(guesses).argmax()
    for _ in range(20):
        refinement.learn(index := refinement.least_sure()[0], truth[index])

    rest = refinement.pending
    assert abs(refinement.shifts - truth)[rest].mean() < abs(guesses - truth)[rest].mean() / 4


@pytest.mark.parametrize("words", [0, 1, 20])
def test_a_sentence_is_made_exact(words):
    truth, _ = effects(0, words)
    assert len(asked_for(truth, truth)[0]) == words


def test_an_estimate_that_sees_nothing_is_not_believed():
    truth, _ = effects(0)
    assert len(asked_for(np.zeros(150), truth)[0]) > 100


def test_a_word_without_an_answer_is_not_asked_again_and_judges_nothing():
    refinement = Refinement(effects(0)[0], record := TrackRecord())
    refinement.learn(first := refinement.least_sure()[0], np.nan)
    assert first not in refinement.least_sure() and np.isfinite(refinement.shifts).all()
    assert not record.errors


def test_one_hopeless_text_does_not_spoil_a_long_record():
    record, (truth, _) = TrackRecord(), effects(0)
    for guesses in *[truth] * 19, np.zeros(150):
        refinement = Refinement(guesses, record)
        for index in refinement.least_sure()[:30]:
            refinement.learn(index, truth[index])
    assert not refinement.is_fit_to_show and Refinement(truth, record).is_fit_to_show
