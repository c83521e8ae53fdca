"""The tables of a study's own criteria, and of the use of suggestions."""

from typing import Any

import pandas as pd

from wordfoil.analysis.results import experiment as results
from wordfoil.report.attackers import ORIGINALS
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.sections.differences import add_effect_sizes
from wordfoil.wording import capital, counted


def add_criteria(data: ReportData, document: Document) -> None:
    document.results["criteria"] = {}
    for name in data.settings.rating.custom:
        if not (answers := results.answers_to(data, name)).empty:
            document.results["criteria"][name] = _add_criterion(data, document, name, answers)
        elif data.asks(name):
            document.gaps[capital(name)] = "Cannot be computed: no example has been rated for it."


def _add_criterion(
    data: ReportData, document: Document, name: str, answers: pd.DataFrame
) -> dict[str, Any]:
    scale = data.settings.known_criteria[name]
    found = results.by_attacker(answers, scale)
    size = f"n = {counted(answers['rating'].nunique(), 'rating')}"
    reading = f"How raters answered “{scale.text}”, for successes and failures alike."
    if scale.ordered:
        reading += f" A score runs from {min(scale.answers):g} to {max(scale.answers):g}."
    if answers["rating"].duplicated().any():
        reading += " Identical texts share their ratings, which count in the row of each."
    document.add_table(
        Caption(f"criterion-{name}", capital(name), size, reading),
        [{"attacker": key, **columns.flat(row)} for key, row in found.items()],
        columns.number("Ratings", "ratings"),
        *([columns.mean_sd("Score, mean (SD)", "score")] if scale.ordered else []),
        *(
            columns.percent(f"“{answer}”", f"shares_{value}")
            for value, answer in scale.answers.items()
        ),
    )
    result = {"question": scale.text, "answers": scale.answers, "attacks": found}
    if not scale.ordered:
        return result
    scores = results.scores(answers[answers["text_id"].isin(data.tested["text_id"])])
    originals = [ORIGINALS] if ORIGINALS.key in found else []
    groups = originals + document.among(scores["attacker"])
    size = f"n = {counted(len(scores), 'score')} on {data.texts(scores['text_id'].nunique())}"
    effects = add_effect_sizes(data, document, groups, {"all": scores}, "value", name, size)
    return result | {"effect_sizes": effects["all"]}


def add_suggestions(data: ReportData, document: Document) -> None:
    found = document.results["suggestions"] = results.use_of_suggestions(data.examples)
    if not found:
        return
    size = f"n = {counted(sum(row['examples'] for row in found.values()), 'example')}"
    document.add_table(
        Caption(
            "suggestions",
            "How often workers used suggestions",
            size,
            "A word was taken if it was on offer and the worker then checked a text with it. "
            "Probes are the victim’s answers that ranked guided suggestions.",
        ),
        [{"attacker": key, **columns.flat(row)} for key, row in found.items()],
        columns.number("Lists shown", "shown"),
        columns.number("Words taken", "taken"),
        columns.estimate("Attempts that took one, %", "used_rate", "used_", 100, 1),
        columns.percent("Share of the words changed", "share_of_words"),
        columns.number("Probes", "probes"),
    )
    groups = {"with_suggestion": "With a suggested word", "without": "Without"}
    document.add_table(
        Caption(
            "suggestions-outcomes",
            "How the examples with a suggested word fared",
            size,
            "Workers chose when to take one, so this shows no cause. For that, compare a condition "
            "that has suggestions with one that has none.",
        ),
        [
            {"attacker": key, "examples": title, **row[group]}
            for key, row in found.items()
            for group, title in groups.items()
        ],
        columns.text("Examples", "examples"),
        columns.number("n", "n"),
        columns.rate("Success", "success"),
        columns.number("Rated", "rated"),
        columns.rate("Valid success", "valid_success"),
    )
