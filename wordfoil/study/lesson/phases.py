"""The study's present class, and the teacher's moving it from one phase to the next."""

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.editing import attempts
from wordfoil.study.lesson import shares
from wordfoil.study.participants import admission
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Panel, Participant
from wordfoil.study.storage.tables.panels import EDITING, RATING, RESULTS


def present_class(session: Session) -> Panel | None:
    """The class that met last in this study, or None if none has."""
    met_here = select(Panel).where(Panel.phase.is_not(None)).filter_by(imported=False)
    return session.scalar(met_here.order_by(Panel.id.desc()).limit(1))


def open_class(session: Session) -> Panel:
    """The present class, which is made if there is none. Call it in a write."""
    session.add(lesson := present_class(session) or Panel(phase=EDITING))
    session.flush()
    return lesson


def students_of(lesson: Panel) -> Select[Participant]:
    """A query for the class's students who are not excluded, in the order in which they came."""
    own = select(Participant).filter_by(panel_id=lesson.id, excluded=False)
    return own.order_by(Participant.id)


def is_of_earlier_class(session: Session, participant: Participant) -> bool:
    """Whether this is a student whose class has made way for another."""
    present = present_class(session) if participant.is_student else None
    return present is not None and present.id != participant.panel_id


def move_on(session: Session, settings: Settings, uid: str, phase: str) -> None:
    """End this phase of the class with this uid. After the results, a new class begins.

    Nothing happens if the class has left that phase, so a second click skips none.
    """
    with writing(session):
        lesson = present_class(session)
        if lesson is None or (lesson.uid, lesson.phase) != (uid, phase):
            return
        if phase == RESULTS:
            session.add(Panel(phase=EDITING))
            return
        lesson.phase = RATING if phase == EDITING else RESULTS
        for student in session.scalars(select(Participant).filter_by(panel_id=lesson.id)).all():
            attempts.hand_in_all(session, settings.under(student.condition), student)
            bring_to_phase(lesson, student)
        shares.update_batch(session, settings, lesson)


def bring_to_phase(lesson: Panel, student: Participant) -> None:
    """Set a student to rate, or end their work, if the class has got that far."""
    if lesson.phase == RATING:
        student.status, student.finished_at, student.part = "working", None, 0
    elif lesson.phase == RESULTS and student.status == "working":
        admission.end(student, "finished")
