"""Running a decoder only from the token at which a text departs from one that it read lately.

A decoder's work on a token depends on nothing after it, so the keys and values of a shared start
serve every text that has it. Hidden words, an attack's candidates and the turns of a
conversation all share long starts.
"""

import inspect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, TypeAlias

import torch
from rapidfuzz.distance import Prefix
from torch import Tensor
from transformers.cache_utils import DynamicCache, DynamicLayer, DynamicSlidingWindowLayer

#: The newest text is kept even if it alone takes more.
_MOST_BYTES = 256 * 2**20
_MOST_TEXTS = 64
#: A shorter start saves less than it costs to copy.
_SHORTEST_START = 4
#: With fewer new tokens, a pass spends most of its time on fetching the weights.
_EFFICIENT_TOKENS = 128

Tokens: TypeAlias = list[int]


@dataclass(eq=False)
class _Text:
    """A text that was read. Threads share it, so its tensors never change."""

    ids: Tokens = field(default_factory=list)
    #: Each layer's keys and values, as (1, head, token, feature).
    layers: list[list[Tensor]] = field(default_factory=list)
    size: int = 0


def cache_argument(model: Any) -> str | None:
    """The name under which the model takes a cache, which transformers has changed, or None."""
    taken = inspect.signature(type(model).forward).parameters
    return next((name for name in ("cache", "past_key_values") if name in taken), None)


class PrefixCache:
    """A decoder that keeps its work on the latest texts, in bounded memory. Threads may share it.

    ``padding`` is a token that a classifier looks past at the end of a text. ``options`` go to
    every pass of the model.
    """

    def __init__(self, model: Any, padding: int | None = None, **options: Any) -> None:
        self._model, self._padding, self._options = model, padding, options
        self._argument = cache_argument(model) or "past_key_values"
        # A recurrent layer has only its latest state, and cannot go back to an earlier token.
        kinds = {type(layer) for layer in DynamicCache(config=model.config).layers}
        self._rewinds = kinds <= {DynamicLayer, DynamicSlidingWindowLayer}
        # Past this length, models such as Phi-3 give every token other positions.
        self._longest = getattr(model.config, "original_max_position_embeddings", None) or 1e9
        self._lock = Lock()
        #: The kept texts, oldest first, each with the time of its last use.
        self._texts: dict[_Text, int] = {}
        self._time = 0

    def classify(self, rows: Sequence[Tokens]) -> Tensor:
        """A classifier's logits for texts of one length."""
        starts = [self._start(row) for row in rows]
        found: dict[int, Tensor] = {}
        for batch in _batches([shared for shared, _ in starts], len(rows[0])):
            logits, _ = self._read([rows[i] for i in batch], [starts[i] for i in batch])
            found.update(zip(batch, logits, strict=True))
        return torch.stack([found[index] for index in range(len(rows))])

    def begin(self, ids: Tokens) -> tuple[Tensor, DynamicCache]:
        """A language model's logits for a text, and a cache from which to ``go_on``."""
        return self._read([ids], [self._start(ids)])

    def go_on(self, rows: Sequence[Tokens], cache: DynamicCache) -> Tensor:
        """The logits for tokens that follow those in the cache, which gains them."""
        output = self._model(
            input_ids=torch.tensor(rows), use_cache=True, **{self._argument: cache}, **self._options
        )
        logits: Tensor = output.logits
        return logits

    def _start(self, ids: Tokens) -> tuple[int, _Text]:
        """How many of these tokens need not run, and the kept text that has them."""
        with self._lock:
            # Of equally good texts the oldest wins, so that an original outlasts its variants.
            best = max(self._texts, key=lambda t: Prefix.similarity(t.ids, ids), default=_Text())
            # The head reads the last token that is no padding, so that one has to run.
            last = max((at for at, token in enumerate(ids) if token != self._padding), default=0)
            shared = min(Prefix.similarity(best.ids, ids), last)
            # Callers keep their answers, and ask again only to time the model or check for noise.
            repeated = any(text.ids == ids for text in self._texts)
            if repeated or shared < _SHORTEST_START or len(ids) > self._longest:
                return 0, best
            self._time = self._texts[best] = self._time + 1
        return shared, best

    def _read(
        self, rows: Sequence[Tokens], starts: Sequence[tuple[int, _Text]]
    ) -> tuple[Tensor, DynamicCache]:
        """Run texts of one length from the shortest of their starts, and keep them."""
        # With no configuration, even a layer with a sliding window keeps every token.
        cache = DynamicCache(config=None if self._rewinds else self._model.config)
        if cut := min(shared for shared, _ in starts):
            for number, layer in enumerate(zip(*(text.layers for _, text in starts), strict=True)):
                keys, values = (
                    torch.cat([one[side][:, :, :cut] for one in layer]) for side in (0, 1)
                )
                cache.update(keys, values, number)
        logits = self.go_on([row[cut:] for row in rows], cache)
        if self._rewinds and len(rows[0]) <= self._longest:
            for index, row in enumerate(rows):
                self._keep(row, cache, index)
        return logits, cache

    def _keep(self, ids: Tokens, cache: Any, index: int) -> None:
        # Copies, since a view would keep its whole batch alive.
        layers = [
            [part[index : index + 1].clone() for part in (layer.keys, layer.values)]
            for layer in cache.layers
        ]
        new = _Text(list(ids), layers, sum(part.nbytes for layer in layers for part in layer))
        with self._lock:
            # A text that the new one begins with has nothing more to offer.
            kept = {t: used for t, used in self._texts.items() if t.ids != ids[: len(t.ids)]}
            size = new.size + sum(text.size for text in kept)
            for text in sorted(kept, key=kept.__getitem__):
                if size > _MOST_BYTES or len(kept) >= _MOST_TEXTS:
                    size -= text.size
                    del kept[text]
            self._time += 1
            self._texts = kept | {new: self._time}


def _batches(shared: Sequence[int], length: int) -> Iterator[list[int]]:
    """The texts' indices in batches that are large enough, and whose starts are about as long."""
    batch: list[int] = []
    for index in sorted(range(len(shared)), key=shared.__getitem__):
        cut = shared[batch[0] if batch else index]
        if shared[index] > cut and len(batch) * (length - cut) >= _EFFICIENT_TOKENS:
            yield batch
            batch = []
        batch.append(index)
    yield batch
