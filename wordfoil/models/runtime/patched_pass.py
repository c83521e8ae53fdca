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

from wordfoil.models.runtime.architectures import Layer, Step, architecture_of, joined, unchanged
from wordfoil.models.runtime.attention import NEVER
from wordfoil.models.runtime.linear import fast_linear
from wordfoil.models.victims.tokens import Encoded
from wordfoil.models.victims.victim import Precision

# The rows of one product: enough to be efficient, and few enough to stay in the cache.
_ROWS, _GPU_ROWS = 256, 8192
# How much nearness counts, beside attention, in choosing the tokens that run again.
_NEARNESS = 0.3


class Patch(NamedTuple):
    """A change of tokens: ``new`` replaces those from ``start`` to just before ``end``."""

    start: int
    end: int
    new: tuple[int, ...]


def _rows(table: Tensor, indices: Tensor) -> Tensor:
    """The same as ``table[indices]``, which copies number by number and is several times slower."""
    return torch.embedding(table, indices)


class _Product:
    """A linear layer's weights, for a pass with a gradient and for differences."""

    def __init__(self, weight: Tensor, bias: Tensor, precision: Precision) -> None:
        self._bias = bias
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


class _KeptStep:
    """A step's input and output for the unchanged text, from which a change of it is worked out."""

    def __init__(self, step: Step, x: Tensor) -> None:
        self._step, self._input = step, x
        self.output = step(x)

    def detach(self) -> "_KeptStep":
        self._input, self.output = self._input.detach(), self.output.detach()
        return self

    def changed(self, change: Tensor, homes: Tensor) -> Tensor:
        """How the output changes with this change of the input, for the tokens at ``homes``."""
        if self._step is unchanged:
            return change
        return self._step(_rows(self._input, homes).add_(change)).sub_(_rows(self.output, homes))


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
    before_attention: _KeptStep
    after_attention: _KeptStep
    before_feeding: _KeptStep
    activate: _KeptStep
    after_feeding: _KeptStep


class _Layer:
    def __init__(self, parts: Layer, precision: Precision) -> None:
        self._parts, self.attention = parts, parts.attention
        project = joined(parts.query, parts.key, parts.value)
        self.project, self.mix, self.widen, self.narrow = (
            _Product(*weights, precision)
            for weights in (project, parts.mix, parts.widen, parts.narrow)
        )

    def split(self, projected: Tensor, positions: Tensor | None = None) -> list[Tensor]:
        """Query, key and value, each as (text, head, token, feature)."""
        by_head = projected.unflatten(-1, (3, self.attention.heads, -1))
        query, key, value = by_head.permute(2, 0, 3, 1, 4)
        return [*(self.attention.turned(part, positions) for part in (query, key)), value]

    def whole(self, x: Tensor) -> _Kept:
        parts, attention = self._parts, self.attention
        entering = _KeptStep(parts.before_attention, x)
        projected = self.project(entering.output)
        query, key, value = self.split(projected[None])
        scores = query @ key.mT
        if (places := attention.places(key)) is not None:
            scores = scores + attention.bias(query, key, places[None, None])
        scores = scores[0] * attention.scale(query)
        weights = scores.softmax(-1)
        attended = (weights @ value[0]).transpose(0, 1).flatten(1)
        middle = _KeptStep(parts.after_attention, self.mix(attended) + x)
        fed = _KeptStep(parts.before_feeding, middle.output)
        active = _KeptStep(parts.activate, self.widen(fed.output))
        leaving = _KeptStep(parts.after_feeding, self.narrow(active.output) + middle.output)
        by_head = (query[0], key[0], value[0], weights, scores.detach().logsumexp(-1))
        return _Kept(projected, *by_head, attended, entering, middle, fed, active, leaving)


class PatchedPass:
    """A model's layers, arranged for estimating patches. Check it against that model."""

    def __init__(self, model: Any, precision: Precision) -> None:
        self.parts = architecture_of(model)
        self.layers = [_Layer(parts, precision) for parts in self.parts.layers]
        #: In how many layers the other tokens matter. The head may read only the first token.
        self.depth = len(self.layers) - (not self.parts.averages)
        self.device = model.get_input_embeddings().weight.device

    def making_tensors(self) -> AbstractContextManager[Any]:
        # On the CPU that context would only slow every operation.
        return nullcontext() if self.device.type == "cpu" else self.device


