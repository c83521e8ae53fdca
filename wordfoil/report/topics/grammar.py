"""Grammar errors before and after the attacks."""

from typing import Any

import pandas as pd

from wordfoil.analysis.measures import models
from wordfoil.analysis.stats.classical import anova, describe
from wordfoil.analysis.stats.rates import whole_texts
from wordfoil.report.attackers import ORIGINALS
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.effect_sizes import add_effect_sizes
from wordfoil.report.topics.statistical_methods import add_method_of
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import counted, number, p_equals

KEYS = ("grammar",)


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    texts = with_originals(data.shown)
    measured = data.measures.take(models.grammar(data.settings), list(texts["after"]))
    texts = texts.assign(errors=measured.values("errors"))
    checked = whole_texts(texts, texts["errors"].notna())
    document.add_measure("Grammar", measured, len(checked), counted(len(texts), "text"))
    if checked.empty:
        return
    found = _by_attacker(checked)
    compared = checked[checked["text_id"].isin(data.tested["text_id"])]
    test = anova(compared, "errors", ["attacker"], data.groups).to_dict("index")["attacker"]
    reading = (
        f"Matches of {measured.model} outside its category CASING, in all examples, failures "
        "included. More errors is the share of examples with more than their own original."
    )
    if pd.notna(test["p"]):
        add_method_of(data, document, "anova")
        degrees = columns.degrees(test["df_adjusted"], test["df_error_adjusted"])
        reading += (
            f" One-way ANOVA over these rows: F({degrees}) = "
            f"{number(test['F_adjusted'])}, {p_equals(test['p'])}. {data.on_dependence('This F')}"
        )
    size = f"n = {counted(len(checked), 'text')}"
    document.add_table(
        Caption("grammar", "Grammar errors", size, reading),
        columns.attacker_rows(found),
        columns.number("n", "errors_n"),
        columns.mean_sd("Errors, mean (SD)", "errors", digits=1),
        columns.percent("More errors", "more_errors"),
        columns.number("Added by a success", "added", 2),
    )
    attackers = [ORIGINALS, *document.among(compared["attacker"])]
    effects = add_effect_sizes(
        data, document, attackers, {"all": compared}, "errors", "grammar errors", size
    )
    document.results["grammar"] = measured.summary | {
        "originals": found.pop(ORIGINAL)["errors"],
        "attacks": found,
        "anova": test,
        "effect_sizes": effects["all"],
    }


def with_originals(examples: pd.DataFrame) -> pd.DataFrame:
    """Each original followed by its examples. The column ``after`` has the text of either."""
    examples = examples[["text_id", "side", "attacker", "worker", "success", "before", "after"]]
    originals = examples.drop_duplicates(["text_id", "side"])
    originals = originals.assign(attacker=ORIGINAL, worker=None, after=originals["before"])
    return pd.concat([originals, examples], ignore_index=True).sort_values("text_id", kind="stable")


def of_original(texts: pd.DataFrame, column: str) -> pd.Series:
    """For each row of ``with_originals``, the value that its original has in this column."""
    own = texts[column].where(texts["attacker"] == ORIGINAL)
    return own.groupby([texts["text_id"], texts["side"]]).transform("first")


def _by_attacker(checked: pd.DataFrame) -> dict[Any, dict[str, Any]]:
    """Each attacker's errors a text, its share with more than before, and those a success adds."""
    added = checked["errors"] - of_original(checked, "errors")
    more = (added > 0).astype(float).where(checked["attacker"] != ORIGINAL)
    added = added.where(checked["success"] & (checked["attacker"] != ORIGINAL))
    return {
        key: {
            "errors": describe(own),
            "more_errors": more[own.index].mean(),
            "added": added[own.index].mean(),
        }
        for key, own in checked.groupby("attacker")["errors"]
    }
