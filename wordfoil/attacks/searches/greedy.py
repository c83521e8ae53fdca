"""Greedy search: one word at a time, never looking back."""

from dataclasses import dataclass

from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.searches.importance import Importance


@dataclass(frozen=True)
class Greedy:
    """A search that takes the words in turn, and keeps each one's best edit if the score rises.

    Args:
        importance: The ranking of the words, such as ``by_deletion``.
        at_a_time: Score this many of a word's candidates at a time, and stop at a flip. The most
            similar go first, so the flip is the one that a similarity model would choose of all.

    Example:
        >>> def greedy(kit):
        ...     words = Lookup(lambda word: ["good", "dull"] if word == "great" else [])
        ...     return Recipe(candidates=words, search=Greedy(by_deletion))
        >>> wordfoil.attack("A great film", attack=greedy).text
        'A dull film'
    """

    importance: Importance
    at_a_time: int | None = None

    def __call__(self, job: Job, recipe: Recipe) -> list[Version]:
        current = job.original
        for index in self.importance(job, recipe):
            if not recipe.leaves_room(job, current.edits, index):
                break
            [options] = recipe.options(job, [current.edits], index)
            waiting = [(*current.edits, edit) for edit in options]
            step = (not job.screens and self.at_a_time) or max(len(waiting), 1)
            if recipe.similarity and len(waiting) > step:
                waiting = [waiting[place] for place in recipe.by_similarity(job, waiting)]
            children: list[Version] = []
            for start in range(0, len(waiting), step):
                children += job.ask(waiting[start : start + step])
                if job.any_flip(children):
                    return children
            current = job.step(current, children)
            if job.any_flip([current]):
                return children
        return []
