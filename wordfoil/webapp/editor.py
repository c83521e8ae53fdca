"""What the editor's page asks of the server."""

from typing import Annotated, Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from wordfoil.study.crowd import editing, participants, tasks, words
from wordfoil.study.crowd.refusals import Refused
from wordfoil.study.database import writing
from wordfoil.study.tables import Attempt, Iteration, Original, Participant
from wordfoil.text import Edit, Text
from wordfoil.webapp import visitors
from wordfoil.webapp.bodies import Body, Write, body
from wordfoil.webapp.saliency import SaliencyJob
from wordfoil.webapp.scheduler import Scheduler, VictimFailed
from wordfoil.webapp.site import site

blueprint = Blueprint("editor", __name__, url_prefix="/p/<uid>/editor")


class Swap(Body):
    index: int
    new: str


class Typed(Swap):
    attempt: str


class Seen(Body):
    values: list[Annotated[float, Field(ge=-1, le=1)] | None]
    fresh: float = Field(ge=0, le=1)


class Check(Write):
    """All of a version's swaps against the original, or in a writing task its text."""

    attempt: str
    edits: list[Swap] | None = None
    text: str | None = None
    saliency: Seen | None = None


class Begin(Write):
    attempt: str


class Finish(Write):
    attempt: str
    shown: int | None = None
    give_up: bool = False


@blueprint.get("")
def state(uid: str) -> ResponseReturnValue:
    return _state(visitors.at_work(uid, "editor"))


@blueprint.post("/begin")
def begin(uid: str) -> ResponseReturnValue:
    """Start the clock, once the worker has read a task's instructions."""
    worker, sent = visitors.at_work(uid, "editor"), body(Begin)
    with writing(site().session) as session:
        attempt = tasks.current_attempt(session, worker)
        is_new = participants.claim(session, worker, sent.request_id)
        if is_new and attempt and attempt.uid == sent.attempt:
            tasks.renew(session, site().settings, worker)
            tasks.advance(session, site().settings, worker)
    return _state(worker)


@blueprint.post("/word")
def word(uid: str) -> ResponseReturnValue:
    """Say at once whether a typed word will do. This asks the victim nothing."""
    worker, sent = visitors.at_work(uid, "editor"), body(Typed)
    attempt = editing.open_attempt(site().session, worker, sent.attempt)
    if attempt.original is None:
        raise Refused("In this task you write the text yourself.")
    text = _editable(attempt.original)
    edit = editing.checked_edit(attempt, text, Edit(sent.index, sent.new), site().settings)
    return {"new": edit.new, "unknown": words.is_unknown(text, edit.new)}


@blueprint.post("/check")
def check(uid: str) -> ResponseReturnValue:
    worker, sent = visitors.at_work(uid, "editor"), body(Check)
    session, settings, worker_id = site().session, site().settings, worker.id
    session.rollback()
    with site().turn(worker_id):
        if participants.is_done(session, worker, sent.request_id):
            return _state(worker, sent)
        attempt = editing.open_attempt(session, worker, sent.attempt)
        draft = _draft(attempt, sent)
        if editing.is_repeat(attempt, draft):
            return _state(worker, sent)
        editing.keep_pace(session, worker, settings)
        seen = _seen(attempt, sent)
        session.rollback()  # no transaction spans inference
        probabilities = _scheduler().verdict(draft.input)
        with writing(session):
            attempt = editing.open_attempt(session, worker, sent.attempt)
            is_new = participants.claim(session, worker, sent.request_id)
            if is_new and not editing.is_repeat(attempt, draft):
                editing.keep_pace(session, worker, settings)
                editing.append(attempt, draft, probabilities, *seen)
            tasks.renew(session, settings, worker)
    answer = _state(worker, sent)
    if attempt.original and settings.editor.saliency == "live":
        _watch(worker_id, attempt.original, attempt.iterations[-1])
    return answer


@blueprint.post("/finish")
def finish(uid: str) -> ResponseReturnValue:
    worker, sent = visitors.participant(uid), body(Finish)
    with writing(site().session) as session:
        if participants.claim(session, worker, sent.request_id):
            attempt = editing.open_attempt(session, worker, sent.attempt)
            tasks.renew(session, site().settings, worker)
            editing.finish(session, site().settings, attempt, sent.shown, sent.give_up)
    _scheduler().unwatch(worker.id)
    return _state(worker)


