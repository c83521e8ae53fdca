"""A Hugging Face sequence classifier as a victim."""

import copy
from bisect import bisect_right
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import groupby, starmap
from threading import Lock
from typing import Any, TypeAlias

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from wordfoil.models.runtime import device
from wordfoil.models.runtime.architectures import FAMILY
from wordfoil.models.runtime.fast_pass import FastPass, Group, class_logits
from wordfoil.models.runtime.linear import accelerated, supported
from wordfoil.models.runtime.prefix_cache import PrefixCache, cache_argument
from wordfoil.models.runtime.pretrained import load_pretrained
from wordfoil.models.victims.estimator import Estimator
from wordfoil.models.victims.heads import chosen_index, classes_of_outputs, keep_one_output
from wordfoil.models.victims.tokens import Encoded, Reader
from wordfoil.models.victims.victim import (
    Estimate,
    Input,
    Precision,
    Probabilities,
    Victim,
    input_of,
)
from wordfoil.text import Edit, Text

#: A way from tokens to logits.
Pass: TypeAlias = Callable[[Sequence[Group]], Tensor]

# Enough to keep the matrix products efficient, and few enough to stay in the processor's cache.
_BATCH_TOKENS = 512
_GPU_BATCH_TOKENS = 16_384
#: Attacks on texts of this many words in all fill a batch between them.
_WORDS_AT_ONCE, _MOST_AT_ONCE = 200, 16
_NOT_AS_EXPECTED = (AttributeError, LookupError, RuntimeError, TypeError, ValueError)
_CHECKS: list[Input] = [
    "A dull film.",
    "Warm, funny and far too short!",
    "Warm, funny and far too long.",  # for a decoder, which has read its start
    ("It rains.", "It is wet."),
]


