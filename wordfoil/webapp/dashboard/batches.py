"""Rating: planning and opening a batch, and the raters' agreement so far."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from wordfoil.study.rating import batches
from wordfoil.study.status import study_status
from wordfoil.study.storage.tables import Batch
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
        batches=session.scalars(select(Batch).order_by(Batch.id)).all(),
    )


@blueprint.post("/plan")
def plan() -> ResponseReturnValue:
    run_ids, item_ids = _choice()
    session, settings = site().session, site().settings
    needs = [batches.need(session, settings, c, item_ids) for c in settings.rating.criteria]
    texts = request.form.get("texts", "worked_on")
    return render_template("admin/plan.html", needs=needs, run_ids=run_ids, texts=texts)


@blueprint.post("/open")
def open_batch() -> ResponseReturnValue:
    run_ids, item_ids = _choice()
    if not item_ids and request.form.get("texts") == _LATE:  # as after a double click
        flash("Those texts are in a batch already.")
        return redirect(url_for(".page"), 303)
    batches.open_batch(site().session, site().settings, run_ids, item_ids)
    flash("The batch is open. Raters can start.")
    return redirect(url_for(".page"), 303)


@blueprint.post("/<int(max=2147483647):batch_id>/close")
def close(batch_id: int) -> ResponseReturnValue:
    session = site().session
    batches.close_batch(session, site().settings, session.get(Batch, batch_id) or abort(404))
    flash("The batch is closed. Its ratings are kept.")
    return redirect(url_for(".page"), 303)


def _choice() -> tuple[list[int], set[int]]:
    """The ids of the runs and of the items that the form asks for."""
    session, settings, texts = site().session, site().settings, request.form.get("texts")
    if texts == _LATE:
        late = batches.late_items(session, settings)
        return batches.runs_of(session, late), late
    run_ids = request.form.getlist("run", type=int)
    return run_ids, batches.select_items(session, settings, run_ids, worked_on=texts != "all")
