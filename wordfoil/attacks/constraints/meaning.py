"""A constraint that keeps a text's meaning: rules for the word, and inference for its place."""

from dataclasses import dataclass
from functools import partial

from wordfoil.attacks.constraints.windows import excerpt
from wordfoil.attacks.engine.job import Job, Workspace
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Constraint
from wordfoil.languages.tagger import Form, Tagger
from wordfoil.languages.word_lists import WordNet
from wordfoil.models.helpers.entailment import EntailmentModel
from wordfoil.text import Edit

#: The words around an edit that the inference model reads.
WINDOW = 13


@dataclass(frozen=True)
class Meaning(Constraint):
    """A constraint: edits break no rule of meaning, and the new words follow from the old.

    The model judges each edit alone, so that a search pays for it once, however it combines them.
    """

    slow_to_check = guards_meaning = True

    tagger: Tagger
    wordnet: WordNet | None
    inference: EntailmentModel
    #: The least probability of entailment.
    threshold: float

    def keep(self, job: Workspace, base: Edits, options: list[Edit]) -> list[Edit]:
        lawful = [edit for edit in options if self._obeys_rules(job, (*base, edit))]
        return [e for e, ok in zip(lawful, self._entailed(job, lawful), strict=True) if ok]

    def holds(self, job: Job, edits: Edits) -> bool:
        return self._obeys_rules(job, edits) and all(self._entailed(job, list(edits)))

    def fault(self, job: Workspace, edit: Edit) -> str | None:
        """The name of the rule that this edit alone breaks, or None. No model runs for this."""
        faults: dict[Edit, str | None] = job.memo.setdefault((self, "faults"), {})
        if edit not in faults:
            text, form = job.text, self.form(job, edit.index)
            faults[edit] = text.language.swap_fault(text, form, edit, self.tagger, self.wordnet)
        return faults[edit]

    def form(self, job: Workspace, index: int) -> Form:
        """The part of speech and inflection of the original's word."""
        if (self, "forms") not in job.memo:
            job.memo[self, "forms"] = job.text.language.forms(job.text, self.tagger)
        form: Form = job.memo[self, "forms"][index]
        return form

    def _obeys_rules(self, job: Workspace, edits: Edits) -> bool:
        """Whether the edits break no rule, and add no wrong article."""
        if any(self.fault(job, edit) for edit in edits):
            return False
        wrong_articles = job.text.language.wrong_articles
        return wrong_articles(job.text.apply(edits)) <= wrong_articles(job.text.original)

    def _entailed(self, job: Workspace, edits: list[Edit]) -> list[bool]:
        """For each edit, whether the words around it follow from the original's."""
        around = partial(excerpt, job.text, window=WINDOW)
        pairs = [(around((), edit.index), around((edit,), edit.index)) for edit in edits]
        return [value >= self.threshold for value in job.once(self.inference.entailment, pairs)]
