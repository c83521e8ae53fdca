"""A worker's attempt: the versions that they checked, and what becomes of them."""

from datetime import timedelta
from itertools import pairwise
from typing import cast

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from wordfoil.errors import Refused
from wordfoil.languages.language import Language
from wordfoil.messages import _, ngettext
from wordfoil.models.victims.verdicts import predicted_class
from wordfoil.study.design.rules import Rules
from wordfoil.study.design.settings import Settings
from wordfoil.study.editing import assignment, offers
from wordfoil.study.editing.drafts import Draft
from wordfoil.study.participants.refusals import Outdated, TooFast
from wordfoil.study.rating import quotas
from wordfoil.study.storage.tables import HUMAN, Attempt, Example, Iteration, Participant, Run, now
from wordfoil.study.storage.tables.editing import Offer
from wordfoil.text import Side, words_changed
from wordfoil.version import __version__


def open_attempt(session: Session, worker: Participant, uid: str) -> Attempt:
    """The attempt that a request names, provided that this worker is on it now."""
    attempt = assignment.current_attempt(session, worker)
    if attempt is None or attempt.uid != uid or attempt.started_at is None:
        raise Outdated(_("You have already moved on from that text, perhaps in another tab."))
    return attempt


def earlier_check(attempt: Attempt, draft: Draft) -> Iteration | None:
    """The stored check of this same text, if there is one. Repeating it costs no query."""
    return next((i for i in attempt.iterations if i.text == draft.text), None)


def enforce_budget(attempt: Attempt, rules: Rules) -> None:
    """Raise ``Refused`` if the worker has used all their checks for this text."""
    if 0 < rules.max_iterations <= len(checks(attempt)):
        raise Refused(_("You have used all your checks for this text."))


def enforce_rate_limit(session: Session, worker: Participant, settings: Settings) -> None:
    """Raise ``TooFast`` if the worker has made too many checks in the last minute."""
    limit = settings.limits.queries_per_minute
    recent = (
        select(func.count(Iteration.id))
        .join(Attempt)
        .where(Attempt.participant_id == worker.id, Iteration.number > 0)
        .where(Iteration.created_at > now() - timedelta(minutes=1))
    )
    if (session.scalar(recent) or 0) >= limit:
        raise TooFast(
            ngettext(
                "You can check at most {count} time a minute. Please wait a moment.",
                "You can check at most {count} times a minute. Please wait a moment.",
                limit,
            )
        )


def append(
    attempt: Attempt,
    draft: Draft,
    probabilities: list[float],
    saliency_seen: list[float | None] | None,
    saliency_fresh: float | None,
    saliency_estimated: list[int] | None,
) -> Iteration:
    """Add a check with the victim's verdict to the attempt, and return it."""
    iteration = Iteration(
        number=len(checks(attempt)) + 1,
        text=draft.text,
        edits=draft.changes,
        unknown_words=draft.unknown_words,
        prediction=predicted_class(probabilities, attempt.label, attempt.target),
        probabilities=probabilities,
        saliency_seen=saliency_seen,
        saliency_fresh=saliency_fresh,
        saliency_estimated=saliency_estimated,
        created_at=now(),
    )
    attempt.iterations.append(iteration)
    return iteration


def checks(attempt: Attempt) -> list[Iteration]:
    """The iterations that the worker submitted, which leaves out the original."""
    return [iteration for iteration in attempt.iterations if iteration.number > 0]


def is_flip(attempt: Attempt, iteration: Iteration) -> bool:
    """Whether the victim got this version wrong, or gave the target class if there is one."""
    if attempt.target is None:
        return iteration.prediction != attempt.label
    return iteration.prediction == attempt.target


def flips(attempt: Attempt) -> list[Iteration]:
    """The worker's checks that fooled the victim, in order."""
    return [iteration for iteration in checks(attempt) if is_flip(attempt, iteration)]


def may_move_on(attempt: Attempt, rules: Rules) -> bool:
    if not attempt.kind.fools:
        return bool(checks(attempt))
    return bool(flips(attempt)) or len(checks(attempt)) >= rules.checks_to_move_on


def finish(
    session: Session, settings: Settings, attempt: Attempt, shown: int | None, give_up: bool
) -> None:
    """End an attempt. ``shown`` is the number of the version on the worker's screen."""
    rules = assignment.rules_of(attempt, settings)
    gave_up = give_up and attempt.kind.may_give_up
    if not may_move_on(attempt, rules) and not gave_up:
        raise Refused(_("Please keep trying this text a little longer before you move on."))
    _end(session, settings, attempt, shown, gave_up)
    assignment.advance(session, settings, attempt.participant)


