"""How many words a success changed, and which words were put in."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from wordfoil.analysis.measures.rules import old_and_new
from wordfoil.analysis.stats.classical import describe
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.queries import on_mixed_queries

KEYS = ("words_changed", "words_put_in")

#: How many of an attacker's commonest new words the table shows, and results.json holds.
_SHOWN, _STORED = 6, 50
_FEWEST_FOR_A_DENSITY = 10


def add(data: ReportData, document: Document) -> None:
    if not (successes := data.shown[data.shown["success"]]).empty:
        _add_counts(data, document, successes)
        _add_densities(data, document, successes[successes["substitution_rate"] > 0])
        _add_new_words(data, document, successes)
    elif not data.shown.empty:
        document.add_gap(
            "Words changed, parts of speech and the words put in",
            "they describe successes, and there is none.",
        )


def _add_counts(data: ReportData, document: Document, successes: pd.DataFrame) -> None:
    found = document.results["words_changed"] = {
        key: {
            "words": describe(own["words_changed"]),
            "median": own["words_changed"].median(),
            "one_word": (own["words_changed"] == 1).mean(),
            "substitution_rate": describe(own["substitution_rate"]),
            "queries": describe(own["queries"]),
        }
        for key, own in successes.groupby("attacker")
    }
    size = data.size(successes, "success")
    reading = (
        "Mean (SD) over all successes, whatever raters thought of them. A deletion counts as a "
        f"change. Fewer changes are harder to notice.{on_mixed_queries(successes)}"
    )
    document.add_table(
        Caption("words-changed", "Words changed and queries per success", size, reading),
        columns.attacker_rows(found),
        columns.number("n", "words_n"),
        columns.mean_sd("Words", "words", digits=1),
        columns.amount("Median", "median"),
        columns.percent("Only one", "one_word"),
        columns.mean_sd("Share of words, %", "substitution_rate", scale=100, digits=1),
        columns.mean_sd("Queries", "queries", digits=None),
    )
    many = int(np.clip(10 * np.ceil(successes["words_changed"].quantile(0.95) / 10), 10, 40))
    counts = successes["words_changed"].clip(upper=many)
    draw = partial(
        plots.histograms,
        layers=document.layers(successes.assign(count=counts), "count"),
        edges=np.arange(min(counts.min(), 1) - 0.5, many + 1),
        x="Words changed",
        y="Successes",
        ticks={1: "1", many // 2: str(many // 2), many: f"{many}+"},
    )
    reading = f"The last bar gathers those with {many} changes or more."
    caption = Caption("words-changed", "How many words a success took", size, reading)
    document.add_figure(caption, draw, successes["attacker"])


def _add_densities(data: ReportData, document: Document, successes: pd.DataFrame) -> None:
    rates = {
        str(key): own.to_numpy()
        for key, own in successes.groupby("attacker")["substitution_rate"]
        if len(own) >= _FEWEST_FOR_A_DENSITY and own.std() > 1e-9
    }
    if not rates:
        document.add_gap(
            "The density of substitution rates",
            f"it needs an attacker with {_FEWEST_FOR_A_DENSITY} successes or more, which differ "
            "in their rates.",
        )
        return
    used = successes[successes["attacker"].isin(rates)]
    shares = used["substitution_rate"]
    grid = np.geomspace(shares.min() / 2, max(shares.max(), 1), 400)
    # The densities are those of the logarithms, so that no mass lies at or below zero.
    curves = pd.DataFrame(
        {key: stats.gaussian_kde(np.log(own))(np.log(grid)) for key, own in rates.items()}, grid
    )
    title, x = "How much of a text a success changed", "Share of the original’s words changed"
    reading = (
        "Smoothed distributions on a logarithmic axis: a peak further left is a lighter touch."
    )
    if left := document.opening_names(set(successes["attacker"]) - set(rates)):
        reading += f" {left} had too few successes, or all alike."
    document.add_figure(
        Caption("substitution-rate", title, data.size(used, "success"), reading),
        partial(plots.densities, attackers=document.among(rates), curves=curves, x=x),
        rates,
    )


def _add_new_words(data: ReportData, document: Document, successes: pd.DataFrame) -> None:
    language = data.settings.task.language
    counts = {
        key: Counter(
            language.lower(word)
            for edits in own
            for edit in edits
            for word in old_and_new(edit, language)[1]
        )
        for key, own in successes.groupby("attacker")["edits"]
    }
    document.results["words_put_in"] = {k: dict(c.most_common(_STORED)) for k, c in counts.items()}

    def commonest(key: Any, shown: Callable[[str], str]) -> str:
        return ", ".join(f"{shown(word)} ({n})" for word, n in counts[key].most_common(_SHOWN))

    document.add_table(
        Caption(
            "words-put-in",
            "The words most often put in",
            data.size(successes, "success"),
            "Brackets hold how often. A word that keeps coming back is a weak spot of the victim, "
            "or a habit of the attacker.",
        ),
        [
            {
                "attacker": key,
                "words": own.total(),
                "commonest": commonest(key, str),
            }
            for key, own in counts.items()
        ],
        columns.number("Words", "words"),
        columns.Column(
            "Commonest", lambda row: commonest(row["attacker"], document.from_texts), False
        ),
    )
