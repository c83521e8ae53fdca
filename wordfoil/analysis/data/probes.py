"""What saliency cost, or would have, for people and for algorithms."""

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
    """With ``counted_probes``, which are as ``assumed`` says where none were recorded, and the
    live values that a worker was shown: all ``refreshes``, and those up to two of their checks."""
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
    """The fresh values on the screen at each check. The first screen is the original's, which
    ``probes`` holds, and a screen that came again was paid for."""
    seen = iterations.dropna(subset=["saliency_seen", "saliency_fresh"])
    seen = seen.assign(screen=seen["saliency_seen"].map(tuple))
    seen = seen[~seen.duplicated(["attempt_id", "screen"]) & (seen["number"] > 1)]
    coloured = seen["screen"].map(lambda values: sum(value is not None for value in values))
    values = (coloured.astype(float) * seen["saliency_fresh"]).round()
    return seen[["attempt_id", "number"]].astype(float).assign(values=values)
