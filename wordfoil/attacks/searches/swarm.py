"""The discrete particle swarm of Zang et al. (2020)."""

from dataclasses import dataclass

import numpy as np

from wordfoil.attacks.engine.job import Job, Version, best
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.searches.population import Substitutes

_MAX_VELOCITY = 3.0


@dataclass(frozen=True)
class Swarm:
    """A search in which texts drift toward their own best and the swarm's best, and mutate."""

    particles: int
    rounds: int

    def __call__(self, job: Job, recipe: Recipe) -> list[Version]:
        space = Substitutes(job, recipe)
        if not space.options:
            return []
        swarm = _mutations(job, space, job.original, self.particles)
        own_best = swarm
        start = job.rng.uniform(-_MAX_VELOCITY, _MAX_VELOCITY, (self.particles, 1))
        velocities = np.repeat(start, len(space.options), axis=1)
        for step in range(self.rounds):
            if job.any_flip(swarm):
                break
            leader = best(own_best)
            inertia = 0.8 - 0.6 * step / self.rounds
            moved = []
            for particle, own, velocity in zip(swarm, own_best, velocities, strict=True):
                pull = _pull(space, particle, own) + _pull(space, particle, leader)
                velocity[:] = inertia * velocity + (1 - inertia) * pull
                moved.append(_moved(job, space, particle, velocity, own, leader, inertia))
            swarm = job.ask(moved)
            if job.any_flip(swarm):
                break
            swarm = [_perhaps_mutated(job, space, particle) for particle in swarm]
            own_best = [best(pair) for pair in zip(own_best, swarm, strict=True)]
        return swarm


def _pull(space: Substitutes, particle: Version, goal: Version) -> np.ndarray:
    """For each position, the velocity toward the goal: up where the two differ, else down."""
    differing = {edit.index for edit in set(particle.edits) ^ set(goal.edits)}
    return np.array([1 if index in differing else -1 for index in space.options]) * _MAX_VELOCITY


def _moved(
    job: Job,
    space: Substitutes,
    particle: Version,
    velocity: np.ndarray,
    own: Version,
    leader: Version,
    inertia: float,
) -> Edits:
    """A particle's edits after it has copied words from its own best and from the leader."""
    edits = particle.edits
    # The paper's P1 equals the inertia and its P2 is the rest: the swarm explores, then converges.
    for goal, chance in ((own, inertia), (leader, 1 - inertia)):
        if job.rng.random() < chance:
            copy = job.rng.random(len(velocity)) < 1 / (1 + np.exp(-velocity))
            edits = space.mixed(edits, goal.edits, copy)
    return edits


def _perhaps_mutated(job: Job, space: Substitutes, particle: Version) -> Version:
    """The particle, mutated with a chance that falls as more of its words have changed."""
    if job.rng.random() < 1 - 2 * len(particle.edits) / len(job.text.words):
        return _mutations(job, space, particle, 1)[0]
    return particle


def _mutations(job: Job, space: Substitutes, particle: Version, count: int) -> list[Version]:
    """Draw ``count`` versions with one more edit: positions' best, in proportion to their gain."""
    groups = [space.neighbours(particle, index) for index in space.unedited(particle)]
    versions = iter(job.ask(edits for group in groups for edits in group))
    bests = [best([next(versions) for _ in group]) for group in groups if group]
    if not bests:
        return [particle] * count
    gains = np.array([max(version.score - particle.score, 0.0) for version in bests])
    drawn = job.rng.choice(len(bests), count, p=gains / gains.sum() if gains.any() else None)
    return [bests[place] for place in drawn]
