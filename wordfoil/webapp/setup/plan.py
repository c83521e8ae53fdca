"""Step 4: how many people it takes and what they cost, and then making the study."""

import shlex
from math import ceil, sqrt
from random import Random
from statistics import fmean

import pandas as pd
from flask import Blueprint, render_template, request, session
from flask.typing import ResponseReturnValue

from wordfoil.analysis.data.slices import slice_texts
from wordfoil.datasets.texts import LabelledText
from wordfoil.errors import WordfoilError
from wordfoil.progress import Progress
from wordfoil.report.attackers import title_of
from wordfoil.report.study_plan import Outline, outline_of, write_plan
from wordfoil.settings.overrides import overridden
from wordfoil.study.creation import create_study
from wordfoil.study.design.presets import WEAKNESSES, overrides_for
from wordfoil.study.design.settings import Settings, for_pairs
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.folder import open_study
from wordfoil.webapp.setup.state import SetUp, state
from wordfoil.wording import counted, listed

blueprint = Blueprint("plan", __name__, url_prefix="/setup/plan")

_USUAL_POINTS, _MOST_POINTS = 15, 60
#: Over the root of the number of texts, about the least difference that a few dozen workers show.
#: It only chooses where the plan starts.
_REACH = 200
#: With fewer texts than this, a slice of a fifth that is 20 points weaker is often missed.
_ENOUGH_FOR_SLICES = 500


@blueprint.get("")
def page() -> ResponseReturnValue:
    return render_template("setup/plan.html", settings=_settings(state()))


@blueprint.post("")
def recalculate() -> ResponseReturnValue:
    now = state()
    if not 1 <= request.form.get("points", 0.0, type=float) <= 90:
        now.forms["plan"].pop("points", None)
        return now.refuse("plan", "points", "Give a difference from 1 to 90 points.")
    return now.start("plan", "points", "plan", lambda progress: work_out(now, progress))


@blueprint.post("/create")
def create() -> ResponseReturnValue:
    now = state()
    now.maker = session["browser"]

    def work(progress: Progress) -> None:
        assert now.contents and now.trial
        if not now.is_made:  # or an earlier try failed only at starting it
            create_study(now.folder, now.contents.texts, _settings(now), now.trial.victim, progress)
            now.is_made = True
        study = open_study(now.folder)
        if study.settings.participants in ("all", "raters"):
            write_plan(study, now.points / 100, now.forms["design"]["attacks"], False, progress)
        progress("Starting the study", 0, None)
        now.serve(study, now.trial.victim)
        if now.upload:
            now.upload.unlink(missing_ok=True)

    return now.start("plan", "create", "plan", work)


def work_out(now: SetUp, progress: Progress) -> None:
    assert now.contents
    settings, texts = _settings(now), now.contents.texts
    if now.value("design", "design") == WEAKNESSES:
        now.outline = _outline_of_search(settings, texts)
        return
    progress("Simulating studies, which can take a minute", 0, None)
    drawn = min(len(texts), settings.editor.candidates)
    usable = round(drawn * now.contents.accuracy)
    if not usable:
        raise WordfoilError(
            "The victim got none of the sample right. Go back and check the labels."
        )
    if settings.is_class:
        now.outline = _outline_of_lesson(now, settings, usable)
        return
    pool = max(usable - min(settings.editor.practice_pool, usable // 4), 1)
    if settings.participants != "all":  # only workers are held to the editor's pool
        pool = len(texts)
    words = fmean(settings.task.language.count_words(text.text) for text in texts[:1000])
    asked, attacks = now.value("plan", "points"), now.forms["design"]["attacks"]
    within_reach = 5 * ceil(_REACH / sqrt(pool) / 5)
    points = float(asked) if asked else min(max(_USUAL_POINTS, within_reach), _MOST_POINTS)
    outline = outline_of(settings, pool, words, points / 100, attacks)
    if not asked and points != _USUAL_POINTS and settings.participants == "all":
        caution = (
            f"With so few texts, this plan is for a difference of {points} points, and not for "
            f"the usual {_USUAL_POINTS}. You can ask for another below."
        )
        outline = outline._replace(cautions=[caution, *outline.cautions])
    now.outline, now.points = outline, points


def _outline_of_lesson(now: SetUp, settings: Settings, usable: int) -> Outline:
    """What a class will do, and what its teacher must see to."""
    shared = min(settings.lesson.texts, usable)
    each = min(MAIN_TASK.texts_in(settings.editor), shared)
    attacks = listed(map(title_of, settings.lesson.attacks)) or "no attack"
    findings = [
        "The lesson takes about 20 minutes, a projector, and a phone for each student.",
        f"Each student gets {each} of {counted(shared, 'short text')}, and then rates up to "
        f"{settings.rating.texts_per_rater} of the others' and the attacks' versions.",
        f"As soon as you create the study, the server runs {attacks} on the same texts. It "
        "downloads any model that is missing.",
    ]
    cautions = []
    if not now.way.option:
        cautions.append(
            "Phones cannot reach this computer yet. For the lesson, start the study with: "
            + shlex.join(["wordfoil", "serve", str(now.folder), "--lan"])
        )
    return Outline(findings, cautions, [])


def _outline_of_search(settings: Settings, texts: list[LabelledText]) -> Outline:
    """What the search for a victim's weak slices will have to go on."""
    read = min(len(texts), settings.editor.candidates)
    sample = pd.DataFrame(Random(settings.seed).sample(texts, read))
    slicing = slice_texts(sample, settings.task.labels, settings.task.language)
    extent = "all" if read == len(texts) else "a random"
    findings = [
        f"The victim will read {extent} {counted(read, settings.task.noun)}.",
        "The report then gives its accuracy, and looks for weak slices by "
        f"{listed(['class', 'length', *slicing.columns])}. You start the attacks afterwards.",
    ]
    if slicing.left_out:
        findings.append(f"Columns of ids or free text give no slices: {listed(slicing.left_out)}.")
    cautions = []
    if not slicing.columns:
        cautions.append(
            "A column such as a topic, a source or a date would show more. To add one, go back to "
            "the first step with a new file."
        )
    if read < _ENOUGH_FOR_SLICES:
        cautions.append(
            f"With fewer than {_ENOUGH_FOR_SLICES} texts, only a large weakness will show."
        )
    return Outline(findings, cautions, [])


def _settings(now: SetUp) -> Settings:
    assert now.contents
    preset = overrides_for(now.design, now.forms["design"]["conditions"], now.contents.settings)
    # What --set gave stays, unless it would undo the design.
    chosen = {k: v for k, v in preset.items() if k == "participants" or k not in now.overrides}
    for key in ("title", "task.noun", "task.subject"):
        typed = now.value("design", key.removeprefix("task.")).strip()
        # A design's own title gives way only to one that the user has written.
        if key not in chosen or typed != now.contents.settings.title:
            chosen[key] = typed
    settings = overridden(now.contents.settings, chosen)
    return settings if now.contents.texts[0].context is None else for_pairs(settings)
