"""Whether examples made against one victim fool another."""

from wordfoil.analysis.stats.comparisons import rate_among
from wordfoil.analysis.stats.rates import whole_texts
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted

KEYS = ("transfer",)

_TITLE = "Transfer to a second victim"


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    answered, measured = data.second_victim.examples, data.second_victim.measured
    whole = whole_texts(data.shown, data.shown["example_id"].isin(answered["example_id"]))
    asked = answered[answered["example_id"].isin(whole["example_id"])]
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
