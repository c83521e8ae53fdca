"""What the editor's page asks of the server."""

from dataclasses import asdict
from typing import Annotated, Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from wordfoil.errors import Refused
from wordfoil.languages import word_rules
from wordfoil.languages.scripts import is_unspaced
from wordfoil.messages import _, current_catalogue
from wordfoil.models.victims.victim import answered
from wordfoil.study.design.rules import Rules
from wordfoil.study.editing import assignment, attempts, drafts, offers, rewrites
from wordfoil.study.editing.assignment import rules_of
from wordfoil.study.participants import receipts
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Attempt, Iteration, Original, Participant
from wordfoil.text import Edit, Piece, as_read
from wordfoil.webapp import visitors
from wordfoil.webapp.bodies import Body, Write, body
from wordfoil.webapp.site import site
from wordfoil.webapp.victim.saliency_jobs import SaliencyJob
from wordfoil.webapp.victim.scheduler import Scheduler, VictimFailed

blueprint = Blueprint("editor", __name__, url_prefix="/p/<uid>/editor")


#: A request for colours may wait this long for them, while so few hold a thread that way.
_WAIT_SECONDS, _MOST_WAITING = 2, 16


class Swap(Body):
    index: int
    new: str
    span: int = 1


def edits_in(swaps: list[Swap]) -> list[Edit]:
    """A request's swaps as edits. Too many are refused here, before any work on them."""
    edits = [Edit(swap.index, swap.new, swap.span) for swap in swaps]
    drafts.enforce_size_limits(edits, site().settings)
    return edits


class Removals(Body):
    attempt: str
    edits: list[Swap]


class Typed(Swap):
    attempt: str


class Seen(Body):
    values: list[Annotated[float, Field(ge=-1, le=1)] | None]
    fresh: float = Field(ge=0, le=1)
    #: The words whose value was an estimate.
    estimated: list[Annotated[int, Field(ge=0)]] = Field(default=[])


class Check(Write):
    """All of a version's swaps against the original, or its text if the worker types that."""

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
        attempt = assignment.current_attempt(session, worker)
        is_new = receipts.claim(session, worker, sent.request_id)
        if is_new and attempt and attempt.uid == sent.attempt:
            assignment.renew(session, site().settings_of(worker), worker)
            assignment.advance(session, site().settings_of(worker), worker)
    return _state(worker)


@blueprint.post("/word")
def word(uid: str) -> ResponseReturnValue:
    """Check a typed word against the word rules, without asking the victim."""
    worker, sent = visitors.at_work(uid, "editor"), body(Typed)
    [typed] = edits_in([sent])
    attempt = attempts.open_attempt(site().session, worker, sent.attempt)
    text = drafts.editable(attempt, site().settings)
    edit = drafts.checked_edit(attempt, text, typed, site().settings)
    judged = {"new": edit.new, "unknown": word_rules.unknown_words(text, edit.new)}
    return judged | {"cut": text.language.split(edit.new)} if is_unspaced(edit.new) else judged


@blueprint.post("/tidying")
def tidying(uid: str) -> ResponseReturnValue:
    """The punctuation and capitals that change with these removals, for the page to show.

    ``gaps`` has each changed gap as pairs of old and new, by the index of the word after it.
    """
    worker, sent = visitors.at_work(uid, "editor"), body(Removals)
    removals = [edit for edit in edits_in(sent.edits) if not edit.new]
    attempt = attempts.open_attempt(site().session, worker, sent.attempt)
    text = drafts.editable(attempt, site().settings)
    gaps, capitals, gap = {}, [], []
    pieces = text.pieces(drafts.checked_edits(attempt, text, removals, site().settings))
    for piece in (*pieces, Piece(len(text.words), "", "")):
        if piece.index is None:
            gap.append((as_read(piece.old), as_read(piece.new)))
            continue
        if any(old != new for old, new in gap):
            gaps[piece.index] = gap
        if piece.new not in ("", piece.old):
            capitals.append(piece.index)
        gap = []
    return {"gaps": gaps, "capitals": capitals}


