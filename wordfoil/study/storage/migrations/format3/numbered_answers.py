"""An answer that is named by a number is stored as that number, and no longer as its place."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
import tomlkit
from alembic import op
from tomlkit.exceptions import TOMLKitError

from wordfoil.study.storage.migrations.answer_places import (
    renumbering,
    survey_numbers,
    with_same_valid,
)
from wordfoil.study.storage.migrations.old_study import OldStudy

_COLUMNS = {"ratings": "value", "judgments": "value", "slots": "answer", "survey": "value"}
_ASKED = {"question": "", "scale": [], "choices": []}
_Numbers = dict[int, float]


def upgrade(study: OldStudy) -> None:
    for table, column in _COLUMNS.items():
        with op.batch_alter_table(table) as altered:
            altered.alter_column(column, type_=sa.Double())
    criteria, survey = _criteria_as_rated(study), study.setting("survey", {})
    numbers = {name: found for name, own in criteria.items() if (found := renumbering(own))}
    for name, own in numbers.items():
        _renumber_ratings(study, name, own)
    for name, question in survey.items():
        _renumber_survey(study, name, question)
    for name, question in study.setting("rating.custom", {}).items():
        study.set(f"rating.custom.{name}.valid", with_same_valid(question).get("valid"))
    if numbers:
        _renumber_practice_file(study, numbers)
    study.rewrite_records("rating", _with_same_valid)
    study.rewrite_records("instructions", lambda record: _with_practice(record, numbers))
    _note_questions(study, criteria, survey)


def _criteria_as_rated(study: OldStudy) -> dict[str, Any]:
    """The study's own criteria. The log's holds where the file has since got other answers."""
    criteria = dict(study.setting("rating.custom", {}))
    ratings = study.table("ratings")
    rated = set(study.connection.scalars(sa.select(ratings.c.criterion).distinct()))
    for name, logged in study.newest("rating").get("custom", {}).items():
        own = _ASKED | criteria.get(name, {})
        fits = own["choices"] == logged["choices"] and len(own["scale"]) == len(logged["scale"])
        if name in rated and not fits:
            criteria[name] = logged
    return criteria


def _renumber_ratings(study: OldStudy, criterion: str, numbers: _Numbers) -> None:
    for table in map(study.table, ("ratings", "judgments")):
        value = sa.case(numbers, value=table.c.value, else_=table.c.value)
        study.connection.execute(table.update().filter_by(criterion=criterion).values(value=value))
    slots, people = study.table("slots"), study.table("participants")
    raters = sa.select(people.c.id).filter_by(criterion=criterion)
    for slot in study.connection.execute(
        slots.select().where(slots.c.participant_id.in_(raters))
    ).all():
        new: dict[str, Any] = {"answer": numbers.get(slot.answer, slot.answer)}
        if slot.content:
            new["content"] = _accepting(slot.content, numbers)
        study.connection.execute(slots.update().filter_by(id=slot.id).values(new))


def _renumber_survey(study: OldStudy, name: str, question: dict[str, Any]) -> None:
    survey = study.table("survey")
    if by_name := survey_numbers(question):
        value = sa.case(by_name, value=survey.c.answer, else_=survey.c.value)
        chosen = survey.update().filter_by(name=name).where(survey.c.value.is_not(None))
        study.connection.execute(chosen.values(value=value))


def _renumber_practice_file(study: OldStudy, numbers: dict[str, _Numbers]) -> None:
    old = study.text("practice.toml")
    try:
        practice: Any = tomlkit.parse(old)
        for name in numbers.keys() & practice.keys():
            for text in practice[name]:
                text["accept"] = _accepting(text.unwrap(), numbers[name])["accept"]
    except (TOMLKitError, KeyError, TypeError, AttributeError):
        return  # a server refuses this file, and says what is wrong with it
    if (new := tomlkit.dumps(practice)) != old:
        study.write("practice.toml", new)


def _accepting(text: dict[str, Any], numbers: _Numbers) -> dict[str, Any]:
    """A practice text or an attention check, with the answers that pass renumbered."""
    return text | {"accept": [numbers.get(place, place) for place in text["accept"]]}


def _with_same_valid(record: dict[str, Any]) -> dict[str, Any]:
    custom = {name: with_same_valid(own) for name, own in record.get("custom", {}).items()}
    return record | {"custom": custom} if custom else record


def _with_practice(record: dict[str, Any], numbers: dict[str, _Numbers]) -> dict[str, Any]:
    practice = {
        name: [_accepting(text, numbers.get(name, {})) for text in texts]
        for name, texts in record.get("practice", {}).items()
    }
    return record | {"practice": practice} if practice else record


def _note_questions(study: OldStudy, criteria: dict[str, Any], survey: dict[str, Any]) -> None:
    """Log the questions as they stand, so that a later change to an answered one is noticed."""
    tables = (
        ("rating.custom", criteria, _ASKED | {"show_original": False}),
        ("survey", survey, _ASKED),
    )
    content = {
        f"{table}.{name}": {key: question.get(key, default) for key, default in defaults.items()}
        for table, questions, defaults in tables
        for name, question in questions.items()
    }
    if content:
        now = datetime.now(UTC).replace(tzinfo=None)
        entry = {"kind": "questions", "content": content, "created_at": now}
        study.connection.execute(study.table("records").insert().values(entry))
