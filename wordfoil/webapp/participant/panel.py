"""A panel member's pages around the rating itself: the first, the last, and settling."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordfoil.messages import _
from wordfoil.reading import read_text
from wordfoil.study.design.documents import PANEL_CONSENT, panel_consent, worded
from wordfoil.study.panel import lists, rounds, settling
from wordfoil.study.participants.admission import PANEL
from wordfoil.study.questions.criterion import Criterion
from wordfoil.study.rating.items import texts_shown
from wordfoil.study.storage.tables import Panel, Participant
from wordfoil.webapp import visitors
from wordfoil.webapp.participant.arriving import go_home
from wordfoil.webapp.participant.rating import for_the_screen
from wordfoil.webapp.site import site

blueprint = Blueprint("panel", __name__, url_prefix="/p/<uid>/settle")


def next_page(member: Participant) -> ResponseReturnValue:
    """The page that a member's own address shows now."""
    session, settings, panel = site().session, site().settings, _panel_of(member)
    if member.status == "arrived":
        form = read_text(panel_consent(site().study.folder, settings))
        consent = worded(PANEL_CONSENT, form, settings, site().documents.catalogue)
        return render_template("consent.html", participant=member, link=PANEL, consent=consent)
    if member.status == "working":
        asked = [settings.known_criteria[name] for name in settings.rating.criteria]
        return render_template(
            "rating.html", participant=member, questions=asked, in_use=_questions(panel)
        )
    if member.status == "consented":
        return render_template(
            "panel/instructions.html",
            participant=member,
            questions=_questions(panel),
            count=len(lists.questions(session, settings, panel.id)),
        )
    awaited = settling.awaited(session, panel)
    return render_template(
        "panel/end.html",
        participant=member,
        awaited=len(awaited),
        disagreements=settling.disagreements(session, settings, panel)
        if _may_settle(member)
        else None,
    )


def start(member: Participant) -> None:
    """Give a member who has read the instructions their list."""
    session, settings = site().session, site().settings
    rounds.follow_questions(session, settings, member)
    lists.begin(session, settings, member, site().documents.practice)


@blueprint.get("")
def disagreement(uid: str) -> ResponseReturnValue:
    """One disagreement: the one that the address numbers, or else the first that is open."""
    member, session, settings = visitors.participant(uid), site().session, site().settings
    if not _may_settle(member):
        return go_home(member)
    every = settling.disagreements(session, settings, _panel_of(member))
    first_open = next((at for at, one in enumerate(every, 1) if one.settled is None), 1)
    place = request.args.get("at", first_open, type=int)
    if not 1 <= place <= len(every):
        return go_home(member)
    shown = every[place - 1]
    question = settings.known_criteria[shown.criterion]
    return render_template(
        "panel/settle.html",
        participant=member,
        every=every,
        place=place,
        shown=shown,
        question=question,
        texts=for_the_screen(texts_shown(session, question, shown.item)),
    )


@blueprint.post("")
def settle(uid: str) -> ResponseReturnValue:
    member, session, settings = visitors.participant(uid), site().session, site().settings
    if not _may_settle(member):
        return go_home(member)
    panel, named = _panel_of(member), (request.form.get("item"), request.form.get("criterion"))
    every = settling.disagreements(session, settings, panel)
    for place, one in enumerate(every, 1):
        if (one.item.uid, one.criterion) == named:
            reopens = "reopen" in request.form
            value = None if reopens else request.form.get("answer", type=float)
            if value is None and not reopens:
                abort(400, _("Please choose one of the answers."))
            settling.settle(session, settings, panel, one.item.id, one.criterion, value)
            return redirect(url_for(".disagreement", uid=uid, at=place + (not reopens)), 303)
    return redirect(url_for(".disagreement", uid=uid), 303)


def _panel_of(member: Participant) -> Panel:
    if member.panel_id is None:
        abort(403, _("This is not your part of the study."))
    return site().session.get_one(Panel, member.panel_id)


def _may_settle(member: Participant) -> bool:
    """Whether the member may see the others' answers, which needs everyone to have finished."""
    awaited = settling.awaited(site().session, _panel_of(member))
    return member.status == "finished" and not member.excluded and not awaited


def _questions(panel: Panel) -> list[Criterion]:
    """The panel's questions. Until its first answer, they follow the study's."""
    session, settings = site().session, site().settings
    names = settings.rating.criteria
    if rounds.has_answers(session, panel):
        asked = {name for batch in rounds.of_panel(session, panel) for name in batch.criteria or ()}
        names = [name for name in names if name in asked]
    return [settings.known_criteria[name] for name in names]
