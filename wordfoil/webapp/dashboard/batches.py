"""Rating: planning and opening a batch, and the raters' agreement so far."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from wordfoil.errors import WordfoilError
from wordfoil.study.rating import batches, items
from wordfoil.study.rating.batches import Choice
from wordfoil.study.rating.sampling import Design
from wordfoil.study.status import study_status
from wordfoil.study.storage.tables import Batch, Run
from wordfoil.webapp.participant.arriving import has_work
from wordfoil.webapp.site import site

blueprint = Blueprint("batches", __name__, url_prefix="/rating")

_LATE = "late"


@blueprint.get("")
def page() -> ResponseReturnValue:
    from wordfoil.analysis.data.results_so_far import agreement_so_far

    session = site().session
    return render_template(
        "admin/rating.html",
        now=study_status(session, site().settings),
        agreement=agreement_so_far(site().study),
        batches=session.scalars(select(Batch).where(items.FOR_THE_CROWD).order_by(Batch.id)).all(),
        design=Design,
    )


@blueprint.post("/plan")
def plan() -> ResponseReturnValue:
    choice = _choice()
    session, settings = site().session, site().settings
    needs = [batches.need(session, settings, c, choice.item_ids) for c in settings.rating.criteria]
    texts = request.form.get("texts", "worked_on")
    return render_template(
        "admin/plan.html", needs=needs, run_ids=choice.run_ids, texts=texts, design=choice.design
    )


@blueprint.post("/open")
def open_batch() -> ResponseReturnValue:
    choice = _choice()
    if not choice.item_ids and request.form.get("texts") == _LATE:  # as after a double click
        flash("Those texts are in a batch already.")
        return redirect(url_for(".page"), 303)
    batches.open_drawn(site().session, site().settings, choice)
    if any(map(has_work, site().settings.rating.criteria)):
        flash("The batch is open. Raters can start.")
    else:
        flash("The batch is open, but there is no work for raters at the moment.", "warning")
    return redirect(url_for(".page"), 303)


@blueprint.post("/<int(max=2147483647):batch_id>/close")
def close(batch_id: int) -> ResponseReturnValue:
    session = site().session
    batch = session.scalar(select(Batch).filter_by(id=batch_id).where(items.FOR_THE_CROWD))
    batches.close_batch(session, site().settings, batch or abort(404))
    flash("The batch is closed. Its ratings are kept.")
    return redirect(url_for(".page"), 303)


def sent_design() -> Design:
    """The design that the form's fields for it describe."""
    typed, sample = request.form.get("sample", "").strip(), request.form.get("sample", type=int)
    if typed and sample is None:
        raise WordfoilError("A sample's size must be a whole number, or empty for all examples.")
    return Design(sample, "successes" in request.form, "no_originals" not in request.form)


def sent_runs() -> list[int]:
    """The ids of the study's runs that are ticked in the form."""
    ticked = request.form.getlist("run", type=int)
    return [run_id for run_id in site().session.scalars(select(Run.id)) if run_id in ticked]


def _choice() -> Choice:
    """What the form asks to have rated."""
    session, settings, texts = site().session, site().settings, request.form.get("texts")
    if texts == _LATE:
        late = batches.late_items(session, settings)
        return Choice(batches.runs_of(session, late), late)
    return batches.choose(session, settings, sent_runs(), sent_design(), worked_on=texts != "all")
