"""The order in which one member of a panel sees the items."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from wordfoil.study.rating.items import Candidate
from wordfoil.study.storage.tables import ORIGINAL

#: The least distance between two versions of one original, if there are that many originals.
_LEAST_DISTANCE = 5


def spaced_order(items: Iterable[Candidate], chance: Random) -> list[Candidate]:
    """The items in a random order that keeps the versions of one original apart.

    An original comes after all its versions, since it would give their edits away. Versions are a
    third of the number of originals apart. More would push all the originals to the end, where
    their place would tell what they are.
    """
    by_family: dict[str, list[Candidate]] = defaultdict(list)
    for item in sorted(items):
        by_family[item.family].append(item)
    families = list(by_family.values())
    chance.shuffle(families)
    distance = min(len(families), max(_LEAST_DISTANCE, len(families) // 3))
    most = max(map(len, families), default=0)
    placed = []
    for start, versions in enumerate(families):
        chance.shuffle(versions)
        versions.sort(key=lambda item: item.source == ORIGINAL)
        for turn, item in enumerate(versions, chance.randint(0, most - len(versions))):
            placed.append((start + turn * distance, chance.random(), item))
    return [item for *_, item in sorted(placed)]
