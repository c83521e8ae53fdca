"""The parts from which attacks are made, for an attack of your own.

Their examples assume ``import wordfoil`` and ``from wordfoil.attacks import *``, and attack the
default victim, which judges sentiment.
"""

from wordfoil.attacks.candidates.listed import Lookup
from wordfoil.attacks.constraints.part_of_speech import SamePartOfSpeech
from wordfoil.attacks.constraints.similar import Similar
from wordfoil.attacks.constraints.size import MaxChanged
from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.recipe import Constraint, Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.searches.beam import Beam
from wordfoil.attacks.searches.greedy import Greedy
from wordfoil.attacks.searches.importance import by_deletion, by_unknown

__all__ = [
    "Beam",
    "Constraint",
    "Greedy",
    "Job",
    "Kit",
    "Lookup",
    "MaxChanged",
    "Recipe",
    "SamePartOfSpeech",
    "Similar",
    "Version",
    "by_deletion",
    "by_unknown",
]
