"""Estimating a small change's effect on a classifier of BERT's family, at a fraction of a pass.

A text goes forwards and backwards once. For a change, only the first token, the new ones and a
few others run again, against the keys and values that were kept. What the new keys and values do
to every other token's attention is worked out exactly, and the gradient carries that to the output.

The products take the difference from the kept pass, so their rounding shrinks with the change.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import groupby
from typing import Any, NamedTuple

import torch
from torch import Tensor

from wordfoil.models.runtime.fast_pass import Disentangled, layers_and_head
from wordfoil.models.runtime.linear import fast_linear
from wordfoil.models.victims.tokens import Encoded
from wordfoil.models.victims.victim import Precision

# The rows of one product: enough to be efficient, and few enough to stay in the cache.
_ROWS, _GPU_ROWS = 256, 8192
_NEVER = -1e9
# How much nearness counts, beside attention, in choosing the tokens that run again.
_NEARNESS = 0.3


class Patch(NamedTuple):
    """A change of tokens: ``new`` replaces those from ``start`` to just before ``end``."""

    start: int
    end: int
    new: tuple[int, ...]


class _Product:
    """A linear layer's weights, for a pass with a gradient and for differences."""

    def __init__(self, linears: Sequence[Any], precision: Precision) -> None:
        weight = torch.cat([linear.weight for linear in linears])
        self._bias = torch.cat([linear.bias for linear in linears])
        if weight.device.type == "cpu":
            self.of = fast_linear(weight, None, precision)
            self.back = fast_linear(weight.T.contiguous(), None, precision)
        else:
            self.of, self.back = (lambda x: x @ weight.T), (lambda x: x @ weight)

    def __call__(self, x: Tensor) -> Tensor:
        return _WithGradient.apply(x, self) + self._bias


class _WithGradient(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, product: _Product) -> Tensor:
        context.product = product
        return product.of(x)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return context.product.back(gradients[0].contiguous()), None


class _Kept(NamedTuple):
    """One layer's work on the unchanged text. The first axis is the token's, or else the head's."""

    projected: Tensor
    query: Tensor
    key: Tensor
    value: Tensor
    weights: Tensor
    #: The logarithm of the softmax's denominator.
    level: Tensor
    attended: Tensor
    mixed: Tensor
    wide: Tensor
    active: Tensor
    narrow: Tensor
    middle: Tensor
    output: Tensor


class _Layer:
    def __init__(self, parts: Sequence[Any], heads: int, precision: Precision) -> None:
        query, key, value, mix, self.norm, widen, self.activate, narrow, self.last_norm = parts
        self.heads = heads
        self.project = _Product([query, key, value], precision)
        self.mix, self.widen, self.narrow = (_Product([m], precision) for m in (mix, widen, narrow))
        self.relative: Disentangled | None = None

    def split(self, projected: Tensor) -> list[Tensor]:
        """Query, key and value, each as (text, head, token, feature)."""
        query, key, value = projected.unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        return [query, key, value]

    def scale(self, query: Tensor) -> float:
        return float((query.shape[-1] * (3 if self.relative else 1)) ** -0.5)

    def whole(self, x: Tensor) -> _Kept:
        projected = self.project(x)
        query, key, value = self.split(projected[None])
        scores = query @ key.mT
        if self.relative:
            scores = scores + self.relative.bias(query, key, self.relative.places(key)[None, None])
        scores = scores[0] * self.scale(query)
        weights = scores.softmax(-1)
        attended = (weights @ value[0]).transpose(0, 1).flatten(1)
        middle = self.norm(mixed := self.mix(attended) + x)
        active = self.activate(wide := self.widen(middle))
        narrow = self.narrow(active) + middle
        level = scores.detach().logsumexp(-1)
        by_head = (query[0], key[0], value[0], weights, level)
        by_token = (attended, mixed, wide, active, narrow, middle, self.last_norm(narrow))
        return _Kept(projected, *by_head, *by_token)


