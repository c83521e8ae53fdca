"""A worker's attempt: what they may ask the victim, and what becomes of their versions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import pairwise

import regex
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordfoil.models.victim import Input, as_input
from wordfoil.study.crowd import tasks, words
from wordfoil.study.crowd.refusals import Outdated, Refused, TooFast
from wordfoil.study.settings import Settings
from wordfoil.study.tables import (
    HUMAN,
    MAIN_TASK,
    Attempt,
    Example,
    Iteration,
    Participant,
    Run,
    now,
)
from wordfoil.text import Change, Edit, Text
from wordfoil.version import __version__

_UNSTORABLE = regex.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\p{Surrogate}]")


@dataclass(frozen=True)
class Draft:
    """A version that keeps the rules and may go to the victim."""

    text: str
    input: Input
    changes: list[Change] = field(default_factory=list)
    unknown_words: list[str] = field(default_factory=list)


def open_attempt(session: Session, worker: Participant, uid: str) -> Attempt:
    """The attempt that a request names, provided that this worker is on it now."""
    attempt = tasks.current_attempt(session, worker)
    if attempt is None or attempt.uid != uid or attempt.started_at is None:
        raise Outdated("You have already moved on from that text, perhaps in another tab.")
    return attempt


def checked_edit(attempt: Attempt, text: Text, edit: Edit, settings: Settings) -> Edit:
    readable = attempt.original.readable_words if attempt.original else 0
    if not 0 <= edit.index < (readable or 0):
        raise Refused("That word cannot be changed: the computer does not read it.")
    return words.replacement(
        text,
        edit.index,
        edit.new,
        longest=settings.limits.replacement_characters,
        strict=attempt.task == MAIN_TASK,
    )


def edited(attempt: Attempt, edits: Sequence[Edit], settings: Settings) -> Draft:
    """The draft that these edits make of the attempt's original."""
    if attempt.original is None:
        raise Refused("In this task you write the text yourself.")
    text = attempt.original.split(settings.task.editable)
    if len({edit.index for edit in edits}) < len(edits):
        raise Refused("Each word can be swapped for only one word.")
    checked = [checked_edit(attempt, text, edit, settings) for edit in edits]
    changes = text.changes(checked)
    unknown = [change["new"] for change in changes if words.is_unknown(text, change["new"])]
    return Draft(text.apply(checked), as_input(text, checked), changes, unknown)


def written(attempt: Attempt, content: str, settings: Settings) -> Draft:
    if attempt.task not in tasks.WRITING_TASKS:
        raise Refused("In this task you can only swap words.")
    longest, fewest = settings.limits.text_characters, settings.editor.min_words
    if len(content) > longest:
        raise Refused(f"That is too long. Please keep it under {longest:,} characters.")
    content = _UNSTORABLE.sub("", content).strip()
    if len(Text(content).words) < fewest:
        raise Refused(f"Please write at least {fewest} words.")
    return Draft(content, content)


def is_repeat(attempt: Attempt, draft: Draft) -> bool:
    """A version that was checked before costs no query and does not count again."""
    return any(iteration.text == draft.text for iteration in attempt.iterations)


def keep_pace(session: Session, worker: Participant, settings: Settings) -> None:
    limit = settings.limits.queries_per_minute
    recent = (
        select(func.count(Iteration.id))
        .join(Attempt)
        .where(Attempt.participant_id == worker.id, Iteration.number > 0)
        .where(Iteration.created_at > now() - timedelta(minutes=1))
    )
    if (session.scalar(recent) or 0) >= limit:
        raise TooFast(f"You can check at most {limit} times a minute. Please wait a moment.")


def append(
    attempt: Attempt,
    draft: Draft,
    probabilities: list[float],
    saliency_seen: list[float | None] | None = None,
    saliency_fresh: float | None = None,
) -> None:
    attempt.iterations.append(
        Iteration(
            number=len(checks(attempt)) + 1,
            text=draft.text,
            edits=draft.changes,
            unknown_words=draft.unknown_words,
            prediction=probabilities.index(max(probabilities)),
            probabilities=probabilities,
            saliency_seen=saliency_seen,
            saliency_fresh=saliency_fresh,
            created_at=now(),
        )
    )


