"""Whether attack and outcome affect a measure, by an ANOVA and by a mixed model beside it."""

from dataclasses import replace

import pandas as pd

from wordfoil.analysis.stats.classical import anova
from wordfoil.analysis.stats.mixed import MixedModel, mixed_model
from wordfoil.analysis.stats.rates import OUTCOMES
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.effect_sizes import caution_about_untested, measures_in
from wordfoil.report.topics.statistical_methods import add_method_of
from wordfoil.study.questions.naturalness import Naturalness
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import capital, counted, listed, number, p_equals

KEYS = ("anova", "mixed_model")

_MEASURES = {"naturalness_delta": "naturalness lost", "substitution_rate": "substitution rate"}
_FACTORS = ("attacker", "success")
#: What the report calls the columns that are terms, and those that have random intercepts.
_TERMS = {"attacker": "attack"}
_GROUPS = {"text_id": "original", "version": "example"}
#: A rater who gave fewer ratings gets no intercept in the mixed model.
_FEWEST_RATINGS = 5


def add(data: ReportData, document: Document) -> None:
    document.results |= {key: dict.fromkeys(_MEASURES) for key in KEYS}
    for measure, name in measures_in(data, _MEASURES).items():
        examples = data.matching(data.tested).dropna(subset=measure)
        tests = anova(examples, measure, _FACTORS, data.groups).rename(index=_TERMS)
        model = _fit(data, examples, measure)
        document.results["anova"][measure] = tests.to_dict("index")
        document.results["mixed_model"][measure] = model and {
            "n": model.n,
            "tests": model.tests.to_dict("index"),
            "sd": model.sd,
            "cells": model.cells.to_dict("records"),
        }
        if tests["F"].notna().any():
            caution_about_untested(data, document)
            _add_tests(data, document, examples, name, tests, model)
            _add_estimates(document, model, measure, name)
        elif not data.examples.empty:
            document.add_gap(
                f"Tests of {name}",
                f"the ANOVA and the mixed model need several examples{data.that_match} on shared "
                "texts, from two attackers or with both outcomes, and values that vary.",
            )


def _fit(data: ReportData, examples: pd.DataFrame, measure: str) -> MixedModel | None:
    """The mixed model of a measure, with its terms and groups named as the report names them."""
    if measure != "substitution_rate":
        lost = measure == "naturalness_delta"
        model = naturalness_model(data.ratings_of(Naturalness.name), examples, lost)
    else:
        model = mixed_model(examples, measure, _FACTORS, ["text_id", "worker"])
    if model is None:
        return None
    sd = {_GROUPS.get(group, group): sd for group, sd in model.sd.items()}
    return replace(model, tests=model.tests.rename(index=_TERMS), sd=sd)


def naturalness_model(
    ratings: pd.DataFrame, examples: pd.DataFrame, lost: bool = True
) -> MixedModel | None:
    """The mixed model of the naturalness ``lost``, or of naturalness, fitted on single ratings.

    The originals' ratings are the baseline of a loss. An example has all the ratings of its text,
    also where another attacker made the same text, just as it has that text's score in the tables.
    """
    ratings = ratings.astype({"item_id": float}).assign(rating=ratings.index)
    originals = ratings[
        (ratings["source"] == ORIGINAL) & ratings["text_id"].isin(examples["text_id"]) & lost
    ][["item_id", "text_id"]].drop_duplicates()
    versions = pd.concat(
        [
            originals.assign(attacker="", success=False, baseline=True),
            examples[[*_FACTORS, "text_id", "worker", "item_id"]].assign(baseline=False),
        ],
        ignore_index=True,
    ).reset_index(names="version")
    rows = versions.merge(ratings[["item_id", "rating", "value", "rater"]], on="item_id")
    # An intercept for each item, or for a rater of very few, would tie the copies of a shared
    # rating together. Their equality would pass for precise evidence that the attackers do not
    # differ, and shrink the gap between them. So each version has an intercept of its own.
    given = rows.groupby("rater")["rating"].transform("nunique")
    rows = rows.assign(lost=-rows["value"], rater=rows["rater"].where(given >= _FEWEST_RATINGS))
    groups = ["text_id", "version", "worker", "rater"]
    value, baseline = ("lost", "baseline") if lost else ("value", None)
    model = mixed_model(rows, value, _FACTORS, groups, baseline)
    if model is None:
        return None
    # Copies of a rating also make versions seem to vary less than they do, which would narrow the
    # interval of every mean. One attacker's examples hold no other's copies.
    if rows["rating"].duplicated().any() and examples["attacker"].nunique() > 1:
        alone = (naturalness_model(ratings, own, lost) for _, own in examples.groupby("attacker"))
        cells = pd.concat([*(one.cells for one in alone if one), model.cells])
        cells = cells.drop_duplicates(_FACTORS).sort_values([*_FACTORS], ignore_index=True)
        model = replace(model, cells=cells)
    return replace(model, n=rows["rating"].nunique())


def _add_tests(
    data: ReportData,
    document: Document,
    examples: pd.DataFrame,
    name: str,
    tests: pd.DataFrame,
    model: MixedModel | None,
) -> None:
    """Add the table of the ANOVA's F tests, with those of the mixed model if there is one."""
    add_method_of(data, document, "anova")
    reading = f"Over the examples{data.that_match}. Each term is tested after those above it. "
    cells = [
        columns.text("Term", "term"),
        columns.number("df", "df"),
        columns.number(f"ANOVA F(df, {tests['df_error'].iloc[0]})", "F", 2),
    ]
    if data.settings.report.as_published:
        reading += data.on_dependence("The ANOVA")
    else:
        reading += (
            f"{data.on_dependence('The adjusted F')} The ANOVA’s p is that of the adjusted F, so "
            "quote those two together. They need two workers or more among people."
        )
        cells.append(columns.f_test("Adjusted F", "F_adjusted", "df_adjusted", "df_error_adjusted"))
    cells.append(columns.p_value("p", "p"))
    if model:
        add_method_of(data, document, "mixed_model")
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
    title = data.test_title(f"Do attack and success affect the {name}?")
    caption = Caption(f"anova-{name.replace(' ', '-')}", title, data.size(examples), reading)
    document.add_table(caption, tests.reset_index(names="term"), *cells, pools=examples["attacker"])


def _add_estimates(document: Document, model: MixedModel | None, measure: str, name: str) -> None:
    """Add the table of the mixed model's means and, for naturalness, its finding."""
    rated = measure != "substitution_rate"
    if not model:
        document.add_gap(
            f"The mixed model of {name}",
            "it needs more examples that share originals, workers or raters.",
        )
        return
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
    if rated and pd.notna(p := model.tests["p"]["attack"]):
        verdict = "Attackers differed" if p < 0.05 else "Attackers did not clearly differ"
        how = "how much naturalness their examples lost"
        if measure == Naturalness.name:
            how = "how natural their examples sound"
        document.add_finding(f"{verdict} in {how} (mixed model, {p_equals(p)}).", tested=True)
