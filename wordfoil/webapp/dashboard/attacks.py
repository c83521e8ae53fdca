"""Starting and following the machine attacks, and the search for the victim's words and rules."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordfoil.attacks.registry import attack_names, attacks_for
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.loading import is_remote
from wordfoil.report import provenance
from wordfoil.report.render.columns import flat
from wordfoil.study.runs import stored_runs
from wordfoil.study.runs.identity import unusual
from wordfoil.study.status import run_progress
from wordfoil.study.storage.tables import Run
from wordfoil.webapp.site import site

blueprint = Blueprint("attacks", __name__, url_prefix="/attacks")


@blueprint.get("")
def page() -> ResponseReturnValue:
    runs = run_progress(site().session)
    return render_template(
        "admin/attacks.html",
        names=attacks_for(site().settings.task.language, site().settings.resources),
        runs=runs,
        unusual={row.run.id: _unusual(row.run) for row in runs},
        can_resume=stored_runs.can_resume,
        commands=site().commands,
        victim_is_remote=is_remote(site().settings.victim.name),
    )


@blueprint.post("")
def start() -> ResponseReturnValue:
    names = [name for name in attack_names() if name in request.form.getlist("attack")]
    if not names:
        raise WordfoilError("Choose at least one attack.")
    arguments = [f"--attack={name}" for name in names]
    if request.form.get("texts") == "worked_on":
        arguments.append("--worked-on")
    for option in ("sample", "limit", "budget"):
        if typed := request.form.get(option, "").strip():
            if not (typed.isascii() and typed.isdigit() and typed.strip("0")):
                raise WordfoilError(f"The {option} must be a whole number above 0, or empty.")
            arguments.append(f"--{option}={typed}")
    site().commands.attack.start(arguments)
    return redirect(url_for(".page"), 303)


@blueprint.post("/stop")
def stop() -> ResponseReturnValue:
    site().commands.attack.stop()
    return redirect(url_for(".page"), 303)


@blueprint.post("/probe")
def probe() -> ResponseReturnValue:
    site().commands.probe.start()
    return redirect(url_for(".page", _anchor="probe"), 303)


@blueprint.post("/probe/stop")
def stop_probe() -> ResponseReturnValue:
    site().commands.probe.stop()
    return redirect(url_for(".page", _anchor="probe"), 303)


@blueprint.post("/<int(max=2147483647):run_id>/resume")
def resume(run_id: int) -> ResponseReturnValue:
    site().commands.attack.start([f"--resume={run_id}"])
    return redirect(url_for(".page"), 303)


@blueprint.route("/<int(max=2147483647):run_id>/remove", methods=["GET", "POST"])
def remove(run_id: int) -> ResponseReturnValue:
    session = site().session
    row = next((row for row in run_progress(session) if row.run.id == run_id), None)
    if row and request.method != "POST":
        return render_template("admin/remove_run.html", row=row, unusual=_unusual(row.run))
    # A removed run's number may have gone to a new one since the form was shown.
    if row and request.form.get("run") == row.run.uid:
        if site().commands.attack.running:
            raise WordfoilError("An attack is running. Wait for it, or stop it first.")
        stored_runs.remove(session, site().settings, row.run)
        flash(f"Run {run_id} is removed.")
    return redirect(url_for(".page"), 303)


def _unusual(run: Run) -> list[str]:
    """The run's settings that differ from the defaults or the study's, as ``key = value``."""
    settings = site().settings
    found = unusual(flat(run.settings, joint="."))
    if found.get("victim.precision") == settings.victim.precision:  # chosen with the study
        del found["victim.precision"]
    for key, own, usual in (
        ("victim.name", run.victim, settings.victim.name),
        ("seed", run.seed, settings.seed),
        ("task.editable", run.editable, settings.task.editable),
    ):
        if own not in (None, usual):
            found[key] = own
    return [f"{key} = {provenance.setting(value)}" for key, value in found.items()]
