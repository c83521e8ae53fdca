"""What raters made of the examples, and how far they agreed."""

from functools import partial

import numpy as np
import pandas as pd

from wordfoil.analysis.data.verdicts import TIE, UNRATED
from wordfoil.analysis.results import ratings as results
from wordfoil.analysis.stats.agreement import agreement
from wordfoil.analysis.stats.rates import OUTCOMES
from wordfoil.report.attackers import ORIGINALS, AttackerStyle
from wordfoil.report.document import Caption, Document
from wordfoil.report.findings import ratings as findings
from wordfoil.report.findings.cost import AS_RECORDED
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.report.sections.differences import on_dependence
from wordfoil.wording import counted, listed, number


def add(data: ReportData, document: Document) -> None:
    if not data.shown.empty:
        _add_means(data, document)
        _add_histograms(data, document)
        _add_meaning(data, document)
    _add_correlations(data, document)
    _add_agreement(data, document)


def _add_means(data: ReportData, document: Document) -> None:
    shown = data.shown
    means = pd.DataFrame(map(columns.flat, results.means_by_outcome(data)))
    outcome = columns.text("Outcome", "outcome")
    if not (rated := shown[shown["verdict"] != UNRATED]).empty:
        ties = (rated["verdict"] == TIE).sum()
        reading = (
            f"Match is the share of examples that {data.kept()} in the raters’ eyes, "
            f"leaving out {counted(ties, 'tie')}."
        )
        cells = [outcome, columns.number("n", "untied"), columns.percent("Match", "match_rate")]
        wanted = "^(attacker|outcome|untied|match)"
        if data.frames.criterion == "sentiment":
            reading += " The shift is in scale points away from the label; 0 is no change."
            cells.append(columns.mean_sd("Shift, mean (SD)", "sentiment_delta"))
            wanted += "|^sentiment"
        title = f"How many examples {data.kept()}"
        size = data.size(rated[rated["verdict"] != TIE])
        document.add_table(
            Caption("match", title, size, reading), means.filter(regex=wanted), *cells
        )
    if (matching := data.matching(shown)).empty:
        document.gaps["Naturalness, words changed and queries by outcome"] = (
            f"Cannot be computed: there are no examples{data.matching_words} yet."
        )
        return
    reading = (
        f"Mean (SD) over the examples{data.matching_words}. Naturalness lost is the original’s "
        "score less the example’s, on a scale of 1 to 5, so lower is better."
    )
    if matching["human"].nunique() > 1:
        reading += AS_RECORDED
    document.add_table(
        Caption("quality", "Naturalness, words changed and queries", data.size(matching), reading),
        means.filter(regex="^(attacker|outcome|naturalness|substitution|queries)"),
        outcome,
        columns.number("n", "substitution_rate_n"),
        columns.mean_sd("Words changed, %", "substitution_rate", scale=100, digits=1),
        columns.mean_sd("Queries", "queries", digits=None),
        columns.number("Rated", "naturalness_delta_n"),
        columns.mean_sd("Naturalness lost", "naturalness_delta"),
    )


def _add_histograms(data: ReportData, document: Document) -> None:
    rated = data.matching(data.shown).dropna(subset="naturalness")
    if rated.empty:
        if data.asks("naturalness"):
            document.gaps["Naturalness"] = (
                f"Cannot be computed: no example{data.matching_words.replace('their', 'its')} has "
                "been rated for it."
            )
        return
    texts = data.frames.texts
    originals = texts[texts["text_id"].isin(rated["text_id"])]["naturalness"].dropna()
    layers: dict[AttackerStyle, list[pd.Series]] = (
        {} if originals.empty else {ORIGINALS: [originals]}
    )
    for attacker in document.among(rated["attacker"]):
        own = rated[rated["attacker"] == attacker.key]
        layers[attacker] = [own["naturalness"][own["success"] == s] for s in OUTCOMES.values()]
    draw = partial(
        plots.histograms,
        layers=layers,
        # Finer bins would hold unequally many of the means that a few ratings can have.
        edges=np.arange(0.5, 6),
        x="Mean rating, rounded, from very unnatural (1) to very natural (5)",
        y="Texts",
        ticks={score: str(score) for score in range(1, 6)},
    )
    reading = "Solid bars are successes, and the pale bars on them are failures."
    if data.matching_words:
        reading += f" Only examples{data.matching_words} count."
    caption = Caption("naturalness", "How natural the texts sound", data.size(rated), reading)
    document.add_figure(caption, draw, rated["attacker"])


def _add_meaning(data: ReportData, document: Document) -> None:
    if not (shares := results.meaning_of_successes(data)):
        return
    meaning = data.settings.known_criteria["meaning"]
    document.results["meaning"] = shares
    document.add_table(
        Caption(
            "meaning",
            "Do the successes mean the same as their originals?",
            f"n = {counted(results.meaning_ratings(data)['rating'].nunique(), 'rating')}",
            "Raters saw each pair side by side. The shares of their answers add up to 100%. "
            "Identical texts share their ratings, which count in the row of each.",
        ),
        [{"attacker": key, **row} for key, row in shares.items()],
        columns.number("Ratings", "ratings"),
        *(
            columns.percent(name, meaning.share_key(value))
            for value, name in meaning.answers.items()
        ),
    )


def _add_correlations(data: ReportData, document: Document) -> None:
    found = document.results["correlations"] = results.correlations(data)
    names = (
        "Originals: label and rated sentiment",
        f"Examples{data.matching_words}: naturalness and share of words changed",
    )
    rows = [
        {"pair": name, **row} for name, row in zip(names, found.values(), strict=True) if row["n"]
    ]
    if not rows:
        return
    document.add_table(
        Caption(
            "correlations",
            "Correlations",
            f"n = {listed(number(row['n'], 0) for row in rows)}",
            "Pearson’s r runs from −1 to 1, with its 95% interval in brackets. "
            f"{on_dependence(data, 'The interval')} It needs an n of 4, and r needs measures that "
            "vary.",
        ),
        rows,
        columns.text("Between", "pair"),
        columns.number("n", "n"),
        columns.estimate("r", "r"),
        pools=data.matching(data.examples)["attacker"],
    )


def _add_agreement(data: ReportData, document: Document) -> None:
    found = agreement(data.frames.ratings, data.settings.rating.own_scales)
    document.results["agreement"] = found.to_dict("index")
    if unknown := sorted(
        set(data.settings.rating.criteria).union(found.index) - set(found["alpha"].dropna().index)
    ):
        document.gaps[f"Agreement on {listed(unknown)}"] = (
            "Cannot be computed: it needs texts with two ratings, and ratings that are not all "
            "the same."
        )
    if found.empty:
        return
    document.add_table(
        Caption(
            "agreement",
            "Agreement between raters",
            f"n = {counted(found['ratings'].sum(), 'rating')}",
            "Krippendorff’s α is 1 for full agreement and 0 for chance. It describes single "
            "ratings; the mean of several is more reliable.",
        ),
        found.reset_index(names="criterion"),
        columns.text("Criterion", "criterion"),
        columns.text("Scale", "level"),
        columns.number("Ratings", "ratings"),
        columns.number("Texts rated twice or more", "texts"),
        columns.percent("Same answer", "exact"),
        columns.number("α", "alpha", 3),
    )
    findings.add(document, found)
