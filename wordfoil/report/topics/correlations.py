"""How rated sentiment goes with the label, and naturalness with the share of words changed."""

from wordfoil.analysis.stats.classical import pearson
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.statistical_methods import add_method_of
from wordfoil.study.questions.naturalness import Naturalness
from wordfoil.study.questions.sentiment import Sentiment
from wordfoil.wording import listed, number

KEYS = ("correlations",)


def add(data: ReportData, document: Document) -> None:
    texts, matching = data.frames.texts, data.matching(data.examples)
    texts = texts.assign(positive=texts["label"] == data.settings.task.positive)
    of_label = pearson(texts, "positive", Sentiment.name)
    of_changes = pearson(matching, Naturalness.name, "substitution_rate", data.groups)
    document.results["correlations"] = {
        "label_vs_sentiment": of_label,
        "naturalness_vs_substitution_rate": of_changes,
    }
    named = {
        "Originals: label and rated sentiment": of_label,
        f"Examples{data.that_match}: naturalness and share of words changed": of_changes,
    }
    if not (found := {name: row for name, row in named.items() if row["n"]}):
        return
    add_method_of(data, document, "correlations")
    document.add_table(
        Caption(
            "correlations",
            "Correlations",
            f"n = {listed(number(row['n'], 0) for row in found.values())}",
            "Pearson’s r runs from −1 to 1, with its 95% interval in brackets. "
            f"{data.on_dependence('The interval')} It needs an n of 4, and r needs measures that "
            "vary.",
        ),
        [{"pair": name, **row} for name, row in found.items()],
        columns.text("Between", "pair"),
        columns.number("n", "n"),
        columns.estimate("r", "r"),
        pools=matching["attacker"],
    )
