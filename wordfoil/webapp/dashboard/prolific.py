"""Drafting the study's parts on Prolific, and comparing its submissions with ours."""

from collections import defaultdict
from math import ceil
from threading import Lock
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from wordfoil.analysis.planning.needs import minutes_for
from wordfoil.errors import WordfoilError
from wordfoil.settings.addresses import is_site_address
from wordfoil.study.design.money import payable
from wordfoil.study.design.settings.recruitment import LinkSettings
from wordfoil.study.design.settings.saving import save
from wordfoil.study.folder import SETTINGS_FILE
from wordfoil.study.prolific.client import TOKEN_VARIABLE, Prolific, has_token
from wordfoil.study.prolific.creating import Creations
from wordfoil.study.prolific.drafts import DEVICES, Posting, make_drafts, projects
from wordfoil.study.prolific.submissions import compared
from wordfoil.study.rating.items import batched
from wordfoil.study.status import study_status
from wordfoil.study.storage.tables import Original
from wordfoil.webapp import links
from wordfoil.webapp.dashboard.planning import stored_plan
from wordfoil.webapp.dashboard.settings import edited_file
from wordfoil.webapp.participant.platforms import entry_query
from wordfoil.webapp.site import site
from wordfoil.wording import counted, listed

blueprint = Blueprint("prolific", __name__, url_prefix="/prolific")

#: Enough people for a pilot.
_FEW = 5
_CHARACTERS_A_WORD = 6
#: Held while drafts are made, so that a second click finds those of the first.
_drafting = Lock()


