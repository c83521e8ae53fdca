"""The CPU stands in for a GPU here, so these tests cannot show that CUDA or MPS works."""

import pytest
import torch

from wordfoil.errors import WordfoilError
from wordfoil.models.helpers.fluency import LanguageModel
from wordfoil.models.helpers.masked_lm import Gap, MaskedLM
from wordfoil.models.helpers.similarity import load_similarity
from wordfoil.models.runtime import device
from wordfoil.models.victims.loading import as_victim
from wordfoil.text import Text

TEXTS = ["a good film", "the dull plot", "warm and fine", "a fine plot", "dull"]


@pytest.fixture
def small_gpu(monkeypatch):
    """From this call on there is a GPU with room for two texts. Returns the batches' sizes."""
    sizes = []
    embed = torch.nn.Embedding.forward

    def limited(layer, ids):
        sizes.append(len(ids))
        if len(ids) > 2:
            raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB")
        return embed(layer, ids)

    def plug_in():
        monkeypatch.setattr(device, "gpu", lambda: torch.device("cpu"))
        monkeypatch.setattr(torch.nn.Embedding, "forward", limited)
        return sizes

    return plug_in


@pytest.mark.parametrize(
    ("cuda", "mps", "variable", "expected"),
    [(1, 1, "", "cuda"), (0, 1, "", "mps"), (0, 0, "", "None"), (1, 1, "CPU", "None")],
)
def test_a_gpu_is_used_unless_it_is_switched_off(monkeypatch, cuda, mps, variable, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    monkeypatch.setenv("WORDFOIL_DEVICE", variable)
    assert str(device.gpu()) == expected


def test_the_deciding_victim_stays_exact_and_its_twin_is_halved(tiny_model, small_gpu):
    folder = tiny_model()
    on_cpu = as_victim(folder)
    expected, order = on_cpu.probabilities(TEXTS), on_cpu.likely_salient(Text(TEXTS[0]))
    sizes = small_gpu()
    victim = as_victim(folder)
    twin = victim.reduced("int8")
    assert twin is victim.reduced("bf16")
    assert 1e-6 < abs(twin.probabilities(TEXTS) - expected).max() < 0.01
    assert max(sizes) == len(TEXTS)  # texts of every length in one batch
    assert victim.probabilities(TEXTS) == pytest.approx(expected, abs=1e-6)
    assert victim.likely_salient(Text(TEXTS[0])) == order


def test_helper_models_give_the_same_answers(tiny_model, small_gpu):
    masked, causal = tiny_model("bert", "MaskedLM"), tiny_model("gpt2", "CausalLM")
    gaps = tuple(Gap(f"{text} ", "film", " .") for text in TEXTS)

    def answers():
        similar = load_similarity(str(masked)).scores([("a film", text) for text in TEXTS])
        fluent = LanguageModel(str(causal)).log_probabilities(TEXTS)
        filled = MaskedLM(str(masked)).fill(gaps, 20, 20)
        return similar + fluent, [words[0] for words in filled]

    numbers, words = answers()
    small_gpu()
    assert answers() == (pytest.approx(numbers, abs=1e-4), words)


def test_one_text_that_does_not_fit_is_a_clear_error_and_other_errors_pass():
    def fail(message):
        raise RuntimeError(message)

    with pytest.raises(WordfoilError, match="WORDFOIL_DEVICE=cpu"):
        device.halving(lambda batch: fail("MPS backend out of memory"), [1, 2, 3])
    with pytest.raises(RuntimeError, match="shapes differ"):
        device.halving(lambda batch: fail("shapes differ"), [1, 2, 3])
