"""A search that thinks locally and asks rarely: each query tests a whole set of edits."""

import math
from dataclasses import dataclass

import numpy as np

from wordfoil.attacks.job import Job, Version
from wordfoil.attacks.queries import Edits
from wordfoil.attacks.recipe import Recipe
from wordfoil.attacks.searches.belief import Belief
from wordfoil.attacks.surrogate import Surrogate

#: The words that get candidates, and the share of their edits that is also judged in context.
_POSITIONS, _SECOND_LOOK = 60, 0.4
#: A set grows until its flip is this likely, in standard deviations, or an edit adds less.
_SURE, _WORTHWHILE = 0.3, 0.03
#: Once there is a flip, a smaller set is worth a query at these odds.
_WORTH_ASKING = -0.3
_CEILING, _HEADROOM = 9.0, 0.5


@dataclass(frozen=True)
class Guided:
    """Ask about the set likeliest to flip, learn from the answer, and then thin out the flip."""

    surrogate: Surrogate
    #: The most queries, the original included. No choice depends on it.
    budget: int

    def __call__(self, job: Job, recipe: Recipe) -> list[Version]:
        trial = _Trial(job, recipe, self.surrogate)
        flip: Version | None = None
        kept: list[int] = []
        for _ in range(self.budget - 1):
            if not (chosen := trial.thinned(kept) if flip else trial.likeliest()):
                break
            version = trial.ask(chosen)
            if job.any_flip([version]):
                flip, kept = version, chosen
        return [flip] if flip else []


class _Trial:
    """One text's edits, what is believed of them, and the sets that were tried."""

    def __init__(self, job: Job, recipe: Recipe, surrogate: Surrogate) -> None:
        self._job, self._recipe = job, recipe
        editable = recipe.editable(job)
        leanings = surrogate.leanings(job, [job.text.words[i].text for i in editable])
        weights = dict(zip(editable, leanings, strict=True))
        telling = sorted(editable, key=lambda index: -weights[index])[:_POSITIONS]
        self._edits = [edit for index in telling for edit in recipe.proposed(job, [()], index)[0]]
        self._positions = np.array([edit.index for edit in self._edits])
        old = np.array([weights[edit.index] for edit in self._edits])
        gains = old - surrogate.leanings(job, [edit.new for edit in self._edits])
        best = np.argsort(-gains, kind="stable")[: math.ceil(_SECOND_LOOK * len(gains))]
        gains[best] += surrogate.gains_in_context(job, [self._edits[place] for place in best])
        self._belief = Belief(gains, old, self._positions.tolist())
        self._open = np.ones(len(self._edits), dtype=bool)
        self._asked: set[frozenset[int]] = set()
        self._ceiling = max(_CEILING, _margin(job, job.original) + _HEADROOM)
        self._needed = self._unsquashed(job.original)

    def ask(self, chosen: list[int]) -> Version:
        [version] = self._job.ask([self._set(chosen)])
        self._asked.add(frozenset(chosen))
        self._belief.learn(chosen, self._needed - self._unsquashed(version))
        return version

    def likeliest(self) -> list[int]:
        """A new set, grown by the edit that makes a flip likeliest."""
        chosen: list[int] = []
        odds = -math.inf
        free = self._open.copy()
        while free.any():
            with_each = np.where(free, self._belief.odds_with(chosen, self._needed), -np.inf)
            best = int(with_each.argmax())
            new = chosen and frozenset(chosen) not in self._asked
            if new and (odds >= _SURE or with_each[best] < odds + _WORTHWHILE):
                break
            free[best] = False
            if self._allowed(chosen, best):
                chosen, odds = [*chosen, best], with_each[best]
                free &= self._positions != self._positions[best]
        return chosen

    def thinned(self, kept: list[int]) -> list[int]:
        """A new, smaller set that may still flip."""
        chosen = list(kept)
        while len(chosen) > 1:
            without = self._belief.odds_with(chosen, self._needed, sign=-1)
            untried = [e for e in chosen if frozenset(chosen) - {e} not in self._asked]
            if not untried:
                break
            spare = max(untried, key=lambda place: without[place])
            if len(chosen) < len(kept) and without[spare] < _WORTH_ASKING:
                break
            chosen.remove(spare)
        return chosen if len(chosen) < len(kept) else []

    def _allowed(self, chosen: list[int], place: int) -> bool:
        return bool(self._recipe.allowed(self._job, self._set(chosen), [self._edits[place]]))

    def _set(self, chosen: list[int]) -> Edits:
        return tuple(self._edits[place] for place in chosen)

    def _unsquashed(self, version: Version) -> float:
        """A classifier's margin levels off, so that near its top a small fall says much."""
        return math.atanh(np.clip(_margin(self._job, version) / self._ceiling, -0.995, 0.995))


def _margin(job: Job, version: Version) -> float:
    """The log-odds against the attack's goal: below 0 where it is reached."""
    score = min(max(version.score, 1e-12), 1 - 1e-12)
    return math.log((1 - score) / score)
