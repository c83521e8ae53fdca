"""Arriving by a link: who that is, and whether they may come in."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from wordfoil.messages import _
from wordfoil.study.design.settings.recruitment import EDIT, LinkSettings
from wordfoil.study.editing import assignment
from wordfoil.study.lesson.phases import is_of_earlier_class
from wordfoil.study.participants import admission
from wordfoil.study.participants.admission import Arrival, has_seen_texts, link_of
from wordfoil.study.participants.refusals import TurnedAway
from wordfoil.study.participants.terms import Exit
from wordfoil.study.rating import leases
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Participant
from wordfoil.webapp import links, researcher, visitors
from wordfoil.webapp.participant import platforms
from wordfoil.webapp.site import site

blueprint = Blueprint("arriving", __name__)


@blueprint.get("/edit")
def edit() -> ResponseReturnValue:
    return _enter(EDIT)


@blueprint.get("/rate")
@blueprint.get("/rate/<criterion>")
def rate(criterion: str | None = None) -> ResponseReturnValue:
    settings = site().settings
    if criterion is None:
        return _enter_any()
    if criterion in settings.rating.criteria:
        return _enter(criterion)
    closed = settings.recruitment.links().get(criterion)
    if criterion == EDIT or closed is None or not platforms.sent_by(closed):
        abort(404)
    return closed_page(*platforms.way_back(closed))


def _enter(link: str) -> ResponseReturnValue:
    if request.method == "HEAD":
        # A link checker, not a person.
        return "", 403 if links.needs_secret() and not request.args else 200
    try:
        return go_home(_admit(link, _arrival(link)))
    except TurnedAway as why:
        return turned_away(str(why), *platforms.way_back(site().settings.recruitment.link(link)))


def _arrival(link: str) -> Arrival:
    if "preview" in request.args:
        if not researcher.is_researcher():
            abort(403, _("A preview is for the researcher, who must sign in first."))
        chosen = request.args["preview"] if link == EDIT else ""
        if chosen and chosen not in site().settings.conditions:
            abort(404)
        return Arrival("open", None, preview=True, condition=chosen or None)
    link_settings = site().settings.recruitment.link(link)
    came = platforms.arrival(link, link_settings)
    if came.platform == "open" and not _may_enter(link):
        if links.needs_secret():
            abort(
                403,
                _("This link is incomplete or has been replaced. Please ask for the current one."),
            )
        abort(
            403,
            _(
                "This part of the study is not open yet. If you were invited, please tell the "
                "researcher, who can open it on the dashboard."
            ),
        )
    known = admission.find(site().session, came)
    platforms.check_study(came, link_settings, known)
    # Private links may share a lab's browser. Elsewhere another id is likely the same person.
    earlier = [] if came.platform == "private" or came.preview else visitors.held()
    if came.external_id is not None:
        for person in [known] if known and has_seen_texts(known) else earlier:
            admission.refuse_second_part(person, link)
    admission.refuse_second_round(site().session, came, link_settings, known)
    platforms.verify(came, link_settings, known)
    return replace(came, browser=earlier[-1].browser or earlier[-1].uid if earlier else None)


def _may_enter(link: str) -> bool:
    """Whether this browser may come in by a link that is tied to no platform."""
    if links.needs_secret():
        return links.has_secret(link) or _has_come_by(link)
    return not admission.is_closed(site().session, site().settings, link) or _has_come_by(link)


def _has_come_by(link: str) -> bool:
    """Whether this browser holds a participant of this link, who may always go on."""
    return (known := _returning(link)) is not None and link_of(known) == link


def _admit(link: str, came: Arrival) -> Participant:
    is_wanted = came.preview or has_work(link)
    with writing(site().session) as session:
        anonymous = came.external_id is None and not came.preview
        known = _returning(link) if anonymous else admission.find(session, came)
        participant = admission.admit(session, site().settings, came, link, known)
        if participant.status == "arrived" and not is_wanted:
            admission.end(participant, "no_work")
    visitors.remember(participant)
    return participant


def turned_away(message: str, platform: str | None, way_out: Exit) -> ResponseReturnValue:
    """The page that tells someone why they cannot take part, and how to go back."""
    shown = render_template("turned_away.html", message=message, platform=platform, way_out=way_out)
    return shown, 403


def closed_page(platform: str | None, way_out: Exit) -> ResponseReturnValue:
    return turned_away(_("This part of the study has closed."), platform, way_out)


def is_open(link: str) -> bool:
    return link == EDIT or link in site().settings.rating.criteria


def _returning(link: str) -> Participant | None:
    """The participant whom this browser has been before, for a link that carries no id."""
    people = [p for p in visitors.held() if has_seen_texts(p) or p.external_id is None]
    people = [p for p in people if not is_of_earlier_class(site().session, p)]
    return min(people, key=lambda p: (not has_seen_texts(p), link_of(p) != link), default=None)


def has_work(link: str, participant: Participant | None = None) -> bool:
    """Whether the link is open and has texts left, for this participant if one is given."""
    if link not in site().settings.open_links:
        return False
    if link == EDIT:
        return assignment.has_work(site().session, site().settings)
    return leases.has_work(site().session, site().settings, link, participant)


def _enter_any() -> ResponseReturnValue:
    """Admit a rater whose link names no criterion.

    They get the criterion that their platform means, or the open one with the fewest raters.
    """
    settings = site().settings
    by_name = {str(name): settings.recruitment.link(name) for name in settings.rating.criteria}
    if any(map(platforms.sent_by, settings.recruitment.links().values())):
        if name := _meant_by_platform(by_name):
            return _enter(name)
        # On an open link they would work with no id, and could not be paid.
        sender = next(filter(platforms.sent_by, settings.recruitment.links().values()))
        message = _("This link does not lead to any open part of the study.")
        return turned_away(message, *platforms.way_back(sender))
    choices = [name for name, link in by_name.items() if link.platform == "open"]
    choices = list(filter(_may_enter, choices)) or choices[:1]
    if not choices and len(by_name) > 1:
        abort(403, _("This link is incomplete. Please open the study from where you were invited."))
    if len(choices) < 2:
        return _enter((choices or list(by_name))[0])
    available = list(filter(has_work, choices)) or choices
    for known in visitors.held():
        if known.criterion in (choices if has_seen_texts(known) else available):
            return _enter(str(known.criterion))
    raters = admission.raters_by_criterion(site().session)
    return _enter(min(available, key=lambda name: raters[name]))


def _meant_by_platform(by_name: dict[str, LinkSettings]) -> str | None:
    if study_id := request.args.get("STUDY_ID"):
        joined = select(Participant.criterion).filter_by(study_id=study_id).limit(1)
        named = (name for name, link in by_name.items() if link.study_id == study_id)
        if (name := next(named, None) or site().session.scalar(joined)) in by_name:
            return name
    possible = [n for n, link in by_name.items() if platforms.sent_by(link) and not link.study_id]
    return possible[0] if len(possible) == 1 else None


def go_home(participant: Participant) -> ResponseReturnValue:
    return redirect(url_for("entry.home", uid=participant.uid), 303)
