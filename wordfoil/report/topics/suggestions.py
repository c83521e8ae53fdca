"""How often workers used the words that were suggested to them, and how those examples fared."""

from math import nan
from typing import Any

import pandas as pd

from wordfoil.analysis.stats.comparisons import rate_among
from wordfoil.analysis.stats.rates import rates_of
from wordfoil.public_names import with_public_names
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.study.editing.suggested_words import SOURCE_LOG
from wordfoil.wording import counted, listed

KEYS = ("suggestions",)


def add(data: ReportData, document: Document) -> None:
    helped = data.examples.dropna(subset="suggestions")
    found = {key: _use_of_suggestions(own) for key, own in helped.groupby("attacker")}
    document.results["suggestions"] = found
    if not found:
        return
    runs = data.frames.runs
    imported = helped["run_id"].isin(runs.loc[runs["imported_from"].notna(), "run_id"])
    if not imported.all():
        document.add_method("Workers", _on_source(data.frames.records))
    if imported.any():
        document.add_method("Workers", "The source of imported workers’ suggestions is unknown.")
    size = f"n = {counted(len(helped), 'example')}"
    document.add_table(
        Caption(
            "suggestions",
            "How often workers used suggestions",
            size,
            "A word was taken if it was on offer and the worker then checked a text with it. "
            "Probes are the victim’s answers that ranked guided suggestions.",
        ),
        columns.attacker_rows(found),
        columns.number("Lists shown", "shown"),
        columns.number("Words taken", "taken"),
        columns.estimate("Attempts that took one, %", "used_rate", "used_", 100, 1),
        columns.percent("Share of the words changed", "share_of_words"),
        columns.number("Probes", "probes"),
    )
    groups = {"with_suggestion": "With a suggested word", "without": "Without"}
    document.add_table(
        Caption(
            "suggestions-outcomes",
            "How the examples with a suggested word fared",
            size,
            "Workers chose when to take one, so this shows no cause. For that, compare a condition "
            "that has suggestions with one that has none.",
        ),
        [
            {"attacker": key, "examples": title, **row[group]}
            for key, row in found.items()
            for group, title in groups.items()
        ],
        columns.text("Examples", "examples"),
        columns.number("n", "n"),
        columns.rate("Success", "success"),
        columns.number("Rated", "rated"),
        columns.rate("Valid success", "valid_success"),
    )


def _on_source(records: pd.DataFrame) -> str:
    """The sentence that says where the suggested words came from."""
    sources = [
        f"model-written by `{source['model']}`"
        if "model" in source
        else f"in `{source['file']}` ({source['revision']})"
        for source in records.loc[records["kind"] == SOURCE_LOG, "content"].map(with_public_names)
    ]
    if not sources:
        return "Suggested words came from a masked language model, and passed the test of meaning."
    return f"Suggested words came from lists of substitutes, {listed(dict.fromkeys(sources))}."


def _use_of_suggestions(examples: pd.DataFrame) -> dict[Any, Any]:
    """One attacker's counts of suggestions, and its rates with and without a suggested word."""
    counts = pd.DataFrame(list(examples["suggestions"]), index=examples.index)
    kept = counts["kept"] > 0
    return {
        **counts.sum().to_dict(),
        "examples": len(examples),
        "used": rate_among(examples, counts["taken"] > 0),
        "share_of_words": counts["kept"].sum() / (examples["words_changed"].sum() or nan),
        "with_suggestion": rates_of(examples[kept]),
        "without": rates_of(examples[~kept]),
    }
