"""The panel: its members with their links and progress, and what they rate."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordfoil.errors import WordfoilError
from wordfoil.study.design.documents import write_panel_consent
from wordfoil.study.panel import lists, members, rounds, settling
from wordfoil.study.rating.sampling import Design
from wordfoil.study.status import run_progress
from wordfoil.webapp import links
from wordfoil.webapp.dashboard.batches import sent_design, sent_runs
from wordfoil.webapp.site import site

blueprint = Blueprint("panel", __name__, url_prefix="/panel")


@blueprint.get("")
def page() -> ResponseReturnValue:
    session, settings = site().session, site().settings
    runs = [row for row in run_progress(session) if row.attacked]
    if (panel := members.own_panel(session)) is None:
        return render_template("admin/panel.html", panel=None, runs=runs, design=Design)
    progress = members.progress(session, settings, panel)
    all_finished = bool(progress) and not settling.awaited(session, panel)
    return render_template(
        "admin/panel.html",
        panel=panel,
        runs=runs,
        design=Design,
        progress=progress,
        link=lambda member: links.url(links.resume_path(site().secrets, member.ticket)),
        rounds=rounds.of_panel(session, panel),
        is_fixed=rounds.has_answers(session, panel),
        left_out=rounds.runs_left_out(session, panel),
        asked=lists.questions(session, settings, panel.id),
        disagreements=settling.disagreements(session, settings, panel) if all_finished else None,
    )


@blueprint.post("")
def convene() -> ResponseReturnValue:
    """Make the panel, or add members to it, or change what it rates."""
    session, settings, form = site().session, site().settings, request.form
    names = [name for name in form.get("names", "").splitlines() if name.strip()]
    if not names and (members.own_panel(session) is None or "choose" not in form):
        raise WordfoilError("Name at least one member, each on a line of their own.")
    if "choose" not in form:
        members.convene(session, settings, names)
    elif not (run_ids := sent_runs()):
        raise WordfoilError("Tick at least one run for the panel to rate.")
    else:
        members.convene(
            session,
            settings,
            names,
            sent_design(),
            run_ids,
            consent="consent" in form,
            practice="practice" in form,
            extend="extend" in form,
        )
    if "consent" in form:
        with site().saving:
            write_panel_consent(site().study.folder, settings)
    flash("Send each member their own link." if names else "Saved. The links stay the same.")
    return redirect(url_for(".page"), 303)


@blueprint.post("/renew")
def renew() -> ResponseReturnValue:
    """Replace one member's link."""
    name = request.form.get("name", "")
    [member] = members.renew_links(site().session, site().study.folder, [name])
    flash(f"The old link is dead. Send {member.external_id} the new one.")
    return redirect(url_for(".page"), 303)
