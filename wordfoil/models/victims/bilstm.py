"""BODEGA's BiLSTM (Przybyła et al.): the network, its folder, and the victim."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer

from wordfoil.errors import SettingError
from wordfoil.models.runtime.pretrained import quiet
from wordfoil.models.victims.tokens import Encoded, Reader
from wordfoil.models.victims.victim import Input, Probabilities, Victim
from wordfoil.text import Text

MAX_TOKENS = 512
_KIND = "wordfoil-bilstm"
_CONFIG = "config.json"
_WEIGHTS = "model.safetensors"
_BATCH = 64


class BiLSTM(nn.Module):
    """The network: embeddings, an LSTM each way, and a linear layer on both final states."""

    def __init__(self, pieces: int, classes: int, embedding: int = 32, hidden: int = 128) -> None:
        super().__init__()
        self.embeddings = nn.Embedding(pieces, embedding)
        # Two layers in place of a bidirectional one: each then reads the padding last, so it can
        # be ignored without packed sequences, which are several times slower on a CPU.
        self.forwards = nn.LSTM(embedding, hidden)
        self.backwards = nn.LSTM(embedding, hidden)
        self.output = nn.Linear(2 * hidden, classes)

    def forward(self, encoded: Sequence[Encoded]) -> Tensor:
        rows = [torch.from_numpy(np.array(row["input_ids"], np.int64)) for row in encoded]
        ends = torch.tensor([len(row) - 1 for row in rows])
        finals = []
        for layer, read in ((self.forwards, rows), (self.backwards, [r.flip(0) for r in rows])):
            states, _ = layer(self.embeddings(pad_sequence(read).to(self.output.weight.device)))
            finals.append(states[ends, torch.arange(len(rows))])
        return self.output(torch.cat(finals, 1))


class BiLSTMVictim(Victim):
    """A BiLSTM from ``wordfoil train`` as a victim. Padding never affects a text's score."""

    may_vary = False

    def __init__(self, name: str, folder: Path, revision: str) -> None:
        self.name, self.revision = name, revision
        try:
            described = json.loads((folder / _CONFIG).read_bytes())
            self.labels = tuple(map(str, described["labels"]))
            self._network = BiLSTM(classes=len(self.labels), **described["sizes"]).eval()
            self._network.load_state_dict(load_file(folder / _WEIGHTS))
            with quiet():  # transformers takes any large vocabulary here for a faulty Mistral's
                tokenizer = AutoTokenizer.from_pretrained(
                    folder, local_files_only=True, trust_remote_code=False
                )
        except Exception as error:  # A bad file surfaces as almost any type.
            raise SettingError(
                "victim.name",
                f"the BiLSTM in {name} is damaged or incomplete "
                f"({type(error).__name__}). Copy its whole folder again, or train it again.",
            ) from error
        self._reader = Reader(tokenizer, MAX_TOKENS)
        self.unknown_token = self._reader.unknown_token

    @torch.inference_mode()
    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        encoded = self._reader.encode(inputs)
        order = sorted(range(len(encoded)), key=lambda index: len(encoded[index]["input_ids"]))
        rows = np.empty((len(encoded), len(self.labels)))
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            rows[batch] = self._network([encoded[i] for i in batch]).double().softmax(-1).numpy()
        return rows

    def readable_words(self, text: Text) -> int:
        return self._reader.readable_words(text)


def save_bilstm(network: BiLSTM, labels: Sequence[str], folder: Path) -> None:
    """Write the network's weights and configuration to the folder, without the tokenizer."""
    pieces, embedding = network.embeddings.weight.shape
    sizes = {"pieces": pieces, "embedding": embedding, "hidden": network.forwards.hidden_size}
    config = {"kind": _KIND, "labels": labels, "sizes": sizes}
    (folder / _CONFIG).write_text(json.dumps(config, indent=1))
    save_file(network.state_dict(), folder / _WEIGHTS)


def is_bilstm(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / _CONFIG).read_bytes())["kind"] == _KIND)
    except (OSError, ValueError, LookupError, TypeError):
        return False
