"""Limits on how much of a text changes."""

from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Constraint
from wordfoil.text import Edit, words_changed


@dataclass(frozen=True)
class MaxChanged(Constraint):
    """A constraint on how many of a text's words may change.

    Args:
        share: The most that may change, from 0 to 1. It is rounded up to a whole word.

    Example:
        >>> def one_in_five(kit):
        ...     words, rules = Lookup(lambda word: ["fine"]), [MaxChanged(0.2)]
        ...     return Recipe(candidates=words, constraints=rules, search=Greedy(by_deletion))
        >>> result = wordfoil.attack("Dull, slow, ugly, long and bad", attack=one_in_five)
        >>> len(result.edits)  # a fifth of six words, rounded up
        2
    """

    share: float

    def holds(self, job: Job, edits: Edits) -> bool:
        phrases = any(edit.is_phrase for edit in edits)
        changed = (
            words_changed(job.text.changes(edits), job.text.language) if phrases else len(edits)
        )
        return changed <= job.text.words_in(self.share)

    def leaves_room(self, job: Job, edits: Edits, index: int) -> bool:
        taken = any(index in edit.covered for edit in edits)
        return taken or self.holds(job, (*edits, Edit(index, "")))


@dataclass(frozen=True)
class MaxDistance(Constraint):
    """A constraint: the text stays within this Levenshtein distance of the original."""

    characters: int

    def holds(self, job: Job, edits: Edits) -> bool:
        edited = job.text.apply(edits)
        distance = Levenshtein.distance(job.text.original, edited, score_cutoff=self.characters)
        return distance <= self.characters
