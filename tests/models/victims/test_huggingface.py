import csv

import numpy as np
import pytest
import torch
import transformers

from tests.models.fixtures import should_be_fast
from wordfoil.models.runtime import device, linear
from wordfoil.models.runtime.architectures import FAMILY
from wordfoil.models.runtime.fast_pass import FastPass
from wordfoil.models.victims import huggingface
from wordfoil.models.victims.loading import as_victim
from wordfoil.models.victims.victim import DEFAULT_VICTIM, as_input
from wordfoil.text import Edit, Text

INPUTS = [
    "a good film .",
    ("the plot is dull", "a fine film"),
    "dull",
    "the plot is warm",
    "the films , the plots and zebras",
    ("good", "the plot is dull , and fine"),
]
SENTENCES = [
    "A warm and funny film.",
    "It drags, and the jokes rarely land.",
    "Not bad, not good.",
    "The cast is fine, though the plot goes nowhere in particular.",
    "It is a film.",
]


def stock_logits(folder, inputs):
    """Straight from transformers, one input at a time."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder).eval()
    sides = [[shown] if isinstance(shown, str) else shown for shown in inputs]
    with torch.no_grad():
        return torch.cat([model(**tokenizer(*s, return_tensors="pt")).logits for s in sides])


@pytest.mark.parametrize("kind", [*FAMILY, "electra", "albert", "gpt2", "bart"])
def test_every_architecture_scores_as_transformers_does(tiny_model, kind):
    folder = tiny_model(kind, num_labels=3)
    victim = as_victim(folder)
    expected = stock_logits(folder, INPUTS).softmax(-1).numpy()
    assert victim.probabilities(INPUTS) == pytest.approx(expected, abs=1e-5)
    assert isinstance(victim._logits, FastPass) == (kind in FAMILY)
    for precision in ("bf16", "int8"):
        assert victim.reduced(precision).probabilities(INPUTS) == pytest.approx(expected, abs=0.05)
    # Twins leave the victim as it was.
    assert victim.probabilities(INPUTS) == pytest.approx(expected, abs=1e-5)
    assert victim.probabilities(["", "good " * 500, "[SEP] a", "a a"]).sum(1) == pytest.approx(1)


@pytest.mark.parametrize(
    "options",
    [
        {"classifier_pooling": "mean"},
        {"classifier_pooling": "cls", "num_hidden_layers": 4},  # its last layer is a local one
        {"classifier_pooling": "mean", "attention_bias": True, "mlp_bias": True, "norm_bias": True},
    ],
)
def test_modernbert_scores_as_transformers_does_at_any_length(tiny_model, monkeypatch, options):
    folder = tiny_model("modernbert", num_labels=3, **options)
    inputs = [
        *INPUTS,
        *(" ".join(["a", "dull", "plot"][n % 3] for n in range(k)) for k in (2, 3, 38)),
    ]
    expected = pytest.approx(stock_logits(folder, inputs).softmax(-1).numpy(), abs=1e-5)
    victim = as_victim(folder)
    assert isinstance(victim._logits, FastPass) and victim.probabilities(inputs) == expected
    monkeypatch.setattr(device, "gpu", lambda: torch.device("cpu"))  # which pads its batches
    assert as_victim(folder).probabilities(inputs) == expected


def test_a_pair_keeps_its_segments(tiny_model):
    [encoded] = as_victim(tiny_model())._reader.encode([("a film", "good")])
    assert encoded["token_type_ids"] == [0, 0, 0, 0, 1, 1]


def test_a_model_that_the_fast_pass_would_misread_keeps_its_own(tiny_model):
    folder = tiny_model("bert", is_decoder=True)
    victim = as_victim(folder)
    assert not isinstance(victim._logits, FastPass)
    expected = stock_logits(folder, INPUTS).softmax(-1).numpy()
    assert victim.probabilities(INPUTS) == pytest.approx(expected, abs=1e-5)


def test_a_machine_without_onednn_gets_the_same_scores(tiny_model, monkeypatch):
    folder = tiny_model()
    expected = as_victim(folder).probabilities(INPUTS)
    for module in (linear, huggingface):
        monkeypatch.setattr(module, "supported", lambda precision: False)
    victim = as_victim(folder)
    assert victim.reduced("int8") is victim
    assert victim.probabilities(INPUTS) == pytest.approx(expected, abs=1e-5)


def test_a_single_logit_is_the_second_of_two_classes(tiny_model):
    folder = tiny_model(id2label={0: "Toxic"})
    victim = as_victim(folder)
    assert victim.labels == ("not toxic", "toxic")
    toxic = stock_logits(folder, INPUTS).sigmoid().numpy()
    assert victim.probabilities(INPUTS) == pytest.approx(np.hstack([1 - toxic, toxic]), abs=1e-5)
    assert sorted(victim.likely_salient(Text("a good film"))) == [0, 1, 2]


@pytest.mark.parametrize(("kind", "words"), [("bert", 38), ("roberta", 36), ("gpt2", 40)])
def test_the_model_sets_the_length_when_the_tokenizer_does_not(tiny_model, kind, words):
    victim = as_victim(tiny_model(kind))
    text = Text("good " * 100)
    assert victim.readable_words(text) == words
    edits = [[], [Edit(words, "dull")], [Edit(words - 1, "dull")]]
    same, unread, read = (victim.probabilities([as_input(text, e)]) for e in edits)
    assert np.array_equal(same, unread)
    assert not np.array_equal(same, read)
    assert sorted(victim.likely_salient(text)) == list(range(words))


@pytest.mark.parametrize("offsets", [True, False])
def test_a_context_takes_room_from_the_text(tiny_model, monkeypatch, offsets):
    victim = as_victim(tiny_model())
    if not offsets:
        monkeypatch.setattr(type(victim._reader._tokenizer), "is_fast", False)
        assert victim.likely_salient(Text("a film")) is None
    assert victim.readable_words(Text("good, " * 50, "the plot is dull and fine .")) == 15
    assert victim.readable_words(Text("a good film", "dull " * 100)) == 3


def test_the_default_victim_is_the_published_model(real_victim):
    assert real_victim.labels == ("negative", "positive")
    assert len(real_victim.revision) == 40
    expected = stock_logits(DEFAULT_VICTIM, SENTENCES).softmax(-1).numpy()
    assert real_victim.probabilities(SENTENCES) == pytest.approx(expected, abs=1e-5)
    assert isinstance(real_victim._logits, FastPass)


@pytest.mark.parametrize(("precision", "error"), [("fp32", 0), ("bf16", 0.1), ("int8", 0.5)])
def test_scores_are_near_full_precision_and_ignore_their_batch(real_victim, precision, error):
    twin = real_victim.reduced(precision)
    if precision != "fp32" and twin is real_victim:
        assert not should_be_fast(precision)
        pytest.skip(f"this processor has no {precision}")
    assert twin is real_victim.reduced(precision)
    together = np.log(twin.probabilities([*SENTENCES, "so long " * 300])[:-1])
    alone = np.log(np.vstack([twin.probabilities([text]) for text in SENTENCES]))
    assert together == pytest.approx(alone, abs=max(error / 5, 1e-4))
    change = abs(together - np.log(real_victim.probabilities(SENTENCES))).max()
    assert error / 1000 <= change <= max(error, 1e-4)


def test_odd_texts_get_a_verdict(real_victim):
    assert real_victim.probabilities([]).shape == (0, 2)
    odd = ["", " ", "?!", "cut \ud83c", "\0", "x" * 100_000, ("", "")]
    assert real_victim.probabilities(odd).sum(1) == pytest.approx(1)
    assert real_victim.likely_salient(Text("?!")) == []
    assert real_victim.readable_words(Text("")) == 0
    assert real_victim.readable_words(Text("good " * 20_000)) == 510


def test_the_gradient_follows_the_edits(real_victim):
    text = Text("🎬 The film that we saw on the Tuesday was long.")
    assert real_victim.likely_salient(text, [Edit(2, ""), Edit(9, "dreadful")])[0] == 9
    with torch.inference_mode():
        assert real_victim.likely_salient(text, [Edit(1, "masterpiece")])[0] == 1


def test_the_gradient_finds_the_words_that_occlusion_finds(real_victim, shared_data):
    path = shared_data / "mozes2021" / "collected_adversarial_examples.csv"
    with path.open(encoding="utf-8", newline="") as file:
        reviews = {row["text"] for row in csv.DictReader(file) if row["id"].endswith("_orig")}
    found = 0
    for text in map(Text, sorted(reviews, key=lambda review: (len(review), review))[:3]):
        hidden = [text.apply([Edit(i, "[UNK]")]) for i in range(len(text.words))]
        original, *rest = real_victim.probabilities([text.original, *hidden])[:, 1]
        most_salient = np.argsort(-abs(np.array(rest) - original))[:5]
        first_quarter = real_victim.likely_salient(text)[: len(hidden) // 4]
        found += len(set(most_salient) & set(first_quarter))
    # Chance would find 4 of the 15.
    assert found >= 9
