"""What the attackers did to the words: how many, which, and by what rules."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.stats.classical import describe
from wordfoil.analysis.stats.design_matrix import Array
from wordfoil.languages.language import Language
from wordfoil.text import Change

FEWEST_FOR_A_DENSITY = 10


def _deleted(changes: list[Change], original: str, text: str) -> bool:
    # An import's edits are guessed, and take a word that became a number for a deleted one.
    return any(not c["new"] for c in changes) and len(text.split()) < len(original.split())


def _misspelt(changes: list[Change], language: Language) -> bool:
    return not all(language.is_known_word(word) for c in changes for word in c["new"].split())


def _density(values: Array, grid: Array) -> Array:
    """A Gaussian kernel estimate of the logarithms, so that no mass lies at or below zero."""
    return np.asarray(stats.gaussian_kde(np.log(values))(np.log(grid)))


def beyond_substitution(examples: pd.DataFrame, language: Language) -> pd.DataFrame:
    """For each attacker, its examples with a ``deleted`` and with a ``misspelt`` word."""
    rows = zip(examples["edits"], examples["before"], examples["after"], strict=True)
    broken = pd.DataFrame(
        [(_deleted(*row), _misspelt(row[0], language)) for row in rows],
        index=examples.index,
        columns=["deleted", "misspelt"],
    )
    return broken.groupby(examples["attacker"]).sum().astype(int)


def size_of_changes(successes: pd.DataFrame) -> dict[Any, dict[str, Any]]:
    return {
        key: {
            "words": describe(own["words_changed"]),
            "median": own["words_changed"].median(),
            "one_word": (own["words_changed"] == 1).mean(),
            "substitution_rate": describe(own["substitution_rate"]),
            "queries": describe(own["queries"]),
        }
        for key, own in successes.groupby("attacker")
    }


def words_put_in(successes: pd.DataFrame) -> dict[Any, Counter[str]]:
    return {
        key: Counter(
            word for edits in own for edit in edits for word in edit["new"].lower().split()
        )
        for key, own in successes.groupby("attacker")["edits"]
    }


def rate_densities(successes: pd.DataFrame) -> pd.DataFrame:
    """A column for each attacker with enough successes, if they differ in their rates."""
    rates = {
        str(key): own.to_numpy()
        for key, own in successes.groupby("attacker")["substitution_rate"]
        if len(own) >= FEWEST_FOR_A_DENSITY and own.std() > 1e-9
    }
    if not rates:
        return pd.DataFrame()
    shares = np.concatenate(list(rates.values()))
    grid = np.geomspace(shares.min() / 2, max(shares.max(), 1), 400)
    return pd.DataFrame({key: _density(own, grid) for key, own in rates.items()}, index=grid)


def allowed_phrases(data: Comparison) -> set[str]:
    """The people whose editor let them change phrases."""
    allowed = data.runs["settings"].map(lambda own: own.get("editor", {}).get("edits") == "phrase")
    return set(data.runs["attacker"][allowed.astype(bool)])


def with_phrases(data: Comparison) -> set[str]:
    """The people who were allowed phrases, and the attackers that used one."""
    examples, runs = data.examples, data.runs
    used = examples["edits"].map(lambda changes: any("span" in c for c in changes)).astype(bool)
    # Another tool's edits are guessed, and take a number that became a word for an insertion.
    guessed = runs["attacker"][runs["imported_from"].notna() & runs["version"].isna()]
    before, after = (examples[key].map(str.split).map(len) for key in ("before", "after"))
    used &= ~examples["attacker"].isin(guessed) | (after > before)
    return allowed_phrases(data) | set(examples["attacker"][used])
