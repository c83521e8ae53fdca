"""Decoders that reuse the start of a text, against transformers' own whole passes."""

import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
import transformers

import wordfoil
from tests.models.fixtures import WORDS
from wordfoil.models.chat.local import LocalChat
from wordfoil.models.chat.messages import Request
from wordfoil.models.runtime import prefix_cache
from wordfoil.models.runtime.prefix_cache import PrefixCache
from wordfoil.models.victims.loading import as_victim

LONG = random.Random(0).choices(WORDS[:10], k=36)
TEXT = " ".join(LONG)
VARIANTS = [" ".join([*LONG[:at], ",", *LONG[at + 1 :]]) for at in range(len(LONG))]
#: It scales its positions in one way up to 20 tokens, and in another beyond.
PHI = {
    "original_max_position_embeddings": 20,
    "pad_token_id": 1,
    "eos_token_id": 2,
    "rope_parameters": {
        "rope_type": "longrope",
        "rope_theta": 100.0,
        "short_factor": [1.0] * 16,
        "long_factor": [3.0] * 16,
    },
}


@pytest.fixture
def tokens_run(monkeypatch):
    """The number of tokens in each pass of a decoder."""
    counts, go_on = [], PrefixCache.go_on

    def counted(decoder, rows, cache):
        counts.append(sum(map(len, rows)))
        return go_on(decoder, rows, cache)

    monkeypatch.setattr(PrefixCache, "go_on", counted)
    return counts


def stock(folder, inputs):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder).eval()
    cut = {"truncation": True, "max_length": 40, "return_tensors": "pt"}
    sides = [[shown] if isinstance(shown, str) else shown for shown in inputs]
    with torch.no_grad():
        logits = torch.cat([model(**tokenizer(*side, **cut)).logits for side in sides])
    return pytest.approx(logits.softmax(-1).numpy(), abs=2e-5)


@pytest.mark.parametrize(
    ("kind", "options", "side"),
    [
        ("gpt2", {}, "right"),
        ("llama", {"pad_token_id": 1}, "left"),
        ("llama", {"pad_token_id": 2}, "right"),  # every text ends in padding, as is common
        ("mistral", {"sliding_window": 5}, "left"),
        ("phi3", PHI, "left"),
    ],
)
def test_a_classifier_answers_as_transformers_does(tiny_model, tokens_run, kind, options, side):
    folder = tiny_model(kind, num_labels=3, **options)
    transformers.AutoTokenizer.from_pretrained(folder, padding_side=side).save_pretrained(folder)
    inputs = [
        *(TEXT, *VARIANTS[::3], TEXT, " ".join(LONG[:12]), " ".join(LONG[:11]), "dull"),
        *(f"{TEXT} {TEXT}", f"{VARIANTS[30]} {TEXT}", " ".join(LONG[:9]) + " [SEP] [SEP]"),
        *((" ".join(LONG[:9]), half) for half in ("a good film", "a dull film", TEXT)),
    ]
    victim, expected = as_victim(folder), stock(folder, inputs)
    tokens_run.clear()
    assert np.vstack([victim.probabilities([shown]) for shown in inputs]) == expected
    assert 0 < sum(tokens_run) < sum(len(row["input_ids"]) for row in victim._reader.encode(inputs))
    victim = as_victim(folder)
    victim.probabilities([VARIANTS[20], VARIANTS[10]])
    assert victim.probabilities(inputs) == expected  # in batches, from different starts


def test_a_decoder_that_looks_ahead_keeps_whole_passes(tiny_model, tokens_run):
    folder = tiny_model("llama", is_causal=False)
    victim = as_victim(folder)
    tokens_run.clear()
    inputs = [TEXT, VARIANTS[30]]
    assert np.vstack([victim.probabilities([shown]) for shown in inputs]) == stock(folder, inputs)
    assert not tokens_run


def test_exact_saliency_runs_little_more_than_half_the_tokens(tiny_model, tokens_run):
    victim = as_victim(tiny_model("llama"))
    tokens_run.clear()
    victim.probabilities([TEXT])
    assert tokens_run == [38]
    victim.probabilities([TEXT])  # as whoever times the victim does
    assert tokens_run == [38, 38]
    tokens_run.clear()
    wordfoil.saliency(TEXT, victim, exact=True)
    assert sum(tokens_run) < 0.75 * 38 * 36


def test_threads_share_a_small_memory_in_which_the_original_stays(
    tiny_model, tokens_run, monkeypatch
):
    folder = tiny_model("gpt2")
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder).eval()
    monkeypatch.setattr(prefix_cache, "_MOST_BYTES", room := 3 * 30 * (2 * 2 * 64 * 4))
    original = random.Random(0).choices(range(4, 17), k=30)
    places = random.Random(1).sample(range(4, 30), 26)
    rows = [[*original[:at], 3, *original[at + 1 :]] for at in places]
    decoder = PrefixCache(model.requires_grad_(False))
    for row in original, *rows:
        decoder.classify([row])
    assert tokens_run == [30, *(30 - at for at in places)]
    with ThreadPoolExecutor(6) as threads:
        found = torch.cat(list(threads.map(lambda row: decoder.classify([row]), rows * 3)))
    expected = torch.cat([model(torch.tensor([row])).logits for row in rows] * 3)
    assert torch.allclose(found, expected, atol=1e-4)
    held = [part for text in decoder._texts for layer in text.layers for part in layer]
    assert sum(part.untyped_storage().nbytes() for part in held) == room


@pytest.mark.parametrize(
    ("kind", "options", "reuses"),
    [
        ("gpt2", {}, True),
        ("mistral", {"sliding_window": 5}, True),
        ("lfm2", {"layer_types": ["conv", "full_attention"], "num_key_value_heads": 1}, False),
    ],
)
def test_a_chat_model_replies_as_transformers_does(tiny_model, tokens_run, kind, options, reuses):
    folder = tiny_model(kind, "CausalLM", **options)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    tokenizer.chat_template = "{{ messages[0].content }} ."
    tokenizer.save_pretrained(folder)
    chat = LocalChat(str(folder), None, "fp32")
    model = transformers.AutoModelForCausalLM.from_pretrained(folder).eval()
    for words in LONG[:20], ["dull"] * 9, [*LONG[:15], ",", *LONG[16:20]]:
        tokens_run.clear()
        reply = chat(Request((("user", prompt := " ".join(words)),), 6, scores=True))
        ids = tokenizer(f"{prompt} .", add_special_tokens=False, return_tensors="pt").input_ids
        with torch.no_grad():
            expected = model(ids).logits[0, -1].log_softmax(-1).sort(descending=True).values
            written = model.generate(ids, max_new_tokens=6, do_sample=False)[0, ids.shape[1] :]
        assert [value for _, value in reply.first_tokens] == pytest.approx(expected, abs=1e-4)
        assert reply.text == tokenizer.decode(written[written != 2], skip_special_tokens=True)
    assert tokens_run[0] == (6 if reuses else 21)
