"""The test of every two attackers' rates, on the texts that those two share."""

from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.statistical_methods import add_method_of
from wordfoil.wording import counted

KEYS = ("comparisons",)

_READING = (
    "First minus second on the texts that both attacked, with its 95% interval. Each text counts "
    "once. The test allows for the pairing by text and for workers who made several examples, and "
    "so needs two workers or more. Holm’s p is adjusted for the number of pairs in this table; the "
    "intervals are not."
)


def add(data: ReportData, document: Document) -> None:
    document.results["comparisons"] = {
        outcome: pairs.to_dict("index") for outcome, pairs in data.pairs.items()
    }
    for outcome, every_pair in data.pairs.items():
        if (pairs := every_pair[every_pair["texts"] > 0]).empty:
            continue
        name = f"comparisons-{outcome.replace('_', '-')}"
        words = outcome.replace("_", " ").replace("natural", "natural,")
        size = f"n = {counted(len(pairs), 'pair')}"
        add_method_of(data, document, "pairs")
        document.add_table(
            Caption(name, f"Do attackers differ in {words}?", size, _READING),
            pairs,
            *document.pair_columns(),
            columns.number("Texts", "texts"),
            columns.estimate("Difference, points", "difference", scale=100, digits=1),
            columns.p_value("p", "p"),
            columns.p_value("Holm’s p", "p_adjusted"),
        )