def hand_in_all(session: Session, settings: Settings, worker: Participant) -> None:
    """End a worker's attempts as they stand, since time is up. Any without a check is dropped."""
    unended = select(Attempt).filter_by(participant_id=worker.id, status="open")
    for attempt in session.scalars(unended).all():
        if checks(attempt):
            _end(session, settings, attempt, (flips(attempt) or checks(attempt))[-1].number, False)
        else:
            session.execute(delete(Offer).filter_by(attempt_id=attempt.id))
            session.delete(attempt)


def standing_flip(attempt: Attempt, settings: Settings) -> Iteration | None:
    """The flip that would count if the attempt were handed in now, or None if it has none."""
    if not (flipped := flips(attempt)):
        return None
    return _kept(attempt, assignment.rules_of(attempt, settings), flipped[-1].number)


def _end(
    session: Session, settings: Settings, attempt: Attempt, shown: int | None, gave_up: bool
) -> None:
    """Store an attempt's outcome, and its example if it gives one."""
    rules = assignment.rules_of(attempt, settings)
    kept = _kept(attempt, rules, shown)
    if not attempt.kind.fools:
        succeeded = kept is not None and kept.prediction == attempt.label
    else:
        succeeded = bool(flips(attempt))
    attempt.status = "success" if succeeded else "gave_up" if gave_up else "failure"
    attempt.kept = kept.number if kept else None
    attempt.finished_at = now()
    attempt.seconds = _seconds_at_work(attempt, settings)
    if kept and attempt.kind.main and not attempt.participant.preview:
        run = _human_run(session, settings, rules, attempt)
        example = _example(attempt, kept, run, rules, settings.task.language)
        if rules.suggestions != "off":
            used = offers.summary(session, attempt, kept)
            example.details = example.details | {"suggestions": used}
            example.probes = (example.probes or 0) + used["probes"]
        session.add(example)
        quotas.add_example(session, example)
    elif kept and attempt.kind.writes:
        quotas.add_written(session, attempt)


def _seconds_at_work(attempt: Attempt, settings: Settings) -> float:
    """The seconds that an attempt took, without pauses so long that the worker was away."""
    steps = (attempt.started_at, *(i.created_at for i in checks(attempt)), attempt.finished_at)
    gaps = ((b - a).total_seconds() for a, b in pairwise(step for step in steps if step))
    return sum(gap for gap in gaps if gap <= 60 * settings.editor.idle_minutes)


def _kept(attempt: Attempt, rules: Rules, shown: int | None) -> Iteration | None:
    """The version that counts: a flip if there is one, and otherwise the closest to a flip."""
    on_screen = next((i for i in attempt.iterations if i.number == shown), None)
    if not attempt.kind.fools:
        return on_screen or attempt.iterations[-1]
    if flipped := flips(attempt):
        if rules.keep == "first_flip":
            return flipped[0]
        if on_screen not in flipped:
            raise Refused(
                _("Please go back to a version that fooled the computer, and submit that.")
            )
        return on_screen
    # min keeps the earliest of equals.
    return min(
        attempt.iterations,
        key=lambda i: distance(i.probabilities or [], attempt.label, attempt.target),
        default=None,
    )


def distance(probabilities: list[float], label: int, target: int | None) -> float:
    """How far a version is from a flip, by the measure that the machines use."""
    return probabilities[label] if target is None else -probabilities[target]


def _example(
    attempt: Attempt, kept: Iteration, run: Run, rules: Rules, language: Language
) -> Example:
    original = attempt.original
    assert original is not None
    flipped, editable = flips(attempt), original.split(cast(Side, run.editable), language)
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
        probes=0 if rules.saliency == "off" else original.readable_words,
        first_flip=flipped[0].number if flipped else None,
        substitution_rate=words_changed(kept.edits, language) / len(editable.words),
        seconds=attempt.seconds,
        details={"unknown_words": kept.unknown_words} if kept.unknown_words else {},
    )


def _human_run(session: Session, settings: Settings, rules: Rules, attempt: Attempt) -> Run:
    """The run of the workers with these rules and this condition, made if there is none."""
    target, condition = attempt.target, attempt.participant.condition
    runs = select(Run).filter_by(
        attacker=HUMAN, imported_from=None, target=target, condition=condition
    )
    for run in session.scalars(runs):
        if run.settings == rules.run_settings and run.victim == settings.victim.name:
            return run
    return Run(
        attacker=HUMAN,
        condition=condition,
        victim=settings.victim.name,
        victim_revision=settings.victim.revision or None,
        settings=rules.run_settings,
        seed=settings.seed,
        target=target,
        editable=settings.task.editable,
        version=__version__,
    )
