"""An edit must not make the text much less likely to a language model."""

from dataclasses import dataclass

from wordfoil.attacks.constraints.windows import excerpt
from wordfoil.attacks.engine.batching import call_batched
from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Constraint
from wordfoil.models.helpers.fluency import LanguageModel
from wordfoil.text import Edit


@dataclass(frozen=True)
class Fluent(Constraint):
    """A constraint: an edit lowers the log-probability of 13 words by less than ``drop``.

    Each edit is judged alone, in the original.
    """

    model: LanguageModel
    drop: float

    def keep(self, job: Job, base: Edits, options: list[Edit]) -> list[Edit]:
        versions: list[Edits] = [(), *((edit,) for edit in options)]
        windows = [excerpt(job.text, edits, options[0].index, 13) for edits in versions]
        before, *after = call_batched(self.model.log_probabilities, windows)
        return [e for e, value in zip(options, after, strict=True) if before - value < self.drop]