@blueprint.route("", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    settings, sent = site().settings, request.method == "POST"
    problems: dict[str, str] = {}
    places: dict[str, str] = {}
    try:
        if sent or (has_token() and settings.open_links):
            places = projects(Prolific(), settings.recruitment.prolific_workspace)
        if sent:
            with _drafting:
                site().refresh()  # the first of two clicks may have done it all
                postings = _postings(places, problems)
                if not problems:
                    _draft(postings)
                    return redirect(url_for(".page"), 303)
    except WordfoilError as error:
        problems[""] = str(error)
        if sent and not places:  # so that the form stays, with all that was typed
            places = {request.form.get("project", ""): "The one that you chose"}
    own = {name: site().settings.recruitment.link(name) for name in site().settings.open_links}
    waiting = [n for n, o in own.items() if o.platform in ("open", "prolific") and not o.study_id]
    shown = render_template(
        "admin/prolific.html",
        token_variable=None if has_token() else TOKEN_VARIABLE,
        drafted={
            name: one for name, one in own.items() if one.platform == "prolific" and one.study_id
        },
        waiting=waiting,
        projects=places,
        devices=DEVICES,
        form=_proposal() | dict(request.form),
        chosen_parts=request.form.getlist("parts") if sent else waiting,
        chosen_devices=request.form.getlist("devices") if sent else DEVICES,
        problems=problems,
    )
    return shown, 400 if problems and sent else 200


@blueprint.get("/submissions")
def submissions() -> ResponseReturnValue:
    found = compared(Prolific(), site().session, site().settings)
    return render_template("admin/submissions.html", **found._asdict())


def _proposal() -> dict[str, Any]:
    """The form's first values, and under ``outdated`` the parts whose places are an old plan's."""
    settings, plan = site().settings, stored_plan() or {}
    lengths = select(func.length(Original.text).label("length")).limit(1000).subquery()
    words = (
        float(site().session.scalar(select(func.avg(lengths.c.length))) or 0) / _CHARACTERS_A_WORD
    )
    address = site().way.address if site().way.option == "domain" else settings.server.public_url
    form: dict[str, Any] = {"address": address, "outdated": []}
    now = study_status(site().session, settings)
    has_batch = bool(batched(site().session))
    raters = {need.criterion: need.raters for need in now.rating if has_batch}
    # The plan's minutes may be those of earlier settings.
    timed = {one.name: one.median_minutes for one in now.links if one.statuses["finished"] >= _FEW}
    for name in settings.open_links:
        minutes = ceil(timed.get(name) or minutes_for(name, settings, words))
        reward = max(settings.recruitment.link(name).reward, _least_reward(minutes))
        planned = plan.get("links", {}).get(name, {}).get("people")
        if planned and plan["outdated"] and not raters.get(name):
            form["outdated"].append(name)
        form |= {
            f"replaces-{name}": settings.recruitment.link(name).study_id,
            f"places-{name}": raters.get(name) or planned or _FEW,
            f"minutes-{name}": minutes,
            f"reward-{name}": f"{payable(reward):.2f}",
        }
    return form


def _least_hourly() -> float:
    recruitment = site().settings.recruitment
    return max(recruitment.min_hourly_pay, recruitment.prolific_minimum)


def _least_reward(minutes: int) -> float:
    return max(payable(_least_hourly() * minutes / 60), 0.01)


def _postings(places: dict[str, str], problems: dict[str, str]) -> list[Posting]:
    money, form = site().settings.recruitment.money, request.form
    if not (names := [n for n in site().settings.open_links if n in form.getlist("parts")]):
        problems["parts"] = "Tick at least one part."
    address = form.get("address", "").strip().rstrip("/")
    if problem := _problem_with(address):
        problems["address"] = problem
    if form.get("project") not in places:
        problems["project"] = "Choose a project."
    if not (devices := [device for device in DEVICES if device in form.getlist("devices")]):
        problems["devices"] = "Choose at least one device."
    postings = []
    for name in names:
        count, minutes = (form.get(f"{key}-{name}", 0, type=int) for key in ("places", "minutes"))
        reward = form.get(f"reward-{name}", 0.0, type=float)
        for key, value in (("places", count), ("minutes", minutes)):
            if not 0 < value < 10**6:
                problems[f"{key}-{name}"] = "Give a whole number above 0."
        least = _least_reward(minutes if 0 < minutes < 10**6 else 0)
        if not least <= reward < 10**6:
            problems[f"reward-{name}"] = (
                f"Pay at least {money(least)}, which is {money(_least_hourly())} an hour."
            )
        url = address + links.path_of(name) + entry_query(LinkSettings(platform="prolific"))
        replaces = form.get(f"replaces-{name}", "")
        postings.append(Posting(name, url, count, minutes, reward, devices, replaces))
    return postings


def _problem_with(address: str) -> str | None:
    """Why no draft may point to this address, or None if one may."""
    wanted = "Give the address at which participants reach this server, with https:// and no path."
    if not is_site_address(address):
        return wanted
    if unfit := links.why_unfit_for_prolific(address):
        return f"{unfit} {wanted}"
    return None if address.startswith("https://") else wanted


def _draft(postings: list[Posting]) -> None:
    address = {"server.public_url": request.form["address"].strip().rstrip("/")}
    edited_file(address)  # settings that cannot be saved would leave a draft without its link
    folder, secret = site().study.folder, site().secrets.signing_key
    outcomes = defaultdict(list)
    place, catalogue = request.form["project"], site().documents.catalogue
    for draft in make_drafts(
        Prolific(), Creations(folder), site().settings, catalogue, secret, place, postings
    ):
        outcomes[draft.outcome].append(draft.link)
        if draft.settings:
            with site().saving:
                save(folder / SETTINGS_FILE, edited_file(address | draft.settings))
            site().refresh()
    if made := outcomes["made"]:
        flash(f"Made {counted(len(made), 'draft')} on Prolific. Nothing is published or paid.")
    if found := outcomes["found"]:
        flash(
            f"Prolific already had a study for {listed(found)}, which is left as it is. "
            "To change its places, time or reward, edit it there."
        )
    if live := outcomes["live"]:
        flash(
            f"No new round was drafted for {listed(live)}, whose study still takes people: they "
            "would be turned away. Add places to that study on Prolific, or stop it there first.",
            "warning",
        )
