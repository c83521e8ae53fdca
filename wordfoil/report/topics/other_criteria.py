"""How raters answered each criterion that has no topic of its own, such as a study's own."""

from typing import Any

import pandas as pd

from wordfoil.analysis.data.verdicts import as_settled
from wordfoil.analysis.stats.classical import describe
from wordfoil.report.attackers import ORIGINALS
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.effect_sizes import add_effect_sizes
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import capital, counted

KEYS = ("criteria",)

#: The columns that name one version of a text: an example, or the original.
_VERSION = ["attacker", "example_id", "text_id", "worker"]
_ANSWER = ["rating", "value", "agreed"]


def add(data: ReportData, document: Document) -> None:
    document.results["criteria"] = {}
    for name, criterion in data.settings.known_criteria.items():
        if not criterion.has_table:
            continue
        if not (answers := _answers_to(data, name)).empty:
            document.results["criteria"][name] = _add_criterion(data, document, criterion, answers)
        elif data.asks(name):
            document.add_gap(capital(name), "no example has been rated for it.")


def _answers_to(data: ReportData, criterion: str) -> pd.DataFrame:
    """A row for each rating by this criterion of each shown example, and of its original."""
    ratings, shown = data.ratings_of(criterion), data.shown.query("drawn")[[*_VERSION, "item_id"]]
    originals = ratings[ratings["as_original"] & ratings["text_id"].isin(shown["text_id"])]
    originals = originals.assign(attacker=ORIGINAL, example_id=-originals["text_id"])
    both = [originals, shown.merge(ratings[["item_id", *_ANSWER]], on="item_id")]
    return pd.concat(both)[[*_VERSION, *_ANSWER]]


def _scores(answers: pd.DataFrame) -> pd.DataFrame:
    """A row for each example and original, whose ``value`` is the mean of its ratings."""
    return as_settled(answers).groupby(_VERSION, dropna=False)["value"].mean().reset_index()


def _add_criterion(
    data: ReportData, document: Document, criterion: Criterion, answers: pd.DataFrame
) -> dict[str, Any]:
    """Add one criterion's tables, and return its entry in results.json."""
    name = criterion.name
    found = {
        key: {
            "ratings": len(own),
            "shares": criterion.shares(own["value"]),
            **({"score": describe(_scores(own)["value"])} if criterion.ordered else {}),
        }
        for key, own in answers.groupby("attacker")
    }
    size = f"n = {counted(answers['rating'].nunique(), 'rating')}"
    reading = f"How raters answered “{criterion.text}”, for all the examples that they rated."
    if criterion.ordered:
        reading += f" A score runs from {min(criterion.answers):g} to {max(criterion.answers):g}."
    if answers["rating"].duplicated().any():
        reading += " Identical texts share their ratings, which count in the row of each."
    document.add_table(
        Caption(f"criterion-{name}", capital(name), size, reading),
        columns.attacker_rows(found),
        columns.number("Ratings", "ratings"),
        *([columns.mean_sd("Score, mean (SD)", "score")] if criterion.ordered else []),
        *(
            columns.percent(f"“{answer}”", f"shares_{criterion.share_key(value)}")
            for value, answer in criterion.answers.items()
        ),
    )
    result = {"question": criterion.text, "answers": criterion.answers, "attacks": found}
    if not criterion.ordered:
        return result
    scores = _scores(answers[answers["text_id"].isin(data.tested["text_id"])])
    attackers = document.among(scores["attacker"])
    if ORIGINAL in found:
        attackers.insert(0, ORIGINALS)
    size = f"n = {counted(len(scores), 'score')} on {data.texts(scores['text_id'].nunique())}"
    effects = add_effect_sizes(data, document, attackers, {"all": scores}, "value", name, size)
    return result | {"effect_sizes": effects["all"]}
