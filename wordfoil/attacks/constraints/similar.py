"""An edited text must stay close to the original, by a similarity model."""

from dataclasses import dataclass

from wordfoil.attacks.constraints.windows import excerpt
from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Constraint
from wordfoil.models.helpers.similarity import Similarity
from wordfoil.text import Edit


@dataclass(frozen=True)
class Similar(Constraint):
    """The edited text is at least this similar to the original, or to the text before the edit.

    With a ``window``, only that many words around the edit are compared, and a text with fewer
    words always passes.
    """

    model: Similarity
    threshold: float
    window: int | None = None
    to_original: bool = True

    def keep(self, job: Job, base: Edits, options: list[Edit]) -> list[Edit]:
        text, index = job.text, options[0].index
        if self.window and len(text.words) < self.window:
            return options
        reference = excerpt(text, () if self.to_original else base, index, self.window)
        pairs = [(reference, excerpt(text, (*base, e), index, self.window)) for e in options]
        scores = job.once(self.model.scores, pairs)
        return [e for e, score in zip(options, scores, strict=True) if score >= self.threshold]
