"""A transformers pipeline as a victim."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import numpy as np
import torch

from wordfoil.errors import WordfoilError
from wordfoil.models.runtime.fast_pass import class_logits
from wordfoil.models.runtime.pretrained import token_limit
from wordfoil.models.victims.heads import chosen_index, classes_of_outputs
from wordfoil.models.victims.repeatability import NoisyVictim
from wordfoil.models.victims.tokens import Reader
from wordfoil.models.victims.victim import Input, Probabilities, Victim
from wordfoil.text import Text


class PipelineVictim(Victim):
    """A transformers pipeline as a victim, which scores a text as the model's folder would.

    The caller's pipeline is not changed.
    """

    def __init__(self, pipeline: Any, name: str | None, label: str) -> None:
        if type(pipeline).__name__ != "TextClassificationPipeline":
            raise WordfoilError(
                f"A {type(pipeline).__name__} cannot be a victim. Give a text-classification "
                "pipeline, or a function from a list of texts to their class probabilities."
            )
        self._pipeline, model = pipeline, pipeline.model
        self.name = name or model.config.name_or_path or "pipeline"
        if getattr(model, "training", False):
            raise NoisyVictim(
                f"The victim {self.name} is in training mode, where dropout makes it answer one "
                "text differently each time. Call pipeline.model.eval() first."
            )
        scale = getattr(pipeline, "_postprocess_params", {}).get("function_to_apply")
        self._chosen = chosen_index(model.config, self.name, label, getattr(scale, "value", ""))
        self.labels = classes_of_outputs(model.config, self._chosen)
        tokenizer = deepcopy(pipeline.tokenizer)
        tokenizer.truncation_side = "right"
        limit = token_limit(tokenizer, model)
        own_limit = getattr(pipeline, "_preprocess_params", {}).get("max_length")
        self._reader = Reader(tokenizer, min(limit, own_limit or limit))
        self.unknown_token = self._reader.unknown_token

    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        rows = np.empty((len(inputs), len(self.labels)))
        for index, encoded in enumerate(self._reader.encode(inputs)):
            tensors = {name: torch.tensor([values]) for name, values in encoded.items()}
            tensors["attention_mask"] = torch.ones_like(tensors["input_ids"])
            logits = self._pipeline.forward(tensors)["logits"]
            if self._chosen is not None:
                logits = logits[:, [self._chosen]]
            rows[index] = class_logits(logits).double().softmax(-1)[0].numpy()
        return rows

    def readable_words(self, text: Text) -> int:
        return self._reader.readable_words(text)
