"""Participants: their flags, a replay of their work, exclusion and withdrawal."""

from collections.abc import Sequence

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from sqlalchemy.orm import joinedload

from wordfoil.errors import WordfoilError
from wordfoil.study.participants import payments, quality, removal
from wordfoil.study.participants.backed_up import withdraw_everywhere
from wordfoil.study.status import active_ids, minutes_taken, texts_done
from wordfoil.study.storage.tables import Attempt, Iteration, Participant, Slot
from wordfoil.study.storage.tables.participants import SurveyAnswer
from wordfoil.text import Piece, Text, edits_of
from wordfoil.text_diff import Stretch, aligned, version_of
from wordfoil.webapp import links
from wordfoil.webapp.site import site
from wordfoil.wording import counted, listed

blueprint = Blueprint("people", __name__)


@blueprint.get("/people")
def page() -> ResponseReturnValue:
    session, settings = site().session, site().settings
    return render_template(
        "admin/people.html",
        people=session.scalars(select(Participant).order_by(Participant.id.desc())).all(),
        done=texts_done(session),
        flags=quality.flags(session, settings),
        active=active_ids(session, settings),
        minutes=minutes_taken,
    )


@blueprint.get("/people/<uid>")
def person(uid: str) -> ResponseReturnValue:
    session, settings, found = site().session, site().settings, _find(uid)
    attempts = select(Attempt).filter_by(participant_id=found.id).order_by(Attempt.position)
    slots = select(Slot).filter_by(participant_id=found.id).where(Slot.shown_at.is_not(None))
    return render_template(
        "admin/person.html",
        person=found,
        attempts=session.scalars(attempts).all(),
        slots=session.scalars(slots.options(joinedload(Slot.item)).order_by(Slot.position)).all(),
        questions=settings.known_criteria,
        flags=quality.flags(session, settings).get(found.id, []),
        answers=session.scalars(select(SurveyAnswer).filter_by(participant_id=found.id)).all(),
        unlisted=_unlisted(found),
        listed=payments.listed_for(session, found),
        on_block_list=payments.is_on_block_list(found),
        resume_url=links.url(links.resume_path(site().secrets, found.ticket)),
    )


@blueprint.get("/attempts/<int(max=2147483647):attempt_id>")
def replay(attempt_id: int) -> ResponseReturnValue:
    attempt = site().session.get(Attempt, attempt_id) or abort(404)
    task = site().settings.task
    original = attempt.original.editable_half(task) if attempt.original else None
    steps = [
        (step, _with_changes(original or Text(step.text, language=task.language), step))
        for step in attempt.iterations
    ]
    return render_template("admin/replay.html", attempt=attempt, steps=steps)


def _with_changes(original: Text, step: Iteration) -> Sequence[Piece | Stretch]:
    """A check's text, cut into the parts that stayed and those that changed."""
    if original.apply(edits := edits_of(step.edits)) == step.text:
        return list(original.pieces(edits))
    return aligned(original, version_of(original, step.text))


@blueprint.post("/people/<uid>/exclude")
def exclude(uid: str) -> ResponseReturnValue:
    excluded = request.form.get("excluded") == "yes"
    session, found = site().session, _find(uid)
    removal.set_excluded(session, site().settings, found, excluded)
    others = "Nobody waits for them." if found.panel_id else "Their texts are open to others."
    flash(f"Excluded. {others}" if excluded else "Their work counts again.")
    if excluded and (files := _files(found)):
        flash(
            f"They are still listed in {files}. If it is unpaid, you may remove their line.",
            "warning",
        )
    return redirect(url_for(".person", uid=uid), 303)


@blueprint.post("/people/<uid>/withdraw")
def withdraw(uid: str) -> ResponseReturnValue:
    found, block = _find(uid), "block" in request.form
    name, files = found.pseudonym, _files(found)
    if request.form.get("pseudonym", "").strip() != name:
        raise WordfoilError(f"Nothing was deleted. To confirm, type {name}.")
    unlisted = _unlisted(found)
    unblocked = payments.is_on_block_list(found) and not block
    uncleared = withdraw_everywhere(site().study, site().session, uid, block)
    site().erase_deleted()
    state = "out of the study, but not yet erased" if site().erasing.is_set() else "deleted"
    flash(
        f"{name} is {state}. The study's report is deleted, and the next is made without them. "
        "Downloads, exports and backups that you keep elsewhere still hold their data."
    )
    if uncleared:
        flash(
            f"wordfoil could not erase them from {listed(f'backups/{n}' for n in uncleared)}. "
            "Such a copy still holds their data if it was made after they arrived, so delete it.",
            "warning",
        )
    if files:
        flash(f"Their platform id stays in {files}, as a record of payment.", "warning")
    if unlisted:
        flash(
            f"They had {counted(unlisted, 'success')} that no bonus file will now list.", "warning"
        )
    if unblocked:
        flash("They are no longer on the block list, so they could take part again.", "warning")
    return redirect(url_for(".page"), 303)


def _unlisted(participant: Participant) -> int:
    if not site().settings.recruitment.bonus:
        return 0
    return payments.unlisted_successes(site().session, participant)


def _files(participant: Participant) -> str:
    return listed(f"bonuses-{n}.csv" for n in payments.listed_for(site().session, participant))


def _find(uid: str) -> Participant:
    return site().session.scalar(select(Participant).filter_by(uid=uid)) or abort(404)
