"""Neither a victim's own noise nor a tie counts as a successful attack."""

import random

import numpy as np
import pytest
import transformers
from hypothesis import given
from hypothesis import strategies as st

import wordfoil
from tests.crowd import tiny
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.verdicts import is_flip, sole_class
from wordfoil.study.storage.tables import Example

NOISY = "answers one text differently each time"
TEXTS = ["A good film", "A bad plot", "The cast is fine"]


def jittered(spread):
    dice = np.random.default_rng(0)

    def victim(texts):
        positive = (0.65 + dice.normal(0, spread, len(texts))).clip(0, 1)
        return np.column_stack([1 - positive, positive])

    return victim


@pytest.mark.parametrize(
    "call",
    [
        lambda victim: wordfoil.attack(TEXTS[0], victim, attack="deepwordbug"),
        lambda victim: wordfoil.attack_many(TEXTS, victim, "deepwordbug", progress=False),
        lambda victim: wordfoil.saliency(TEXTS[0], victim),
    ],
)
def test_noise_stops_each_python_function(call):
    with pytest.raises(WordfoilError, match=NOISY):
        call(jittered(0.12))


def test_rounding_that_differs_between_calls_is_no_noise():
    assert wordfoil.attack(TEXTS[0], jittered(1e-3), attack="deepwordbug").outcome == "failure"


def test_the_check_asks_about_no_new_text_and_costs_no_query():
    tiny.seen.clear()
    result = wordfoil.attack(TEXTS[0], tiny.victim, attack="deepwordbug", budget=5)
    assert len(tiny.seen) > len(set(tiny.seen)) == result.queries == 5
    assert {text for text in tiny.seen if tiny.seen.count(text) > 1} == {TEXTS[0], result.text}


def test_a_victim_that_only_seldom_samples_another_class_is_never_fooled_by_that():
    dice = random.Random(0)

    def sampling(texts):
        return [[1, 0] if dice.random() < 0.03 else [0, 1] for _ in texts]

    outcomes = []
    with pytest.raises(WordfoilError, match=NOISY):
        for _ in range(50):
            outcomes.append(wordfoil.attack(TEXTS[2], sampling, attack="deepwordbug").outcome)
    assert "success" not in outcomes


def test_real_dropout_is_stopped_in_a_pipeline_and_in_a_function(tiny_model):
    folder = str(tiny_model(hidden_dropout_prob=0.5))
    pipeline = transformers.pipeline("text-classification", folder, top_k=None)
    pipeline.model.train()
    for victim in (pipeline, lambda texts: pipeline(texts)):
        with pytest.raises(WordfoilError, match=r"differently each time.*eval\(\)"):
            wordfoil.attack("a good film", victim, attack="deepwordbug")


def test_init_and_attack_stop_and_store_nothing(request, sqlite_lab, tmp_path, monkeypatch):
    run, study = request.getfixturevalue("wordfoil"), sqlite_lab()
    monkeypatch.setattr(tiny, "victim", jittered(0.12))
    assert NOISY in run("attack", study.folder, "--attack=deepwordbug", exit_code=2).output
    assert study.rows(Example) == []

    (texts := tmp_path / "texts.csv").write_text("text,label\nA good film,1\nA bad plot,0\n")
    init = ("init", tmp_path / "new", "--texts", texts, "--victim", tiny.NAME)
    assert NOISY in run(*init, exit_code=2).output
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("order", [1, -1])
def test_a_tie_is_no_flip_in_either_order_of_the_classes(order):
    def victim(texts):
        return [row[::order] for row in tiny.victim(texts)]

    victim.labels = tiny.victim.labels[::order]
    found = wordfoil.attack_many([*TEXTS[:2], "A film"], victim, "deepwordbug", progress=False)
    assert list(found["outcome"]) == ["failure", "failure", "skipped"]


@given(st.lists(st.integers(1, 3), min_size=2, max_size=5), st.data())
def test_a_verdict_needs_a_lead_wherever_the_classes_stand(weights, data):
    row = [weight / sum(weights) for weight in weights]
    label, target, *_ = data.draw(st.permutations(range(len(row))))

    def leads(index):
        return weights[index] > max(weights[:index] + weights[index + 1 :])

    assert (sole_class(row) == label) == leads(label)
    assert is_flip(row, label) == (max(weights) > weights[label])
    assert is_flip(row, label, target) == leads(target)
