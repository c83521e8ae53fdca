"""The part of a plan that says what more ratings a text would buy, and what they would cost."""

from dataclasses import asdict

from wordfoil.analysis.planning.study_plan import StudyPlan
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.study.design.settings import Settings
from wordfoil.wording import counted


def add_more_ratings(document: Document, plan: StudyPlan, settings: Settings) -> None:
    """Add the table of the choices of ``rating.ratings_per_text``, and a finding on the next."""
    choices = document.results["ratings_per_text"] = [asdict(one) for one in plan.choices]
    if not choices:
        return
    currency, planned = settings.recruitment.currency, settings.rating.ratings_per_text
    source = "this study’s ratings" if plan.own_stability else "the ratings of Mozes et al. (2021)"
    now = next((one for one in plan.choices if one.ratings == planned), None)
    # With an even number, raters tie more often, so the next step up is two ratings or more.
    more = next((one for one in plan.choices if one.ratings >= planned + 2), None)
    if now and more:
        document.add_finding(
            f"With {counted(planned, 'rating')} a text, about {now.verdicts_changed:.0%} of "
            f"verdicts would change with other raters, going by {source}. With {more.ratings} it "
            f"is about {more.verdicts_changed:.0%}, and the study costs "
            f"{currency}{more.cost - now.cost:,.0f} more.",
            tested=False,
        )
    document.add_table(
        Caption(
            "ratings-per-text",
            "What more ratings a text would buy",
            f"From {source}",
            "The share of verdicts on single examples that would change with as many other raters. "
            "The cost is that of the whole study. More ratings matter where you will use single "
            "examples, as for training. In a rate, changes in both directions largely cancel.",
        ),
        choices,
        columns.number("Ratings a text", "ratings"),
        columns.percent("Verdicts that change", "verdicts_changed"),
        columns.number("Raters", "raters"),
        columns.Column("Cost", lambda row: f"{currency}{row['cost']:,.0f}"),
    )
