"""The two architectures, as the training loop sees them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from wordfoil.errors import WordfoilError
from wordfoil.models.runtime.pretrained import load_pretrained
from wordfoil.models.victims.bilstm import MAX_TOKENS, BiLSTM, save_bilstm
from wordfoil.models.victims.tokens import Encoded


@dataclass(frozen=True, kw_only=True)
class Learner:
    """A network to train, with its tokenizer and the means to run and save it."""

    network: nn.Module
    tokenizer: Any
    max_tokens: int
    logits: Callable[[list[Encoded]], Tensor]
    #: Writes all but the tokenizer.
    save: Callable[[Path], None]
    base_revision: str | None = None
    weight_decay: float = 0.0
    #: The learning rate at the end, as a share of that at the start.
    final_rate: float = 1.0


def bilstm(base: str, labels: Sequence[str]) -> Learner:
    """An untrained BiLSTM that reads the word pieces of ``base``."""
    tokenizer = _word_pieces(base)
    network = BiLSTM(len(tokenizer), len(labels))
    return Learner(
        network=network,
        tokenizer=tokenizer,
        max_tokens=MAX_TOKENS,
        logits=network,
        save=partial(save_bilstm, network, labels),
    )


def transformer(base: str, labels: Sequence[str]) -> Learner:
    """The encoder of ``base`` under a new, untrained head."""
    loaded = load_pretrained(base, "encoder", setting="--base", precision=None)
    tokenizer, config = loaded.tokenizer, loaded.model.config
    if tokenizer.pad_token is None:
        # GPT-2 and its kin have none. Any token will do, since padding is masked.
        tokenizer.pad_token = tokenizer.eos_token or tokenizer.convert_ids_to_tokens(0)
    config.pad_token_id = tokenizer.pad_token_id
    config.id2label = dict(enumerate(labels))
    config.label2id = {label: index for index, label in enumerate(labels)}
    config.problem_type = "single_label_classification"
    try:
        network = AutoModelForSequenceClassification.from_config(config, trust_remote_code=False)
    except ValueError as error:
        raise WordfoilError(
            f"--base: transformers cannot make a text classifier of {base}. Name a text encoder."
        ) from error
    # Some classifiers do without the encoder's pooler.
    weights = loaded.model.state_dict()
    network.base_model.load_state_dict({k: weights[k] for k in network.base_model.state_dict()})

    def logits(rows: list[Encoded]) -> Tensor:
        return network(**tokenizer.pad(rows, return_tensors="pt").to(network.device)).logits

    return Learner(
        network=network,
        tokenizer=tokenizer,
        max_tokens=loaded.max_tokens,
        logits=logits,
        save=network.save_pretrained,
        base_revision=loaded.revision,
        weight_decay=0.01,
        final_rate=0.0,
    )


LEARNERS = {"bilstm": bilstm, "transformer": transformer}


def _word_pieces(base: str) -> Any:
    """The tokenizer of ``base``. The model's weights are not downloaded."""
    for cached in (True, False):
        with suppress(Exception):  # Each HTTP library that the Hub's client has used has its own.
            found = AutoTokenizer.from_pretrained(
                base, local_files_only=cached, trust_remote_code=False
            )
            if found.is_fast and len(found) > len(found.all_special_tokens):
                found.truncation_side = "right"
                return found
    raise WordfoilError(
        f"--base: cannot load the word pieces of {base}. Check the spelling and the connection, "
        "or name a folder that holds a tokenizer.json."
    )
