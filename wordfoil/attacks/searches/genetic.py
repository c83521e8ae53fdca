"""The genetic search of Alzantot et al. (2018)."""

from dataclasses import dataclass

import numpy as np

from wordfoil.attacks.engine.job import Job, Version, best
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.searches.population import Substitutes

_TEMPERATURE = 0.3


@dataclass(frozen=True)
class Genetic:
    """A search that keeps the best text of each generation, and breeds the rest from parents."""

    population: int
    generations: int

    def __call__(self, job: Job, recipe: Recipe) -> list[Version]:
        space = Substitutes(job, recipe)
        members = [_mutated(job, space, job.original) for _ in range(self.population)]
        for _ in range(self.generations):
            if job.any_flip(members):
                break
            fitness = np.exp(np.array([member.score for member in members]) / _TEMPERATURE)
            couples = job.rng.choice(len(members), (len(members) - 1, 2), p=fitness / fitness.sum())
            children = job.ask(
                space.mixed(
                    members[mother].edits,
                    members[father].edits,
                    job.rng.random(len(space.options)) < 0.5,
                )
                for mother, father in couples
            )
            members = [best(members), *(_mutated(job, space, child) for child in children)]
        return members


def _mutated(job: Job, space: Substitutes, member: Version) -> Version:
    """The member with one more edit that raises its score, if any position has one."""
    positions = space.unedited(member)
    while positions:
        weights = np.array([len(space.options[index]) for index in positions])
        index = positions.pop(job.rng.choice(len(positions), p=weights / weights.sum()))
        fittest = best([member, *job.ask(space.neighbours(member, index))])
        if fittest is not member:
            return fittest
    return member
