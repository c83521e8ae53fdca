"""The last step of "Evaluate my attack": who judges what, and then making the study."""

from dataclasses import replace

from flask import Blueprint, render_template, request, session
from flask.typing import ResponseReturnValue

from wordfoil.datasets.labels import are_unnamed
from wordfoil.progress import Progress
from wordfoil.study.exchange.formats.run_files import attacker_name
from wordfoil.study.exchange.importing import create_from
from wordfoil.study.exchange.table_bundle import table_bundle
from wordfoil.study.exchange.table_classes import settings_for_table
from wordfoil.study.folder import open_study
from wordfoil.study.panel.members import checked_names, convene
from wordfoil.study.rating.sampling import Design
from wordfoil.webapp.setup.state import SetUp, state

blueprint = Blueprint("panel", __name__, url_prefix="/setup/panel")


@blueprint.get("")
def page() -> ResponseReturnValue:
    now = state()
    assert now.table and now.classes
    settings = settings_for_table(now.table, now.classes, {**now.overrides, **now.victim})
    questions = {name: one for name, one in settings.known_criteria.items() if not one.misfit()}
    return render_template(
        "setup/panel.html",
        settings=settings,
        questions=questions,
        unnamed=now.classes.victim is None and are_unnamed(now.classes.names),
        attacker=_name_from_file(now),
    )


@blueprint.post("")
def create() -> ResponseReturnValue:
    now = state()
    form = now.forms["panel"]
    form.update({boxes: request.form.getlist(boxes) for boxes in ("questions", "successes")})
    names = [name.strip() for name in now.value("panel", "names").splitlines() if name.strip()]
    sample = now.value("panel", "sample").strip()
    if not names:
        return now.refuse("panel", "names", "Name at least one person.")
    if not form["questions"]:
        return now.refuse("panel", "questions", "Choose at least one question.")
    if sample and not (sample.isdecimal() and len(sample) < 9 and int(sample)):
        return now.refuse("panel", "sample", "Give a whole number above 0, or leave it empty.")
    if not now.value("panel", "noun").strip():
        return now.refuse("panel", "noun", "Please fill this in.")
    design = Design(int(sample) if sample else None, successes_only=bool(form["successes"]))
    now.maker = session["browser"]

    def work(progress: Progress) -> None:
        assert now.table and now.classes and now.upload
        checked_names(names)
        if not now.is_made:  # or an earlier try failed only at making the panel
            _import(now, progress)
            now.is_made = True
        progress("Starting the study", 0, None)
        study = open_study(now.folder)
        with study.session() as own:
            convene(own, study.settings, names, design)
        now.serve(study, None)
        now.upload.unlink(missing_ok=True)

    return now.start("panel", "create", "panel", work)


def _import(now: SetUp, progress: Progress) -> None:
    assert now.table and now.classes
    names = enumerate(now.classes.names)
    typed = [now.value("panel", f"class-{index}").strip() or name for index, name in names]
    classes = replace(now.classes, names=typed)
    chosen = {
        "rating.criteria": now.forms["panel"]["questions"],
        "task.noun": now.value("panel", "noun").strip(),
    }
    overrides = {**now.overrides, **now.victim, **chosen}
    settings = settings_for_table(now.table, classes, overrides)
    attacker = _name_from_file(now) and attacker_name(now.value("panel", "attacker"))
    bundle = table_bundle(now.table, classes, settings, attacker, now.drops_unusable, None)
    create_from(now.folder, bundle, settings, progress, classes.victim)


def _name_from_file(now: SetUp) -> str | None:
    """A name for the table's attack, if the table gives it none."""
    assert now.table
    if any(result.attacker for own in now.table.results.values() for result in own):
        return None
    return attacker_name(now.file_name.partition(".")[0])
