"""A Hugging Face chat model that runs in this process."""

from threading import Lock

import torch

from wordfoil.errors import SettingError
from wordfoil.models.chat.messages import Reply, Request
from wordfoil.models.runtime.prefix_cache import PrefixCache
from wordfoil.models.runtime.pretrained import load_pretrained
from wordfoil.models.victims.victim import Precision

_SETTING = "llm.model"
_FIRST_TOKENS = 50


class LocalChat:
    """A chat model in this process. It reuses its work on the starts of recent prompts."""

    def __init__(self, name: str, revision: str, precision: Precision) -> None:
        self._loaded = load_pretrained(
            name, "causal-lm", setting=_SETTING, revision=revision, precision=precision
        )
        self._tokenizer, config = self._loaded.tokenizer, self._loaded.model.generation_config
        if not self._tokenizer.chat_template:
            raise SettingError(_SETTING, f"{name} has no chat template. Name a chat model.")
        ends = (
            config.eos_token_id if isinstance(config.eos_token_id, list) else [config.eos_token_id]
        )
        self._ends = {*ends, self._tokenizer.eos_token_id}
        self._decoder = PrefixCache(self._loaded.model, logits_to_keep=1)
        self._lock = Lock()

    @torch.inference_mode()
    def __call__(self, request: Request) -> Reply:
        with self._lock:
            prompt = self._prompt_ids(request)
            if len(prompt) + request.max_tokens > self._loaded.max_tokens:
                return Reply("", 0, [], fault="the prompt is longer than the model reads")
            logits, cache = self._decoder.begin(prompt)
            logits = logits[0, -1]
            values, tokens = logits.log_softmax(-1).topk(min(_FIRST_TOKENS, len(logits)))
            first = zip(map(self._tokenizer.decode, tokens.tolist()), values.tolist(), strict=True)
            chance, written = torch.Generator().manual_seed(request.seed), list[int]()
            while (token := _drawn(logits, request.temperature, chance)) not in self._ends:
                written.append(token)
                if len(written) == request.max_tokens:
                    break
                logits = self._decoder.go_on([[token]], cache)[0, -1]
            text = self._tokenizer.decode(written, skip_special_tokens=True)
            scores = list(first) if request.scores else []
            cut_off = len(written) == request.max_tokens
            return Reply(text, len(prompt) + len(written), scores, cut_off=cut_off)

    def _prompt_ids(self, request: Request) -> list[int]:
        turns = request.turns
        for turn in turns:
            for control in self._tokenizer.all_special_tokens:
                turn["content"] = turn["content"].replace(control, " ".join(control))
        shown = self._tokenizer.apply_chat_template(
            turns, add_generation_prompt=True, tokenize=False
        )
        return list(self._tokenizer(shown, add_special_tokens=False, verbose=False)["input_ids"])


def _drawn(logits: torch.Tensor, temperature: float, chance: torch.Generator) -> int:
    """The next token: the likeliest at a temperature of 0, and else a random draw."""
    if not temperature:
        return int(logits.argmax())
    return int((logits / temperature).softmax(-1).multinomial(1, generator=chance))
