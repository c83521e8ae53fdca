"""The paragraphs that say when a success is valid, and how the statistics are computed."""

from typing import Literal, TypeAlias

from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital

KEYS = ("as_published",)

Analysis: TypeAlias = Literal[
    "rates", "queries", "pairs", "anova", "mixed_model", "d", "correlations"
]

_HEADING = "Statistics"
_CLUSTERED = "a covariance that is clustered by text and by worker"
_INDEPENDENT = "As published by Mozes et al. (2021), it treats examples as independent"
_PAIRED_D = (
    "The paired d is the mean difference on shared texts over the SD of those differences, with a "
    "noncentral t interval that is clustered by text and by worker."
)
_METHODS: dict[Analysis, str] = {
    "rates": (
        "Rates have Wilson intervals, on the effective sample size where examples share a worker "
        "or a text. A dash marks what cannot be computed."
    ),
    "queries": (
        "A worker’s queries are all their checks, those after a flip included; an algorithm’s "
        "include the original and its probes."
    ),
    "pairs": (
        "Two attackers’ rates are compared by a t-test on their shared texts, with a variance that "
        "is clustered by text and by worker, and with Holm’s correction for each outcome. Where "
        "both have one example a text, p is never below that of McNemar’s exact test."
    ),
    "anova": (
        "The ANOVA has sequential sums of squares. Its p is that of an F that is adjusted by "
        f"{_CLUSTERED}, on Satterthwaite’s degrees of freedom."
    ),
    "mixed_model": (
        "The mixed model is fitted by REML, and has F tests and intervals on Satterthwaite’s "
        "degrees of freedom. For naturalness it is fitted on single ratings, and identical texts "
        "each have all their shared ratings."
    ),
    "d": (
        "The unpaired Cohen’s d uses the pooled SD, and has a noncentral t interval from "
        f"{_CLUSTERED}. {_PAIRED_D}"
    ),
    "correlations": "Correlations have Fisher’s intervals, widened to their clustered error.",
}
_AS_PUBLISHED: dict[Analysis, str] = {
    "anova": f"The ANOVA has sequential sums of squares. {_INDEPENDENT}.",
    "d": (
        "The unpaired Cohen’s d uses the pooled SD and the standard error of Hedges and Olkin. "
        f"{_INDEPENDENT}. {_PAIRED_D}"
    ),
    "correlations": f"A correlation has Fisher’s interval. {_INDEPENDENT}.",
}


def add(data: ReportData, document: Document) -> None:
    if not data.frames.ratings.empty:
        document.add_method(_HEADING, _on_ratings(data))
    if not data.examples.empty:
        add_method_of(data, document, "rates")
        add_method_of(data, document, "queries")
    published = document.results["as_published"] = data.settings.report.as_published
    if published:
        document.cautions.append(
            "The ANOVA, the unpaired Cohen’s d and the correlations are computed as published by "
            "Mozes et al. (2021). They treat examples as independent, so their p, intervals and "
            "stars can overstate the evidence. `report.as_published = false` allows for shared "
            "texts and workers."
        )


def add_method_of(data: ReportData, document: Document, analysis: Analysis) -> None:
    """Add the method of an analysis that a topic has made, unless another topic has added it."""
    methods = _METHODS | (_AS_PUBLISHED if data.settings.report.as_published else {})
    if methods[analysis] not in document.methods.get(_HEADING, ()):
        document.add_method(_HEADING, methods[analysis])


def _on_ratings(data: ReportData) -> str:
    told = "A text’s score is the mean of its ratings."
    if not data.deciders:
        return told
    tests = ", and if ".join(criterion.rule for criterion in data.deciders)
    ties = " or ".join(dict.fromkeys(criterion.tie for criterion in data.deciders))
    return (
        f"{told} A text {data.kept('its')} if {tests}. {capital(ties)} is a tie, which is no valid "
        "success and leaves the tables of means."
    )