class Anchor:
    """The kept pass of one text, from which the scores of slightly changed texts are estimated."""

    def __init__(
        self, model: PatchedPass, text: Encoded, score: Callable[[Tensor], Tensor]
    ) -> None:
        """``score`` makes one number of each row of logits."""
        parts = model.parts
        self._model, self._score = model, lambda pooled: score(parts.head(pooled[:, None]))
        with torch.inference_mode(False), torch.enable_grad(), model.making_tensors():
            self._ids = torch.tensor(text["input_ids"])
            self._types = torch.tensor(text.get("token_type_ids") or [0] * len(self._ids))
            self._positions = torch.arange(len(self._ids))
            x = embedded = parts.embed_at(self._ids, self._positions, self._types).requires_grad_()
            passes = []
            for layer in model.layers:
                passes.append(layer.whole(x))
                x = passes[-1].after_feeding.output
            final = _KeptStep(parts.final_norm, x)
            [whole] = self._score(
                final.output.mean(0)[None] if parts.averages else final.output[:1]
            )
            slopes = torch.autograd.grad(whole, [kept.attended for kept in passes])
        self.score = float(whole.detach())
        self._embedded, self._final = embedded.detach(), final.detach()
        self._kept = [_Kept._make(part.detach() for part in kept) for kept in passes]
        heads = model.layers[0].attention.heads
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
        for kept, slope in zip(self._kept[: self._model.depth], self._slopes, strict=False):
            read = kept.weights * kept.value.norm(dim=-1)[:, None]
            ties += (read * slope.norm(dim=-1)[..., None]).sum(0).T
        return ties

    def _shifts(self, patches: Sequence[Patch], width: int) -> Tensor:
        starts, ends = (torch.tensor([[p[side]] for p in patches]) for side in (0, 1))
        new = torch.tensor([patch.new for patch in patches], dtype=torch.long)
        size, every = new.shape[1], self._positions
        ends = ends.clamp(max=len(every))  # the text may be a stretch of a longer one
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
        total, gone = torch.zeros(len(patches)), gone.float()
        embedded = self._model.parts.embed_at(ids, positions, self._types[homes])
        change = embedded - self._embedded[homes]
        for number in range(len(self._kept)):
            change, carried = self._through(number, change, homes, positions, gone)
            total += carried
        return total + self._score(self._pooled(change, homes, gone)) - self.score

    def _pooled(self, change: Tensor, homes: Tensor, gone: Tensor) -> Tensor:
        """What the head reads, given the patched tokens' change after the last layer."""
        homes, old = homes[:, : change.shape[1]], self._final.output
        new = self._final.changed(change, homes) + old[homes]
        if not self._model.parts.averages:
            return new[:, 0]
        left = 1 - gone
        return (left @ old + new.sum(1)) / (left.sum(1, keepdim=True) + new.shape[1])

    def _through(
        self, number: int, change: Tensor, homes: Tensor, positions: Tensor, gone: Tensor
    ) -> tuple[Tensor, Tensor | float]:
        """The patched tokens' change after one layer, and the score's by way of all the others."""
        layer, kept = self._model.layers[number], self._kept[number]
        attention = layer.attention
        projected = layer.project.of(kept.before_attention.changed(change, homes))
        query, key, value = layer.split(
            projected.add_(_rows(kept.projected, homes)), positions[:, None]
        )
        places = attention.places(kept.key)
        carried: Tensor | float = 0.0
        if number < self._model.depth:
            carried = self._carried(number, key, value, homes, gone, places)
            readers = homes
        else:  # only the first token is read after this
            query, change, readers = query[:, :, :1], change[:, :1], homes[:, :1]
        old = torch.einsum("bhad,hnd->bhan", query, kept.key)
        own = query @ key.mT
        if places is not None:
            old += attention.bias(query, kept.key[None], places[readers][:, None])
            own += attention.bias(query, key, places[readers[..., None], homes[:, None]][:, None])
        old += NEVER * gone[:, None, None]
        weights = torch.cat([old, own], -1).mul_(attention.scale(query)).softmax(-1)
        count = gone.shape[1]
        attended = torch.einsum("bhan,hnd->bhad", weights[..., :count], kept.value)
        attended = (attended + weights[..., count:] @ value).transpose(1, 2).flatten(2)
        mixed = layer.mix.of(attended - _rows(kept.attended, readers)).add_(change)
        change = kept.after_attention.changed(mixed, readers)
        wide = layer.widen.of(kept.before_feeding.changed(change, readers))
        narrow = layer.narrow.of(kept.activate.changed(wide, readers)).add_(change)
        return kept.after_feeding.changed(narrow, readers), carried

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
        attention = self._model.layers[number].attention
        kept, paths = self._kept[number], self._paths[number]
        texts, heads, size, _ = key.shape

        def met(readers: Tensor, rows: Tensor) -> Tensor:
            """Each row's dot product with each reader, as (head, patch token, text, reader)."""
            flat = rows.permute(1, 2, 0, 3).reshape(heads, size * texts, -1)
            return (flat @ readers.mT).view(heads, size, texts, -1)

        scores = met(kept.query, key)
        if places is not None:
            at = places[:, homes].transpose(0, 1)[:, None]
            scores += attention.bias(kept.query[None], key, at).permute(1, 3, 0, 2)
        gained = (
            scores.mul_(attention.scale(key)).sub_(kept.level[:, None, None]).clamp_(-30, 30).exp_()
        )
        left = 1 - gone
        mass = (left @ kept.weights.mT).add_(gained.sum(1)).clamp_(min=1e-12)
        read = (left @ paths.mT).add_(gained.mul_(met(self._slopes[number], value)).sum(1))
        return ((read / mass - paths.sum(-1)[:, None]).sum(0) * left).sum(-1)
