"""Whether examples made against one victim fool another."""

from dataclasses import replace

import pandas as pd

from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.stats.comparisons import rate_among
from wordfoil.analysis.stats.rates import whole_texts
from wordfoil.datasets.labels import is_far_below_chance
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted, listed

KEYS = ("transfer",)

_TITLE = "Transfer to a second victim"
#: On fewer originals, a low accuracy does not show that a victim's classes are swapped.
_FEWEST_TO_DOUBT = 10


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    asked, measured = _ask_second_victim(data)
    document.add_measure(_TITLE, measured, len(asked), counted(len(data.shown), "example"))
    if asked.empty:
        return
    found = {
        key: {
            "n": len(own),
            "accuracy_before": own["right"].mean(),
            "accuracy_after": own["still_right"].mean(),
            "transfer": rate_among(own, own["fooled"][own["right"] & own["success"]]),
            "valid_transfer": rate_among(own, own["fooled"][own["right"] & own["valid"]]),
        }
        for key, own in asked.groupby("attacker")
    }
    document.results["transfer"] = measured.summary | {"attacks": found}
    reading = (
        f"The accuracy of {measured.model} on the originals and on all examples. Transfer is "
        "the share of successes that fool it too, among those whose original it gets right."
    )
    valid = [
        columns.number("Valid", "valid_transfer_n"),
        columns.rate("Valid transfer", "valid_transfer"),
    ]
    document.add_table(
        Caption("transfer", _TITLE, data.size(asked), reading),
        columns.attacker_rows(found),
        columns.percent("Accuracy before", "accuracy_before"),
        columns.percent("After", "accuracy_after"),
        columns.number("Successes", "transfer_n"),
        columns.rate("Transfer", "transfer"),
        *(valid if asked["valid"].any() else []),
    )


def _ask_second_victim(data: ReportData) -> tuple[pd.DataFrame, Measured]:
    """The examples of the texts on which the second victim was asked about every version.

    Each says whether that victim was ``right`` on the original, and whether it was ``fooled`` or
    ``still_right`` on the example.
    """
    examples, labels = data.shown.sort_values("text_id", kind="stable"), data.settings.task.labels
    versions = examples[["original", "original_context", "text", "context", "label"]]
    inputs = [
        (row[text], None if pd.isna(row[context]) else row[context], labels[row["label"]])
        for row in versions.to_dict("records")
        for text, context in (("original", "original_context"), ("text", "context"))
    ]
    measured = data.measures.take(models.second_victim(data.settings, inputs[0][:2]), inputs)
    asked = examples.assign(
        right=measured.values("right")[::2],
        fooled=measured.values("fooled")[1::2],
        still_right=measured.values("right")[1::2],
    )
    asked = whole_texts(asked, asked[["right", "fooled"]].notna().all(axis=1))
    asked = asked.astype(dict.fromkeys(("right", "fooled", "still_right"), bool))
    right = asked.drop_duplicates("text_id")["right"]
    if len(right) >= _FEWEST_TO_DOUBT and is_far_below_chance(right.mean(), len(labels)):
        reason = (
            f"{measured.model} gets only {right.sum():,} of {len(right):,} originals right, which "
            "is far below guessing, so its classes are probably in another order than the "
            f"study’s. Name them {listed(labels)}, each in its right place: in `id2label` in a "
            "model’s config.json, or in a function’s `labels`."
        )
        return asked[:0], replace(measured, shortfall=reason)
    return asked, measured
