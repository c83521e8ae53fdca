"""How likely a few words are, by a left-to-right language model."""

from collections.abc import Sequence

from wordfoil.models.runtime.device import in_batches
from wordfoil.models.runtime.pretrained import load_pretrained

_BATCH = 16


class LanguageModel:
    """A left-to-right language model, which scores how likely a text is."""

    def __init__(self, name: str) -> None:
        self._loaded = load_pretrained(name, "causal-lm", setting="resources.language_model")
        self.name, self.revision = self._loaded.name, self._loaded.revision

    def log_probabilities(self, texts: Sequence[str]) -> list[float]:
        """The natural logarithm of each text's probability."""
        return in_batches(self._score, texts, _BATCH)

    def _score(self, texts: Sequence[str]) -> list[float]:
        import torch

        tokenizer = self._loaded.tokenizer
        start = tokenizer.bos_token_id or tokenizer.eos_token_id or 0
        encoded = tokenizer([f" {text}" for text in texts], add_special_tokens=False, verbose=False)
        rows = [[start, *ids][: self._loaded.max_tokens] for ids in encoded["input_ids"]]
        width = max(map(len, rows))
        # Padding on the right cannot reach the tokens before it, so it needs no mask.
        ids = torch.tensor([row + [start] * (width - len(row)) for row in rows])
        with torch.inference_mode():
            inputs = ids[:, :-1]
            logits = self._loaded.model(inputs, attention_mask=torch.ones_like(inputs)).logits
            each = logits.log_softmax(-1).gather(-1, ids[:, 1:, None])[..., 0]
        return [float(values[: len(row) - 1].sum()) for values, row in zip(each, rows, strict=True)]
