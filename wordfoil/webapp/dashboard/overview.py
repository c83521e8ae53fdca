"""Progress at a glance, and the study's links."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from wordfoil.study.participants import quality
from wordfoil.study.participants.admission import COUNTED
from wordfoil.study.status import study_status
from wordfoil.study.storage.tables import Participant
from wordfoil.webapp import links
from wordfoil.webapp.dashboard import checklist
from wordfoil.webapp.participant import platforms
from wordfoil.webapp.site import site

blueprint = Blueprint("overview", __name__)


@blueprint.get("")
@blueprint.get("/")
def page() -> ResponseReturnValue:
    session, settings = site().session, site().settings
    now = study_status(session, settings)
    counted = set(session.scalars(select(Participant.id).where(COUNTED)))
    recruited = {
        link.name: settings.recruitment.link(link.name)
        for link in now.links
        if link.name in checklist.links_in_use(now)
    }
    return render_template(
        "admin/overview.html",
        now=now,
        flagged=len(quality.flags(session, settings).keys() & counted),
        paths={name: links.path_of(name) for name in recruited},
        urls={
            name: links.address() + links.path_of(name) + platforms.entry_query(link)
            for name, link in recruited.items()
        },
        steps=(steps := checklist.steps(now)),
        next_step=checklist.next_step(steps),
        risks=dict(checklist.risks(now)),
    )
