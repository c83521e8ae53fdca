"""A Bayesian linear model of how much each edit lowers the victim's margin."""

from collections.abc import Sequence

import numpy as np

from wordfoil.attacks.recipes.frugal.surrogate import Vector

# The prior's standard deviations: of an edit's own effect, at least and for each unit of its
# word's weight and of its guessed gain; of what a word's substitutes share; and of the guesses'
# common scale. Then that of an answer, for effects do not quite add up.
_OWN, _BY_WEIGHT, _BY_GAIN, _SHARED, _SCALE, _NOISE = 0.12, 0.6, 0.5, 0.6, 0.4, 0.05
_TRUST = 0.5


class Belief:
    """A joint normal distribution over the edits' effects, which are taken to add up."""

    def __init__(self, gains: Vector, weights: Vector, positions: Sequence[int]) -> None:
        """Start from each edit's guessed gain, its old word's weight, and its position."""
        self.mean = _TRUST * gains
        spread = _OWN + _BY_WEIGHT * weights.clip(min=0) + _BY_GAIN * self.mean.clip(min=0)
        same_word = np.equal.outer(positions, positions)
        correlation = np.eye(len(gains)) + np.where(same_word, _SHARED**2, 0)
        self.covariance = correlation * np.outer(spread, spread)
        self.covariance += _SCALE**2 * np.outer(self.mean, self.mean)

    def learn(self, chosen: Sequence[int], effect: float) -> None:
        """Update the belief with the effect that the chosen edits had together."""
        shared = self.covariance[:, chosen].sum(1)
        variance = shared[chosen].sum() + _NOISE**2 * len(chosen)
        self.mean += shared * (effect - self.mean[chosen].sum()) / variance
        self.covariance -= np.outer(shared, shared) / variance

    def odds_with(self, chosen: Sequence[int], needed: float, sign: int = 1) -> Vector:
        """For each edit, by how many standard deviations the total effect exceeds ``needed``.

        That is with the edit added to those chosen or, if ``sign`` is −1, taken from them.
        """
        shared = self.covariance[:, chosen].sum(1)
        variance = shared[chosen].sum() + 2 * sign * shared + self.covariance.diagonal()
        excess = self.mean[chosen].sum() + sign * self.mean - needed
        return excess / np.sqrt(variance.clip(min=0) + _NOISE**2)
