"""Whether raters found that the successes mean the same as their originals."""

from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.study.questions.meaning import Meaning
from wordfoil.wording import counted

KEYS = (Meaning.name,)


def add(data: ReportData, document: Document) -> None:
    successes = data.shown.query("success and drawn")[["attacker", "item_id"]]
    if (ratings := successes.merge(data.ratings_of(Meaning.name), on="item_id")).empty:
        return
    meaning = data.settings.known_criteria[Meaning.name]
    found = document.results[Meaning.name] = {
        key: {"ratings": len(own)} | meaning.shares(own)
        for key, own in ratings.groupby("attacker")["value"]
    }
    document.add_table(
        Caption(
            Meaning.name,
            "Do the successes mean the same as their originals?",
            f"n = {counted(ratings['rating'].nunique(), 'rating')}",
            "Raters saw each pair side by side. The shares of their answers add up to 100%. "
            "Identical texts share their ratings, which count in the row of each.",
        ),
        columns.attacker_rows(found),
        columns.number("Ratings", "ratings"),
        *(columns.percent(name, meaning.share_key(v)) for v, name in meaning.answers.items()),
    )
