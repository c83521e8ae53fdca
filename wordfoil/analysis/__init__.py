"""A study's results as data frames, and the report's statistics as plain functions on them."""

from wordfoil.analysis.data.frames import Frames, load_frames
from wordfoil.analysis.stats.agreement import cohens_kappa, krippendorff_alpha
from wordfoil.analysis.stats.classical import anova, pearson
from wordfoil.analysis.stats.comparisons import compare_rates, proportion
from wordfoil.analysis.stats.effects import cohens_d, effect_sizes
from wordfoil.analysis.stats.mixed import MixedModel, mixed_model
from wordfoil.analysis.stats.rates import shared_texts, success_by_budget, success_rates

__all__ = [
    "Frames",
    "MixedModel",
    "anova",
    "cohens_d",
    "cohens_kappa",
    "compare_rates",
    "effect_sizes",
    "krippendorff_alpha",
    "load_frames",
    "mixed_model",
    "pearson",
    "proportion",
    "shared_texts",
    "success_by_budget",
    "success_rates",
]
