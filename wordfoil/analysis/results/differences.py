"""Whether attackers differ: the ANOVA, and the mixed model beside it."""

from dataclasses import replace

import pandas as pd

from wordfoil.analysis.results.comparison import Comparison
from wordfoil.analysis.stats.classical import anova
from wordfoil.analysis.stats.effects import effect_sizes
from wordfoil.analysis.stats.mixed import MixedModel, mixed_model
from wordfoil.study.storage.tables import ORIGINAL

_FACTORS = ("attacker", "success")
_TERMS = {"attacker": "attack"}
_GROUPS = {"text_id": "original", "version": "example"}
#: A rater who gave fewer ratings gets no intercept in the mixed model.
_FEWEST_RATINGS = 5


def allowed_for(data: Comparison) -> list[str] | None:
    """The ``groups`` of the report's tests: none as published, or else the default ones."""
    return [] if data.settings.report.as_published else None


def naturalness_model(ratings: pd.DataFrame, examples: pd.DataFrame) -> MixedModel | None:
    """The mixed model of the naturalness lost, fitted on single ratings of naturalness.

    The originals' ratings are the baseline. An example has all the ratings of its text, also where
    another attacker made the same text, just as it has that text's score in the tables of means.
    """
    ratings = ratings.astype({"item_id": float}).reset_index(names="rating")
    originals = ratings[
        (ratings["source"] == ORIGINAL) & ratings["text_id"].isin(examples["text_id"])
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
    model = mixed_model(rows, "lost", _FACTORS, groups, "baseline")
    return model and replace(model, n=rows["rating"].nunique())


def _fit(data: Comparison, examples: pd.DataFrame, measure: str) -> MixedModel | None:
    if measure == "naturalness_delta":
        ratings = data.frames.ratings
        return naturalness_model(ratings[ratings["criterion"] == "naturalness"], examples)
    return mixed_model(examples, measure, _FACTORS, ["text_id", "worker"])


def tests_of(
    data: Comparison, examples: pd.DataFrame, measure: str
) -> tuple[pd.DataFrame, MixedModel | None]:
    """Both analyses of a measure, with the terms and groups named as the report names them."""
    tests = anova(examples, measure, _FACTORS, allowed_for(data)).rename(index=_TERMS)
    if (model := _fit(data, examples, measure)) is None:
        return tests, None
    sd = {_GROUPS.get(group, group): sd for group, sd in model.sd.items()}
    return tests, replace(model, tests=model.tests.rename(index=_TERMS), sd=sd)


def effects_of(data: Comparison, rows: pd.DataFrame, measure: str, alpha: float) -> pd.DataFrame:
    """Each pair's d and paired d. As published, the interval of d is the paper's."""
    pairs = effect_sizes(rows, measure, alpha=alpha)
    if data.settings.report.as_published:
        published = effect_sizes(rows, measure, alpha=alpha, groups=[])
        return pairs.assign(low=published["low"], high=published["high"])
    return pairs
