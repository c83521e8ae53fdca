"""What the attackers did to the words: how many, which, and by what rules."""

from functools import partial

import numpy as np
import pandas as pd

from wordfoil.analysis.results import words as results
from wordfoil.report.document import Caption, Document
from wordfoil.report.findings import words as findings
from wordfoil.report.findings.cost import AS_RECORDED
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital

_SHOWN, _STORED = 6, 50


def add(data: ReportData, document: Document) -> None:
    broken = results.beyond_substitution(data.examples, data.settings.task.language)
    document.results["beyond_substitution"] = broken.to_dict("index")
    findings.add(data, document, broken)
    successes = data.shown[data.shown["success"]]
    if successes.empty:
        if not data.shown.empty:
            document.gaps["Words changed, parts of speech and the words put in"] = (
                "Cannot be computed: they describe successes, and there is none."
            )
        return
    _add_counts(data, document, successes)
    _add_densities(data, document, successes[successes["substitution_rate"] > 0])
    _add_insertions(data, document, successes)


def _add_counts(data: ReportData, document: Document, successes: pd.DataFrame) -> None:
    found = document.results["words_changed"] = results.size_of_changes(successes)
    size = data.size(successes, "success")
    reading = (
        "Mean (SD) over all successes, whatever raters thought of them. A deletion counts as a "
        "change. Fewer changes are harder to notice."
    )
    if successes["human"].nunique() > 1:
        reading += AS_RECORDED
    document.add_table(
        Caption("words-changed", "Words changed and queries per success", size, reading),
        [{"attacker": key, **columns.flat(row)} for key, row in found.items()],
        columns.number("n", "words_n"),
        columns.mean_sd("Words", "words", digits=1),
        columns.amount("Median", "median"),
        columns.percent("Only one", "one_word"),
        columns.mean_sd("Share of words, %", "substitution_rate", scale=100, digits=1),
        columns.mean_sd("Queries", "queries", digits=None),
    )
    many = int(np.clip(10 * np.ceil(successes["words_changed"].quantile(0.95) / 10), 10, 40))
    counts = successes["words_changed"].clip(upper=many)
    attackers = document.among(successes["attacker"])
    draw = partial(
        plots.histograms,
        layers={a: [counts[successes["attacker"] == a.key]] for a in attackers},
        edges=np.arange(min(counts.min(), 1) - 0.5, many + 1),
        x="Words changed",
        y="Successes",
        ticks={1: "1", many // 2: str(many // 2), many: f"{many}+"},
    )
    reading = f"The last bar gathers those with {many} changes or more."
    caption = Caption("words-changed", "How many words a success took", size, reading)
    document.add_figure(caption, draw, successes["attacker"])


def _add_densities(data: ReportData, document: Document, successes: pd.DataFrame) -> None:
    curves = results.rate_densities(successes)
    if not (keys := list(curves.columns)):
        document.gaps["The density of substitution rates"] = (
            f"Cannot be computed: it needs an attacker with {results.FEWEST_FOR_A_DENSITY} "
            "successes or more, which differ in their rates."
        )
        return
    used = successes[successes["attacker"].isin(keys)]
    x = "Share of the original’s words changed"
    reading = (
        "Smoothed distributions on a logarithmic axis: a peak further left is a lighter touch."
    )
    if left := document.names(set(successes["attacker"]) - set(keys)):
        reading += f" {capital(left)} had too few successes, or all alike."
    document.add_figure(
        Caption(
            "substitution-rate",
            "How much of a text a success changed",
            data.size(used, "success"),
            reading,
        ),
        partial(plots.densities, attackers=document.among(keys), curves=curves, x=x),
        keys,
    )


def _add_insertions(data: ReportData, document: Document, successes: pd.DataFrame) -> None:
    counts = results.words_put_in(successes)
    document.results["words_put_in"] = {k: dict(c.most_common(_STORED)) for k, c in counts.items()}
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
                "commonest": ", ".join(f"{word} ({n})" for word, n in own.most_common(_SHOWN)),
            }
            for key, own in counts.items()
        ],
        columns.number("Words", "words"),
        columns.text("Commonest", "commonest"),
    )
