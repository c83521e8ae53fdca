"""What may not change under a study's data: its victim, task, language and questions."""

import re
from itertools import product
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordfoil.datasets.labels import are_unnamed, label_key
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import DEFAULT_CODE, Language, load_language
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.file import toml_value
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.participants.admission import active
from wordfoil.study.questions.kinds import BUILT_IN
from wordfoil.study.storage.change_log import newest, note
from wordfoil.study.storage.tables import Attempt, Example, LogEntry, Original, Participant, Rating
from wordfoil.study.storage.tables.participants import SurveyAnswer

#: The kind of log entry that holds the study's own questions as they were asked.
QUESTIONS = "questions"
_VICTIM = ("name", "revision", "label")


def note_identity(session: Session, settings: Settings) -> None:
    """Record the victim and the labels, refusing a change that would spoil existing data."""
    check_identity(session, settings)
    old, new = newest(session, "victim"), _identity(settings)
    if old and any(old.get(key) != new.get(key) for key in (*_VICTIM, "editable")):
        unread = dict.fromkeys(("prediction", "probabilities", "readable_words", "saliency"))
        session.execute(update(Original).where(Original.readable_words.is_not(None)), unread)
    note(session, "victim", new)
    # A question that is taken out is remembered, since its name may come back.
    if questions := (newest(session, QUESTIONS) or {}) | _questions(settings):
        note(session, QUESTIONS, questions)


def check_identity(session: Session, settings: Settings) -> None:
    """Refuse settings under which the study's stored data would mean something else."""
    _check_questions(session, settings)
    _check_new_names(session, settings)
    old, new = newest(session, "victim"), _identity(settings)
    if old is None or old == new:
        return
    check_same_language(load_language(old.get("language", DEFAULT_CODE)), settings, "study.toml")
    if old["labels"] != new["labels"]:
        _check_labels(session, old["labels"], new["labels"])
    if old["editable"] != new["editable"] and has_data(session):
        raise WordfoilError(
            f"study.toml: this study's data has task.editable = {old['editable']!r}. "
            "Put that back. To attack the other half, use: wordfoil attack DIR --set "
            f"task.editable={new['editable']}"
        )
    changed = any(old.get(key) != new.get(key) for key in _VICTIM)
    if old["name"] and changed and has_data(session):
        named = [f'victim.{key} = "{old[key]}"' for key in _VICTIM if key in old]
        raise WordfoilError(
            "study.toml: the victim has changed, but this study's data was collected with "
            f"{' and '.join(named)}. Put those back. To attack another model, "
            "use: wordfoil attack DIR --set victim.name=NAME"
        )


def check_same_language(stored: Language, settings: Settings, source: str) -> None:
    """Refuse another language than the one that split the stored texts. Its variety may change."""
    if (named := settings.task.language).primary != stored.primary:
        raise WordfoilError(
            f'{source}: task.language is "{named}", but this study\'s texts were split into words '
            f'as {stored.name}. Keep "{stored}", or start a new study in {named.name}.'
        )


def _check_labels(session: Session, old: list[str], new: list[str]) -> None:
    """Refuse new class names that would change what the stored labels, which are indices, mean."""
    entries = select(LogEntry.content).filter_by(kind="victim").order_by(LogEntry.id)
    first = session.scalars(entries.limit(1)).one()["labels"]
    for stored in (old, first):
        if len(stored) != len(new) or _moves_a_name(stored, new):
            raise WordfoilError(
                f"study.toml: task.labels is {new}, but this study's data was stored under "
                f"{stored}. The classes must keep their number and their order, or texts would "
                "get the wrong label. Put those back, or start a new study."
            )
    if not are_unnamed(old) and has_data(session):
        raise WordfoilError(
            f"study.toml: task.labels is {new}, but this study's data was stored under {old}. "
            "Put those back, or start a new study."
        )


def _moves_a_name(old: list[str], new: list[str]) -> bool:
    """Whether a class has got another's name, however it is spelt: ``1`` is also ``LABEL_1``."""
    before, after = (
        [re.sub(r"^(label|class)[ _]?(?=\d+$)", "", label_key(name)) for name in names]
        for names in (old, new)
    )
    return any(name != own and name in before for own, name in zip(before, after, strict=True))


def _check_questions(session: Session, settings: Settings) -> None:
    """Refuse a change to a question that has answers, since those are stored under its name."""
    questions = _questions(settings)
    for key, old in (newest(session, QUESTIONS) or {}).items():
        table, _, name = key.rpartition(".")
        # A survey's answers hold their question's words, so that question can be taken out.
        new = questions.get(key, old if table == "survey" else {})
        changed = [part for part in old if new.get(part) != old[part]]
        if changed and _is_answered(session, settings, table, name):
            asked = ", ".join(
                f"{part} = {toml_value(old[part])}" for part in changed if new or old[part]
            )
            stop = "remove it" if table == "survey" else "take it out of rating.criteria"
            raise WordfoilError(
                f"study.toml: people have been asked [{key}] with {asked}. Put those back, or "
                "their answers would change their meaning. To ask something else, add a question "
                f"with a new name. To stop asking this one, {stop}."
            )


def _is_answered(session: Session, settings: Settings, table: str, name: str) -> bool:
    """Whether a question has answers, or is on the screen of a rater who is about to give one."""
    if table == "survey":
        answers = select(SurveyAnswer.id).filter_by(name=name).join(Participant)
        queries = [answers.where(Participant.preview.is_(False))]
    else:
        raters = select(Participant.id).filter_by(criterion=name)
        queries = [
            select(Rating.id).filter_by(criterion=name),
            raters.where(active(settings.rating.lease_minutes)),
        ]
    return any(session.scalar(query.limit(1)) for query in queries)


def _check_new_names(session: Session, settings: Settings) -> None:
    """Refuse a new name that differs from another only in case, since names become file names."""
    known = {
        *(newest(session, QUESTIONS) or {}),
        *(f"conditions.{name}" for name in newest(session, "conditions") or {}),
    }
    for table, names, taken in (
        ("rating.custom", settings.rating.custom, (EDIT, *BUILT_IN)),
        ("conditions", settings.conditions, ()),
    ):
        for name, other in product(names, (*names, *taken)):
            if name != other and name.lower() == other.lower() and f"{table}.{name}" not in known:
                raise WordfoilError(
                    f"study.toml: the name of [{table}.{name}] differs from {other} only in its "
                    "capitals, so the two could share their files. Give it another name."
                )


def _questions(settings: Settings) -> dict[str, Any]:
    """What participants see of each of the study's own questions, by its table's name."""
    tables = (("rating.custom", settings.rating.custom), ("survey", settings.survey))
    return {
        f"{table}.{name}": question.as_shown()
        for table, questions in tables
        for name, question in questions.items()
    }


def _identity(settings: Settings) -> dict[str, Any]:
    task = settings.task.model_dump(include={"labels", "editable"})
    if not settings.task.language.is_default:
        task["language"] = settings.task.language.primary
    label = {"label": settings.victim.label} if settings.victim.label else {}
    return {"name": settings.victim.name, "revision": settings.victim.revision, **label, **task}


def has_data(session: Session) -> bool:
    """Whether the study holds an example, a rating, or an attempt that is no preview."""
    queries = (
        select(Example.id),
        select(Rating.id),
        select(Attempt.id).where(Attempt.participant.has(preview=False)),
    )
    return any(session.scalar(query.limit(1)) for query in queries)
