"""A participant's pages outside the task: consent, instructions and the last page."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordfoil.messages import _
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.editing import assignment
from wordfoil.study.participants import admission, conditions, survey
from wordfoil.study.participants.admission import ENDED, link_of
from wordfoil.study.participants.refusals import TurnedAway
from wordfoil.study.participants.terms import exit_of
from wordfoil.study.rating import answers
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Participant
from wordfoil.webapp import links, visitors
from wordfoil.webapp.participant import panel, student
from wordfoil.webapp.participant.arriving import (
    closed_page,
    go_home,
    has_work,
    is_open,
    turned_away,
)
from wordfoil.webapp.site import site

blueprint = Blueprint("entry", __name__)


@blueprint.get("/")
def front() -> ResponseReturnValue:
    message = _("To take part, please open the link that you were given.")
    shown = render_template("message.html", title=_("Research study"), message=message)
    return shown, 403 if links.needs_secret() else 200


@blueprint.get("/p/<uid>")
def home(uid: str) -> ResponseReturnValue:
    """A participant's one address. It shows whatever comes next, so Back and reload are safe."""
    participant = visitors.participant(uid)
    settings, link = site().settings_of(participant), link_of(participant)
    if participant.is_student:
        return student.next_page(participant)
    if settings.is_class and link == EDIT and participant.status == "arrived":
        return student.join_page(participant)
    if participant.is_member and not survey.questions_for(participant, settings):
        return panel.next_page(participant)
    if participant.status == "working" and not is_open(link):
        with writing(site().session) as session:
            answers.end(session, participant)  # what they rated before it closed is paid for
    if questions := survey.questions_for(participant, settings):
        return render_template("survey.html", participant=participant, questions=questions)
    if participant.status in ENDED:
        return render_template(
            "end.html",
            participant=participant,
            way_out=exit_of(participant, participant.status),
            left=_left_waiting_room(participant),
            again=_may_start_after_all(participant),
        )
    if not is_open(link):
        return closed_page(participant.platform, exit_of(participant, "no_work"))
    if participant.status == "arrived":
        page = "consent.html"
    elif participant.status == "consented":
        page = "waiting.html" if "waiting" in request.args else "instructions.html"
    else:
        page = "editor.html" if link == EDIT else "rating.html"
    counts = assignment.texts_to_expect(site().session, settings) if link == EDIT else {}
    down = site().victim_is_down
    return render_template(
        page,
        participant=participant,
        link=link,
        question=settings.known_criteria.get(link),
        questions=[settings.known_criteria.get(link)],
        counts=counts,
        settings=settings,
        condition=settings.conditions.get(participant.condition or ""),
        victim_is_down=down,
    )


@blueprint.post("/p/<uid>/consent")
def consent(uid: str) -> ResponseReturnValue:
    participant = visitors.participant(uid)
    if request.form.get("answer") not in ("yes", "no"):
        abort(400, _("Please go back and choose whether to take part."))
    with writing(site().session) as session:
        if site().settings.is_class and participant.role == "editor":
            return go_home(participant)  # a student joins by name
        admission.answer_consent(participant, request.form["answer"] == "yes")
        if participant.status == "consented":
            conditions.assign(session, site().settings, participant)
    return go_home(participant)


@blueprint.post("/p/<uid>/start")
def start(uid: str) -> ResponseReturnValue:
    participant, session, settings = visitors.participant(uid), site().session, site().settings
    try:
        if participant.role == "editor":
            if not _start_editing(participant):
                return redirect(url_for(".home", uid=uid, waiting=1), 303)
        elif participant.panel_id is not None:
            panel.start(participant)
        elif is_open(link := link_of(participant)):
            answers.begin(session, settings, participant, site().documents.practice.get(link, []))
    except TurnedAway as why:
        return turned_away(str(why), participant.platform, exit_of(participant, "no_work"))
    return go_home(participant)


@blueprint.post("/p/<uid>/leave")
def leave(uid: str) -> ResponseReturnValue:
    """Let a participant leave the waiting room, with the code that gives their place back."""
    participant = visitors.participant(uid)
    with writing(site().session):
        if participant.status == "consented" and participant.panel_id is None:
            admission.end(participant, "no_work")
    return go_home(participant)


@blueprint.post("/p/<uid>/survey")
def answer_survey(uid: str) -> ResponseReturnValue:
    participant = visitors.participant(uid)
    given = {
        name.removeprefix("q-"): answer
        for name, answer in request.form.items()
        if name.startswith("q-")
    }
    with writing(site().session) as session:
        survey.record(
            session, site().settings, participant, {} if "skip" in request.form else given
        )
    return go_home(participant)


@blueprint.post("/p/<uid>/again")
def rejoin(uid: str) -> ResponseReturnValue:
    participant = visitors.participant(uid)
    with writing(site().session) as session:
        may_change_mind = participant.is_member and participant.status == "no_consent"
        if (participant.status == "no_work" and not participant.is_student) or may_change_mind:
            admission.start_afresh(session, participant)
    return go_home(participant)


def _left_waiting_room(participant: Participant) -> bool:
    """Whether the worker chose to leave. No other ends after consent without having started."""
    is_worker_without_work = participant.role == "editor" and participant.status == "no_work"
    has_only_consented = participant.consented_at is not None and participant.started_at is None
    return is_worker_without_work and has_only_consented


def _may_start_after_all(participant: Participant) -> bool:
    """Whether someone for whom there was no work could now begin without waiting."""
    if participant.status != "no_work" or _left_waiting_room(participant):
        return False
    link = link_of(participant)
    must_wait = link == EDIT and _must_wait(participant)
    return is_open(link) and has_work(link, participant) and not must_wait


def _must_wait(worker: Participant) -> bool:
    has_room = assignment.has_room(site().session, site().settings_of(worker))
    return not worker.preview and (site().victim_is_down or not has_room)


def _start_editing(worker: Participant) -> bool:
    """Start the worker's tasks. Returns False if they must wait."""
    with writing(site().session) as session:
        if worker.status == "consented":
            if _must_wait(worker):
                return False
            admission.start(session, worker)
            assignment.advance(session, site().settings_of(worker), worker)
    return True
