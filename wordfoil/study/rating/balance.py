"""Choosing one rater's texts."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from wordfoil.study.rating.items import Candidate


def choose(
    candidates: Sequence[Candidate],
    needs: Mapping[int, int],
    held: Sequence[Candidate],
    count: int,
    chance: Random,
) -> list[Candidate]:
    """Up to ``count`` items for a rater, in random order, each of a different original.

    The versions of one original are a family, and the families in ``held`` are left out.

    The items that need most ratings go first. Among those, the rater gets the source and the
    label that they have least of, a rare source first, before another takes its family. Then come
    the families that need most: a rater can serve each only once, so one left behind would take
    many raters with little to do.
    """
    family_need: Counter[str] = Counter()
    for item in candidates:
        family_need[item.family] += max(needs[item.id], 0)
    rank = {
        item.id: (-family_need[item.family], chance.random())
        for item in candidates
        if needs[item.id] > 0
    }
    piles: dict[tuple[str, int], list[Candidate]] = defaultdict(list)
    wanted = (item for item in candidates if item.id in rank)
    for item in sorted(wanted, key=lambda item: (-needs[item.id], rank[item.id]), reverse=True):
        piles[item.source, item.label].append(item)

    supply = Counter(item.source for pile in piles.values() for item in pile)
    families = {item.family for item in held}
    sources = Counter(item.source for item in held)
    labels = Counter(item.label for item in held)

    def priority(item: Candidate) -> tuple[float, ...]:
        evenness = sources[item.source], supply[item.source], labels[item.label]
        return -needs[item.id], *evenness, *rank[item.id]

    chosen: list[Candidate] = []
    while len(chosen) < count:
        for pile in piles.values():
            while pile and pile[-1].family in families:
                pile.pop()
        best = min((pile[-1] for pile in piles.values() if pile), key=priority, default=None)
        if best is None:
            break
        chosen.append(best)
        families.add(best.family)
        sources[best.source] += 1
        labels[best.label] += 1
    chance.shuffle(chosen)
    return chosen
