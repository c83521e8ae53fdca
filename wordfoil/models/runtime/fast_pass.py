"""A faster pass through a classifier of BERT's family, with the same result.

Texts of different lengths share each matrix product without padding. If the classifier reads
only the first token, the last layer works out no other.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import torch
from torch import Tensor

from wordfoil.models.runtime.architectures import Layer, Weights, architecture_of, joined
from wordfoil.models.runtime.linear import Linear, fast_linear, padded_rows
from wordfoil.models.victims.victim import Precision

#: The tokenizer's output for texts of one length.
Group: TypeAlias = dict[str, Tensor]
#: For each group, the number of its texts and their length.
Shapes: TypeAlias = list[tuple[int, int]]


class FastPass:
    """A faster way to the logits of a model of BERT's family. Check it against that model."""

    def __init__(self, model: Any, precision: Precision) -> None:
        self._parts = parts = architecture_of(model)
        self._layers = [
            _Layer(layer, precision, only_first=layer is parts.layers[-1] and not parts.averages)
            for layer in parts.layers
        ]

    def __call__(self, groups: Sequence[Group]) -> Tensor:
        parts = self._parts
        embedded = [
            parts.embeddings(**{name: group[name] for name in parts.inputs if name in group})
            for group in groups
        ]
        shapes = [(len(vectors), vectors.shape[1]) for vectors in embedded]
        x = torch.cat([vectors.flatten(0, 1) for vectors in embedded])
        for layer in self._layers:
            x = layer(x, shapes)
        x = parts.final_norm(x)
        if parts.averages:
            x = torch.cat([group.mean(1) for group in _by_group(x, shapes)])
        return parts.head(x.unsqueeze(1))


class _Layer:
    def __init__(self, parts: Layer, precision: Precision, only_first: bool) -> None:
        def fast(*weights: Weights) -> Linear:
            return fast_linear(*joined(*weights), precision)

        self._parts = parts
        self._first_query = fast(parts.query) if only_first else None
        self._project = fast(parts.key, parts.value, *([] if only_first else [parts.query]))
        self._mix, self._widen, self._narrow = map(fast, (parts.mix, parts.widen, parts.narrow))

    def __call__(self, x: Tensor, shapes: Shapes) -> Tensor:
        """``x`` has a row for each token. With ``only_first``, the result has one for each text."""
        parts, width = self._parts, x.shape[1]
        projected = self._by_head(self._project(parts.before_attention(x)), shapes, width)
        if self._first_query:
            x = torch.cat([group[:, 0] for group in _by_group(x, shapes)])
            firsts = [(texts, 1) for texts, _ in shapes]
            queries = self._by_head(self._first_query(parts.before_attention(x)), firsts, width)
            projected = [others + query for others, query in zip(projected, queries, strict=True)]
        attended = [
            parts.attention(query, key, value).transpose(1, 2).reshape(-1, width)
            for key, value, query in projected
        ]
        x = parts.after_attention(self._mix(torch.cat(attended)).add_(x))
        # The activation, too, gets a kernel for each number of rows.
        wide = parts.activate(self._widen(padded_rows(parts.before_feeding(x), x.dtype)))
        return parts.after_feeding(self._narrow(wide)[: len(x)].add_(x))

    def _by_head(self, rows: Tensor, shapes: Shapes, width: int) -> list[list[Tensor]]:
        """For each group, each projection in the rows, as (text, head, token, feature)."""
        heads = self._parts.attention.heads
        split = rows.view(len(rows), -1, heads, width // heads)
        return [list(group.permute(2, 0, 3, 1, 4)) for group in _by_group(split, shapes)]


def _by_group(rows: Tensor, shapes: Shapes) -> list[Tensor]:
    """Each group's share of the tokens' rows, as (text, token, ...)."""
    shares = rows.split([texts * length for texts, length in shapes])
    row = rows.shape[1:]
    return [share.view(*shape, *row) for share, shape in zip(shares, shapes, strict=True)]


def class_logits(logits: Tensor) -> Tensor:
    """The logits with a column for each class: a single logit gets a zero before it.

    A softmax over those two gives what a sigmoid gives for the one.
    """
    return torch.cat([torch.zeros_like(logits), logits], 1) if logits.shape[1] == 1 else logits
