"""Words that fit their place: in their sense, and in the sentence as it then stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, expm1, log

from wordfoil.attacks.candidates.thesaurus import Thesaurus
from wordfoil.attacks.constraints.meaning import WINDOW, Meaning
from wordfoil.attacks.constraints.windows import centred, excerpt, gap_at
from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Constraint
from wordfoil.models.helpers.masked_lm import MaskedLM
from wordfoil.text import Edit

#: In log-probability: how much less likely than the old word a new one may be in its place.
_MOST_COST = 6.0


@dataclass(frozen=True)
class FittingWords:
    """Candidates: the thesaurus's words that have the right sense and read well in the text."""

    thesaurus: Thesaurus
    count: int
    #: The least probability of a new word among all but the old one, once the model has read that
    #: one there. Words of another sense fall below it.
    least_sense: float

    def __call__(self, job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
        self.prefetch(job, [index])
        return [job.memo[self, index]] * len(bases)

    def prefetch(self, job: Job, indices: Sequence[int]) -> None:
        fresh = [index for index in indices if (self, index) not in job.memo]
        lists = {
            index: [
                job.text.cased_edit(index, word) for word in words if _carries_meaning(job, word)
            ]
            for index, words in zip(fresh, self.thesaurus.words(job, fresh), strict=True)
        }
        job.memo.update({(self, index): [] for index in fresh})
        lists = {index: edits for index, edits in lists.items() if edits}
        asked = [
            (gap := gap_at(job.text, (), index, window=WINDOW), (gap.word, *(e.new for e in edits)))
            for index, edits in lists.items()
        ]
        model, costs = self.thesaurus.masked_lm, job.memo.setdefault(FittingWords, {})
        scored = zip(
            lists.items(), model.likelihoods(asked), model.likelihoods(asked, True), strict=True
        )
        for (index, edits), (old, *fits), read in scored:
            costs.update({edit: old - fit for edit, fit in zip(edits, fits, strict=True)})
            job.memo[self, index] = [
                edit.new
                for edit, sense in zip(edits, _without_first(read), strict=True)
                if costs[edit] <= _MOST_COST and exp(sense) >= self.least_sense
            ][: self.count]


def cost_of(job: Job, edit: Edit) -> float:
    """The log-probability that a proposed edit takes from the original."""
    return float(job.memo.get(FittingWords, {}).get(edit, 0.0))


def _without_first(likelihoods: list[float]) -> list[float]:
    """The log-probabilities of all words but the first, given that the first is ruled out."""
    rest = log(max(-expm1(likelihoods[0]), 1e-6))
    return [value - rest for value in likelihoods[1:]]


def _carries_meaning(job: Job, word: str) -> bool:
    return all(word not in job.text.language.stop_words(name) for name in ("degrees", "textfooler"))


@dataclass(frozen=True)
class FluencyBudget(Constraint):
    """A constraint: all the edits together cost little fluency."""

    #: In log-probability, for each of the text's words, beyond what one edit may cost.
    allowance: float

    def holds(self, job: Job, edits: Edits) -> bool:
        allowed = _MOST_COST + self.allowance * len(job.text.words)
        return sum(cost_of(job, edit) for edit in edits) <= allowed


@dataclass(frozen=True)
class FitsTogether(Constraint):
    """A constraint: edits near each other still read well and keep the meaning together."""

    slow_to_check = True

    model: MaskedLM
    meaning: Meaning

    def holds(self, job: Job, edits: Edits) -> bool:
        taken = {edit.index for edit in edits}
        crowded = [
            e for e in edits if len(taken.intersection(centred(job.text, e.index, WINDOW))) > 1
        ]
        asked = [
            (gap := gap_at(job.text, edits, e.index, window=WINDOW), (gap.word, e.new))
            for e in crowded
        ]
        if any(old - new > _MOST_COST for old, new in job.once(self.model.likelihoods, asked)):
            return False
        pairs = [
            tuple(excerpt(job.text, made, e.index, WINDOW) for made in ((), edits)) for e in crowded
        ]
        entailed = job.once(self.meaning.inference.entailment, [(a, b) for a, b in pairs])
        return all(value >= self.meaning.threshold for value in entailed)
