"""The headline: who fooled the victim, and whose texts still meant what they had."""

from functools import partial

import pandas as pd

from wordfoil.analysis.results import success as results
from wordfoil.analysis.stats.rates import success_rates
from wordfoil.report.document import Caption, Document
from wordfoil.report.findings import success as findings
from wordfoil.report.findings.cost import assumptions, probes
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted


def add(data: ReportData, document: Document) -> None:
    document.results["valid_by"] = data.frames.criterion
    document.results["attacks"] = results.by_attacker(data, data.examples)
    document.results["shared"] = results.on_shared_texts(data)
    document.results["comparisons"] = {
        outcome: pairs.to_dict("index") for outcome, pairs in data.pairs.items()
    }
    shown = data.shown
    if shown.empty:
        findings.add_for_no_examples(data, document)
        return
    rates = success_rates(shown)
    rated = bool(rates["rated"].any())
    findings.add(data, document, rates)
    _add_figure(data, document, rates, rated)
    title = "Success and valid success" if rated else "Success"
    _add_table(data, document, shown, "success", title)
    if len(shown) < len(data.examples):
        title = "Success on each attacker’s own texts, which are not comparable"
        _add_table(data, document, data.examples, "success-own-texts", title)
    if column := data.settings.report.split_by:
        _add_split(data, document, column, rated)
    _add_queries(data, document, rates, "valid_success" if rated else "success")
    for outcome, pairs in data.pairs.items():
        _add_pairs(data, document, outcome, pairs[pairs["texts"] > 0])
    if rated:
        _add_confirmed(data, document, rates)
    elif data.frames.criterion:
        document.gaps["Valid success"] = (
            f"Cannot be computed: no example has a rating of its {data.deciding} yet. "
            "Open a batch for raters on the dashboard."
        )
    else:
        document.gaps["Valid success"] = (
            "Cannot be computed: raters are not asked whether a text kept its label. "
            "Add `label` or `meaning` to `rating.criteria`."
        )


def _add_figure(data: ReportData, document: Document, rates: pd.DataFrame, rated: bool) -> None:
    kinds = {"success": "Success"}
    reading = "The share of examples that fooled the victim, with 95% intervals."
    if rated:
        provisional = rates["provisional"].any()
        kinds["valid_success"] = "Valid (provisional)" if provisional else "Valid success"
        reading = (
            f"Pale bars fooled the victim, and solid bars also {data.kept('the')} in the raters’ "
            "eyes. The lines are 95% intervals."
        )
    caption = Caption(
        "success", "Who fooled the victim", data.size(data.shown), reading + _allowing(rates)
    )
    attackers = document.among(rates.index)
    draw = partial(plots.rate_bars, attackers=attackers, rates=rates, kinds=kinds)
    document.add_figure(caption, draw, rates.index)


def _add_table(
    data: ReportData, document: Document, examples: pd.DataFrame, name: str, title: str
) -> None:
    rates = success_rates(examples)
    reading = (
        "Success is the share of examples that fooled the victim; brackets hold 95% intervals."
    ) + _allowing(rates)
    shown = [columns.number("n", "n"), columns.rate("Success", "success")]
    if rates["rated"].any():
        reading += (
            f" A valid success also {data.kept('its')}, and is a share of the rated examples."
        )
        if rates["provisional"].any():
            reading += " It is provisional: ratings are still due."
        shown += [
            columns.number("Rated", "rated"),
            columns.rate("Valid success", "valid_success"),
        ]
    if rates["natural_rated"].any():
        reading += (
            " A natural one also has a mean naturalness of 3 or more, and is a share of those "
            "rated for both."
        )
        shown.append(columns.rate("Natural and valid", "natural_valid_success"))
    caption = Caption(name, title, data.size(examples), reading)
    document.add_table(caption, rates.reset_index(names="attacker"), *shown)


def _add_split(data: ReportData, document: Document, column: str, rated: bool) -> None:
    groups = results.by_column(data, column)
    document.results["split"] = {
        "column": column,
        "groups": {v: r.to_dict("index") for v, r in groups.items()},
    }
    reading = (
        "The main table for each value of that column, with 95% intervals. Differences between "
        "the values are not tested."
    )
    document.add_table(
        Caption("success-split", f"Success by {column}", data.size(data.shown), reading),
        pd.concat(groups, names=["group", "attacker"]).reset_index(),
        columns.text(column, "group"),
        columns.number("n", "n"),
        columns.rate("Success", "success"),
        *([columns.rate("Valid success", "valid_success")] if rated else []),
    )


def _add_confirmed(data: ReportData, document: Document, rates: pd.DataFrame) -> None:
    originals = results.doubted_originals(data.shown)
    if not originals["rated"]:
        return
    document.results["originals"] = originals
    caption = Caption(
        "success-confirmed",
        "Valid success on the originals that raters confirmed",
        f"n = {counted(rates['confirmed'].sum(), 'example')}",
        f"This leaves out {originals['doubted']:,} of "
        f"{counted(originals['rated'], 'rated original')}, whose label raters tied on or "
        "contradicted.",
    )
    kept = rates.filter(regex="^confirmed|^provisional").reset_index(names="attacker")
    valid = columns.rate("Valid success", "confirmed_valid_success")
    document.add_table(caption, kept, columns.number("n", "confirmed"), valid)


def _allowing(rates: pd.DataFrame) -> str:
    """The sentences that say how people's intervals come about, if people took part."""
    if not rates["workers"].any():
        return ""
    told = " People’s intervals allow for differences between workers."
    if rates["success_low"].isna().any():
        told += " One worker alone, or one text alone, gives no interval."
    return told


def _add_queries(data: ReportData, document: Document, rates: pd.DataFrame, outcome: str) -> None:
    key = f"queries_per_{outcome}"
    if rates[key].isna().all():
        return
    reading = f"Queries spent on failures are included. {probes(data.shown)}" + assumptions(
        document, data.shown
    )
    title = f"Queries per {outcome.replace('_', ' ')}"
    document.add_table(
        Caption("queries", title, data.size(data.shown), reading),
        rates.filter(regex=f"^{key}").reset_index(names="attacker"),
        columns.amount("As recorded", key),
        columns.amount("Saliency free for all", f"{key}_probes_free"),
        columns.amount("Saliency charged to all", f"{key}_probes_charged"),
    )


def _add_pairs(data: ReportData, document: Document, outcome: str, pairs: pd.DataFrame) -> None:
    if pairs.empty:
        return
    document.add_table(
        Caption(
            f"comparisons-{outcome.replace('_', '-')}",
            f"Do attackers differ in {outcome.replace('_', ' ').replace('natural', 'natural,')}?",
            f"n = {counted(len(pairs), 'pair')}",
            "First minus second on the texts that both attacked, with its 95% interval. Each text "
            "counts once. The test allows for the pairing by text and for workers who made several "
            "examples, and so needs two workers or more. Holm’s p is adjusted for the number of "
            "pairs in this table; the intervals are not.",
        ),
        pairs,
        *document.pair_columns(),
        columns.number("Texts", "texts"),
        columns.estimate("Difference, points", "difference", scale=100, digits=1),
        columns.p_value("p", "p"),
        columns.p_value("Holm’s p", "p_adjusted"),
    )
