"""Beam search: several texts stay in play, and each may also leave a word as it is."""

from dataclasses import dataclass

from wordfoil.attacks.engine.job import Job, Version, best
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.searches.importance import Importance


@dataclass(frozen=True)
class Beam:
    """A search that takes the words in turn, and keeps several versions of the text in play.

    Args:
        importance: The ranking of the words, such as ``by_unknown``.
        k: The versions to keep after each word.
        h: The flips to collect before the search stops and one of them is chosen.

    Example:
        >>> def beam(kit):
        ...     words = Lookup(lambda word: ["good", "dull"] if word == "great" else [])
        ...     return Recipe(candidates=words, search=Beam(by_unknown, k=3, h=1))
        >>> wordfoil.attack("A great film", attack=beam).text
        'A dull film'
    """

    importance: Importance
    k: int
    h: int

    def __call__(self, job: Job, recipe: Recipe) -> list[Version]:
        beam = [job.original]
        hypotheses: list[Version] = []
        for index in self.importance(job, recipe):
            children = []
            options = recipe.options(job, [parent.edits for parent in beam], index)
            for parent, edits in zip(beam, options, strict=True):
                # Before its children, so that an edit that gains nothing loses the tie.
                children.append(parent)
                for child in job.ask((*parent.edits, edit) for edit in edits):
                    if child.flipped and job.confirm(child):
                        hypotheses.append(child)
                        if len(hypotheses) == self.h:
                            return hypotheses
                    else:
                        children.append(child)
            beam = job.leaders(children, self.k)
            # The estimate may have missed a flip.
            hypotheses += [v for v in beam if v.flipped and job.confirm(v)]
            if len(hypotheses) >= self.h:
                return hypotheses
            beam = [v for v in beam if not v.flipped] or [
                best(v for v in children if not v.flipped)
            ]
        return hypotheses
