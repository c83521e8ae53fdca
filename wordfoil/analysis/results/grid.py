"""The scores of a grid's cells."""

from math import nan

import pandas as pd

from wordfoil.analysis.results.bodega import parts
from wordfoil.analysis.stats.classical import share_interval
from wordfoil.analysis.stats.comparisons import named_rate


def cell_scores(examples: pd.DataFrame, flips: pd.DataFrame) -> dict[str, float]:
    """One cell's. BODEGA's interval is Student's t over its texts, failures counting 0."""
    bodega = parts(examples["success"], flips)
    each = (flips["semantic"] * flips["character"]).reindex(examples.index, fill_value=0)
    low, high = share_interval(each) if each.notna().all() else (nan, nan)
    return {
        "attacked": len(examples),
        "bodega": bodega["score"],
        "bodega_low": low,
        "bodega_high": high,
        **named_rate("success", examples, examples["success"]),
        "queries": examples["queries"].mean(),
        "semantic": bodega["semantic"],
        "character": bodega["character"],
        "words_changed": flips["words_changed"].mean(),
    }


def without_idle_axes(cells: pd.DataFrame, axes: list[str]) -> pd.DataFrame:
    """Each cell once, with no value for a setting that makes no difference to its run."""
    blanked = cells.copy()
    for axis in axes:
        others = ["victim", "attacker", *(other for other in axes if other != axis)]
        blanked[axis] = cells[axis].mask(cells.groupby(others)["run_id"].transform("nunique") == 1)
    return blanked.drop_duplicates(["victim", "attacker", *axes])
