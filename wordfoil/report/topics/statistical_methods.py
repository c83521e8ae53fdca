"""The paragraphs that say when a success is valid, and how the statistics are computed."""

from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital

KEYS = ("as_published",)

_RATES = (
    "A text’s score is the mean of its ratings. Rates have Wilson intervals, on the effective "
    "sample size where examples share a worker or a text. Two attackers’ rates are compared by a "
    "t-test on their shared texts, with a variance that is clustered by text and by worker, and "
    "with Holm’s correction for each outcome. Where both have one example a text, p is never below "
    "that of McNemar’s exact test. A worker’s queries are all their checks, those after a flip "
    "included; an algorithm’s include the original and its probes."
)
_CLUSTERED = (
    "The ANOVA has sequential sums of squares. Its p is that of an F that is adjusted by a "
    "covariance clustered by text and by worker, on Satterthwaite’s degrees of freedom. The "
    "unpaired Cohen’s d uses the pooled SD, and has a noncentral t interval from the same "
    "covariance. Correlations have Fisher’s intervals, widened to their clustered error."
)
_AS_PUBLISHED = (
    "As published by Mozes et al. (2021), the ANOVA, the unpaired Cohen’s d and the correlations "
    "treat examples as independent. The ANOVA has sequential sums of squares. The unpaired d uses "
    "the pooled SD and the standard error of Hedges and Olkin. Correlations have Fisher’s "
    "intervals."
)
_MODELS = (
    "The paired d is the mean difference on shared texts over the SD of those differences, with a "
    "noncentral t interval that is clustered by text and by worker. The mixed model is fitted by "
    "REML, and has F tests and intervals on Satterthwaite’s degrees of freedom. For naturalness it "
    "is fitted on single ratings, and identical texts each have all their shared ratings. A dash "
    "marks what cannot be computed."
)


def add(data: ReportData, document: Document) -> None:
    if data.deciders:
        tests = ", and if ".join(criterion.rule for criterion in data.deciders)
        ties = " or ".join(dict.fromkeys(criterion.tie for criterion in data.deciders))
        document.add_method(
            "Statistics",
            f"A text {data.kept('its')} if {tests}. {capital(ties)} is a tie, which is no valid "
            "success and leaves the tables of means.",
        )
    published = document.results["as_published"] = data.settings.report.as_published
    for paragraph in (_RATES, _AS_PUBLISHED if published else _CLUSTERED, _MODELS):
        document.add_method("Statistics", paragraph)
    if published:
        document.cautions.append(
            "The ANOVA, the unpaired Cohen’s d and the correlations are computed as published by "
            "Mozes et al. (2021). They treat examples as independent, so their p, intervals and "
            "stars can overstate the evidence. `report.as_published = false` allows for shared "
            "texts and workers."
        )