class PatchedPass:
    """A model's layers, arranged for estimating patches. Check it against that model."""

    def __init__(self, model: Any, precision: Precision) -> None:
        layers, self.head = layers_and_head(model)
        heads = model.config.num_attention_heads
        self.layers = [_Layer(parts, heads, precision) for parts in layers]
        if model.config.model_type == "deberta-v2":
            for layer, (query, key, *_) in zip(self.layers, layers, strict=True):
                layer.relative = Disentangled(model.base_model.encoder, query, key, heads)
        self._embeddings = model.base_model.embeddings
        self.device = self._embeddings.word_embeddings.weight.device

    def making_tensors(self) -> AbstractContextManager[Any]:
        # On the CPU that context would only slow every operation.
        return nullcontext() if self.device.type == "cpu" else self.device

    def embed(self, ids: Tensor, positions: Tensor, types: Tensor) -> Tensor:
        x = self._embeddings.word_embeddings(ids)
        if (table := getattr(self._embeddings, "position_embeddings", None)) is not None:
            # RoBERTa and its kin number positions from just after the padding token.
            first = 0 if table.padding_idx is None else table.padding_idx + 1
            x = x + table((positions + first).clamp(0, table.num_embeddings - 1))
        if (table := getattr(self._embeddings, "token_type_embeddings", None)) is not None:
            x = x + table(types)
        return self._embeddings.LayerNorm(x)


