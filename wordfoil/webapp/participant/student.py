"""A student's pages around the editor and the rating, and how their phone follows the class."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from wordfoil.analysis.data.class_results import Score, class_results
from wordfoil.errors import Refused
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.editing import assignment
from wordfoil.study.lesson import joining, shares
from wordfoil.study.participants import survey
from wordfoil.study.rating.items import is_counted
from wordfoil.study.storage.tables import Panel, Participant, Slot
from wordfoil.study.storage.tables.panels import EDITING, RATING, RESULTS
from wordfoil.webapp import visitors
from wordfoil.webapp.participant.arriving import go_home
from wordfoil.webapp.site import site

blueprint = Blueprint("student", __name__, url_prefix="/p/<uid>")

_NOTHING_TO_RATE = "nothing to rate"


def join_page(newcomer: Participant, problem: str = "") -> str:
    """The page that explains the game and asks for a name."""
    return render_template(
        "lesson/join.html", participant=newcomer, problem=problem, longest=joining.LONGEST_NAME
    )


@blueprint.post("/join")
def join(uid: str) -> ResponseReturnValue:
    newcomer = visitors.participant(uid)
    if site().settings.is_class and newcomer.role == "editor":
        try:
            joining.join(site().session, site().settings, newcomer, request.form.get("name", ""))
        except Refused as why:
            return join_page(newcomer, str(why)), 422
    return go_home(newcomer)


@blueprint.get("/stage")
def stage(uid: str) -> ResponseReturnValue:
    """A phone asks for this every few seconds, and loads its page again when it has changed."""
    return {"stage": _stage_of(visitors.participant(uid))}


def next_page(student: Participant) -> ResponseReturnValue:
    """The page that a student's own address shows now."""
    session, settings = site().session, site().settings_of(student)
    # Read first: if the class moves on meanwhile, the page then finds that it is behind.
    stage = _stage_of(student)
    lesson = session.get_one(Panel, student.panel_id)

    def page(template: str, **more: object) -> str:
        return render_template(
            template, participant=student, settings=settings, stage=stage, link=EDIT, **more
        )

    if student.status == "working" and stage == EDITING:
        condition = settings.conditions.get(student.condition or "")
        counts = assignment.texts_to_expect(session, settings)
        return page("editor.html", counts=counts, condition=condition)
    if stage.startswith(RATING):
        asked = [settings.known_criteria[name] for name in settings.rating.criteria]
        return page("rating.html", questions=asked, in_use=asked)
    if stage == RESULTS and (questions := survey.questions_for(student, settings)):
        return page("survey.html", questions=questions)
    scores = class_results(session, settings, lesson).by_student
    return page("lesson/pause.html", score=scores.get(student.id, Score()))


def _stage_of(student: Participant) -> str:
    """The class's phase. In the rating it also changes when a text is taken from the student."""
    session, settings = site().session, site().settings
    if student.panel_id is None:
        return ""
    if (phase := session.get_one(Panel, student.panel_id).phase) != RATING:
        return phase or ""
    if not shares.has_work(session, settings, student):
        return _NOTHING_TO_RATE
    seen = select(func.count(Slot.id)).filter_by(participant_id=student.id)
    gone = seen.where(Slot.shown_at.is_not(None), ~is_counted(Slot.item_id))
    return f"{RATING} {session.scalar(gone)}"