@blueprint.get("/saliency")
def saliency(uid: str) -> ResponseReturnValue:
    """The saliency so far of a version that the worker has checked. Asking keeps it coming."""
    worker, mode = visitors.at_work(uid, "editor"), site().settings.editor.saliency
    attempt = editing.open_attempt(site().session, worker, request.args.get("attempt", ""))
    number = request.args.get("number", type=int)
    version = next((i for i in attempt.iterations if i.number == number), None)
    if attempt.original is None or version is None or mode == "off":
        abort(404)
    if version.edits and mode != "live":
        abort(404)
    if not version.edits and attempt.original.saliency is not None:
        _scheduler().unwatch(worker.id)
        return {"values": attempt.original.saliency, "done": True}
    job = _watch(worker.id, attempt.original, version)
    done = job.done or job.failed  # read first: the values may grow meanwhile
    # The more workers share the victim, the less there is to fetch.
    pause = min(max(_scheduler().audience / 10, 1), 5)
    return {"done": done, "values": list(job.values), "pause": pause}


def _scheduler() -> Scheduler:
    if (scheduler := site().scheduler) is None:
        raise VictimFailed
    return scheduler


def _editable(original: Original) -> Text:
    return original.split(site().settings.task.editable)


def _watch(worker_id: int, original: Original, version: Iteration) -> SaliencyJob:
    job = SaliencyJob(original, site().settings.task.editable, version)
    return _scheduler().watch(worker_id, job)


def _draft(attempt: Attempt, sent: Check) -> editing.Draft:
    if sent.text is not None:
        return editing.written(attempt, sent.text, site().settings)
    edits = [Edit(swap.index, swap.new) for swap in sent.edits or []]
    return editing.edited(attempt, edits, site().settings)


def _seen(attempt: Attempt, sent: Check) -> tuple[list[float | None] | None, float | None]:
    if sent.saliency is None or attempt.original is None:
        return None, None
    if len(sent.saliency.values) != len(_editable(attempt.original).words):
        abort(400, "The saliency does not fit the text.")
    return sent.saliency.values, sent.saliency.fresh


def _state(worker: Participant, checked: Check | None = None) -> dict[str, Any]:
    """All that the page shows. After a check, ``checked`` is the number of that version."""
    session, settings = site().session, site().settings
    attempt = tasks.current_attempt(session, worker) if worker.status == "working" else None
    if attempt is None:
        return {"ended": True}
    place, count = tasks.place_in_task(session, attempt)
    answer: dict[str, Any] = {
        "attempt": attempt.uid,
        "task": attempt.task,
        "place": place,
        "count": count,
        "started": attempt.started_at is not None,
        "label": attempt.label,
        "labels": settings.task.labels,
        "min_iterations": settings.editor.min_iterations,
        "keep": settings.editor.keep,
        "saliency_mode": settings.editor.saliency,
        "may_move_on": editing.may_move_on(attempt, settings),
        "iterations": [_iteration(attempt, iteration) for iteration in attempt.iterations],
    }
    if attempt.original and attempt.started_at:
        editable = _editable(attempt.original)
        answer["pieces"] = [[piece.index, piece.old] for piece in editable.pieces()]
        answer["context"] = editable.context
        answer["readable_words"] = attempt.original.readable_words
        answer["saliency"] = (
            None if settings.editor.saliency == "off" else attempt.original.saliency
        )
    if checked and checked.attempt == attempt.uid:
        text = _draft(attempt, checked).text
        answer["checked"] = next((i.number for i in attempt.iterations if i.text == text), None)
    return answer


def _iteration(attempt: Attempt, iteration: Iteration) -> dict[str, Any]:
    return {
        "number": iteration.number,
        "text": None if attempt.text_id else iteration.text,
        "edits": iteration.edits,
        "unknown_words": iteration.unknown_words,
        "prediction": iteration.prediction,
        "probabilities": iteration.probabilities,
    }
