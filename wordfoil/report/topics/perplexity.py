"""How surprising a language model finds the successes, and their originals."""

import pandas as pd

from wordfoil.analysis.measures import models
from wordfoil.analysis.stats.rates import whole_texts
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.grammar import of_original, with_originals
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import counted

KEYS = ("perplexity",)


def add(data: ReportData, document: Document) -> None:
    if (successes := data.shown[data.shown["success"]]).empty:
        return
    texts = with_originals(successes)
    measured = data.measures.take(models.perplexity(data.settings), list(texts["after"]))
    texts = texts.assign(value=measured.values("perplexity")).astype({"value": float})
    answered = pd.Series([answer is not None for answer in measured.answers], texts.index)
    texts = whole_texts(texts, answered)
    document.add_measure("Perplexity", measured, len(texts), counted(len(answered), "text"))
    if texts["value"].isna().all():
        return
    texts = texts.assign(ratio=texts["value"] / of_original(texts, "value"))
    found = {
        key: {
            "n": own["value"].count(),
            "median": own["value"].median(),
            "mean": own["value"].mean(),
            "ratio": own["ratio"].median(),
        }
        for key, own in texts.dropna(subset="value").groupby("attacker")
    }
    document.add_table(
        Caption(
            "perplexity",
            "Perplexity",
            f"n = {counted(len(texts), 'text')}",
            f"The perplexity of the successes and their originals under {measured.model}; lower is "
            "more fluent. A few odd texts can decide the mean, so prefer the median. Attackers "
            "succeed on different texts, so the last column holds each success against its own "
            "original. Perplexities under different models do not compare.",
        ),
        [{"attacker": key, **own, "model": measured.model} for key, own in found.items()],
        columns.number("n", "n"),
        columns.amount("Median", "median"),
        columns.amount("Mean", "mean"),
        columns.number("Times the original’s, median", "ratio", 2),
    )
    originals = found.pop(ORIGINAL, None)
    document.results["perplexity"] = measured.summary | {"originals": originals, "attacks": found}
