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
    """A constraint: the edited text stays similar to the original.

    Args:
        model: The similarity model from ``kit.similarity()``.
        threshold: The least similarity, where 1 is the same meaning and 0 is unrelated.
        window: Compare only this many words around the edit. A shorter text then always passes.
        to_original: If False, compare with the text as it was before the latest edit.

    Example:
        >>> def close(kit):
        ...     words, rules = Lookup(lambda word: ["awful"]), [Similar(kit.similarity(), 0.99)]
        ...     return Recipe(candidates=words, constraints=rules, search=Greedy(by_deletion))
        >>> wordfoil.attack("A great film", attack=close).outcome
        'failure'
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
