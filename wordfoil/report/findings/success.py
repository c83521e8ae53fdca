"""Who fooled the victim, in a few sentences."""

import numpy as np
import pandas as pd

from wordfoil.analysis.data.verdicts import MATCH, TIE, UNRATED, deciders, votes
from wordfoil.analysis.results.cost import PROBES
from wordfoil.analysis.stats.agreement import agreement
from wordfoil.report.document import Document
from wordfoil.report.findings.standing import Standing
from wordfoil.report.report_data import ReportData
from wordfoil.wording import amount, counted, listed, number, percent

_EVERYTHING = "Success, and all that follows from it"
#: Below this Krippendorff's alpha, even the mean of a few ratings is mostly noise.
_NEAR_CHANCE = 0.2
#: Verdicts stand, whatever the alpha, where this share of pairs of raters vote alike.
_MOSTLY_ALIKE = 0.8


def add(data: ReportData, document: Document, rates: pd.DataFrame) -> None:
    def standing(outcome: str) -> str:
        return Standing(data, document, rates, outcome).sentences()

    if not rates["rated"].any():
        document.findings.append(standing("success"))
        _add_costs(document, data.shown, rates, "success")
        return
    if rates["provisional"].any():
        due = document.names(rates.index[rates["provisional"]])
        document.cautions.append(
            f"Valid success is provisional for {due}: ratings are still due, and it counts only "
            "the examples rated so far."
        )
    alphas = agreement(data.frames.ratings, data.settings.rating.own_scales)["alpha"]
    random = alphas[alphas < _NEAR_CHANCE]
    deciding = {one.name for one in deciders(data.settings, data.frames.criterion)}
    doubts = [
        f"{name} (α = {number(alpha)})"
        for name, alpha in random.items()
        if name in deciding and _votes_alike(data, str(name)) < _MOSTLY_ALIKE
    ]
    if doubts:
        document.findings += [
            f"Raters agreed little better than chance on {listed(doubts)}, so valid success "
            "cannot rank the attackers.",
            standing("success"),
        ]
        _add_costs(document, data.shown, rates, "success")
        return
    outcomes = ["valid_success", "success"]
    if rates["natural_rated"].any() and "naturalness" not in random:
        outcomes.append("natural_valid_success")
    document.findings += map(standing, outcomes)
    _add_losses(data, document)
    _add_costs(document, data.shown, rates, "valid_success")


def _votes_alike(data: ReportData, criterion: str) -> float:
    """The share of pairs of a text's raters who vote alike on whether it passes.

    Alpha alone misleads where raters differ only in degree, or where nearly every text passes.
    """
    ratings = data.frames.ratings[data.frames.ratings["criterion"] == criterion]
    sides = ratings.assign(value=np.sign(votes(ratings, data.settings.known_criteria[criterion])))
    return float(agreement(sides)["exact"].iloc[0])


def _add_losses(data: ReportData, document: Document) -> None:
    """Name the attackers of whose rated successes raters confirmed the lowest share."""
    shown = data.shown
    flips = shown[shown["success"] & (shown["verdict"] != UNRATED)]
    shares = flips.groupby("attacker")["valid"].mean()
    if not shares.min() < 1:
        return
    worst = document.among(shares.index[shares == shares.min()])
    verdicts = [flips["verdict"][flips["attacker"] == attacker.key] for attacker in worst]
    each = listed(
        f"{(own == MATCH).sum():,} of {counted(len(own), 'rated success')} by {attacker.name}"
        for attacker, own in zip(worst, verdicts, strict=True)
    )
    lowest = ", the lowest share" if len(worst) < len(shares) else ""
    told = f"Not every success is valid: raters confirmed {each}{lowest}."
    pooled = pd.concat(verdicts)
    if ties := (pooled == TIE).sum():
        told += f" They tied on {ties:,}, and a tie is not valid."
    if len(worst) == 1 and 0 < ties < len(pooled):
        untied = percent((pooled == MATCH).sum() / (len(pooled) - ties))
        told += f" The table of matches leaves ties out, and so says {untied}."
    document.findings.append(told)


def _add_costs(document: Document, shown: pd.DataFrame, rates: pd.DataFrame, outcome: str) -> None:
    ways = {way: rates[f"queries_per_{outcome}_probes_{way}"].dropna() for way in PROBES}
    if ways["free"].empty:
        return
    said = {
        way: listed(f"{amount(costs[a.key])} for {a.name}" for a in document.among(costs.index))
        for way, costs in ways.items()
    }
    told = f"With failures charged, the queries per {outcome.replace('_', ' ')} were {said['free']}"
    if said["free"] != said["charged"]:
        told += f" if saliency is free for all, and {said['charged']} if all pay for it"
    assumed = shown["assumed"][shown["attacker"].isin(ways["free"].index)].any()
    document.findings.append(f"{told} (some probes are assumed)." if assumed else f"{told}.")


def add_for_no_examples(data: ReportData, document: Document) -> None:
    if data.runs["skipped"].any():
        document.findings.append("There are no examples yet: the attacks skipped every text.")
        document.gaps[_EVERYTHING] = (
            "Cannot be computed: on each text tried, the victim was wrong already or the label is "
            "the target. Attack more texts, or check that the labels are the victim’s."
        )
    else:
        texts = data.texts(len(data.frames.texts))
        document.findings.append(f"There are no examples yet. The study has {texts}.")
        document.gaps[_EVERYTHING] = (
            "Cannot be computed: no attack or worker has produced an example. "
            "Run `wordfoil attack`, or send workers to the editor."
        )
