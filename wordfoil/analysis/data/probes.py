"""Counts probes, which are the queries that find out how salient each word of a text is."""

import numpy as np
import pandas as pd

from wordfoil.analysis.data.originals import originals_of
from wordfoil.languages.language import Language

BY_WORDS, NONE = "one a word", "none"
# In the TextAttack of Mozes et al., these probed every word once and the others probed none.
_RANKED_WORDS = ("textfooler", "bae")


def with_probes(
    examples: pd.DataFrame, runs: pd.DataFrame, iterations: pd.DataFrame, language: Language
) -> pd.DataFrame:
    """The examples with the columns that count their probes.

    ``counted_probes`` are the recorded ones, or else those that ``assumed`` names. ``refreshes``
    counts the saliency values that a worker was shown afresh: in all, up to the first flip, and up
    to the check that was kept.
    """
    ranked = runs[(runs["imported_from"] == "mozes") & runs["name"].isin(_RANKED_WORDS)]
    unknown = examples["probes"].isna()
    by_words = unknown & (examples["human"] | examples["attacker"].isin(ranked["attacker"]))
    counts = [len(text.words) for text in originals_of(examples[by_words], language)]
    words = pd.Series(counts, examples.index[by_words], dtype=float)
    shown = _refreshes(iterations).merge(
        examples[["attempt_id", "first_flip", "kept_iteration"]], on="attempt_id"
    )

    def total(until: str | None = None) -> pd.Series:
        own = shown[~(shown["number"] > shown[until])] if until else shown
        return examples["attempt_id"].map(own.groupby("attempt_id")["values"].sum()).fillna(0)

    return examples.assign(
        counted_probes=examples["probes"].fillna(words),
        assumed=np.select([by_words, unknown], [BY_WORDS, NONE], ""),
        refreshes=total(),
        refreshes_to_flip=total("first_flip"),
        refreshes_to_kept=total("kept_iteration"),
    )


def _refreshes(iterations: pd.DataFrame) -> pd.DataFrame:
    """A row for each check, with the number of fresh saliency ``values`` on the worker's screen.

    The first screen is left out, since ``probes`` holds it, and so is any screen that came again.
    """
    seen = iterations.dropna(subset=["saliency_seen", "saliency_fresh"])
    seen = seen.assign(screen=seen["saliency_seen"].map(tuple))
    seen = seen[~seen.duplicated(["attempt_id", "screen"]) & (seen["number"] > 1)]
    coloured = seen["screen"].map(lambda values: sum(value is not None for value in values))
    values = (coloured.astype(float) * seen["saliency_fresh"]).round()
    return seen[["attempt_id", "number"]].astype(float).assign(values=values)
