"""Whether attackers differ: the ANOVA, the mixed model beside it, and Cohen's d."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from wordfoil.analysis.results import differences as results
from wordfoil.analysis.stats.effects import PAIRED, UNPAIRED, pairwise_alpha
from wordfoil.analysis.stats.mixed import MixedModel
from wordfoil.analysis.stats.rates import OUTCOMES
from wordfoil.report.attackers import AttackerStyle
from wordfoil.report.document import Caption, Document
from wordfoil.report.findings import differences as findings
from wordfoil.report.findings.cost import AS_RECORDED
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital, counted, listed, number

_MEASURES = {
    "naturalness_delta": "naturalness lost",
    "substitution_rate": "substitution rate",
    "queries": "queries",
    "log_queries": "log queries",
}
_TESTED = ("naturalness_delta", "substitution_rate")


def add(data: ReportData, document: Document) -> None:
    matching = data.matching(data.tested)
    matching = matching.assign(
        log_queries=np.log(matching["queries"].where(matching["queries"] > 0))
    )
    for key in ("anova", "mixed_model", "effect_sizes"):
        document.results[key] = {}
    for measure in _TESTED:
        _add_tests(data, document, matching.dropna(subset=measure), measure)
    attackers = document.among(data.tested["attacker"])
    for measure, name in _MEASURES.items():
        known = matching.dropna(subset=measure)
        groups = {outcome: known[known["success"] == s] for outcome, s in OUTCOMES.items()}
        size = data.size(known)
        if data.matching_words:
            size += f"; only examples{data.matching_words}"
        remark = AS_RECORDED if "queries" in measure and known["human"].nunique() > 1 else ""
        document.results["effect_sizes"][measure] = add_effect_sizes(
            data, document, attackers, groups, measure, name, size, remark
        )


def on_dependence(data: ReportData, subject: str) -> str:
    """The sentence that says whether a statistic allows for shared texts and workers."""
    if data.settings.report.as_published:
        return f"{subject} is computed as published, and so treats examples as independent."
    return f"{subject} allows for examples that share a text or a worker."


def add_effect_sizes(
    data: ReportData,
    document: Document,
    attackers: Sequence[AttackerStyle],
    groups: dict[str, pd.DataFrame],
    measure: str,
    name: str,
    size: str,
    remark: str = "",
) -> dict[str, Any]:
    """Add the matrices and the table of Cohen's d within each group, and return their results."""
    alpha = pairwise_alpha(len(attackers))
    effects = {
        group: results.effects_of(data, own, measure, alpha) for group, own in groups.items()
    }
    found = {
        group: pairs.drop(columns=["first", "second"]).to_dict("index")
        for group, pairs in effects.items()
    }
    effects = {group: pairs for group, pairs in effects.items() if pairs["d"].notna().any()}
    if not effects:
        if document.attackers:
            document.gaps[f"Cohen’s d for {name}"] = (
                "Cannot be computed: it needs two attackers with two values each on shared texts, "
                f"and values that vary. So far {size}."
            )
        return found
    level = f"{100 * (1 - alpha):.4g}% interval, corrected for the number of pairs"
    reading = (
        f"First minus second, in standard deviations, with its {level}. The paired d is the mean "
        "difference on the texts that both have in this group, over the SD of those differences. "
        "The unpaired d is over all their examples in this group, so it also reflects which texts "
        f"each has there, and can have the other sign. {on_dependence(data, 'Its interval')} "
        f"The paired d’s interval always allows for both, and needs two workers or more.{remark}"
    )
    file, title = f"cohens-d-{name.replace(' ', '-')}", f"Cohen’s d for {name}"
    caption = Caption(file, _labelled(data, title), size, reading)
    paired = [columns.number("Pairs", "pairs"), columns.estimate("Paired d", "paired_d", "paired_")]
    unpaired = columns.estimate("Unpaired d", "d")
    document.add_table(
        caption,
        pd.concat(effects, names=["examples"]).reset_index("examples"),
        columns.text("Examples", "examples"),
        *document.pair_columns(),
        *([unpaired, *paired] if data.settings.report.as_published else [*paired, unpaired]),
    )
    _add_matrices(data, document, attackers, effects, caption, level, remark)
    return found


