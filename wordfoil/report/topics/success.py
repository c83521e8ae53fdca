"""How often each attacker fooled the victim, and how often raters found that valid."""

from functools import partial
from typing import Any

import pandas as pd

from wordfoil.analysis.data.verdicts import MATCH, TIE, UNRATED
from wordfoil.analysis.stats.rates import OUTCOMES, outcome_means, rates_of, success_rates
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.confirmed_originals import yardstick
from wordfoil.report.topics.ranking import leading_outcome
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import counted, listed, percent

KEYS = ("valid_by", "attacks", "shared")


def add(data: ReportData, document: Document) -> None:
    document.results["valid_by"] = data.frames.criterion
    document.results["attacks"] = _by_attacker(data, data.examples)
    document.results["shared"] = {
        "texts": data.shared["text_id"].nunique(),
        "sets_differ": data.sets_differ,
        "attacks": _by_attacker(data, data.shared),
    }
    if data.shown.empty:
        _explain_lack_of_examples(data, document)
        return
    _add_figure(data, document)
    title = "Success and valid success" if data.is_rated else "Success"
    _add_table(data, document, data.shown, "success", title)
    if len(data.shown) < len(data.examples):
        title = "Success on each attacker’s own texts, which are not comparable"
        _add_table(data, document, data.examples, "success-own-texts", title)
    if leading_outcome(data) == "valid_success":
        _add_finding_on_invalid(data, document)
    if not data.is_rated:
        document.add_gap("Valid success", _why_unrated(data))
    elif due := document.names(data.rates.index[data.rates["provisional"]]):
        document.cautions.append(
            f"Valid success is provisional for {due}: ratings are still due, and it counts only "
            "the examples rated so far."
        )


def _by_attacker(data: ReportData, examples: pd.DataFrame) -> dict[str, Any]:
    """Each run's rates on these examples, with the means of its successes and of its failures."""
    results = {}
    for key, skipped in zip(data.runs["attacker"], data.runs["skipped"], strict=True):
        own = examples[examples["attacker"] == key]
        results[key] = rates_of(own) | {"skipped": skipped}
        for outcome, success in OUTCOMES.items():
            cell = own[own["success"] == success]
            results[key][outcome] = outcome_means(cell, data.matching(cell))
    return results


def _explain_lack_of_examples(data: ReportData, document: Document) -> None:
    if data.runs["skipped"].any():
        told = "There are no examples yet: the attacks skipped every text."
        reason = (
            "on each text tried, the victim was wrong already or the label is the target. Attack "
            "more texts, or check that the labels are the victim’s."
        )
    else:
        told = f"No attack has results yet. The study has {data.texts(len(data.frames.texts))}."
        people = ", or send workers to the editor" if data.settings.has_workers else ""
        reason = f"no attack or worker has produced an example. Run `wordfoil attack`{people}."
    document.add_finding(told, Weight.LEAD, tested=False)
    document.add_gap("Success, and all that follows from it", reason)


def _why_unrated(data: ReportData) -> str:
    if data.frames.criterion:
        return (
            f"no example has a rating of its {data.deciding} yet. Open a batch for raters on the "
            "dashboard."
        )
    return (
        "raters are not asked whether a text kept its label. Add `label` or `meaning` to "
        "`rating.criteria`."
    )


def _add_figure(data: ReportData, document: Document) -> None:
    rates, kinds = data.rates, {"success": "Success"}
    reading = "The share of examples that fooled the victim, with 95% intervals."
    if data.is_rated:
        provisional = rates["provisional"].any()
        kinds["valid_success"] = "Valid (provisional)" if provisional else "Valid success"
        reading = (
            f"Pale bars fooled the victim, and solid bars also {data.kept('the')} in the raters’ "
            "eyes. The lines are 95% intervals."
        )
    if (mark := yardstick(data.frames, data.shown).get("valid_success_rate")) is not None:
        reading += " The dashes mark the share of untouched originals that raters found valid."
    reading += _on_intervals_of_people(rates)
    attackers = document.among(rates.index)
    document.add_figure(
        Caption("success", "Who fooled the victim", data.size(data.shown), reading),
        partial(plots.rate_bars, attackers=attackers, rates=rates, kinds=kinds, originals=mark),
        rates.index,
        Weight.LEAD,
    )


def _add_table(
    data: ReportData, document: Document, examples: pd.DataFrame, name: str, title: str
) -> None:
    rates = success_rates(examples)
    reading = (
        "Success is the share of examples that fooled the victim; brackets hold 95% intervals."
    ) + _on_intervals_of_people(rates)
    shown = [columns.number("n", "n"), columns.rate("Success", "success")]
    if rates["rated"].any():
        of_what = "a share of the rated examples"
        if rates["estimated"].any():
            of_what = "a share of all n, in which the rated successes stand for the others"
        reading += f" A valid success also {data.kept('its')}, and is {of_what}."
        if rates["provisional"].any():
            reading += " It is provisional: ratings are still due."
        shown += [columns.number("Rated", "rated"), columns.rate("Valid success", "valid_success")]
    if rates["natural_rated"].any():
        of_what = "" if rates["estimated"].any() else ", and is a share of those rated for both"
        reading += f" A natural one also has a mean naturalness of 3 or more{of_what}."
        shown.append(columns.rate("Natural and valid", "natural_valid_success"))
    if originals := yardstick(data.frames, examples):
        reading += (
            " The row of originals is the yardstick: the share of the untouched texts that would "
            "count as valid, had they fooled the victim."
        )
        # The originals have no successes and no queries, and counts must stay whole numbers.
        kinds = rates.dtypes.astype(str).replace({"int64": "Int64", "bool": "boolean"}).to_dict()
        rates = pd.DataFrame([originals, *rates.to_dict("records")], [ORIGINAL, *rates.index])
        rates = rates[list(kinds)].astype(kinds)
    caption = Caption(name, title, data.size(examples), reading)
    document.add_table(caption, rates.reset_index(names="attacker"), *shown)


def _on_intervals_of_people(rates: pd.DataFrame) -> str:
    """The sentences that say how people's intervals come about, if people took part."""
    if not rates["workers"].any():
        return ""
    told = " People’s intervals allow for differences between workers."
    if rates["success_low"].isna().any():
        told += " One worker alone, or one text alone, gives no interval."
    return told


def _add_finding_on_invalid(data: ReportData, document: Document) -> None:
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
    document.add_finding(told, tested=False)
