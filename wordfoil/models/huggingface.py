"""A Hugging Face sequence classifier as a victim."""

from collections.abc import Sequence

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from wordfoil.models.victim import Input, Probabilities, Victim


class HuggingFaceVictim(Victim):
    def __init__(self, name: str, revision: str | None) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        self._model = AutoModelForSequenceClassification.from_pretrained(
            name, revision=revision, use_safetensors=True
        ).eval()
        config = self._model.config
        self.name = name
        self.revision = revision
        self.labels = tuple(config.id2label[i].lower() for i in range(config.num_labels))
        self.unknown_token = self._tokenizer.unk_token

    @torch.inference_mode()
    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        batch = self._tokenizer(list(inputs), padding=True, truncation=True, return_tensors="pt")
        return np.asarray(self._model(**batch).logits.double().softmax(-1))