@blueprint.post("/check")
def check(uid: str) -> ResponseReturnValue:
    """Get the victim's verdict on a version, and return the page's new state.

    A retry needs no receipt, because it is a version that was checked before.
    """
    worker, sent = visitors.at_work(uid, "editor"), body(Check)
    edits = edits_in(sent.edits or [])
    session, settings, worker_id = site().session, site().settings_of(worker), worker.id
    session.rollback()  # a request that waits its turn holds no connection
    with site().turn(worker_id):
        attempt = attempts.open_attempt(session, worker, sent.attempt)
        if sent.text is None:
            draft = drafts.edited(attempt, edits, site().settings)
        else:
            draft = drafts.written(attempt, sent.text, site().settings)
        version = attempts.earlier_check(attempt, draft) or _judge(worker, attempt, draft, sent)
    answer = _state(worker, only=version)
    if answer.get("attempt") == sent.attempt:  # another tab may have moved on meanwhile
        answer["checked"] = version.number
    rules = rules_of(attempt, settings)
    if attempt.original and rules.saliency == "live" and version.number:
        _watch_saliency(worker_id, attempt.original, version, rules)
    return answer


@blueprint.post("/finish")
def finish(uid: str) -> ResponseReturnValue:
    worker, sent = visitors.participant(uid), body(Finish)
    with writing(site().session) as session:
        if receipts.claim(session, worker, sent.request_id):
            attempt = attempts.open_attempt(session, worker, sent.attempt)
            assignment.renew(session, site().settings_of(worker), worker)
            attempts.finish(session, site().settings_of(worker), attempt, sent.shown, sent.give_up)
    running_scheduler().unwatch(worker.id)
    return _state(worker)


@blueprint.get("/saliency")
def saliency(uid: str) -> ResponseReturnValue:
    """The saliency so far of a version that the worker has checked. Asking keeps it coming."""
    worker = visitors.at_work(uid, "editor")
    attempt = attempts.open_attempt(site().session, worker, request.args.get("attempt", ""))
    rules = rules_of(attempt, site().settings)
    number = request.args.get("number", type=int)
    version = next((i for i in attempt.iterations if i.number == number), None)
    if attempt.original is None or version is None or rules.saliency == "off":
        abort(404)
    if version.number and rules.saliency != "live":
        abort(404)
    if not version.number and attempt.original.saliency is not None:
        running_scheduler().unwatch(worker.id)
        return {"values": attempt.original.saliency, "estimated": [], "done": True}
    job = _watch_saliency(worker.id, attempt.original, version, rules)
    may_estimate, audience = rules.saliency_values == "estimated", running_scheduler().audience
    if may_estimate and job.awaits_estimate and not job.done and audience < _MOST_WAITING:
        site().session.rollback()
        job.estimated.wait(_WAIT_SECONDS)
    done = job.done or job.failed  # read first: the values may grow meanwhile
    # The more workers share the victim, the less there is to fetch once the first colours are in.
    pause = 1 if may_estimate and job.awaits_estimate else min(max(audience / 5, 1), 8)
    values, estimated = job.shown(may_estimate)
    answer = {"done": done, "values": values, "estimated": estimated, "pause": pause}
    return answer | {"readable": job.readable}


def running_scheduler() -> Scheduler:
    """The server's scheduler. Raises ``VictimFailed`` if the server has no victim."""
    if (scheduler := site().scheduler) is None:
        raise VictimFailed
    return scheduler


def _watch_saliency(
    worker_id: int, original: Original, version: Iteration, rules: Rules
) -> SaliencyJob:
    estimate = site().estimate if rules.saliency_values == "estimated" else None
    job = SaliencyJob(original, site().settings.task, version, estimate, rules.edits == "free")
    return running_scheduler().watch(worker_id, job)


