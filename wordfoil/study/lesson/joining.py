"""A student's joining the class under a name of their choice."""

import unicodedata

import regex
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordfoil.errors import Refused
from wordfoil.messages import _
from wordfoil.study.design.settings import Settings
from wordfoil.study.editing import assignment
from wordfoil.study.lesson import phases
from wordfoil.study.panel.members import MOST_MEMBERS
from wordfoil.study.participants import admission, conditions
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Participant
from wordfoil.study.storage.tables.panels import EDITING

LONGEST_NAME = 40
#: These could turn the words around a name, or cannot be stored. Joiners belong to many scripts.
_CONTROLS = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]")
_VISIBLE = regex.compile(r"[[\p{L}\p{N}\p{P}\p{S}]--\p{Default_Ignorable_Code_Point}]", regex.V1)


def join(session: Session, settings: Settings, newcomer: Participant, typed_name: str) -> None:
    """Take a newcomer into the present class, and straight to what it is doing.

    A second call changes nothing, so a name that the teacher has allowed stays as it is. A preview
    gets the texts, and belongs to no class.
    """
    name = _checked_name(typed_name)
    with writing(session):
        if newcomer.status != "arrived":
            return
        lesson = phases.open_class(session)
        seated = select(func.count(Participant.id)).filter_by(panel_id=lesson.id, excluded=False)
        if (session.scalar(seated) or 0) >= MOST_MEMBERS:
            raise Refused(_("This class is full."))
        admission.answer_consent(newcomer, True)
        admission.start(session, newcomer)
        if not newcomer.preview:
            newcomer.name, newcomer.panel_id = name, lesson.id
        if newcomer.preview or lesson.phase == EDITING:
            conditions.assign(session, settings, newcomer)
            _open_first_text(session, settings.under(newcomer.condition), newcomer)
        else:
            phases.bring_to_phase(lesson, newcomer)


def _open_first_text(session: Session, settings: Settings, student: Participant) -> None:
    assignment.advance(session, settings, student)  # draws the texts
    assignment.advance(session, settings, student)  # and passes over the task's own introduction


def _checked_name(typed: str) -> str:
    """The name with tidy spacing. Raises ``Refused`` if it is too long, or nothing of it shows."""
    if len(typed.strip()) > LONGEST_NAME:
        raise Refused(_("Please choose a shorter name."))
    words = (_CONTROLS.sub("", word) for word in unicodedata.normalize("NFC", typed).split())
    if not _VISIBLE.search(name := " ".join(filter(None, words))):
        raise Refused(_("Please type a name."))
    return name
