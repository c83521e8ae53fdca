"""The scores of a grid's cells."""

import pandas as pd

from wordfoil.analysis.results.bodega import parts
from wordfoil.analysis.stats.cell_means import SHARED, mean_interval
from wordfoil.analysis.stats.comparisons import named_rate


def cell_scores(examples: pd.DataFrame, flips: pd.DataFrame) -> dict[str, float]:
    """The scores of one cell's examples, with intervals that allow for its workers, if any."""
    bodega = parts(examples["success"], flips)
    each = (flips["semantic"] * flips["character"]).reindex(examples.index, fill_value=0)
    low, high = mean_interval(each, examples[list(SHARED)])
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
