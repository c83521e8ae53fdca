"""Whether raters found that the examples kept their label, and how natural they sound."""

from functools import partial

import numpy as np
import pandas as pd

from wordfoil.analysis.data.verdicts import TIE, UNRATED
from wordfoil.analysis.stats.rates import OUTCOMES, outcome_means
from wordfoil.report.attackers import ORIGINALS
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.queries import on_mixed_queries
from wordfoil.study.questions.naturalness import Naturalness
from wordfoil.study.questions.sentiment import Sentiment
from wordfoil.wording import counted

#: Its numbers are among each attacker's under ``attacks`` and ``shared``.
KEYS = ()


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    means = pd.DataFrame(
        columns.flat({"attacker": key, "outcome": name} | outcome_means(cell, data.matching(cell)))
        for key, own in data.shown.groupby("attacker")
        for name, success in OUTCOMES.items()
        for cell in [own[own["success"] == success]]
    )
    _add_matches(data, document, means)
    _add_means(data, document, means)
    _add_naturalness(data, document)


def _add_matches(data: ReportData, document: Document, means: pd.DataFrame) -> None:
    if (rated := data.shown[data.shown["verdict"] != UNRATED]).empty:
        return
    reading = (
        f"Match is the share of examples that {data.kept()} in the raters’ eyes, "
        f"leaving out {counted((rated['verdict'] == TIE).sum(), 'tie')}."
    )
    cells = [columns.number("n", "untied"), columns.percent("Match", "match_rate")]
    wanted = "^(attacker|outcome|untied|match)"
    if data.frames.criterion == Sentiment.name:
        reading += " The shift is in scale points away from the label; 0 is no change."
        cells.append(columns.mean_sd("Shift, mean (SD)", "sentiment_delta"))
        wanted += "|^sentiment"
    size = data.size(rated[rated["verdict"] != TIE])
    document.add_table(
        Caption("match", f"How many examples {data.kept()}", size, reading),
        means.filter(regex=wanted),
        columns.text("Outcome", "outcome"),
        *cells,
    )


def _add_means(data: ReportData, document: Document, means: pd.DataFrame) -> None:
    if (matching := data.matching(data.shown)).empty:
        document.add_gap(
            "Naturalness, words changed and queries by outcome",
            f"there are no examples{data.that_match} yet.",
        )
        return
    reading = (
        f"Mean (SD) over the examples{data.that_match}. Naturalness lost is the original’s score "
        f"less the example’s, on a scale of 1 to 5, so lower is better.{on_mixed_queries(matching)}"
    )
    document.add_table(
        Caption("quality", "Naturalness, words changed and queries", data.size(matching), reading),
        means.filter(regex="^(attacker|outcome|naturalness|substitution|queries)"),
        columns.text("Outcome", "outcome"),
        columns.number("n", "substitution_rate_n"),
        columns.mean_sd("Words changed, %", "substitution_rate", scale=100, digits=1),
        columns.mean_sd("Queries", "queries", digits=None),
        columns.number("Rated", "naturalness_delta_n"),
        columns.mean_sd("Naturalness lost", "naturalness_delta"),
    )


def _add_naturalness(data: ReportData, document: Document) -> None:
    rated = data.matching(data.shown).dropna(subset=Naturalness.name)
    if rated.empty:
        if data.asks(Naturalness.name):
            that_matches = data.that_match.replace("their", "its")
            document.add_gap("Naturalness", f"no example{that_matches} has been rated for it.")
        return
    texts, layers = data.frames.texts, document.layers(rated, Naturalness.name, by_outcome=True)
    originals = texts[texts["text_id"].isin(rated["text_id"])][Naturalness.name].dropna()
    draw = partial(
        plots.histograms,
        layers=layers if originals.empty else {ORIGINALS: [originals]} | layers,
        # Finer bins would hold unequally many of the means that a few ratings can have.
        edges=np.arange(0.5, 6),
        x="Mean rating, rounded, from very unnatural (1) to very natural (5)",
        y="Texts",
        ticks={score: str(score) for score in range(1, 6)},
    )
    reading = "Solid bars are successes, and the pale bars on them are failures."
    if data.that_match:
        reading += f" Only examples{data.that_match} count."
    caption = Caption(Naturalness.name, "How natural the texts sound", data.size(rated), reading)
    document.add_figure(caption, draw, rated["attacker"])
