"""Noticing that a victim is noisy, or is no longer the model that gave the stored answers."""

from math import inf

import numpy as np
from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.models.victims.function import names_function
from wordfoil.models.victims.loading import names_endpoint
from wordfoil.models.victims.repeatability import Ask, check_repeatable, in_checking_order
from wordfoil.models.victims.victim import Input, Probabilities, input_of
from wordfoil.study.storage.change_log import newest
from wordfoil.study.storage.tables import Example, Original, Run

_SAMPLES = 4
_CANDIDATES = 200
#: In log-probability, which shows a change even where a model is all but sure.
_TOLERANCE = 0.05
_FLOOR = 1e-6


def check_unchanged(session: Session, name: str, revision: str | None, ask: Ask) -> None:
    """Refuse a victim whose answers vary, or differ from the stored ones. ``ask`` calls it."""
    # A function's revision is only what the researcher calls it. Any other follows the model.
    vouched = revision and not names_function(name)
    stored = [] if vouched else _stored_answers(session, name, revision or None)
    sample = [] if vouched and not names_endpoint(name) else _sample(session)
    session.rollback()
    check_repeatable(name, ask, sample)
    if not stored:
        return
    inputs, then = [shown for shown, _ in stored], [answer for _, answer in stored]
    now = ask(inputs)
    if _distance(now, then) <= _TOLERANCE:
        return
    # Rounding that differs from call to call is large in the logarithm of a tiny probability.
    allowed = max(_TOLERANCE, 4 * _distance(now, ask(inputs)))
    if _distance(now, then) <= allowed:
        return
    # A new revision would be no cure for this, since every label would then mean another class.
    if _distance(np.sort(now), [sorted(row) for row in then]) <= allowed:
        raise WordfoilError(
            f"The victim {name} gives the probabilities that this study stored, but for other "
            "classes. Put its classes back in their earlier order, or make the study again. For a "
            "function that answers with names, list those in its `labels`."
        )
    raise WordfoilError(
        f"The victim {name} no longer gives the probabilities that this study stored, so it "
        "has been retrained or changed. Put the earlier model back. To attack the new one as "
        f"a run of its own, {_revision_advice(name)}."
    )


def _sample(session: Session) -> list[Input]:
    """The texts on which to look for noise, best those for which an answer is stored."""
    texts = select(Original.text, Original.context, Original.probabilities)
    rows = session.execute(texts.where(Original.draw < _CANDIDATES).order_by(Original.draw)).all()
    rows = rows or session.execute(texts.order_by(Original.id).limit(_CANDIDATES)).all()
    return in_checking_order({input_of(text, context): row or [] for text, context, row in rows})


def _revision_advice(name: str) -> str:
    if names_endpoint(name):
        return "have its replies carry a revision"
    return "give it a new revision: wordfoil attack DIR --set victim.revision=NAME"


def _stored_answers(
    session: Session, name: str, revision: str | None
) -> list[tuple[Input, list[float]]]:
    """A few inputs with the probabilities that the study has stored from this victim."""
    examples = (
        select(Example.text, Example.context, Example.probabilities)
        .join(Run)
        .where(Run.victim == name, Run.victim_revision == revision, Run.imported_from.is_(None))
        .where(Example.probabilities.is_not(None))
        .order_by(Example.id)
    )
    rows = list(session.execute(examples.limit(_SAMPLES)))
    own = newest(session, "victim") or {}
    if (own.get("name"), own.get("revision")) == (name, revision or ""):
        drawn = select(Original.text, Original.context, Original.probabilities).where(
            Original.readable_words.is_not(None), Original.probabilities.is_not(None)
        )
        rows += session.execute(drawn.order_by(Original.draw).limit(_SAMPLES))
    return [(input_of(text, context), answer or []) for text, context, answer in rows]


def _distance(now: Probabilities, then: Probabilities | list[list[float]]) -> float:
    """The largest difference between two sets of answers, in log-probability."""
    if any(len(row) != now.shape[1] for row in then):
        return inf
    return float(np.abs(np.log(now + _FLOOR) - np.log(np.array(then) + _FLOOR)).max())
