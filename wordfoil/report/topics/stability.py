"""How often the verdict on one example would change with other raters."""

from wordfoil.analysis.data.vote_models import vote_models
from wordfoil.analysis.stats.stability import USUAL_RATINGS, chance_of_change
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted

KEYS = ("stability",)


def add(data: ReportData, document: Document) -> None:
    if not (models := vote_models(data.frames, data.examples, data.settings)):
        return
    changes = chance_of_change(models)
    by_ratings = {count: chance_of_change(models, count).mean() for count in USUAL_RATINGS}
    document.results["stability"] = {
        "texts": len(changes),
        "verdicts_changed": changes.mean(),
        "by_ratings": by_ratings,
    }
    document.add_finding(
        f"With as many other raters, about {changes.mean():.0%} of the verdicts on single examples "
        "would change.",
        Weight.MAIN,
        tested=False,
    )
    document.add_table(
        Caption(
            "stability",
            "How often a verdict would change with other raters",
            f"n = {counted(len(changes), 'rated text')}",
            f"The share of examples of which one set of raters would say that it {data.kept('its')}"
            ", and another would not. It is estimated from raters’ own answers, by a model in "
            "which each text leans one way or the other. Changes in both directions largely cancel "
            "in a rate.",
        ),
        [{"ratings": count, "verdicts_changed": share} for count, share in by_ratings.items()],
        columns.number("Ratings a text", "ratings"),
        columns.percent("Verdicts that change", "verdicts_changed"),
    )
