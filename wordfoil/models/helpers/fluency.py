"""How likely a few words are, by a left-to-right language model."""

from collections.abc import Sequence
from math import exp

from wordfoil.models.runtime.device import in_batches
from wordfoil.models.runtime.pretrained import load_pretrained

_BATCH = 16
#: The most tokens scored at once. Each takes a score for every word of the model's vocabulary.
_WINDOW = 1024


class LanguageModel:
    """A left-to-right language model, which scores how likely a text is."""

    def __init__(self, name: str) -> None:
        self._loaded = load_pretrained(name, "causal-lm", setting="resources.language_model")
        self.name, self.revision = self._loaded.name, self._loaded.revision

    def log_probabilities(self, texts: Sequence[str]) -> list[float]:
        """The natural logarithm of each text's probability."""
        return in_batches(self._score, texts, _BATCH)

    def perplexity(self, text: str) -> float | None:
        """The inverse of the geometric mean of its tokens' probabilities; None if it has no token.

        A text that is longer than the model can read is scored in consecutive windows.
        """
        if not (ids := self._tokens([text])[0]):
            return None
        step = min(self._loaded.max_tokens, _WINDOW) - 1
        windows = (ids[start : start + step] for start in range(0, len(ids), step))
        return exp(-sum(self._score_tokens([window])[0] for window in windows) / len(ids))

    def _tokens(self, texts: Sequence[str]) -> list[list[int]]:
        encoded = self._loaded.tokenizer(list(texts), add_special_tokens=False, verbose=False)
        return list(encoded["input_ids"])

    def _score(self, texts: Sequence[str]) -> list[float]:
        return self._score_tokens(self._tokens([f" {text}" for text in texts]))

    def _score_tokens(self, texts: list[list[int]]) -> list[float]:
        import torch

        tokenizer = self._loaded.tokenizer
        start = tokenizer.bos_token_id or tokenizer.eos_token_id or 0
        rows = [[start, *ids][: self._loaded.max_tokens] for ids in texts]
        width = max(map(len, rows))
        # Padding on the right cannot reach the tokens before it, so it needs no mask.
        ids = torch.tensor([row + [start] * (width - len(row)) for row in rows])
        with torch.inference_mode():
            inputs = ids[:, :-1]
            logits = self._loaded.model(inputs, attention_mask=torch.ones_like(inputs)).logits
            each = logits.log_softmax(-1).gather(-1, ids[:, 1:, None])[..., 0]
        return [float(values[: len(row) - 1].sum()) for values, row in zip(each, rows, strict=True)]
