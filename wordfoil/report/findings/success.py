"""Who fooled the victim, in a few sentences."""

from collections.abc import Iterable

import pandas as pd

from wordfoil.analysis.data.verdicts import MATCH, TIE, UNRATED, own_deciders
from wordfoil.analysis.results.cost import PROBES
from wordfoil.analysis.results.success import clear_wins, tiers
from wordfoil.analysis.stats.agreement import agreement
from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.wording import amount, capital, counted, listed, number, percent

_EVERYTHING = "Success, and all that follows from it"
#: Below this Krippendorff's alpha, even the mean of a few ratings is mostly noise.
_NEAR_CHANCE = 0.2
#: The most single differences that a sentence names.
_WINS = 4


def add(data: ReportData, document: Document, rates: pd.DataFrame) -> None:
    if not rates["rated"].any():
        document.findings.append(_standing(data, document, rates, "success"))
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
    deciders = {data.frames.criterion, *own_deciders(data.settings)}
    if doubts := [f"{name} (α = {number(a)})" for name, a in random.items() if name in deciders]:
        document.findings += [
            f"Raters agreed little better than chance on {listed(doubts)}, so valid success "
            "cannot rank the attackers.",
            _standing(data, document, rates, "success"),
        ]
        _add_costs(document, data.shown, rates, "success")
        return
    outcomes = ["valid_success", "success"]
    if rates["natural_rated"].any() and "naturalness" not in random:
        outcomes.append("natural_valid_success")
    document.findings += [_standing(data, document, rates, outcome) for outcome in outcomes]
    _add_losses(data, document)
    _add_costs(document, data.shown, rates, "valid_success")


def _standing(data: ReportData, document: Document, rates: pd.DataFrame, outcome: str) -> str:
    """An order is claimed only where a test supports it."""
    shares = rates[f"{outcome}_rate"].dropna()
    pairs = data.pairs[outcome]
    pairs = pairs[pairs["first"].isin(shares.index) & pairs["second"].isin(shares.index)]
    kept = data.kept("the")
    deed = {
        "success": "fooled the victim",
        "valid_success": f"fooled the victim and {kept}",
        "natural_valid_success": f"fooled the victim, sounded natural and {kept}",
    }[outcome]
    if len(shares) == 1:
        return _alone(document, rates.loc[shares.index[0]], outcome, deed)

    def each(keys: Iterable[str]) -> str:
        # A condition's name has brackets of its own.
        form = "{} at {}" if any(")" in document.name(key) for key in shares.index) else "{} ({})"
        return listed(form.format(a.name, percent(shares[a.key])) for a in document.among(keys))

    subject, groups = f"The share of examples that {deed}", tiers(shares, pairs)
    values = listed(f"{percent(shares[a.key])} for {a.name}" for a in document.among(shares.index))
    if pairs["p"].isna().all():
        return (
            f"{subject} was {values}. No difference can be tested: that needs shared texts, and "
            "two workers or more among people."
        )
    if len(groups) > 1:
        told = f"{subject} was highest for {', then '.join(map(each, groups))}."
    elif clear_wins(pairs) or pairs["p"].isna().any():
        told = f"{subject} was {values}."
    else:
        told = f"{subject} did not clearly differ between {each(shares.index)}."
    for group in groups:
        within = pairs[pairs["first"].isin(group) & pairs["second"].isin(group)]
        if wins := clear_wins(within):
            said = listed(f"{document.name(a)} above {document.name(b)}" for a, b in wins[:_WINS])
            more = f", and {len(wins) - _WINS} more" * (len(wins) > _WINS)
            among = f"Among {document.names(group)}, the" if len(groups) > 1 else "The"
            told += f" {among} tests put only {said}{more}."
        elif within["p"].isna().any():
            told += " No pair that was tested clearly differed."
        elif len(groups) > 1 and len(group) > 1:
            told += f" {capital(document.names(group))} did not clearly differ."
    if untested := int(pairs["p"].isna().sum()):
        told += f" {counted(untested, 'pair')} could not be tested."
    return told


def _alone(document: Document, row: pd.Series, outcome: str, deed: str) -> str:
    n = row[{"success": "n", "valid_success": "rated"}.get(outcome, "natural_rated")]
    noun = "example" if outcome == "success" else "rated example"
    low, high = row[f"{outcome}_low"], row[f"{outcome}_high"]
    interval = f"; 95% interval {percent(low)} to {percent(high)}" * bool(pd.notna(low))
    return (
        f"{document.label(row.name)} {deed} in {row[f'{outcome}es']:,.0f} of {counted(n, noun)} "
        f"({percent(row[f'{outcome}_rate'])}{interval})."
    )


def _add_losses(data: ReportData, document: Document) -> None:
    shown = data.shown
    flips = shown[shown["success"] & (shown["verdict"] != UNRATED)]
    shares = flips.groupby("attacker")["valid"].mean()
    if not shares.min() < 1:
        return
    verdicts = flips["verdict"][flips["attacker"] == shares.idxmin()]
    kept, ties = (verdicts == MATCH).sum(), (verdicts == TIE).sum()
    told = (
        f"Not every success is valid: raters confirmed {kept:,} of "
        f"{counted(len(verdicts), 'rated success')} by {document.name(shares.idxmin())}"
        f"{', the lowest share' * (len(shares) > 1)}."
    )
    if ties:
        told += f" They tied on {ties:,}, and a tie is not valid."
    if 0 < ties < len(verdicts):
        untied = percent(kept / (len(verdicts) - ties))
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
    document.findings.append(told + " (some probes are assumed)" * bool(assumed) + ".")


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
