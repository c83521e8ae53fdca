"""Training on a study's examples."""

import pytest

from tests.models.training.conftest import record, sentences, write
from tests.report.builder import building
from wordfoil.models.victims.loading import as_victim
from wordfoil.study.questions import meaning

LABELS = ("bad", "great")
KEPT, CHANGED = {"meaning": [meaning.KEPT] * 3}, {"meaning": [meaning.CHANGED] * 3}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """Four successes that count: a person's and two of beam's three are valid."""
    folder = tmp_path_factory.mktemp("rated") / "study"
    with building(folder, "rating.ratings_per_text=3", labels=LABELS) as b:
        texts = [b.text(f"text number {word}") for word in ("one", "two", "three", "four")]
        flip = [({0: "tale"}, 0.1)]
        b.attempt(b.person(), texts[0], flip, ratings=KEPT)
        b.attempt(b.person(preview=True), texts[1], flip, ratings=KEPT)
        b.attempt(b.person(excluded=True), texts[2], flip, ratings=KEPT)
        for text, ratings in zip(texts, (KEPT, KEPT, CHANGED), strict=False):
            b.example("beam", text, ratings=ratings)
        b.example("beam", texts[3], "failure", ratings=KEPT)
        b.example("bae", texts[2])
    return folder


@pytest.mark.parametrize(
    ("flags", "count"),
    [
        ((), 4),
        (("--valid-only",), 3),
        (("--attacker", "human"), 1),
        (("--attacker", "human", "--attacker", "bae"), 2),
        (("--attacker", "beam", "--valid-only"), 2),
    ],
)
def test_which_examples_are_taken(train, study, tmp_path, flags, count):
    train(tmp_path / "out", "--adversarial", study, *flags, epochs=1)
    assert record(tmp_path / "out")["data"]["adversarial_examples"] == count


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--attacker", "pwws"), "Choose from: bae, beam, human"),
        (("--attacker", "bae", "--valid-only"), "leave out --valid-only"),
        (("--labels", "great,bad"), "in the same order"),
    ],
)
def test_examples_that_cannot_be_had(train, study, tmp_path, flags, message):
    assert message in train(tmp_path / "out", "--adversarial", study, *flags, exit_code=2)


def test_a_study_must_fit_the_texts(train, study, tmp_path):
    rows = [("a film", *row) for row in sentences(8)]
    pairs = write(tmp_path / "pairs.csv", rows, ("context", "text", "label"))
    assert "pairs" in train(tmp_path / "out", "--adversarial", study, texts=pairs, exit_code=2)
    with building(tmp_path / "idle", labels=LABELS) as b:
        b.text()
    assert "Nobody" in train(tmp_path / "out", "--adversarial", tmp_path / "idle", exit_code=2)


def test_the_hardened_twin_resists_and_is_the_next_victim(wordfoil, train, bilstm, texts, tmp_path):
    """The attack hides "dull" behind "warm", a word that the plain victim never saw."""
    with building(tmp_path / "first", labels=LABELS) as b:
        for text, label in sentences(200):
            cue = text.split().index("dull" if label == "bad" else "good")
            swap = {cue: "warm" if label == "bad" else "fine"}
            b.example("beam", b.text(text, LABELS.index(label)), swaps=swap)
    output = train(tmp_path / "hardened", "--adversarial", tmp_path / "first")
    assert "180 texts and 180 adversarial examples; 20 held out" in output
    assert "Left out 20 adversarial examples made from held-out texts" in output

    fresh = sentences(60, seed=1)
    attacked = [text.replace("dull", "warm").replace("good", "fine") for text, _ in fresh]
    truths = [LABELS.index(label) for _, label in fresh]
    plain, hardened = (
        (as_victim(folder).probabilities(attacked).argmax(1) == truths).mean()
        for folder in (bilstm, tmp_path / "hardened")
    )
    assert plain < 0.8 < 0.95 < hardened
    second = ("init", tmp_path / "second", "--texts", texts, "--victim", tmp_path / "hardened")
    assert "accuracy 100.0%" in wordfoil(*second).output