def _add_matrices(
    data: ReportData,
    document: Document,
    attackers: Sequence[AttackerStyle],
    effects: dict[str, pd.DataFrame],
    caption: Caption,
    level: str,
    remark: str,
) -> None:
    """Draw the paired d of each pair or, as published, the unpaired one."""
    what, keys = "The paired d, on the texts that both have", PAIRED[1:]
    if data.settings.report.as_published:
        what, keys = "The unpaired d", UNPAIRED
    titled = {
        f"{capital(group)} examples": pairs[["first", "second", *keys]]
        for group, pairs in effects.items()
        if pairs[keys[0]].notna().any()
    }
    if not titled:
        return
    reading = (
        f"{what}: row minus column, in standard deviations, where 0.2 is small and 0.8 large. A "
        f"star marks a difference whose {level}, excludes zero. "
        f"{on_dependence(data, 'That interval')} A dash has too few values that vary.{remark}"
    )
    document.add_figure(
        replace(caption, reading=reading),
        partial(plots.effect_matrices, attackers=attackers, effects=titled),
        (attacker.key for attacker in attackers),
    )


def _labelled(data: ReportData, title: str) -> str:
    return f"{title} (as published)" if data.settings.report.as_published else title


def _add_tests(data: ReportData, document: Document, known: pd.DataFrame, measure: str) -> None:
    name = _MEASURES[measure]
    tests, model = results.tests_of(data, known, measure)
    document.results["anova"][measure] = tests.to_dict("index")
    document.results["mixed_model"][measure] = model and {
        "n": model.n,
        "tests": model.tests.to_dict("index"),
        "sd": model.sd,
        "cells": model.cells.to_dict("records"),
    }
    if data.examples.empty:
        return
    if tests["F"].isna().all():
        document.gaps[f"Tests of {name}"] = (
            "Cannot be computed: the ANOVA and the mixed model need several "
            f"examples{data.matching_words} on shared texts, from two attackers or with both "
            "outcomes, and values that vary."
        )
        return
    _add_anova(data, document, known, name, tests, model)
    if not model:
        document.gaps[f"The mixed model of {name}"] = (
            "Cannot be computed: it needs more examples that share originals, workers or raters."
        )
        return
    _add_estimates(document, model, measure)
    if measure == "naturalness_delta":
        findings.add(document, model.tests["p"]["attack"])


def _add_anova(
    data: ReportData,
    document: Document,
    examples: pd.DataFrame,
    name: str,
    tests: pd.DataFrame,
    model: MixedModel | None,
) -> None:
    reading = f"Over the examples{data.matching_words}. Each term is tested after those above it. "
    cells = [
        columns.text("Term", "term"),
        columns.number("df", "df"),
        columns.number(f"ANOVA F(df, {tests['df_error'].iloc[0]})", "F", 2),
    ]
    if data.settings.report.as_published:
        reading += on_dependence(data, "The ANOVA")
    else:
        reading += (
            f"{on_dependence(data, 'The adjusted F')} The ANOVA’s p is that of the adjusted F, so "
            "quote those two together. They need two workers or more among people."
        )
        cells.append(columns.f_test("Adjusted F", "F_adjusted", "df_adjusted", "df_error_adjusted"))
    cells.append(columns.p_value("p", "p"))
    if model:
        shared = listed(group for group in model.sd if group != "residual")
        reading += (
            f" The mixed model has random intercepts for {shared}, and Satterthwaite’s degrees of "
            "freedom."
        )
        tests = tests.join(model.tests.add_prefix("mixed_"))
        cells += [
            columns.f_test("Mixed model F", "mixed_F", "mixed_df", "mixed_df_error"),
            columns.p_value("p", "mixed_p"),
        ]
    title = _labelled(data, f"Do attack and success affect the {name}?")
    caption = Caption(f"anova-{name.replace(' ', '-')}", title, data.size(examples), reading)
    document.add_table(caption, tests.reset_index(names="term"), *cells, pools=examples["attacker"])


def _add_estimates(document: Document, model: MixedModel, measure: str) -> None:
    name, rated = _MEASURES[measure], measure == "naturalness_delta"
    scale, digits = (1, 2) if rated else (100, 1)
    spread = listed(f"{group} {number(scale * sd, digits)}" for group, sd in model.sd.items())
    outcomes = {success: outcome for outcome, success in OUTCOMES.items()}
    document.add_table(
        Caption(
            f"mixed-{name.replace(' ', '-')}",
            f"The mixed model’s estimates of the {name}",
            f"n = {counted(model.n, 'rating' if rated else 'example')}",
            f"Each attacker’s mean by outcome, with its 95% interval. The standard deviations "
            f"of the random parts are: {spread}.",
        ),
        model.cells.sort_values("success", ascending=False),
        columns.Column("Outcome", lambda row: outcomes[row["success"]], numeric=False),
        columns.estimate(capital(name if rated else f"{name}, %"), "estimate", "", scale, digits),
    )
