"""Whether examples made against one victim fool another."""

from wordfoil.analysis.results import transfer as results
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    asked, measured = results.ask_second_victim(data)
    total = counted(len(data.shown), "example")
    document.add_measure("Transfer to a second victim", measured, len(asked), total)
    if asked.empty:
        return
    found = results.by_attacker(asked)
    document.results["transfer"] = {
        "model": measured.model,
        "complete": not measured.shortfall,
        "attacks": found,
    }
    cells = [
        columns.percent("Accuracy before", "accuracy_before"),
        columns.percent("After", "accuracy_after"),
        columns.number("Successes", "transfer_n"),
        columns.rate("Transfer", "transfer"),
    ]
    if asked["valid"].any():
        cells += [
            columns.number("Valid", "valid_transfer_n"),
            columns.rate("Valid transfer", "valid_transfer"),
        ]
    document.add_table(
        Caption(
            "transfer",
            "Transfer to a second victim",
            data.size(asked),
            f"The accuracy of {measured.model} on the originals and on all examples. Transfer is "
            "the share of successes that fool it too, among those whose original it gets right.",
        ),
        [{"attacker": key, **columns.flat(row)} for key, row in found.items()],
        *cells,
    )
