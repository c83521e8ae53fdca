"""A faster pass through a classifier of BERT's family, with the same result.

Texts of different lengths share each matrix product without padding, and the last layer works
out only the first token, which is all that the classifier reads.
"""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, TypeAlias

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from wordfoil.models.runtime.linear import fast_linear, padded_rows
from wordfoil.models.victims.victim import Precision

#: The tokenizer's output for texts of one length.
Group: TypeAlias = dict[str, Tensor]
Attend: TypeAlias = Callable[[Tensor, Tensor, Tensor], Tensor]

_PROJECTIONS = ("attention.self.query", "attention.self.key", "attention.self.value")
_REST = (
    *("attention.output.dense", "attention.output.LayerNorm"),
    *("intermediate.dense", "intermediate.intermediate_act_fn", "output.dense", "output.LayerNorm"),
)
_BERT_PARTS = attrgetter(*_PROJECTIONS, *_REST)
_DEBERTA_PARTS = attrgetter(*(f"{name}_proj" for name in _PROJECTIONS), *_REST)
_DISTILBERT_PARTS = attrgetter(
    *("attention.q_lin", "attention.k_lin", "attention.v_lin"),
    *("attention.out_lin", "sa_layer_norm"),
    *("ffn.lin1", "ffn.activation", "ffn.lin2", "output_layer_norm"),
)
FAMILY = ("bert", "camembert", "deberta-v2", "distilbert", "roberta", "xlm-roberta")


def layers_and_head(model: Any) -> tuple[Sequence[Sequence[Any]], Callable[[Tensor], Tensor]]:
    """Each layer's modules in the order of their use, and the head that reads the first token."""
    base, kind = model.base_model, model.config.model_type
    if kind == "distilbert":
        layers = [_DISTILBERT_PARTS(layer) for layer in base.transformer.layer]
        return layers, lambda x: model.classifier(model.pre_classifier(x[:, 0]).relu())
    parts = _DEBERTA_PARTS if kind == "deberta-v2" else _BERT_PARTS
    layers = [parts(layer) for layer in base.encoder.layer]
    if kind in ("bert", "deberta-v2"):
        pooler = (base if kind == "bert" else model).pooler
        return layers, lambda x: model.classifier(pooler(x))
    return layers, model.classifier


class FastPass:
    """A faster way to the logits of a model of BERT's family. Check it against that model."""

    def __init__(self, model: Any, precision: Precision) -> None:
        base, kind = model.base_model, model.config.model_type
        self._embeddings = base.embeddings
        layers, self._head = layers_and_head(model)
        self._inputs = ("input_ids",) if kind == "distilbert" else ("input_ids", "token_type_ids")
        heads = model.config.num_attention_heads
        self._layers = [_Layer(parts, heads, precision, parts is layers[-1]) for parts in layers]
        if kind == "deberta-v2":
            for layer, (query, key, *_) in zip(self._layers, layers, strict=True):
                layer.attend = Disentangled(base.encoder, query, key, heads)

    def __call__(self, groups: Sequence[Group]) -> Tensor:
        embedded = [
            self._embeddings(**{name: group[name] for name in self._inputs if name in group})
            for group in groups
        ]
        shapes = [(len(vectors), vectors.shape[1]) for vectors in embedded]
        x = torch.cat([vectors.flatten(0, 1) for vectors in embedded])
        for layer in self._layers:
            x = layer(x, shapes)
        return self._head(x.unsqueeze(1))


class _Layer:
    def __init__(self, parts: Sequence[Any], heads: int, precision: Precision, last: bool) -> None:
        def joined(*linears: Any) -> Callable[[Tensor], Tensor]:
            weight = torch.cat([linear.weight for linear in linears])
            return fast_linear(weight, torch.cat([linear.bias for linear in linears]), precision)

        query, key, value, mix, self._norm, widen, self._activate, narrow, self._last_norm = parts
        self._heads = heads
        self.attend: Attend = scaled_dot_product_attention
        self._first_query = joined(query) if last else None
        self._project = joined(key, value) if last else joined(key, value, query)
        self._mix, self._widen, self._narrow = joined(mix), joined(widen), joined(narrow)

    def __call__(self, x: Tensor, shapes: list[tuple[int, int]]) -> Tensor:
        """``x`` has a row for each token. The last layer returns a row for each text."""
        sizes = [texts * length for texts, length in shapes]
        projected = [
            self._by_head(rows, texts, x.shape[1])
            for rows, (texts, _) in zip(self._project(x).split(sizes), shapes, strict=True)
        ]
        if self._first_query:
            groups = zip(x.split(sizes), shapes, strict=True)
            x = torch.cat([rows[::length] for rows, (_, length) in groups])
            queries = self._first_query(x).split([texts for texts, _ in shapes])
            for parts, rows in zip(projected, queries, strict=True):
                parts += self._by_head(rows, len(rows), x.shape[1])
        attended = [
            self.attend(query, key, value).transpose(1, 2).reshape(-1, x.shape[1])
            for key, value, query in projected
        ]
        x = self._norm(self._mix(torch.cat(attended)).add_(x))
        # The activation, too, gets a kernel for each number of rows.
        wide = self._activate(self._widen(padded_rows(x, x.dtype)))
        return self._last_norm(self._narrow(wide)[: len(x)].add_(x))

    def _by_head(self, rows: Tensor, texts: int, width: int) -> list[Tensor]:
        """Each projection in the rows, as (text, head, token, feature)."""
        split = rows.view(texts, len(rows) // texts, -1, self._heads, width // self._heads)
        return list(split.permute(2, 0, 3, 1, 4))


class Disentangled:
    """DeBERTa's attention, with the relative positions projected once and not in each pass."""

    def __init__(self, encoder: Any, query: Any, key: Any, heads: int) -> None:
        self._distances = encoder.get_rel_pos
        table = encoder.get_rel_embedding()
        self._queries, self._keys = (
            project(table).view(len(table), heads, -1).permute(1, 2, 0) for project in (query, key)
        )

    def __call__(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        scale = (3 * query.shape[-1]) ** -0.5
        bias = self.bias(query, key, self.places(key)[None, None, : query.shape[2]]) * scale
        return scaled_dot_product_attention(query, key, value, attn_mask=bias, scale=scale)

    def places(self, keys: Tensor) -> Tensor:
        """For each query and key of a text with these keys, their row in the tables."""
        size = self._keys.shape[-1]
        return (self._distances(keys)[0] + size // 2).clamp(0, size - 1)

    def bias(self, query: Tensor, key: Tensor, places: Tensor) -> Tensor:
        """What the distances add to ``query @ key.mT``. ``places`` is (text, 1, query, key)."""
        used = slice(int(places.min()), int(places.max()) + 1)
        shape = (max(len(query), len(key)), query.shape[1], -1, -1)
        places = (places - used.start).expand(shape)
        to_position = (query @ self._keys[..., used]).expand(shape).gather(-1, places)
        return to_position + (key @ self._queries[..., used]).expand(shape).gather(-1, places.mT).mT


def class_logits(logits: Tensor) -> Tensor:
    """The logits with a column for each class: a single logit gets a zero before it.

    A softmax over those two gives what a sigmoid gives for the one.
    """
    return torch.cat([torch.zeros_like(logits), logits], 1) if logits.shape[1] == 1 else logits
