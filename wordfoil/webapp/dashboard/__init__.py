"""The researcher's pages, all behind the login."""

import hmac

from flask import Blueprint, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordfoil.errors import WordfoilError
from wordfoil.webapp import links, researcher
from wordfoil.webapp.dashboard import (
    attacks,
    batches,
    downloads,
    lesson,
    overview,
    panel,
    people,
    planning,
    prolific,
    settings,
    trying,
    wording,
)
from wordfoil.webapp.site import site
from wordfoil.webapp.victim.remote import RemoteVictim
from wordfoil.wording import counted

_OVERVIEW = "admin.overview.page"
_SPENT = "That link was used before, or has expired. Use the password."

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
for part in (
    overview,
    settings,
    wording,
    trying,
    planning,
    prolific,
    people,
    attacks,
    batches,
    panel,
    lesson,
    downloads,
):
    blueprint.register_blueprint(part.blueprint)


@blueprint.before_request
def _researcher_only() -> ResponseReturnValue | None:
    if request.endpoint == "admin.login" or researcher.is_researcher():
        return None
    return redirect(url_for("admin.login"), 303)


@blueprint.context_processor
def _problem() -> dict[str, object]:
    remote = victim if isinstance(victim := site().victim, RemoteVictim) else None
    return {
        "problem": site().problem,
        "victim_trouble": site().victim_trouble,
        "victim_losses": remote.losses if remote else [],
        "refusals": remote.suspects.refusals() if remote else {},
        "no_suggestions": site().suggestions.problem,
        "unlisted": site().suggestions.unlisted,
        "erasing": site().erasing.is_set(),
    }


@blueprint.errorhandler(WordfoilError)
def _mistake(error: WordfoilError) -> ResponseReturnValue:
    return render_template("admin/mistake.html", message=str(error)), 400


@blueprint.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    if request.method != "POST" and "key" not in request.args:
        return render_template("admin/login.html")
    if request.method != "POST" and researcher.is_researcher():
        return redirect(url_for(_OVERVIEW), 303)
    secrets, throttle = site().secrets, site().login_throttle
    typed = request.form.get("password", "").strip().encode()
    key = request.args.get("key", "")
    linked = links.is_researcher_key(secrets, key) and researcher.spend_link(key)
    with throttle.lock:
        wait = 0 if linked or researcher.has_signed_in_before() else throttle.seconds_to_wait()
        right = not wait and (linked or hmac.compare_digest(typed, secrets.admin_password.encode()))
        if typed and not (wait or right):
            throttle.note_wrong()
    if right:
        researcher.sign_in()
        page = f"admin.{request.args.get('then')}.page"
        return redirect(url_for(page if page in current_app.view_functions else _OVERVIEW), 303)
    if wait:
        flash(f"Too many wrong passwords were tried. Try again in {counted(wait, 'second')}.")
    else:
        flash("That password is wrong." if typed else _SPENT)
    return render_template("admin/login.html"), 429 if wait else 403


@blueprint.post("/logout")
def logout() -> ResponseReturnValue:
    researcher.sign_out()
    return redirect(url_for("admin.login"), 303)
