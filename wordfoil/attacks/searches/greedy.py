"""Greedy search: one word at a time, never looking back."""

from dataclasses import dataclass

from wordfoil.attacks.importance import Importance
from wordfoil.attacks.job import Job, Version, best
from wordfoil.attacks.recipe import Recipe


@dataclass(frozen=True)
class Greedy:
    """For each word by importance, keep its best candidate if that raises the score."""

    importance: Importance

    def __call__(self, job: Job, recipe: Recipe) -> list[Version]:
        current = job.original
        for index in self.importance(job, recipe):
            [options] = recipe.options(job, [current.edits], index)
            children = job.ask((*current.edits, edit) for edit in options)
            if job.any_flip(children):
                return children
            current = best([current, *children])
        return []
