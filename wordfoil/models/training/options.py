"""How a victim is trained. It needs no torch."""

from dataclasses import dataclass

from wordfoil.languages.language import Language

RECORD_FILE = "training.json"


@dataclass(frozen=True, kw_only=True)
class Options:
    arch: str
    #: The transformer to fine-tune, or the one whose word pieces the BiLSTM reads.
    base: str
    epochs: int
    learning_rate: float
    batch_size: int = 16
    #: The share of each class's texts that is kept for measuring.
    held_out: float = 0.1
    seed: int = 0


ARCHITECTURES = ("bilstm", "transformer")


def default_options(arch: str, language: Language) -> Options:
    """BODEGA's recipes, with DistilBERT in the place of BERT, on a base that knows the language."""
    if arch == "bilstm":
        return Options(arch=arch, base=language.models.word_pieces, epochs=10, learning_rate=1e-3)
    return Options(arch=arch, base=language.models.transformer, epochs=5, learning_rate=5e-5)
