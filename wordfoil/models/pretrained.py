"""Loading any Hugging Face model: safely, quietly, and from the cache where it can be."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from wordfoil.models.victim import Precision

Kind: TypeAlias = Literal["classifier", "masked-lm", "causal-lm", "encoder"]

_CLASSES: dict[Kind, str] = {
    "classifier": "AutoModelForSequenceClassification",
    "masked-lm": "AutoModelForMaskedLM",
    "causal-lm": "AutoModelForCausalLM",
    "encoder": "AutoModel",
}


@dataclass(frozen=True)
class Pretrained:
    name: str
    revision: str | None
    tokenizer: Any
    model: Any
    max_tokens: int


def load_pretrained(
    name: str,
    kind: Kind,
    *,
    setting: str,
    revision: str | None = None,
    precision: Precision = "fp32",
) -> Pretrained:
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(name, revision=revision)
    model = getattr(transformers, _CLASSES[kind]).from_pretrained(
        name, revision=revision, use_safetensors=True
    )
    commit = getattr(model.config, "_commit_hash", None)
    return Pretrained(name, commit, tokenizer, model.eval(), min(tokenizer.model_max_length, 512))
