"""Loading any Hugging Face model: safely, quietly, and from the cache where it can be."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from wordfoil.errors import SettingError
from wordfoil.models.runtime import device
from wordfoil.models.runtime.hub import is_pickled, model_folder, other_library_in
from wordfoil.models.victims.victim import Precision

Kind: TypeAlias = Literal["classifier", "masked-lm", "causal-lm", "encoder"]

_KINDS: dict[Kind, tuple[str, str]] = {
    "classifier": ("AutoModelForSequenceClassification", "text classifier"),
    "masked-lm": ("AutoModelForMaskedLM", "masked language model"),
    "causal-lm": ("AutoModelForCausalLM", "left-to-right language model"),
    "encoder": ("AutoModel", "text encoder"),
}
# Their heads have a sequence classifier's names and shapes, so their weights would load.
_LOOK_ALIKES = ("ForTokenClassification", "ForMultipleChoice")
_USUAL_TOKENS = 512
#: Before this, a crafted file could break out of the weights-only loader (CVE-2026-24747).
_SAFE_TORCH = "2.10"


@dataclass(frozen=True)
class Pretrained:
    """A loaded Hugging Face model with its tokenizer."""

    name: str
    #: The commit, or the hash of a folder's weights.
    revision: str
    tokenizer: Any
    model: Any
    #: The longest input, special tokens included.
    max_tokens: int


def load_pretrained(
    name: str,
    kind: Kind,
    *,
    setting: str,
    revision: str | None = None,
    precision: Precision | None = "fp32",
) -> Pretrained:
    """Load a Hugging Face model for inference, without running any code that comes with it.

    ``setting`` is the key that errors name. On a GPU, any ``precision`` below fp32 means half
    precision. With None the model stays as transformers loaded it.
    """
    folder, revision = model_folder(name, revision, setting)

    import torch
    import transformers

    from wordfoil.models.runtime.linear import accelerated, free_copied_weights

    if is_pickled(folder) and torch.__version__ < _SAFE_TORCH:
        raise SettingError(
            setting,
            f"{name} has only pytorch_model.bin, which is safe to read from torch {_SAFE_TORCH} "
            f"on. Run: pip install 'torch>={_SAFE_TORCH}'",
        )
    auto_class, noun = _KINDS[kind]
    safely = {"local_files_only": True, "trust_remote_code": False}
    try:
        with quiet():
            model, report = getattr(transformers, auto_class).from_pretrained(
                folder,
                use_safetensors=not is_pickled(folder),
                weights_only=True,
                dtype=torch.float32,
                output_loading_info=True,
                **safely,
            )
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **safely)
    except Exception as error:  # A bad file surfaces as almost any type.
        raise SettingError(setting, f"cannot load {name} as a {noun}: {_reason(error)}") from error
    untrained = [key for key in report["missing_keys"] if kind != "encoder" or "pooler" not in key]
    saved_as = (model.config.architectures or ["bare model"])[0]
    cure = f"Name a model that was trained as a {noun}."
    if untrained or (kind == "classifier" and saved_as.endswith(_LOOK_ALIKES)):
        raise SettingError(
            setting,
            f"{name} is not a trained {noun} (it was saved as a {saved_as}), so its "
            f"answers would be random. {other_library_in(name, folder) or cure}",
        )
    model.eval().requires_grad_(False)
    # Words are read from the start, so that the unread ones are the last.
    tokenizer.truncation_side = "right"
    if precision and (gpu := device.gpu()):
        model = device.placed(model, gpu, half=precision != "fp32")
    elif precision:
        model = accelerated(model, precision)
        free_copied_weights(model, precision)
    return Pretrained(name, revision, tokenizer, model, token_limit(tokenizer, model))


def _reason(error: Exception) -> str:
    if "trust_remote_code" in str(error):
        return (
            "it needs code of its own, which wordfoil never runs. If you trust it, wrap it in a "
            "Python function."
        )
    if "weights only load failed" in str(error).lower():
        return "its pytorch_model.bin holds more than weights, and reading that could run code."
    first_line = (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(". ")
    return f"{first_line}. Check that its files are whole and that it is such a model."


def token_limit(tokenizer: Any, model: Any) -> int:
    """The longest input that the model can read, special tokens included."""
    positions = getattr(model.config, "max_position_embeddings", None) or 0
    table = getattr(getattr(model.base_model, "embeddings", None), "position_embeddings", None)
    if (padding := getattr(table, "padding_idx", None)) is not None:
        # RoBERTa and its kin number positions from just after the padding token.
        positions -= padding + 1
    # A tokenizer without a limit says 1e30, and a model without one says -1 or nothing.
    limits = [int(limit) for limit in (positions, tokenizer.model_max_length) if 0 < limit < 1e9]
    return min(limits, default=_USUAL_TOKENS)


@contextmanager
def quiet() -> Iterator[None]:
    """Hold back the warnings and progress bars of transformers."""
    from transformers.utils import logging

    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity(logging.CRITICAL)
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()