class HuggingFaceVictim(Victim):
    """A Hugging Face sequence classifier as a victim.

    Only a GPU pads, so elsewhere a text's score does not depend on the texts that are scored with
    it.
    """

    shared_by_threads = True

    def __init__(self, name: str, revision: str | None, label: str = "") -> None:
        loaded = load_pretrained(
            name, "classifier", setting="victim.name", revision=revision, precision=None
        )
        self.name, self.revision = name, revision
        self._model, tokenizer = loaded.model, loaded.tokenizer
        config = self._model.config
        chosen = chosen_index(config, name, label)
        self.labels = classes_of_outputs(config, chosen)
        if chosen is not None:
            keep_one_output(self._model, chosen)
        if getattr(config, "pad_token_id", None) is None:
            # GPT-2 and its kin refuse a batch unless they know which token to skip: none.
            config.pad_token_id = -1
        self._end_token = tokenizer.eos_token_id
        self._reader = Reader(tokenizer, loaded.max_tokens)
        self.unknown_token = self._reader.unknown_token
        self._gpu = device.gpu()
        self._logits: Pass
        if self._gpu:
            self._model = device.placed(self._model, self._gpu, half=False)
            self._logits = partial(_gpu_logits, self._model)
        else:
            self._make_pass, self._logits = self._verified_pass()
        self._twins: dict[Precision, Victim] = {"fp32": self}
        self._estimator = cache(self._verified_estimator)
        self._hooking = Lock()

    @property
    def may_vary(self) -> bool:
        """Whether answers may differ between calls, as a few do outside BERT's family."""
        return self._model.config.model_type not in FAMILY

    @torch.inference_mode()
    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        encoded = self._reader.encode(inputs)
        rows = np.empty((len(encoded), len(self.labels)))
        for batch in self._batches(encoded):
            rows[batch] = device.halving(self._score, [encoded[index] for index in batch])
        return rows

    def reduced(self, precision: Precision) -> Victim:
        if self._gpu and precision == "int8":
            precision = "bf16"  # A GPU has one reduced precision.
        if precision not in self._twins:
            if not (self._gpu or supported(precision)):
                return self
            twin = copy.copy(self)
            twin._logits = self._reduced_logits(precision)
            self._twins[precision] = twin
        return self._twins[precision]

    def shift_estimator(self) -> Estimate | None:
        return self._estimator()

    def texts_at_once(self, text: Text) -> int:
        filling = _MOST_AT_ONCE if self._gpu else _WORDS_AT_ONCE // max(len(text.words), 1)
        return min(max(filling, 1), _MOST_AT_ONCE)

    def readable_words(self, text: Text) -> int:
        return self._reader.readable_words(text)

    def likely_salient(self, text: Text, edits: Sequence[Edit] = ()) -> list[int] | None:
        """The readable words' indices, by the norm of the gradient at their tokens."""
        edited, starts, ends = "", [], []
        for piece in text.pieces(starmap(Edit, text.word_by_word(edits).items())):
            if piece.index is not None:
                starts.append(len(edited))
                ends.append(len(edited) + len(piece.new))
            edited += piece.new
        shown = input_of(*text.stored(edited))
        spans = self._reader.spans(shown, text.leads)
        if spans is None or (norms := self._gradient_norms(shown)) is None:
            return None
        weights = [0.0] * len(starts)
        for position, (start, end) in spans.items():
            index = bisect_right(ends, start)
            if index < len(starts) and starts[index] < end:
                weights[index] += norms[position]
        return sorted(range(self.readable_words(text)), key=lambda index: -weights[index])

    def _gradient_norms(self, shown: Input) -> list[float] | None:
        embedded: list[Tensor] = []

        def track(_module: Any, _inputs: Any, output: Tensor) -> Tensor:
            if not torch.is_grad_enabled():  # another thread's pass
                return output
            embedded.append(output.detach().requires_grad_())
            return embedded[-1].clone()

        embeddings = self._model.get_input_embeddings()
        with self._hooking, torch.inference_mode(False), torch.enable_grad():
            with embeddings.register_forward_hook(track):
                logits = _standard_logits(self._model, [_stacked(self._reader.encode([shown]))])
            if not embedded:
                return None
            first, second = class_logits(logits)[0].topk(2).values
            [gradient] = torch.autograd.grad(first - second, embedded[0])
        return list(gradient.norm(dim=-1).flatten().tolist())

    def _batches(self, encoded: list[Encoded]) -> list[list[int]]:
        """The inputs' indices in batches, with inputs of one shape next to each other."""
        batches: list[list[int]] = []
        room = 0
        for index in sorted(range(len(encoded)), key=lambda index: self._shape(encoded[index])):
            length = len(encoded[index]["input_ids"])
            if self._gpu and batches:  # the others are padded to its length
                room = _GPU_BATCH_TOKENS - length * len(batches[-1])
            if length > room:
                batches.append([])
                room = _GPU_BATCH_TOKENS if self._gpu else _BATCH_TOKENS
            batches[-1].append(index)
            room -= length
        return batches

    def _shape(self, row: Encoded) -> tuple[int, int]:
        # BART also needs as many end tokens in each text of a group.
        return len(row["input_ids"]), row["input_ids"].count(self._end_token)

    def _score(self, batch: Sequence[Encoded]) -> Probabilities:
        groups = [_stacked(list(group)) for _, group in groupby(batch, self._shape)]
        return class_logits(self._logits(groups)).double().softmax(-1).numpy()

    def _reduced_logits(self, precision: Precision) -> Pass:
        if self._gpu:
            return partial(_gpu_logits, device.placed(self._model, self._gpu, half=True))
        return self._make_pass(self._model, precision)

    def _verified_estimator(self) -> Estimator | None:
        if self._model.config.model_type in FAMILY:
            with suppress(*_NOT_AS_EXPECTED), torch.no_grad():
                estimator = Estimator(self._model, self._reader)
                return estimator if estimator.agrees_with(self) else None
        return None

    def _verified_pass(self) -> tuple[Callable[[Any, Precision], Pass], Pass]:
        """What makes the fastest pass that gives this model's own logits, and that pass in fp32."""
        config = self._model.config
        in_family = config.model_type in FAMILY
        if in_family or (cache_argument(self._model) and not config.is_encoder_decoder):
            make = FastPass if in_family else _decoder_pass
            groups = [_stacked([row]) for row in self._reader.encode(_CHECKS)]
            with suppress(*_NOT_AS_EXPECTED), torch.no_grad():
                fast, stock = make(self._model, "fp32"), _standard_logits(self._model, groups)
                if (fast(groups) - stock).abs().max() <= 1e-4 * stock.abs().max():
                    return make, fast
        return _standard_pass, _standard_pass(self._model, "fp32")


def _standard_pass(model: Any, precision: Precision) -> Pass:
    return partial(_standard_logits, accelerated(model, precision))


def _decoder_pass(model: Any, precision: Precision) -> Pass:
    """A pass that reuses a decoder's work on the start of a text."""
    decoder = PrefixCache(accelerated(model, precision), model.config.pad_token_id)
    return lambda groups: torch.cat([decoder.classify(g["input_ids"].tolist()) for g in groups])


def _stacked(rows: list[Encoded]) -> Group:
    return {name: torch.tensor([row[name] for row in rows]) for name in rows[0]}


def _standard_logits(model: Any, groups: Sequence[Group]) -> Tensor:
    """The logits from transformers' own forward pass, one group at a time."""
    masks = (torch.ones_like(group["input_ids"]) for group in groups)
    return torch.cat(
        [
            model(**group, attention_mask=mask, return_dict=True).logits
            for group, mask in zip(groups, masks, strict=True)
        ]
    )


def _gpu_logits(model: Any, groups: Sequence[Group]) -> Tensor:
    """The logits from one padded pass over all groups, if the model is known to ignore padding."""
    if model.config.model_type not in FAMILY or model.config.pad_token_id < 0:
        return _standard_logits(model, groups)
    masked = [group | {"attention_mask": torch.ones_like(group["input_ids"])} for group in groups]
    fillers = dict.fromkeys(masked[0], 0) | {"input_ids": model.config.pad_token_id}
    batch = {
        name: pad_sequence([row for group in masked for row in group[name]], True, filler)
        for name, filler in fillers.items()
    }
    logits: Tensor = model(**batch, return_dict=True).logits
    return logits
