"""A class: the teacher's own page, and the projector, which shows only what the teacher allows."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import joinedload

from wordfoil.analysis.data.class_results import ValidFlip, class_results
from wordfoil.analysis.data.verdicts import deciders, deciding_criterion
from wordfoil.messages import translated_to
from wordfoil.report.attackers import title_of
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.editing.attempts import standing_flip
from wordfoil.study.lesson import moderation, phases, shares, tries
from wordfoil.study.storage.tables import HUMAN, Attempt, Example, Item, Panel, Participant
from wordfoil.text_diff import Stretch, aligned, version_of
from wordfoil.webapp import links
from wordfoil.webapp.site import site

blueprint = Blueprint("lesson", __name__, url_prefix="/class")


@dataclass(frozen=True)
class _Flip:
    """A text that fooled the victim, as the teacher's page lists it."""

    item: Item
    example: Example
    attacker: str
    writers: list[Participant]


@blueprint.get("")
def page() -> ResponseReturnValue:
    session, settings, lesson = site().session, site().settings, _present_class()
    shown = _for_both_screens(lesson)
    best = [flip.example.item_id for flip in shown["results"].valid]
    places = {item_id: place for place, item_id in enumerate(dict.fromkeys(best))}
    flips = _flips(lesson, shown["students"])
    return render_template(
        "lesson/teacher.html",
        **shown,
        flips=sorted(flips, key=lambda flip: places.get(flip.item.id, len(places))),
        under_way=_flips_under_way(lesson),
        valid=places,
        texts_left=tries.texts_left(session, settings),
        texts=len(tries.text_ids(session, settings)),
        attacking=site().commands.lesson,
    )


@blueprint.get("/projector")
def projector() -> ResponseReturnValue:
    settings, shown = site().settings, _for_both_screens(_present_class())
    # The template gets no name and no student's text that the teacher has not allowed.
    students = shown.pop("students")
    names = {student.id: student.name for student in students if student.allowed}
    results, turn = shown.pop("results"), request.args.get("example", 0, type=int)
    sides = [
        _distinct(f for f in results.valid if f.attacker == HUMAN and _item_of(f).allowed),
        _distinct(f for f in results.valid if f.attacker != HUMAN),
    ]
    with translated_to(site().documents.catalogue):
        return render_template(
            "lesson/projector.html",
            **shown,
            count=len(students),
            names=names,
            scores=results.by_attacker,
            own_scores=results.by_student,
            ratings=results.ratings,
            deciding=deciders(settings, deciding_criterion(settings, ())),
            best=[side[turn % len(side)] if side else None for side in sides],
            next_turn=turn + 1 if max(map(len, sides)) > 1 else None,
        )


@blueprint.post("/move-on")
def move_on() -> ResponseReturnValue:
    uid, _, phase = request.form.get("from", "").partition(" ")
    phases.move_on(site().session, site().settings, uid, phase)
    return redirect(url_for(".projector" if "projector" in request.form else ".page"), 303)


@blueprint.post("/decide")
def decide() -> ResponseReturnValue:
    """Allow or hide one name or text, or allow all that the teacher's page listed as waiting."""
    session, settings, form = site().session, site().settings, request.form
    if "allow_all" in form:
        moderation.decide(session, settings, form["allow_all"].split(), True, revise=False)
    for button, allowed in (("allow", True), ("hide", False)):
        if button in form:
            moderation.decide(session, settings, [form[button]], allowed, revise=True)
    if "hide_under_way" in form:
        moderation.hide_under_way(session, settings, form["hide_under_way"])
    return redirect(url_for(".page"), 303)


@blueprint.post("/attack")
def attack() -> ResponseReturnValue:
    site().attack_for_class()
    return redirect(url_for(".page"), 303)


def _present_class() -> Panel:
    return phases.present_class(site().session) or abort(404)


def _for_both_screens(lesson: Panel) -> dict[str, Any]:
    session, settings = site().session, site().settings
    return {
        "lesson": lesson,
        "students": session.scalars(phases.students_of(lesson)).all(),
        "results": class_results(session, settings, lesson),
        "rated": shares.progress(session, lesson),
        "join_url": links.open_url(EDIT),
        "title_of": title_of,
        "changes": _changes,
    }


def _flips(lesson: Panel, students: Iterable[Participant]) -> list[_Flip]:
    """Each distinct flip of the lesson, hidden or not, in the order in which they came."""
    session, by_id = site().session, {student.id: student for student in students}
    query = tries.with_writers(tries.examples_of(session, site().settings, lesson))
    query = query.where(Example.outcome == "success").options(joinedload(Example.original))
    found: dict[int, _Flip] = {}
    for example, attacker, student_id, item in session.execute(
        query.add_columns(Item).join(Item, Example.item_id == Item.id)
    ):
        flip = found.setdefault(item.id, _Flip(item, example, attacker, []))
        if student_id in by_id:
            flip.writers.append(by_id[student_id])
    return list(found.values())


def _flips_under_way(lesson: Panel) -> list[tuple[Attempt, list[Stretch]]]:
    """The flips that students are still on. Classmates get these too when the rating starts."""
    found = []
    for attempt in tries.under_way(site().session, lesson):
        flip = standing_flip(attempt, site().settings_of(attempt.participant))
        if flip and attempt.original:
            original = attempt.original.editable_half(site().settings.task)
            found.append((attempt, aligned(original, version_of(original, flip.text))))
    return found


def _item_of(flip: ValidFlip) -> Item:
    return site().session.get_one(Item, flip.example.item_id)


def _distinct(flips: Iterable[ValidFlip]) -> list[ValidFlip]:
    """The flips without later ones of the same text."""
    first: dict[int | None, ValidFlip] = {}
    for flip in flips:
        first.setdefault(flip.example.item_id, flip)
    return list(first.values())


def _changes(example: Example) -> list[Stretch]:
    """The edited half of an example, cut into what stayed and what changed."""
    original = example.original.editable_half(site().settings.task)
    edited = example.context if original.leads and example.context else example.text
    return aligned(original, version_of(original, edited))
