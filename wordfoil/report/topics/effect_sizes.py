"""How far apart every two attackers are on a measure, as Cohen's d."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from wordfoil.analysis.stats.effects import PAIRED, UNPAIRED, effect_sizes, pairwise_alpha
from wordfoil.analysis.stats.rates import OUTCOMES
from wordfoil.report.attackers import AttackerStyle
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.queries import on_mixed_queries
from wordfoil.report.topics.statistical_methods import add_method_of
from wordfoil.study.questions.naturalness import Naturalness
from wordfoil.wording import capital

KEYS = ("effect_sizes",)

_MEASURES = {
    "naturalness_delta": "naturalness lost",
    "substitution_rate": "substitution rate",
    "queries": "queries",
    "log_queries": "log queries",
}


def add(data: ReportData, document: Document) -> None:
    matching, attackers = data.matching(data.tested), document.among(data.tested["attacker"])
    queries = matching["queries"]
    matching = matching.assign(log_queries=np.log(queries.where(queries > 0)))
    document.results["effect_sizes"] = dict.fromkeys(_MEASURES)
    for measure, name in measures_in(data, _MEASURES).items():
        known = matching.dropna(subset=measure)
        groups = {outcome: known[known["success"] == s] for outcome, s in OUTCOMES.items()}
        size = data.size(known)
        if data.that_match:
            size += f"; only examples{data.that_match}"
        remark = on_mixed_queries(known) if "queries" in measure else ""
        document.results["effect_sizes"][measure] = add_effect_sizes(
            data, document, attackers, groups, measure, name, size, remark
        )


def measures_in(data: ReportData, measures: dict[str, str]) -> dict[str, str]:
    """The measures by column, with naturalness in place of its loss if no originals are rated."""
    if data.frames.batches["originals"].all() or data.examples["naturalness_delta"].notna().any():
        return measures
    others = {key: name for key, name in measures.items() if key != "naturalness_delta"}
    return {Naturalness.name: Naturalness.name} | others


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
    """Add the table and the figure of Cohen's d within each group of rows, and return its numbers.

    ``measure`` is the column of the rows that is compared, and ``name`` is what readers call it.
    """
    alpha, published = pairwise_alpha(len(attackers)), data.settings.report.as_published
    effects = {group: _pairs(rows, measure, alpha, published) for group, rows in groups.items()}
    found = {
        group: pairs.drop(columns=["first", "second"]).to_dict("index")
        for group, pairs in effects.items()
    }
    effects = {group: pairs for group, pairs in effects.items() if pairs["d"].notna().any()}
    if not effects:
        if document.attackers:
            document.add_gap(
                f"Cohen’s d for {name}",
                "it needs two attackers with two values each on shared texts, and values that "
                f"vary. So far {size}.",
            )
        return found
    caution_about_untested(data, document)
    add_method_of(data, document, "d")
    file, title = f"cohens-d-{name.replace(' ', '-')}", data.test_title(f"Cohen’s d for {name}")
    level = f"{100 * (1 - alpha):.4g}% interval, corrected for the number of pairs"
    reading = (
        f"First minus second, in standard deviations, with its {level}. The paired d is the mean "
        "difference on the texts that both have in this group, over the SD of those differences. "
        "The unpaired d is over all their examples in this group, so it also reflects which texts "
        f"each has there, and can have the other sign. {data.on_dependence('Its interval')} "
        f"The paired d’s interval always allows for both, and needs two workers or more.{remark}"
    )
    paired = [columns.number("Pairs", "pairs"), columns.estimate("Paired d", "paired_d", "paired_")]
    unpaired = columns.estimate("Unpaired d", "d")
    document.add_table(
        Caption(file, title, size, reading),
        pd.concat(effects, names=["examples"]).reset_index("examples"),
        columns.text("Examples", "examples"),
        *document.pair_columns(),
        *([unpaired, *paired] if published else [*paired, unpaired]),
    )
    drawn = "The unpaired d" if published else "The paired d, on the texts that both have"
    reading = (
        f"{drawn}: row minus column, in standard deviations, where 0.2 is small and 0.8 large. A "
        f"star marks a difference whose {level}, excludes zero. "
        f"{data.on_dependence('That interval')} A dash has too few values that vary.{remark}"
    )
    if matrices := _matrices(effects, UNPAIRED if published else PAIRED[1:]):
        document.add_figure(
            Caption(file, title, size, reading),
            partial(plots.effect_matrices, attackers=attackers, effects=matrices),
            (attacker.key for attacker in attackers),
        )
    return found


def caution_about_untested(data: ReportData, document: Document) -> None:
    """Name the attackers that a test of means leaves out, unless an earlier test has done so."""
    left = document.names(set(data.examples["attacker"]) - set(data.tested["attacker"]))
    caution = (
        f"The ANOVA and Cohen’s d leave out {left}, and rest on "
        f"{data.texts(data.tested['text_id'].nunique())} that the others share."
    )
    if left and caution not in document.cautions:
        document.cautions.append(caution)


def _pairs(rows: pd.DataFrame, measure: str, alpha: float, published: bool) -> pd.DataFrame:
    """Each pair's d and paired d. If ``published``, the interval of d is the paper's."""
    pairs = effect_sizes(rows, measure, alpha=alpha)
    if published:
        independent = effect_sizes(rows, measure, alpha=alpha, groups=[])
        return pairs.assign(low=independent["low"], high=independent["high"])
    return pairs


def _matrices(effects: dict[str, pd.DataFrame], keys: list[str]) -> dict[str, pd.DataFrame]:
    """The figure's panels by title. ``keys`` are the columns of the effect and its two ends."""
    return {
        f"{capital(group)} examples": pairs[["first", "second", *keys]]
        for group, pairs in effects.items()
        if pairs[keys[0]].notna().any()
    }
