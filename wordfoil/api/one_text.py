"""Attacking one string."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from wordfoil.api.arguments import AttackLike, Call, VictimLike
from wordfoil.api.classes import class_of
from wordfoil.attacks.candidates.substitutes import UNPLACED
from wordfoil.attacks.engine.result import Result
from wordfoil.attacks.substitutes.places import on_unplaced


def attack(
    text: str,
    victim: VictimLike = None,
    *,
    attack: AttackLike = "beam",
    context: str | None = None,
    label: int | str | None = None,
    language: str | None = None,
    budget: int | None = None,
    seed: int = 0,
    fast: bool = False,
    settings: Mapping[str, Any] | None = None,
) -> Result:
    """Change words in ``text`` until the victim is wrong.

    Args:
        text: The text to attack.
        victim: A Hugging Face classifier's name or folder, a transformers or scikit-learn
            pipeline, a ``Victim``, or a function from a list of texts to a row of class
            probabilities for each. By default, DistilBERT fine-tuned on SST-2.
        attack: The attack's name, as for ``wordfoil attack``, or a function that makes a recipe.
        context: In a pair task, the half that the victim reads before ``text``.
        label: The true class, by index or name. By default, the victim's answer for ``text``.
        language: The text's language as a BCP 47 tag, such as ``"de"``. By default, English.
        budget: The most queries to spend, the original included. By default, no limit, or
            ``frugal``'s own.
        seed: The same seed gives the same result.
        fast: Search with the fastest faithful arithmetic and the estimate. The victim itself still
            decides the outcome, but another machine may find another example.
        settings: Dotted keys of ``study.toml``, such as ``{"attacks.beam.k": 5}``.

    Returns:
        The outcome, the changed text and its cost. Printing it shows the changes.

    Raises:
        WordfoilError: An argument is wrong, or a model or file cannot be loaded.

    Example:
        >>> result = wordfoil.attack("The songs are lovely.", attack="deepwordbug")
        >>> result.outcome, result.text
        ('success', 'The songs are lvoely.')
    """
    call = Call(victim, [attack], budget, seed, settings, fast, language)
    editable = call.text(text, context)
    [attacker] = call.attackers([editable])
    result = attacker.attack(editable, class_of(call, label))
    warn_if_unplaced([result])
    return result


def warn_if_unplaced(results: Iterable[Result]) -> None:
    """Warn of the entries of these texts' lists of substitutes that fit no word."""
    if names := [name for result in results for name in result.details.get(UNPLACED, ())]:
        warnings.warn(on_unplaced(names), stacklevel=3)
