"""Imported answers to a study's own questions, which must keep their meaning."""

from typing import Any

from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings import Settings
from wordfoil.study.exchange.bundle import Bundle
from wordfoil.study.storage.migrations.answer_places import (
    renumbering,
    survey_numbers,
    with_same_valid,
)
from wordfoil.study.storage.tables import Judgment, LogEntry, Rating, Settlement
from wordfoil.study.storage.tables.participants import SurveyAnswer


def number_the_answers(bundle: Bundle) -> None:
    """Turn the places that an export of wordfoil 0.1 holds into the answers' own numbers."""
    criteria, survey = own_criteria(bundle), _tables(bundle.settings, "survey")
    numbers = {name: renumbering(question) for name, question in criteria.items()}
    for row in (*bundle.rows[Rating], *bundle.rows[Judgment]):
        if row.get("value") is not None:
            row["value"] = numbers.get(row["criterion"], {}).get(row["value"], row["value"])
    by_name = {name: survey_numbers(question) for name, question in survey.items()}
    for row in bundle.rows[SurveyAnswer]:
        if row.get("value") is not None:
            row["value"] = by_name.get(row["name"], {}).get(row["answer"], row["value"])
    logged = [_tables(row["content"], "custom") for row in bundle.rows[LogEntry]]
    for questions in (criteria, *logged):
        for question in questions.values():
            question.update(with_same_valid(question))


def check_answers(bundle: Bundle, settings: Settings) -> None:
    """Refuse ratings that the study would read as answers to another question of the same name."""
    theirs = own_criteria(bundle)
    for name, own in settings.rating.custom.items():
        rows = (*bundle.rows[Rating], *bundle.rows[Judgment], *bundle.rows[Settlement])
        values = {row.get("value") for row in rows if row["criterion"] == name} - {None}
        asked = own.as_shown()
        if values and any(theirs.get(name, {}).get(key, asked[key]) != asked[key] for key in asked):
            raise WordfoilError(
                f"The raters of {bundle.source} answered another question than the study's "
                f"[rating.custom.{name}]. Import into a new folder."
            )
        if unknown := values - own.answers.keys():
            raise WordfoilError(
                f"{bundle.source} has the rating {unknown.pop()} for {name}, whose answers are "
                f"{', '.join(map(str, own.answers))}. Correct it."
            )


def own_criteria(bundle: Bundle) -> dict[str, dict[str, Any]]:
    """The criteria that the exported study defined for itself, by name."""
    return _tables(bundle.settings, "rating", "custom")


def _tables(settings: Any, *path: str) -> dict[str, dict[str, Any]]:
    """The questions' tables at this path in settings that have not been validated, by name."""
    for key in path:
        settings = settings.get(key)
        if not isinstance(settings, dict):
            return {}
    return {name: table for name, table in settings.items() if isinstance(table, dict)}