class Anchor:
    """The kept pass of one text, from which the scores of slightly changed texts are estimated."""

    def __init__(
        self, model: PatchedPass, text: Encoded, score: Callable[[Tensor], Tensor]
    ) -> None:
        """``score`` makes one number of each row of logits."""
        self._model, self._score = model, lambda first: score(model.head(first[:, None]))
        with torch.inference_mode(False), torch.enable_grad(), model.making_tensors():
            self._ids = torch.tensor(text["input_ids"])
            self._types = torch.tensor(text.get("token_type_ids") or [0] * len(self._ids))
            self._positions = torch.arange(len(self._ids))
            x = embedded = model.embed(self._ids, self._positions, self._types).requires_grad_()
            passes = []
            for layer in model.layers:
                passes.append(layer.whole(x))
                x = passes[-1].output
            [whole] = self._score(x[:1])
            slopes = torch.autograd.grad(whole, [kept.attended for kept in passes])
        self.score = float(whole.detach())
        self._embedded = embedded.detach()
        self._kept = [_Kept(*(part.detach() for part in kept)) for kept in passes]
        heads = model.layers[0].heads
        self._slopes = [s.unflatten(1, (heads, -1)).transpose(0, 1).contiguous() for s in slopes]
        #: For each head, reader and token that is read: its part in the score, by that path.
        self._paths = [
            kept.weights * (slope @ kept.value.mT)
            for kept, slope in zip(self._kept, self._slopes, strict=True)
        ]
        self._ties = self._measure_ties()

    @torch.inference_mode()
    def shifts(self, patches: Sequence[Patch], width: int) -> list[float]:
        """Each patch's change of the score, with ``2 * width`` other tokens run again."""
        found = [0.0] * len(patches)
        order = sorted(range(len(patches)), key=lambda index: len(patches[index].new))
        with self._model.making_tensors():
            for size, alike in groupby(order, lambda index: len(patches[index].new)):
                indices = list(alike)
                rows = _ROWS if self._model.device.type == "cpu" else _GPU_ROWS
                step = max(rows // (1 + size + 2 * width), 1)
                for start in range(0, len(indices), step):
                    batch = indices[start : start + step]
                    values = self._shifts([patches[index] for index in batch], width)
                    for index, value in zip(batch, values.tolist(), strict=True):
                        found[index] = value
        return found

    def _measure_ties(self) -> Tensor:
        """How much each token (columns) stands to be changed by each other (rows)."""
        ties = torch.zeros_like(self._kept[0].weights[0])
        for kept, slope in zip(self._kept[:-1], self._slopes, strict=False):
            read = kept.weights * kept.value.norm(dim=-1)[:, None]
            ties += (read * slope.norm(dim=-1)[..., None]).sum(0).T
        return ties

    def _shifts(self, patches: Sequence[Patch], width: int) -> Tensor:
        starts, ends = (torch.tensor([[p[side]] for p in patches]) for side in (0, 1))
        new = torch.tensor([patch.new for patch in patches], dtype=torch.long)
        size, every = new.shape[1], self._positions
        replaced = (every >= starts) & (every < ends)
        distance = torch.maximum(starts - every, every - ends + 1).clamp(min=1)
        pull = (replaced | (every == starts)).float() @ self._ties / distance**_NEARNESS
        pull = pull.masked_fill(replaced | (every == 0), -1)
        others = min(2 * width, int((pull >= 0).sum(1).min()))
        # A new token goes by the old one in its place, or the last of them.
        homes = torch.minimum(starts + torch.arange(size), torch.maximum(ends - 1, starts))
        near = pull.topk(others).indices
        homes = torch.cat([torch.zeros_like(starts), homes, near], 1)
        gone = replaced.scatter(1, near, True) | (every == 0)
        ids, positions = self._ids[homes], homes.clone()
        ids[:, 1 : 1 + size], positions[:, 1 : 1 + size] = new, starts + torch.arange(size)
        # The later tokens keep their positions: moving them made the estimate worse.
        total = torch.zeros(len(patches))
        change = self._model.embed(ids, positions, self._types[homes]) - self._embedded[homes]
        for number in range(len(self._kept)):
            change, carried = self._through(number, change, homes, gone.float())
            total += carried
        return total + self._score(self._kept[-1].output[0] + change[:, 0]) - self.score

    def _through(
        self, number: int, change: Tensor, homes: Tensor, gone: Tensor
    ) -> tuple[Tensor, Tensor | float]:
        """The patched tokens' change after one layer, and the score's by way of all the others."""
        layer, kept = self._model.layers[number], self._kept[number]
        query, key, value = layer.split(layer.project.of(change).add_(kept.projected[homes]))
        places = layer.relative.places(kept.key) if layer.relative else None
        carried: Tensor | float = 0.0
        if number + 1 < len(self._kept):
            carried = self._carried(number, key, value, homes, gone, places)
            readers = homes
        else:  # only the first token is read after this
            query, change, readers = query[:, :, :1], change[:, :1], homes[:, :1]
        old = torch.einsum("bhad,hnd->bhan", query, kept.key)
        own = query @ key.mT
        if layer.relative and places is not None:
            old += layer.relative.bias(query, kept.key[None], places[readers][:, None])
            own += layer.relative.bias(
                query, key, places[readers[..., None], homes[:, None]][:, None]
            )
        old += _NEVER * gone[:, None, None]
        weights = torch.cat([old, own], -1).mul_(layer.scale(query)).softmax(-1)
        count = gone.shape[1]
        attended = torch.einsum("bhan,hnd->bhad", weights[..., :count], kept.value)
        attended = (attended + weights[..., count:] @ value).transpose(1, 2).flatten(2)
        mixed = (
            layer.mix.of(attended - kept.attended[readers]).add_(change).add_(kept.mixed[readers])
        )
        change = layer.norm(mixed).sub_(kept.middle[readers])
        active = layer.activate(layer.widen.of(change).add_(kept.wide[readers]))
        narrow = layer.narrow.of(active.sub_(kept.active[readers])).add_(change)
        return layer.last_norm(narrow.add_(kept.narrow[readers])).sub_(
            kept.output[readers]
        ), carried

    def _carried(
        self,
        number: int,
        key: Tensor,
        value: Tensor,
        homes: Tensor,
        gone: Tensor,
        places: Tensor | None,
    ) -> Tensor:
        """The score's change through the other tokens, which lose the old keys and gain the new."""
        layer, kept, paths = self._model.layers[number], self._kept[number], self._paths[number]
        texts, heads, size, _ = key.shape

        def met(readers: Tensor, rows: Tensor) -> Tensor:
            """Each row's dot product with each reader, as (head, patch token, text, reader)."""
            flat = rows.permute(1, 2, 0, 3).reshape(heads, size * texts, -1)
            return (flat @ readers.mT).view(heads, size, texts, -1)

        scores = met(kept.query, key)
        if layer.relative and places is not None:
            at = places[:, homes].transpose(0, 1)[:, None]
            scores += layer.relative.bias(kept.query[None], key, at).permute(1, 3, 0, 2)
        gained = (
            scores.mul_(layer.scale(key)).sub_(kept.level[:, None, None]).clamp_(-30, 30).exp_()
        )
        left = 1 - gone
        mass = (left @ kept.weights.mT).add_(gained.sum(1)).clamp_(min=1e-12)
        read = (left @ paths.mT).add_(gained.mul_(met(self._slopes[number], value)).sum(1))
        return ((read / mass - paths.sum(-1)[:, None]).sum(0) * left).sum(-1)