def _judge(worker: Participant, attempt: Attempt, draft: drafts.Draft, sent: Check) -> Iteration:
    """Spend a query on the draft, and store the verdict."""
    session, settings = site().session, site().settings_of(worker)
    rules = rules_of(attempt, settings)
    attempts.enforce_budget(attempt, rules)
    attempts.enforce_rate_limit(session, worker, settings)
    seen = _saliency_seen(attempt, sent)
    worker_id = worker.id
    session.rollback()  # no transaction spans inference
    probabilities = running_scheduler().verdict(draft.input, worker_id)
    if not answered(probabilities):
        raise Refused(
            _(
                "The computer would not judge this version, so the check was not counted. Please "
                "try other words."
            )
        )
    with writing(session, urgent=True):  # the worker has already waited for the victim
        # Another tab or another server may have been quicker.
        attempt = attempts.open_attempt(session, worker, sent.attempt)
        assignment.renew(session, settings, worker)
        if version := attempts.earlier_check(attempt, draft):
            return version
        attempts.enforce_budget(attempt, rules)
        attempts.enforce_rate_limit(session, worker, settings)
        if rules.suggestions != "off":
            offers.note_taken(session, attempt, draft.changes)
        return attempts.append(attempt, draft, probabilities, *seen)


def _saliency_seen(
    attempt: Attempt, sent: Check
) -> tuple[list[float | None] | None, float | None, list[int] | None]:
    if (seen := sent.saliency) is None or attempt.original is None:
        return None, None, None
    words = len(drafts.editable(attempt, site().settings).words)
    if len(seen.values) != words or max(seen.estimated, default=-1) >= words:
        abort(400, _("The saliency does not fit the text."))
    return seen.values, seen.fresh, sorted(set(seen.estimated))


def _state(worker: Participant, only: Iteration | None = None) -> dict[str, Any]:
    """All that the editor's page shows. With ``only``, the other versions are left out."""
    session, settings = site().session, site().settings_of(worker)
    attempt = assignment.current_attempt(session, worker) if worker.status == "working" else None
    if attempt is None:
        return {"ended": True}
    rules = rules_of(attempt, settings)
    place, count = assignment.place_in_task(session, attempt)
    answer: dict[str, Any] = {
        "attempt": attempt.uid,
        "task": attempt.task,
        "place": place,
        "count": count,
        "started": attempt.started_at is not None,
        "label": attempt.label,
        "target": attempt.target,
        "labels": [current_catalogue().label(label) for label in settings.task.labels],
        "kind": asdict(attempt.kind),
        "min_iterations": rules.checks_to_move_on,
        "max_iterations": rules.max_iterations,
        "phrases": rules.edits == "phrase",
        "free": rules.edits == "free" and not attempt.kind.writes,
        "suggestions": rules.suggestions,
        "keep": rules.keep,
        "scores": site().has_scores,
        "saliency_mode": rules.saliency,
        "may_move_on": attempts.may_move_on(attempt, rules),
        "min_words": rules.min_words,
        "versions": len(attempt.iterations),
        "iterations": [
            _iteration_json(attempt, i, rules) for i in attempt.iterations if only in (None, i)
        ],
    }
    if attempt.original and attempt.started_at:
        editable = drafts.editable(attempt, settings)
        answer["pieces"] = [[piece.index, as_read(piece.old)] for piece in editable.pieces()]
        if rules.edits == "phrase":  # markup that does not show also ends a phrase
            later = range(1, len(editable.words))
            answer["apart"] = [i for i in later if not editable.are_adjacent(range(i - 1, i + 1))]
        answer["context"] = editable.context and as_read(editable.context)
        answer["most_changed"] = rules.max_changed and editable.words_in(rules.max_changed)
        answer["readable_words"] = attempt.original.readable_words
        answer["saliency"] = None if rules.saliency == "off" else attempt.original.saliency
    return answer


def _iteration_json(attempt: Attempt, iteration: Iteration, rules: Rules) -> dict[str, Any]:
    typed = None if attempt.text_id else iteration.text
    if attempt.text_id and rules.edits == "free":
        typed = rewrites.as_typed(iteration.text)
    return {
        "number": iteration.number,
        "text": typed,
        "edits": iteration.edits if typed is None else [],
        "unknown_words": iteration.unknown_words,
        "prediction": iteration.prediction,
        "fooled": attempts.is_flip(attempt, iteration),
        "probabilities": iteration.probabilities,
    }
