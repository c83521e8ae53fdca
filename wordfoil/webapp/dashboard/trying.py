"""Trying the victim and the attacks on one text. Nothing is stored, and no worker waits."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import numpy as np
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from wordfoil.attacks.registry import attack_names, attacks_for
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.refinement import refined
from wordfoil.models.victims.saliency import (
    WIDE,
    estimated_shifts,
    hidden_inputs,
    log_odds,
    no_word_matters,
    shades,
)
from wordfoil.models.victims.victim import Probabilities, answered, as_input
from wordfoil.study.storage.tables import Original
from wordfoil.text import Piece, Text, edits_of, storable
from wordfoil.webapp.background import Background
from wordfoil.webapp.site import site

blueprint = Blueprint("trying", __name__, url_prefix="/try")

_PATIENCE_SECONDS = 45


@blueprint.route("", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form, problems, verdict = dict(request.form), {}, None
    if form.get("do") == "pick":
        row = site().session.scalar(select(Original).order_by(func.random()).limit(1))
        form |= {"text": row.text, "context": row.context or ""} if row else {}
    if form:
        site().session.rollback()
        try:
            text = _typed(form)
            verdict = _verdict(text)
        except WordfoilError as error:
            problems["text"] = str(error)
    if form.get("do") == "attack" and not problems:
        problems = _start_attack(text, form)
    return render_template(
        "admin/trying.html",
        form=form,
        problems=problems,
        verdict=verdict,
        names=attacks_for(site().settings.task.language, site().settings.resources),
        trial=site().trial
        if request.method == "GET" or (form.get("do") == "attack" and not problems)
        else None,
        pieces=_pieces,
    )


def _typed(form: dict[str, str]) -> Text:
    text, context = (storable(form.get(name, "")) for name in ("text", "context"))
    if not text or (site().paired and not context):
        raise WordfoilError("Type both halves first." if site().paired else "Type a text first.")
    if len(text + context) > (most := site().settings.limits.text_characters):
        raise WordfoilError(f"Please keep it under {most:,} characters.")
    return site().settings.task.editable_text(text, context if site().paired else None)


def _verdict(text: Text) -> dict[str, Any]:
    site().wake_victim()
    scheduler, victim, estimate = site().scheduler, site().victim, site().estimate
    if scheduler is None or victim is None:
        raise WordfoilError("This study has no victim.")
    spare = partial(scheduler.in_spare_time, deadline=time.monotonic() + _PATIENCE_SECONDS)

    def exact_drops(words: Iterable[int]) -> Probabilities:
        hidden = hidden_inputs(victim, text, words)
        rows = [spare(partial(victim.probabilities, [shown]))[0] for shown in hidden]
        return np.array([log_odds(whole, label) - log_odds(row, label) for row in rows])

    try:
        [whole] = spare(partial(victim.probabilities, [as_input(text)]))
        label, drops, all_exact = int(whole.argmax()), np.zeros(0), True
        if not answered(whole):
            raise WordfoilError("The victim refused this text, or named no class.")
        if estimate:
            guesses = -spare(partial(estimated_shifts, estimate, victim, text, label, WIDE))
            drops, all_exact = refined(guesses, lambda word: exact_drops([word])[0])
        elif victim.gives_scores:
            drops = exact_drops(range(victim.readable_words(text)))
    except TimeoutError:
        raise WordfoilError(
            "The victim is busy with workers, who come first. Try again later."
        ) from None
    except WordfoilError:
        raise
    except Exception as error:  # A victim may raise anything.
        raise WordfoilError(f"The victim failed on this text: {error!r:.200}") from error
    levels = shades(np.nan_to_num(drops))
    margin = float(log_odds(np.sort(whole)[-2:], 1))
    return {
        "label": site().settings.task.labels[label],
        "probability": float(whole[label]) if victim.gives_scores else None,
        "pieces": list(text.pieces()),
        "strongest": [text.words[i].text for i in np.argsort(-drops)[:3] if levels[i] > 0],
        "levels": dict(enumerate(levels)),
        "no_word_matters": all_exact and no_word_matters(drops, margin),
    }


def _start_attack(text: Text, form: dict[str, str]) -> dict[str, str]:
    """Start the form's attack on the text. Returns the form's mistakes by field, if any."""
    budget, commands = form.get("budget", ""), site().commands
    if form.get("attack") not in attack_names():
        return {"attack": "Choose an attack."}
    if not (budget.isdecimal() and len(budget) < 9 and int(budget)):
        return {"budget": "Give a whole number above 0."}
    stored, context = text.stored(text.original)
    order = {"text": stored, "context": context, "attack": form["attack"], "budget": int(budget)}
    site().trial = Background(lambda _: commands.try_attack(order))
    return {}


def _pieces(result: dict[str, Any]) -> Iterator[Piece]:
    """The words and gaps of an attack's result, for showing its changes."""
    original = Text(result["original"], language=site().settings.task.language)
    return original.pieces(edits_of(result["edits"]))
