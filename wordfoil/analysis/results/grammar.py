"""Grammar errors before and after the attacks."""

from math import nan
from typing import Any

import pandas as pd

from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.results.differences import allowed_for
from wordfoil.analysis.stats.classical import anova, describe
from wordfoil.study.storage.tables import ORIGINAL


def count_errors(data: Comparison) -> tuple[pd.DataFrame, Measured]:
    """Each original and its versions, with their ``errors`` where those are measured."""
    examples = data.shown[["text_id", "side", "attacker", "worker", "before", "after"]]
    originals = examples.drop_duplicates(["text_id", "side"])
    originals = originals.assign(attacker=ORIGINAL, worker=None, after=originals["before"])
    texts = pd.concat([originals, examples], ignore_index=True).sort_values(
        "text_id", kind="stable"
    )
    measured = data.measures.take(models.grammar(data.settings), list(texts["after"]))
    errors = [answer["errors"] if answer else nan for answer in measured.answers]
    return texts.assign(errors=errors), measured


def by_attacker(checked: pd.DataFrame) -> dict[Any, dict[str, Any]]:
    before = checked.groupby(["text_id", "side"])["errors"].transform("first")
    more = (checked["errors"] > before).astype(float).where(checked["attacker"] != ORIGINAL)
    return {
        key: {"errors": describe(own), "more_errors": more[own.index].mean()}
        for key, own in checked.groupby("attacker")["errors"]
    }


def one_way_anova(data: Comparison, checked: pd.DataFrame) -> tuple[pd.DataFrame, dict[Any, Any]]:
    """The rows of the texts that all attackers share, and the test over them."""
    compared = checked[checked["text_id"].isin(data.tested["text_id"])]
    tests = anova(compared, "errors", ["attacker"], allowed_for(data))
    return compared, tests.to_dict("index")["attacker"]
