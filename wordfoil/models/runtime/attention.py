"""The kinds of attention in BERT's family, which differ in how they use the tokens' positions.

Queries, keys and values are (text, head, token, feature).
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

#: A score that leaves a key no weight.
NEVER = -1e9


class Attention:
    """Plain attention, which knows of positions only what the embeddings have added."""

    def __init__(self, heads: int) -> None:
        self.heads = heads

    def __call__(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """What the queries read of whole texts. They may be those of the first tokens alone."""
        query, key = self.turned(query), self.turned(key)
        if (places := self.places(key)) is None:
            return scaled_dot_product_attention(query, key, value)
        scale = self.scale(query)
        bias = self.bias(query, key, places[None, None, : query.shape[2]]) * scale
        return scaled_dot_product_attention(query, key, value, attn_mask=bias, scale=scale)

    def scale(self, query: Tensor) -> float:
        """What the scores are multiplied by before the softmax."""
        return float(query.shape[-1] ** -0.5)

    def turned(self, rows: Tensor, positions: Tensor | None = None) -> Tensor:
        """Queries or keys as they are at these positions (text, 1, token), or else from 0 on."""
        return rows

    def places(self, keys: Tensor) -> Tensor | None:
        """For each query and key of a text with these keys, what ``bias`` needs, if anything."""
        return None

    def bias(self, query: Tensor, key: Tensor, places: Tensor) -> Tensor:
        """What the distances add to ``query @ key.mT``. ``places`` is (text, 1, query, key)."""
        raise NotImplementedError


class Rotary(Attention):
    """ModernBERT's attention. It turns queries and keys by position, and may reach only so far."""

    def __init__(self, heads: int, cosines: Tensor, sines: Tensor, reach: int | None) -> None:
        super().__init__(heads)
        self._reach, self._half = reach, sines.shape[-1] // 2
        # A feature turns together with its partner in the other half, and in the opposite sense.
        self._cosines = cosines
        self._sines = torch.cat([-sines[:, : self._half], sines[:, self._half :]], 1)

    def turned(self, rows: Tensor, positions: Tensor | None = None) -> Tensor:
        last = len(self._sines) - 1  # an edit may push a token past it
        at = slice(rows.shape[2]) if positions is None else positions.clamp(max=last)
        return rows * self._cosines[at] + rows.roll(self._half, -1) * self._sines[at]

    def places(self, keys: Tensor) -> Tensor | None:
        count = keys.shape[-2]
        if self._reach is None or count <= self._reach + 1:
            return None
        too_far = keys.new_ones(count, count, dtype=torch.bool).triu(self._reach + 1)
        return too_far | too_far.T

    def bias(self, query: Tensor, key: Tensor, places: Tensor) -> Tensor:
        return places * NEVER


class Disentangled(Attention):
    """DeBERTa's attention, with the relative positions projected once and not in each pass."""

    def __init__(self, heads: int, encoder: Any, query: Any, key: Any) -> None:
        super().__init__(heads)
        self._distances = encoder.get_rel_pos
        table = encoder.get_rel_embedding()
        self._queries, self._keys = (
            project(table).view(len(table), heads, -1).permute(1, 2, 0) for project in (query, key)
        )

    def scale(self, query: Tensor) -> float:
        return float((3 * query.shape[-1]) ** -0.5)

    def places(self, keys: Tensor) -> Tensor:
        size = self._keys.shape[-1]
        return (self._distances(keys)[0] + size // 2).clamp(0, size - 1)

    def bias(self, query: Tensor, key: Tensor, places: Tensor) -> Tensor:
        used = slice(int(places.min()), int(places.max()) + 1)
        shape = (max(len(query), len(key)), query.shape[1], -1, -1)
        places = (places - used.start).expand(shape)
        to_position = (query @ self._keys[..., used]).expand(shape).gather(-1, places)
        return to_position + (key @ self._queries[..., used]).expand(shape).gather(-1, places.mT).mT