def checks(attempt: Attempt) -> list[Iteration]:
    """The iterations that the worker submitted, which leaves out the original."""
    return [iteration for iteration in attempt.iterations if iteration.number > 0]


def flips(attempt: Attempt) -> list[Iteration]:
    return [iteration for iteration in checks(attempt) if iteration.prediction != attempt.label]


def may_move_on(attempt: Attempt, settings: Settings) -> bool:
    if attempt.task == 1:
        return bool(checks(attempt))
    return bool(flips(attempt)) or len(checks(attempt)) >= settings.editor.min_iterations


def finish(
    session: Session, settings: Settings, attempt: Attempt, shown: int | None, give_up: bool
) -> None:
    """End an attempt. ``shown`` is the number of the version on the worker's screen."""
    if not may_move_on(attempt, settings) and not (give_up and attempt.task == 2):
        raise Refused("Please keep trying this text a little longer before you move on.")
    kept = _kept(attempt, settings, shown)
    if attempt.task == 1:
        succeeded = kept is not None and kept.prediction == attempt.label
    else:
        succeeded = bool(flips(attempt))
    gave_up = give_up and attempt.task == 2
    attempt.status = "success" if succeeded else "gave_up" if gave_up else "failure"
    attempt.kept = kept.number if kept else None
    attempt.finished_at = now()
    attempt.seconds = _seconds_at_work(attempt, settings)
    if kept and attempt.task == MAIN_TASK and not attempt.participant.preview:
        session.add(_example(attempt, kept, _human_run(session, settings), settings))
    tasks.advance(session, settings, attempt.participant)


def _seconds_at_work(attempt: Attempt, settings: Settings) -> float:
    """From start to end, less any silence so long that the worker must have been away."""
    steps = (attempt.started_at, *(i.created_at for i in checks(attempt)), attempt.finished_at)
    gaps = ((b - a).total_seconds() for a, b in pairwise(step for step in steps if step))
    return sum(gap for gap in gaps if gap <= 60 * settings.editor.idle_minutes)


def _kept(attempt: Attempt, settings: Settings, shown: int | None) -> Iteration | None:
    on_screen = next((i for i in attempt.iterations if i.number == shown), None)
    if attempt.task == 1:
        return on_screen or attempt.iterations[-1]
    if flipped := flips(attempt):
        if settings.editor.keep == "first_flip":
            return flipped[0]
        if on_screen not in flipped:
            raise Refused("Please go back to a version that fooled the computer, and submit that.")
        return on_screen
    # min keeps the earliest of equals.
    return min(
        attempt.iterations,
        key=lambda i: i.probabilities[attempt.label] if i.probabilities else 1.0,
        default=None,
    )


def _example(attempt: Attempt, kept: Iteration, run: Run, settings: Settings) -> Example:
    original = attempt.original
    assert original is not None
    flipped, editable = flips(attempt), original.split(settings.task.editable)
    text, context = editable.stored(kept.text)
    return Example(
        run=run,
        text_id=original.id,
        attempt_id=attempt.id,
        text=text,
        context=context,
        edits=kept.edits,
        outcome=attempt.status,
        prediction=kept.prediction,
        probabilities=kept.probabilities,
        queries=len(checks(attempt)),
        probes=0 if settings.editor.saliency == "off" else original.readable_words,
        first_flip=flipped[0].number if flipped else None,
        substitution_rate=len(kept.edits) / len(editable.words),
        seconds=attempt.seconds,
        details={"unknown_words": kept.unknown_words} if kept.unknown_words else {},
    )


def _human_run(session: Session, settings: Settings) -> Run:
    """The run of workers under these rules. Other rules are another experiment."""
    rules = {"editor": settings.editor.model_dump(include={"min_iterations", "keep", "saliency"})}
    for run in session.scalars(select(Run).filter_by(attacker=HUMAN, imported_from=None)):
        if run.settings == rules and run.victim == settings.victim.name:
            return run
    return Run(
        attacker=HUMAN,
        victim=settings.victim.name,
        victim_revision=settings.victim.revision or None,
        settings=rules,
        seed=settings.seed,
        editable=settings.task.editable,
        version=__version__,
    )
