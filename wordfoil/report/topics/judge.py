"""A chat model's answers to the raters' questions, and how far people agree with them."""

from collections.abc import Iterator
from math import nan
from typing import Any

import pandas as pd

from wordfoil.analysis.data.verdicts import votes
from wordfoil.analysis.stats.agreement import agreement, agreement_with
from wordfoil.analysis.stats.comparisons import named_rate
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import counted, listed

KEYS = ("judge",)

#: The keys that name an entry in a row of either table, and their columns.
_NAMES = ("criterion", "judge", "model_labelled")
_NAME_COLUMNS = (columns.text("Question", "criterion"), columns.text("Model", "judge"))


def add(data: ReportData, document: Document) -> None:
    if not (entries := list(_entries(data))):
        return
    document.results["judge"] = entries
    _add_answers(document, entries)
    _add_agreement(document, entries)
    for entry in entries:
        told = (
            f"{entry['judge']} answered the question on {entry['criterion']} for "
            f"{counted(entry['answers'], 'text')}, with the raters’ instructions and blind to the "
            "source."
        )
        if entry["unanswered"]:
            told += f" It gave no answer for {entry['unanswered']:,} more."
        document.add_method("Model-labelled answers", told)


def _entries(data: ReportData) -> Iterator[dict[str, Any]]:
    """For each model and criterion: its answers by attacker, and its agreement with people."""
    judgments = data.frames.judgments.astype({"item_id": float})
    originals = judgments[judgments["source"] == ORIGINAL][["item_id"]].drop_duplicates()
    examples = data.examples[["item_id", "attacker", "success", "worker"]]
    versions = pd.concat([originals.assign(attacker=ORIGINAL), examples])
    for (judge, name), own in judgments.groupby(["judge", "criterion"]):
        own = own[own["item_id"].isin(versions["item_id"])]
        criterion = data.settings.known_criteria.get(str(name))
        if criterion is None or own.empty:
            continue
        answers, ratings = own.dropna(subset="value"), data.ratings_of(criterion.name)
        people = ratings[ratings["item_id"].isin(answers["item_id"])]
        level = "ordinal" if criterion.ordered else "nominal"
        among = agreement(people, data.settings.rating.own_scales).reindex([name]).iloc[0]
        by_attacker = versions.merge(answers, on="item_id").groupby("attacker")
        yield {
            "judge": judge,
            "criterion": name,
            "model_labelled": True,
            "answers": len(answers),
            "unanswered": len(own) - len(answers),
            "with_people": agreement_with(answers, people, level),
            "among_people": {"alpha": among["alpha"], "exact": among["exact"]},
            "attacks": {key: _rates(criterion, judged) for key, judged in by_attacker},
        }


def _rates(criterion: Criterion, judged: pd.DataFrame) -> dict[str, Any]:
    """The mean answer about one attacker's texts, and how often the model accepted them."""
    kept = votes(judged if criterion.decides else judged[:0], criterion) > 0
    success = judged["success"][kept.index].dropna().astype(bool)
    return {
        "n": len(judged),
        "mean": judged["value"].mean() if criterion.ordered else nan,
        **named_rate("kept", judged, kept),
        **named_rate("valid_success", judged, kept[success.index] & success),
    }


def _add_answers(document: Document, entries: list[dict[str, Any]]) -> None:
    rows = [
        {"attacker": key, **{name: entry[name] for name in _NAMES}, **rates}
        for entry in entries
        for key, rates in entry["attacks"].items()
    ]
    if not rows:
        return
    document.add_table(
        Caption(
            "model-labelled",
            "A model’s answers (model-labelled)",
            f"n = {counted(sum(entry['answers'] for entry in entries), 'model-labelled answer')}",
            "A model gave these answers, and they enter none of the results from raters. Passed is "
            "the share of its answers that accept the text on that one question. The last column "
            "counts those that also fooled the victim. Each attacker is shown on its own texts.",
        ),
        rows,
        *_NAME_COLUMNS,
        columns.number("Texts", "n"),
        columns.number("Mean", "mean", 2),
        columns.rate("Passed", "kept"),
        columns.rate("Passed and fooled", "valid_success"),
    )


def _add_agreement(document: Document, entries: list[dict[str, Any]]) -> None:
    rows = [
        columns.flat({key: entry[key] for key in (*_NAMES, "with_people", "among_people")})
        for entry in entries
        if entry["with_people"]["texts"]
    ]
    if not rows:
        return
    document.add_table(
        Caption(
            "model-labelled-agreement",
            "The model’s agreement with people (model-labelled)",
            f"n = {listed(counted(row['with_people_texts'], 'text') for row in rows)}",
            "The model is held against each single rater, and raters against each other, on "
            "the same texts. Agreement is Krippendorff’s α.",
        ),
        rows,
        *_NAME_COLUMNS,
        columns.number("Texts", "with_people_texts"),
        columns.number("α with people", "with_people_alpha", 2),
        columns.number("α among people", "among_people_alpha", 2),
        columns.percent("Equal to a rater", "with_people_exact"),
        columns.percent("Raters equal", "among_people_exact"),
    )
