"""The search of ``frugal``, in which each query tests a whole set of edits."""

import math
from dataclasses import dataclass, replace

import numpy as np

from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.recipes.frugal.belief import Belief
from wordfoil.attacks.recipes.frugal.fitting import cost_of
from wordfoil.attacks.recipes.frugal.surrogate import Surrogate

#: The most words that get candidates.
_POSITIONS = 60
#: A set grows until its flip is this likely, in standard deviations, or an edit adds less.
_SURE, _WORTHWHILE = 0.3, 0.03
#: Once there is a flip, a smaller set is worth a query at these odds.
_WORTH_ASKING = -0.3
#: The odds, in standard deviations, that an edit must add for each unit of fluency that it costs.
_PRICE = 0.03
#: While a flip is far, aim this far past the best effect so far.
_STRIDE = 0.5
#: The margin at which a classifier is taken to level off.
_CEILING, _HEADROOM = 9.0, 0.5


@dataclass(frozen=True)
class Guided:
    """A search that asks about the set of edits likeliest to flip, and learns from each answer.

    After a flip, it spends the remaining queries on dropping edits.
    """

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
        quick = [rule for rule in recipe.constraints if not rule.slow_to_check]
        self._quick = replace(recipe, constraints=quick)
        editable = recipe.editable(job)
        leanings = surrogate.leanings(job, [job.text.words[i].text for i in editable])
        weights = dict(zip(editable, leanings, strict=True))
        telling = sorted(editable, key=lambda index: -weights[index])[:_POSITIONS]
        recipe.prefetch(job, telling)
        self._edits = [edit for index in telling for edit in recipe.proposed(job, [()], index)[0]]
        self._positions = np.array([edit.index for edit in self._edits], dtype=int)
        old = np.array([weights[edit.index] for edit in self._edits])
        gains = old - surrogate.leanings(job, [edit.new for edit in self._edits])
        self._belief = Belief(gains, old, self._positions.tolist())
        self._prices = _PRICE * np.array([cost_of(job, edit) for edit in self._edits])
        self._refused = np.zeros(len(self._edits), dtype=bool)
        self._asked: set[frozenset[int]] = set()
        self._ceiling = max(_CEILING, _margin(job, job.original) + _HEADROOM)
        #: The effect that would flip, and the largest so far.
        self._needed, self._best = self._stretched_margin(job.original), 0.0

    def ask(self, chosen: list[int]) -> Version:
        """Have the victim score this set of edits, and learn from its answer."""
        [version] = self._job.ask([self._edits_of(chosen)])
        self._asked.add(frozenset(chosen))
        effect = self._needed - self._stretched_margin(version)
        self._belief.learn(chosen, effect)
        self._best = max(self._best, effect)
        return version

    def likeliest(self) -> list[int]:
        """The allowed and untried set that is likeliest to flip.

        Meaning costs a model's pass, so it is checked last.
        """
        while (chosen := self._best_untried()) and not self._recipe.holds(
            self._job, self._edits_of(chosen)
        ):
            refused = [e for e in chosen if not self._recipe.holds(self._job, self._edits_of([e]))]
            self._refused[refused or self._first_clashing(chosen)] = True
            self._asked.add(frozenset(chosen))
        return chosen

    def _first_clashing(self, chosen: list[int]) -> list[int]:
        """The first edit, from the most promising down, that cannot join those before it."""
        ranked = sorted(chosen, key=lambda place: -self._belief.mean[place])
        sizes = range(2, len(ranked) + 1)
        size = next(
            n for n in sizes if not self._recipe.holds(self._job, self._edits_of(ranked[:n]))
        )
        return [ranked[size - 1]]

    def _best_untried(self) -> list[int]:
        """The untried set that is likeliest to flip or, while a flip is far, to gain ground."""
        aim = min(self._needed, self._best + _STRIDE)
        chosen: list[int] = []
        odds = -math.inf
        while odds < _SURE and (step := self._next(chosen, aim, odds + _WORTHWHILE)):
            chosen, odds = step
        # Each edit was chosen before the later ones were known.
        for edit in list(chosen):
            if step := self._next([e for e in chosen if e != edit], aim, odds + 1e-9):
                chosen, odds = step
        if frozenset(chosen) not in self._asked:
            return chosen
        bases = [chosen, *([e for e in chosen if e != edit] for edit in chosen), []]
        steps = [step for base in bases if (step := self._next(base, aim, -math.inf, new=True))]
        return max(steps, key=lambda step: step[1])[0] if steps else []

    def _next(
        self, base: list[int], aim: float, least: float, new: bool = False
    ) -> tuple[list[int], float] | None:
        """``base`` plus the edit with the best odds, and those odds; None unless over ``least``."""
        odds = self._belief.odds_with(base, aim)
        odds[self._refused | np.isin(self._positions, self._positions[base])] = -math.inf
        for place in np.argsort(self._prices - odds, kind="stable").tolist():
            if odds[place] <= least:
                continue
            grown = [*base, place]
            fresh = not new or frozenset(grown) not in self._asked
            if fresh and self._quick.holds(self._job, self._edits_of(grown)):
                return grown, odds[place]
        return None

    def thinned(self, kept: list[int]) -> list[int]:
        """An untried subset of ``kept`` that may still flip, or an empty list."""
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

    def _edits_of(self, chosen: list[int]) -> Edits:
        return tuple(self._edits[place] for place in chosen)

    def _stretched_margin(self, version: Version) -> float:
        """The version's margin, stretched near its top, where a classifier levels off."""
        return math.atanh(np.clip(_margin(self._job, version) / self._ceiling, -0.995, 0.995))


def _margin(job: Job, version: Version) -> float:
    """The log-probability by which the version falls short of a flip. It is below 0 for a flip."""
    logs = np.log(np.clip(version.probabilities, 1e-12, None))
    if job.target is None:
        return float(logs[job.label] - np.delete(logs, job.label).max())
    return float(np.delete(logs, job.target).max() - logs[job.target])
