"""Estimating what one edit does to a transformer victim, at a fraction of the cost of a pass."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

import numpy as np
import torch
from rapidfuzz.distance import Levenshtein
from torch import Tensor

from wordfoil.models.runtime.fast_pass import class_logits
from wordfoil.models.runtime.patched_pass import Anchor, Patch, PatchedPass
from wordfoil.models.victims.saliency import estimated_shifts, hidden_inputs, log_odds
from wordfoil.models.victims.tokens import Encoded, Reader
from wordfoil.models.victims.victim import Input, Precision, Probabilities, Shifts, Victim
from wordfoil.text import Text

#: Changed tokens that are no further apart belong to one edit.
_SAME_EDIT = 3
#: Rounding to int8 alone keeps it below 1.
_LEAST_CORRELATION = 0.75
#: A kept pass grows with the square of its length, so a longer text is read a stretch at a time.
_MOST_TOKENS = 512
#: The tokens that a stretch has on each side of those that it is used for.
_MARGIN = 64
_TRIAL = Text("They called the plan a great success, but most people found it slow.")


class Estimator:
    """The estimate for one model. Given an input, it returns a function that scores edits of it."""

    def __init__(self, model: Any, reader: Reader, precision: Precision = "int8") -> None:
        self._pass, self._reader = PatchedPass(model, precision), reader

    def __call__(self, shown: Input, label: int) -> Shifts:
        [tokens] = self._reader.encode([shown])
        length = len(tokens["input_ids"])
        # In a stretch a word weighs more than in the whole text.
        share = min(_MOST_TOKENS / length, 1)

        @lru_cache(maxsize=1)
        def anchor(skipped: int) -> Anchor:
            return Anchor(self._pass, _stretch(tokens, skipped), partial(_log_odds, label))

        def shifts(neighbours: Sequence[Input], width: int) -> Probabilities:
            edited = self._reader.encode(neighbours)
            patches = [self._patch(tokens["input_ids"], row["input_ids"]) for row in edited]
            found: dict[Patch, float] = {}
            before = partial(_tokens_skipped, length)
            distinct = sorted(dict.fromkeys(filter(None, patches)), key=before)
            for skipped, nearby in groupby(distinct, before):
                moved = {p: Patch(p.start - skipped, p.end - skipped, p.new) for p in nearby}
                values = anchor(skipped).shifts(list(moved.values()), width)
                found.update(zip(moved, values, strict=True))
            return share * np.array([found[patch] if patch else 0.0 for patch in patches])

        return shifts

    def agrees_with(self, victim: Victim) -> bool:
        """Whether this is the victim's own arithmetic: with every token run again, it must agree.

        How good the estimate is with fewer tokens depends on the text, and is judged on each.
        """
        words = range(victim.readable_words(_TRIAL))
        whole, *hidden = victim.probabilities(
            [_TRIAL.original, *hidden_inputs(victim, _TRIAL, words)]
        )
        label = int(whole.argmax())
        exact = log_odds(np.array(hidden), label)
        guessed = estimated_shifts(self, victim, _TRIAL, label, width=len(_TRIAL.original))
        varies = exact.std() > 0 and guessed.std() > 0
        return bool(varies and np.corrcoef(exact, guessed)[0, 1] >= _LEAST_CORRELATION)

    def _patch(self, old: list[int], new: list[int]) -> Patch | None:
        """The one stretch of tokens in which the new text differs from the old, or None."""
        spans: list[list[int]] = []
        for tag, start, end, new_start, new_end in Levenshtein.opcodes(old, new).as_list():
            if tag == "equal":
                continue
            if spans and start - spans[-1][1] <= _SAME_EDIT:
                spans[-1][1::2] = end, new_end
            else:
                spans.append([start, end, new_start, new_end])
        # In a text that is cut off, an edit of another length also moves the cut.
        inner = [span for span in spans if self._reader.separator not in old[span[1] :][:1]]
        for start, end, new_start, new_end in inner or spans:
            return Patch(start, end, tuple(new[new_start:new_end]))
        return None


def _tokens_skipped(length: int, patch: Patch) -> int:
    """How many tokens of a text of this length lie before the stretch that serves a patch."""
    step = _MOST_TOKENS - 2 * _MARGIN
    return max(min(patch.start // step * step - _MARGIN, length - _MOST_TOKENS), 0)


def _stretch(tokens: Encoded, skipped: int) -> Encoded:
    """As much of a text as a kept pass may hold, between its first token and its last."""
    inner = slice(skipped, skipped + _MOST_TOKENS - 2)
    return {name: row[:1] + row[1:-1][inner] + row[1:][-1:] for name, row in tokens.items()}


def _log_odds(label: int, logits: Tensor) -> Tensor:
    logits = class_logits(logits)
    others = torch.cat([logits[:, :label], logits[:, label + 1 :]], 1)
    return logits[:, label] - others.logsumexp(1)
