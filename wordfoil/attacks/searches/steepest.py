"""The steepest search: score every free edit, take the best few, and start again."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice, zip_longest

from wordfoil.attacks.engine.job import Job, Version, best
from wordfoil.attacks.engine.queries import BudgetSpent, Edits
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.text import Edit

#: The most edits that one round adds.
_STRIDE = 3
#: A round that scored all edits is followed by one that scores only this many of its best.
_SHORTLIST = 24


def steepest(job: Job, recipe: Recipe) -> list[Version]:
    """Search for a flip with few edits, and with words from the top of their lists.

    No choice depends on the budget. If that runs out, the result is the simplest flip so far.
    """
    search = _Search(job, recipe)
    with suppress(BudgetSpent):
        search.scout()
        search.climb()
        if flip := search.simplest_flip():
            search.prune(search.soften(search.prune(flip)))
    flip = search.simplest_flip()
    return [flip] if flip else []


class _Search:
    """The steps of the search on one text."""

    def __init__(self, job: Job, recipe: Recipe) -> None:
        self._job, self._recipe = job, recipe
        editable = recipe.editable(job)
        recipe.prefetch(job, editable)
        #: Each word's edits, in the order of its candidates.
        self._lists = [recipe.options(job, [()], index)[0] for index in editable]
        self._ranks = {edit: rank for edits in self._lists for rank, edit in enumerate(edits)}

    def scout(self) -> None:
        """Score each edit alone: every word's first candidate, then its second, and so on.

        Each wave ends with all the helpful edits together, so that a small budget has a chance.
        """
        scored: dict[Edit, Version] = {}
        for wave in zip_longest(*self._lists):
            scored |= self._score(self._job.original, filter(None, wave))
            if not self.simplest_flip() and (sets := [*self._growing(self._job.original, scored)]):
                self._ask(sets[-1])

    def climb(self) -> None:
        """Add the best few edits round by round, until there is a flip or nothing helps."""
        current = self._job.original
        shortlist: list[Edit] = []
        while True:
            scored = self._score(current, shortlist or self._ranks)
            step = self._step(current, scored)
            if self._job.any_flip([step]) or (step is current and not shortlist):
                return
            current, shortlist = step, [] if shortlist else _best_first(scored)[:_SHORTLIST]

    def prune(self, flip: Version) -> Version:
        """The flip without the edits that it does not need. The weakest are tried first."""
        alone = self._score(self._job.original, flip.edits)
        for edit in reversed(_best_first(alone)):
            flip = self._first_flip([_except(flip.edits, edit)]) or flip
        return flip

    def soften(self, flip: Version) -> Version:
        """The flip with each word changed to the earliest of its candidates that still flips."""
        for edit in flip.edits:
            earlier = (
                other
                for other, rank in self._ranks.items()
                if other.index == edit.index and rank < self._ranks[edit]
            )
            rest = _except(flip.edits, edit)
            flip = self._first_flip([(*rest, other) for other in earlier]) or flip
        return flip

    def simplest_flip(self) -> Version | None:
        """Of the flips so far, the one with the fewest edits, and then the earliest candidates."""
        flips = [version for version in self._job.tried if version.flipped]
        flips.sort(key=lambda v: (len(v.edits), sum(self._ranks[e] for e in v.edits), -v.score))
        return next(filter(self._job.confirm, flips), None)

    def _step(self, current: Version, scored: dict[Edit, Version]) -> Version:
        """The shortest flip that the best edits give, or else the best version, or ``current``."""
        steps = [current]
        for edits in islice(self._growing(current, scored), _STRIDE):
            steps.append(self._ask(edits))
            if self._job.any_flip(steps[-1:]):
                return steps[-1]
        return best(steps)

    def _growing(self, base: Version, scored: dict[Edit, Version]) -> Iterable[Edits]:
        """Yield ``base`` with the best helpful edit, then with the best two, and so on."""
        edits = base.edits
        for edit in _best_first(scored):
            helps = scored[edit].flipped or scored[edit].score > base.score
            if helps and self._may_join(edits, edit):
                yield (edits := (*edits, edit))

    def _score(self, base: Version, edits: Iterable[Edit]) -> dict[Edit, Version]:
        """For each edit that may join ``base``, the version with it. The estimate may guess it."""
        allowed = [edit for edit in edits if self._may_join(base.edits, edit)]
        versions = self._job.ask((*base.edits, edit) for edit in allowed)
        return dict(zip(allowed, versions, strict=True))

    def _may_join(self, edits: Edits, edit: Edit) -> bool:
        is_free = all(other.index != edit.index for other in edits)
        return is_free and self._recipe.holds(self._job, (*edits, edit))

    def _first_flip(self, edit_sets: Sequence[Edits]) -> Version | None:
        """The first of these sets that is allowed and seems to flip. The rest cost no query."""
        versions = (self._ask(e) for e in edit_sets if self._recipe.holds(self._job, e))
        return next((version for version in versions if version.flipped), None)

    def _ask(self, edits: Edits) -> Version:
        """The version with these edits, scored by a real pass and never by the estimate."""
        [version] = self._job.leaders(self._job.ask([edits]), 1)
        return version


def _best_first(scored: dict[Edit, Version]) -> list[Edit]:
    """The edits, from the one that comes nearest a flip. With many classes, any flip goes first."""
    return sorted(scored, key=lambda edit: (not scored[edit].flipped, -scored[edit].score))


def _except(edits: Edits, unwanted: Edit) -> Edits:
    return tuple(edit for edit in edits if edit != unwanted)
