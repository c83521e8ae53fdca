"""The saliency of one string."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from wordfoil.api.arguments import Call, VictimLike
from wordfoil.api.classes import class_of
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.refinement import refined
from wordfoil.models.victims.saliency import (
    WIDE,
    estimated_shifts,
    hidden_inputs,
    log_odds,
    shifted,
)
from wordfoil.models.victims.victim import Probabilities, answered, as_input


def saliency(
    text: str,
    victim: VictimLike = None,
    exact: bool = False,
    *,
    context: str | None = None,
    label: int | str | None = None,
    language: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> pd.DataFrame:
    """How much each word of ``text`` speaks for a class, as the editor's colours show it.

    Args:
        text: The text to explain.
        victim: As for ``attack``.
        exact: Hide each word in turn, even if the victim can estimate that. Otherwise the largest
            and least sure values are made exact, until they show that the rest can be believed.
        context: In a pair task, the half that the victim reads before ``text``.
        label: The class, by index or name. By default, the victim's answer for ``text``.
        language: As for ``attack``.
        settings: As for ``attack``, such as ``victim.label`` or ``llm.model``.

    Returns:
        A row for each ``word``, with the ``drop`` in the class's probability when it is hidden,
        and the same drop in ``log_odds``. Both are NaN for a word that the victim does not read.
        ``attrs["exact"]`` says whether all the values are exact.

    Example:
        >>> words = wordfoil.saliency("A warm film that is too long.", exact=True)
        >>> words.loc[words["drop"].idxmax(), "word"]
        'warm'
    """
    call = Call(victim, settings=settings, language=language)
    split, loaded = call.text(text, context), call.victim
    if not loaded.gives_scores:
        raise WordfoilError(
            "Saliency needs the victim's scores, and this victim gives only a label."
        )
    [whole] = loaded.probabilities([as_input(split)])
    if not answered(whole):
        raise WordfoilError("The victim refused this text, or named no class for it.")
    call.check_for_noise([split])
    index = int(whole.argmax()) if label is None else class_of(call, label) or 0

    def hiding(words: Iterable[int]) -> Probabilities:
        hidden = hidden_inputs(loaded, split, words)
        return loaded.probabilities(hidden) if hidden else np.empty((0, len(whole)))

    if estimate := None if exact else loaded.shift_estimator():
        shifts, exact = refined(
            estimated_shifts(estimate, loaded, split, index, WIDE),
            lambda word: float(log_odds(hiding([word])[0], index) - log_odds(whole, index)),
        )
        without = shifted(whole, shifts, index)
    else:
        without, exact = hiding(range(loaded.readable_words(split))), True
    frame = pd.DataFrame({"word": [word.text for word in split.words]}, dtype=str).assign(
        drop=pd.Series(whole[index] - without[:, index]),
        log_odds=pd.Series(log_odds(whole, index) - log_odds(without, index)),
    )
    frame.attrs["exact"] = exact
    return frame
