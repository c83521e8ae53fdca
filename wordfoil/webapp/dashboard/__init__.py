"""The researcher's pages, all behind the login."""

import hmac

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordfoil.errors import WordfoilError
from wordfoil.webapp import links, visitors
from wordfoil.webapp.dashboard import attacks, batches, downloads, overview, people
from wordfoil.webapp.site import site

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
for part in (overview, people, attacks, batches, downloads):
    blueprint.register_blueprint(part.blueprint)


@blueprint.before_request
def _researcher_only() -> ResponseReturnValue | None:
    if request.endpoint == "admin.login" or visitors.is_researcher():
        return None
    return redirect(url_for("admin.login"), 303)


@blueprint.context_processor
def _problem() -> dict[str, str | None]:
    return {"problem": site().problem}


@blueprint.errorhandler(WordfoilError)
def _mistake(error: WordfoilError) -> ResponseReturnValue:
    return render_template("admin/mistake.html", message=str(error)), 400


@blueprint.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    secrets = site().secrets
    typed = request.form.get("password", "").strip().encode()
    if hmac.compare_digest(typed, secrets.admin_password.encode()) or links.is_researcher_key(
        secrets, request.args.get("key", "")
    ):
        visitors.sign_in()
        return redirect(url_for("admin.overview.page"), 303)
    refused = request.method == "POST" or "key" in request.args
    if refused:
        flash("That password is wrong." if typed else "That link has expired. Use the password.")
    return render_template("admin/login.html"), 403 if refused else 200


@blueprint.post("/logout")
def logout() -> ResponseReturnValue:
    visitors.sign_out()
    return redirect(url_for("admin.login"), 303)
