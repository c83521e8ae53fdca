"""Progress at a glance, and the study's links."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from wordfoil.study import renewals
from wordfoil.study.design.settings.recruitment import LinkSettings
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
    now = study_status(session, settings, links.needs_secret())
    counted = set(session.scalars(select(Participant.id).where(COUNTED)))
    recruited = {
        link.name: settings.recruitment.link(link.name)
        for link in now.links
        if link.name in now.links_in_use(settings)
    }
    return render_template(
        "admin/overview.html",
        now=now,
        flagged=len(quality.flags(session, settings).keys() & counted),
        paths={name: links.path_of(name) for name in recruited},
        urls={name: _url(name, link) for name, link in recruited.items()},
        resume_url=links.url("/resume"),
        steps=(steps := checklist.steps(now)),
        next_step=checklist.next_step(steps),
        risks=dict(checklist.risks(now)),
    )


@blueprint.post("/links/renew")
def renew() -> ResponseReturnValue:
    """Replace the secret of the open links."""
    with site().saving:
        renewals.renew(site().study.folder, renewals.OPEN_LINKS)
    site().way.print_links()
    flash("The links are renewed. The old ones let nobody new in. Those who are in go on.")
    return redirect(url_for(".page"), 303)


def _url(name: str, link: LinkSettings) -> str | None:
    if link.platform == "open":
        return links.open_url(name)
    return links.url(links.path_of(name) + platforms.entry_query(link))
