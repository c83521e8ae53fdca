"""How alike two texts are in meaning, by a sentence encoder or by a model that scores pairs."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordfoil.errors import SettingError
from wordfoil.models.runtime.device import halving
from wordfoil.models.runtime.pretrained import Pretrained, load_pretrained

_SETTING = "resources.similarity"
_BATCH_CHARACTERS = 3000

T = TypeVar("T")


class Similarity(Protocol):
    """A model that scores how alike two texts are in meaning."""

    name: str
    revision: str

    def scores(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each (reference, candidate), about 1 for the same meaning and 0 for unrelated."""


def load_similarity(name: str, sigmoid: str = "auto") -> Similarity:
    """The similarity model of this name: a sentence encoder, or a model that scores pairs."""
    encoder = load_pretrained(name, "encoder", setting=_SETTING)
    architectures = encoder.model.config.architectures or []
    if any(kind.endswith("ForSequenceClassification") for kind in architectures):
        return _PairScorer(load_pretrained(name, "classifier", setting=_SETTING), sigmoid)
    return Encoder(encoder)


class _Model:
    def __init__(self, loaded: Pretrained) -> None:
        self.name, self.revision = loaded.name, loaded.revision
        self._loaded = loaded

    def _run(self, *sides: list[str]) -> tuple[Any, Any]:
        import torch

        batch = self._loaded.tokenizer(
            *sides,
            padding=True,
            truncation=True,
            max_length=self._loaded.max_tokens,
            return_tensors="pt",
        )
        with torch.inference_mode():
            return self._loaded.model(**batch), batch["attention_mask"]


class Encoder(_Model):
    """A sentence encoder. Two texts' similarity is the cosine of their mean-pooled embeddings."""

    def scores(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        vectors = self.vectors([text for pair in pairs for text in pair])
        return [float(one @ other) for one, other in zip(vectors[::2], vectors[1::2], strict=True)]

    def vectors(self, texts: Sequence[str]) -> list[NDArray[np.float32]]:
        """A unit vector for each text."""
        found = _by_length(texts, len, self._embed)
        return [found[text] for text in texts]

    def _embed(self, texts: Sequence[str]) -> Any:
        output, attention = self._run(list(texts))
        total = (output.last_hidden_state * attention.unsqueeze(-1)).sum(1)
        return (total / total.norm(dim=-1, keepdim=True)).numpy()


class _PairScorer(_Model):
    """A cross-encoder, whose one output is the similarity, with or without a sigmoid."""

    def __init__(self, loaded: Pretrained, sigmoid: str) -> None:
        super().__init__(loaded)
        config = loaded.model.config
        if config.num_labels != 1:
            raise SettingError(
                _SETTING,
                f"{loaded.name} sorts texts into {config.num_labels} classes. Name a "
                "sentence encoder, or a model that gives a pair of texts one score.",
            )
        # sentence-transformers notes in the configuration when a model needs no sigmoid.
        stated = "linear.Identity" in config.to_json_string()
        self._raw = stated if sigmoid == "auto" else sigmoid == "off"
        if self._raw != stated:  # so that runs and cached measures tell the two apart
            self.revision = f"{self.revision} sigmoid {sigmoid}"

    def scores(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        found = _by_length(pairs, lambda pair: len(pair[0]) + len(pair[1]), self._score)
        return [found[pair] for pair in pairs]

    def _score(self, pairs: Sequence[tuple[str, str]]) -> Any:
        output, _ = self._run([one for one, _ in pairs], [other for _, other in pairs])
        logits = output.logits[:, 0]
        return (logits if self._raw else logits.sigmoid()).tolist()


def _by_length(
    items: Sequence[T], length: Callable[[T], int], compute: Callable[[Sequence[T]], Any]
) -> dict[T, Any]:
    """The result of ``compute`` by distinct item, from batches of items of similar length."""
    waiting = sorted(dict.fromkeys(items), key=length)
    results: dict[T, Any] = {}
    while waiting:
        size = max(_BATCH_CHARACTERS // max(length(waiting[-1]), 20), 1)
        batch = waiting[-size:]
        del waiting[-size:]
        results.update(zip(batch, halving(compute, batch), strict=True))
    return results
