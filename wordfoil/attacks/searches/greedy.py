"""Greedy search: one word at a time, never looking back."""

from dataclasses import dataclass

from wordfoil.attacks.importance import Importance
from wordfoil.attacks.job import Job, Version, best
from wordfoil.attacks.recipe import Recipe


@dataclass(frozen=True)
class Greedy:
    """For each word by importance, keep its best candidate if that raises the score."""

    importance: Importance
    #: Ask about this many candidates at a time and stop at a flip, where any flip is as good.
    at_a_time: int | None = None

    def __call__(self, job: Job, recipe: Recipe) -> list[Version]:
        current = job.original
        for index in self.importance(job, recipe):
            [options] = recipe.options(job, [current.edits], index)
            children: list[Version] = []
            step = self.at_a_time or max(len(options), 1)
            for start in range(0, len(options), step):
                children += job.ask((*current.edits, e) for e in options[start : start + step])
                if job.any_flip(children):
                    return children
            current = best([current, *children])
        return []
