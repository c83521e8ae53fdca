"""Constraints against the repeated words that give an edited text away."""

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Constraint

#: A word may not come again this near.
_ECHO = 3


class NotDoubled(Constraint):
    """A constraint: no new word has the stem of a word just before or after it."""

    def holds(self, job: Job, edits: Edits) -> bool:
        new, words = {edit.index: edit.new for edit in edits}, job.text.words
        stem = job.text.language.stem
        for edit in edits:
            near = range(max(edit.index - _ECHO, 0), min(edit.index + _ECHO + 1, len(words)))
            if sum(stem(new.get(i, words[i].text)) == stem(edit.new) for i in near) > 1:
                return False
        return True


class Varied(Constraint):
    """A constraint: no two edits bring in the same word."""

    def holds(self, job: Job, edits: Edits) -> bool:
        return len({job.text.language.fold(edit.new) for edit in edits}) == len(edits)
