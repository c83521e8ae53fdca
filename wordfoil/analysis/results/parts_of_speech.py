"""Whether a success kept the parts of speech, after Fazla et al. (2025)."""

from typing import Any, NamedTuple

import pandas as pd

from wordfoil.analysis.data.originals import originals_of
from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.results.comparison import Comparison
from wordfoil.text import Change, Text, edits_of

TAGS_CHANGED = {"none": 0, "one": 1, "more": 2}


def _edited(text: Text, edits: list[Change]) -> list[str]:
    new = text.word_by_word(edits_of(edits))
    return [part for i, word in enumerate(text.words) for part in new.get(i, word.text).split()]


def _swapped(edits: list[Change], words: int) -> list[tuple[int, int]]:
    """Where each word that was swapped for exactly one other stood before, and stands after."""
    places, shift = [], 0
    for edit in sorted(edits_of(edits), key=lambda edit: (edit.index, edit.span)):
        if edit.index < words and edit.new and not edit.is_phrase:
            places.append((edit.index, edit.index + shift))
        shift += len(edit.new.split()) - edit.span
    return places


class Tagged(NamedTuple):
    #: The ``old`` and ``new`` tag of every word that was swapped for one other.
    swaps: pd.DataFrame
    #: For each success of one swap, how many tags ``changed`` in the text, and the first of them.
    singles: pd.DataFrame
    successes: int
    measured: Measured


def tag(data: Comparison, successes: pd.DataFrame) -> Tagged:
    originals = originals_of(successes, data.settings.task.language)
    examples = list(zip(successes["attacker"], originals, successes["edits"], strict=True))
    inputs = [
        version
        for _, text, edits in examples
        for version in (_edited(text, []), _edited(text, edits))
    ]
    measured = data.measures.take(models.tagger(data.settings), inputs)
    swaps, singles, tagged = [], [], 0
    pairs = zip(examples, measured.answers[::2], measured.answers[1::2], strict=True)
    for (attacker, _, edits), before, after in pairs:
        if before and after:
            tagged += 1
            old, new = before["tags"], after["tags"]
            swaps += [(attacker, old[i], new[j]) for i, j in _swapped(edits, len(old))]
            if len(edits) == 1 and "span" not in edits[0] and len(old) == len(new):
                differing = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
                singles.append((attacker, len(differing), *(differing or [(None, None)])[0]))
    return Tagged(
        pd.DataFrame(swaps, columns=["attacker", "old", "new"]),
        pd.DataFrame(singles, columns=["attacker", "changed", "old", "new"]),
        tagged,
        measured,
    )


def by_attacker(swaps: pd.DataFrame, singles: pd.DataFrame) -> dict[Any, dict[str, Any]]:
    found = {}
    for key, own in swaps.groupby("attacker"):
        changed = singles["changed"][singles["attacker"] == key].clip(upper=2)
        found[key] = {
            "swaps": len(own),
            "changed_tag": (own["old"] != own["new"]).mean(),
            "one_word_successes": len(changed),
            **{name: changed.eq(count).mean() for name, count in TAGS_CHANGED.items()},
        }
    return found


def transitions(changed: pd.DataFrame) -> pd.DataFrame:
    """How often each old tag (rows) became each new one, the commonest first."""
    tags = pd.concat([changed["old"], changed["new"]]).value_counts().index
    counts = changed.groupby(["old", "new"]).size().unstack(fill_value=0)
    return counts.reindex(index=tags, columns=tags, fill_value=0)
