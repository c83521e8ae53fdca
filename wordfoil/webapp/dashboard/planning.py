"""The plan: how many people the study needs, and what they cost."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, send_from_directory, url_for
from flask.typing import ResponseReturnValue

from wordfoil.attacks.registry import attack_names, attacks_for
from wordfoil.errors import WordfoilError
from wordfoil.study.folder import SETTINGS_FILE
from wordfoil.study.recruiting import PLAN_FILE, read_plan
from wordfoil.webapp.site import site

blueprint = Blueprint("planning", __name__, url_prefix="/plan")


@blueprint.get("")
def page() -> ResponseReturnValue:
    return render_template(
        "admin/planning.html",
        plan=stored_plan(),
        names=attacks_for(site().settings.task.language, site().settings.resources),
    )


@blueprint.post("")
def make() -> ResponseReturnValue:
    points = request.form.get("points", 0.0, type=float)
    if not 1 <= points <= 90:
        raise WordfoilError("The difference must be from 1 to 90 points.")
    chosen = [f"--attack={n}" for n in attack_names() if n in request.form.getlist("attack")]
    timing = "--time" if "timed" in request.form else "--no-time"
    site().commands.run("plan", f"--detect={points / 100}", timing, *chosen or ["--no-attack"])
    return redirect(url_for(".page"), 303)


@blueprint.get("/<any('power.svg', 'power-column.svg'):name>")
def figure(name: str) -> ResponseReturnValue:
    picture = send_from_directory(site().study.folder.resolve() / "plan" / "figures", name)
    # matplotlib styles its shapes inline.
    picture.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
    return picture


def stored_plan() -> dict[str, Any] | None:
    folder = site().study.folder
    if (plan := read_plan(folder)) is None:
        return None
    edited, made = ((folder / name).stat().st_mtime for name in (SETTINGS_FILE, PLAN_FILE))
    return plan | {"outdated": edited > made}
