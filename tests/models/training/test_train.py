"""wordfoil train, on small models with real gradients."""

import random
import shutil

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, f1_score

from tests.models.training.conftest import record, sentences, write
from wordfoil.models.training import learners, trainer
from wordfoil.models.training.data import Sample, identity, split
from wordfoil.models.training.loop import _batches
from wordfoil.models.victims.loading import as_victim


@pytest.mark.parametrize("kind", ["bilstm", "bert", "distilbert", "roberta", "gpt2"])
def test_it_learns_three_classes(train, tiny_model, tmp_path, kind):
    texts = write(tmp_path / "three.csv", sentences(240, ("okay", "bad", "great")))
    arch = "bilstm" if kind == "bilstm" else "transformer"
    # Each base has a head for two classes, which must give way.
    base = tiny_model("bert" if kind == "bilstm" else kind)
    output = train(tmp_path / "out", arch=arch, texts=texts, base=base, epochs=6)
    assert "Epoch 6 of 6" in output
    assert "accuracy 100.0%, macro F1 1.000" in output
    assert "shards" not in output
    victim = as_victim(tmp_path / "out")
    assert victim.labels == ("bad", "great", "okay")
    answers = victim.probabilities(["the plot is dull", "a good film", "the film is fine"])
    assert answers.argmax(1).tolist() == [0, 1, 2]


def test_fine_tuning_starts_from_the_base(tiny_model):
    base = tiny_model("bert")
    before = as_victim(base)._model.base_model.state_dict()
    after = learners.transformer(str(base), ["a", "b", "c"]).network.base_model.state_dict()
    assert before.keys() == after.keys()
    assert all(before[key].equal(after[key]) for key in before)


@pytest.mark.parametrize("arch", ["bilstm", "transformer"])
def test_a_pair_is_read_whole(train, tmp_path, arch):
    rows = [(context, "the film", label) for context, label in sentences(200)]
    texts = write(tmp_path / "pairs.csv", rows, ("evidence", "claim", "label"))
    columns = ("--context-column", "evidence", "--text-column", "claim")
    train(tmp_path / "out", *columns, arch=arch, texts=texts, epochs=6)
    pairs = [("the plot is dull", "the film"), ("the plot is good", "the film")]
    assert as_victim(tmp_path / "out").probabilities(pairs).argmax(1).tolist() == [0, 1]


@pytest.mark.parametrize("arch", ["bilstm", "transformer"])
def test_the_seed_decides_the_weights(train, tmp_path, arch):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        train(tmp_path / name, "--seed", seed, arch=arch, epochs=1)
    a, b, c = (as_victim(tmp_path / name).revision for name in "abc")
    assert a == b != c


def test_the_folder_says_how_it_was_made(bilstm, texts):
    made = record(bilstm)
    assert made["revision"] == as_victim(bilstm).revision
    assert made["options"].items() >= {"arch": "bilstm", "epochs": 4, "seed": 0}.items()
    assert (made["data"]["file"], made["data"]["texts"]) == (str(texts), 180)
    assert made["held_out"]["texts"] == 20
    assert made["losses"][-1] < made["losses"][0] / 10
    assert {path.suffix for path in bilstm.iterdir()} == {".json", ".safetensors"}
    assert len({path.stat().st_mode for path in bilstm.iterdir()}) == 1


def test_a_study_notices_that_its_victim_was_retrained(wordfoil, train, bilstm, texts, tmp_path):
    victim = shutil.copytree(bilstm, tmp_path / "victim")
    wordfoil("init", tmp_path / "study", "--texts", texts, "--victim", victim)
    attack = ("attack", tmp_path / "study", "--attack", "deepwordbug", "--limit", 2)
    wordfoil(*attack)
    shutil.rmtree(victim)
    train(victim, "--seed", 1, epochs=1)
    assert "not those that victim.revision records" in wordfoil(*attack, exit_code=2).output


@pytest.mark.parametrize(
    ("written", "flags", "labels", "good"),
    [
        (("10", "9.0"), (), ("9", "10"), "9"),
        (("1", "2"), ("--labels", "No,Yes"), ("No", "Yes"), "Yes"),
        (("neg", "Pos"), (), ("negative", "positive"), "positive"),
        (("NA", "EU"), ("--labels", "NA,EU"), ("NA", "EU"), "EU"),
        (("abuse", "none"), (), ("abuse", "none"), "none"),
        (("-1", "5"), ("--label-map=-1=low,5=high",), ("high", "low"), "high"),
        (("spam", "ham"), ("--labels", "spam,ham"), ("spam", "ham"), "ham"),
    ],
)
def test_labels_become_classes(train, tmp_path, written, flags, labels, good):
    rows = [(text, written[label == "great"]) for text, label in sentences(200)]
    train(tmp_path / "out", *flags, texts=write(tmp_path / "t.csv", rows))
    victim = as_victim(tmp_path / "out")
    assert victim.labels == labels
    assert labels[victim.probabilities(["a good film"]).argmax()] == good


def test_a_spreadsheets_file_teaches_what_the_clean_one_does(train, bilstm, tmp_path):
    rows = "".join(f";{text};{label.title()} \r\n" for text, label in sentences(200))
    path = tmp_path / "texts.xlsx"
    path.write_bytes(f"Reviews;;\r\n;;\r\n; Review ;Sentiment\r\n{rows}".encode("utf-16"))
    output = train(tmp_path / "out", texts=path, epochs=1)
    assert "the text from column 'Review', the label from column 'Sentiment'" in output
    assert "Label 'Great' is class 1, great: 100 rows." in output
    assert record(tmp_path / "out")["data"]["sha256"] == record(bilstm)["data"]["sha256"]


def test_labels_are_merged_and_left_out(train, tmp_path):
    rows = [(text, n % 5 + 1) for n, (text, _) in enumerate(sentences(20))] + [("a film", "NA")]
    texts = write(tmp_path / "t.csv", rows)
    assert "--drop-unusable" in train(tmp_path / "out", texts=texts, exit_code=2)
    flags = ("--label-map=NA=skip", "--label-map=1=low,2=low,3=skip,4=high,5=high")
    assert "Left out 5 rows" in train(tmp_path / "out", *flags, texts=texts, epochs=1)
    assert as_victim(tmp_path / "out").labels == ("high", "low")


def test_duplicates_only_warn(train, tmp_path):
    rows = sentences(40)
    texts = write(tmp_path / "t.csv", [*rows, (rows[0][0].upper(), "great"), rows[1]])
    output = train(tmp_path / "out", texts=texts, epochs=1)
    assert "row 42 repeats an earlier text (2 repeats in all, 1 with another label)" in output
    made = record(tmp_path / "out")
    assert made["data"]["texts"] + made["held_out"]["texts"] == 42


def test_a_victim_that_learned_nothing_is_called_out(train, tmp_path):
    rows = [
        (text, "rare" if n % 10 == 0 else "usual") for n, (text, _) in enumerate(sentences(100))
    ]
    output = train(tmp_path / "out", texts=write(tmp_path / "t.csv", rows), epochs=1)
    assert "always answering the commonest class gets 90.0%" in output


@pytest.mark.parametrize(
    ("rows", "flags", "message"),
    [
        (sentences(9, ["bad"]), (), "9 rows and 1 different labels"),
        ([(f"text {n}", n) for n in range(9)], (), "--label-column"),
        ([("good", "a"), ("dull", "b")] * 3, (), "none can be held out"),
        ([*sentences(8), ("", "bad")], (), "row 10"),
        ([*sentences(8), ("a", "NA"), ("b", "NA")], (), "row 11 (2 rows): the label 'NA' looks"),
        ([*sentences(8), ("a film", "graet")], (), "row 10: the label 'graet' is in no other"),
        ([*((f"t {n}", n % 2) for n in range(8)), *[("t", "#REF!")] * 2], (), "no whole number"),
        (sentences(8), ("--labels", "x,y"), "has the labels bad, great"),
        (sentences(8), ("--base", "no such/../model"), "--base: cannot load the word pieces"),
        (sentences(8), ("--held-out", "nan"), "--held-out"),
        (sentences(8), ("--valid-only",), "Add --adversarial DIR"),
        ([*sentences(8), ("a film", "")], (), "row 10: the label is missing"),
        (sentences(8), ("--set", "seed=3"), "only the limits"),
        (sentences(8), ("--set", "limits.text_characters=5"), "limits.text_characters"),
    ],
)
def test_a_mistake_leaves_nothing(train, tmp_path, rows, flags, message):
    texts = write(tmp_path / "t.csv", rows)
    assert message in train(tmp_path / "out", *flags, texts=texts, exit_code=2)
    assert list(tmp_path.iterdir()) == [texts]


@pytest.mark.parametrize(
    ("error", "status"), [(KeyboardInterrupt(), 1), (OSError(28, "No space left on device"), 2)]
)
def test_a_late_failure_leaves_nothing(train, tmp_path, monkeypatch, error, status):
    def fail(*_):
        raise error

    monkeypatch.setattr(trainer, "scores", fail)
    train(tmp_path / "out", epochs=1, exit_code=status)
    assert list(tmp_path.iterdir()) == []


def test_divergence_is_an_error(train, tmp_path, monkeypatch):
    forward = learners.BiLSTM.forward
    monkeypatch.setattr(learners.BiLSTM, "forward", lambda *given: forward(*given) / 0)
    assert "lower --learning-rate" in train(tmp_path / "out", exit_code=2)


def test_a_batch_that_does_not_fit_is_learned_in_parts(train, bilstm, tmp_path, monkeypatch):
    """The CPU stands in for a GPU whose memory runs out in the middle of the backward pass."""
    embed = torch.nn.Embedding.forward

    def full(_gradient):
        raise torch.OutOfMemoryError("CUDA out of memory")

    def small(layer, ids):
        embedded = embed(layer, ids)
        if embedded.requires_grad and ids.shape[1] > 8:
            embedded.register_hook(full)
        return embedded

    monkeypatch.setattr(torch.nn.Embedding, "forward", small)
    train(tmp_path / "out")
    assert record(tmp_path / "out")["losses"] == pytest.approx(record(bilstm)["losses"], rel=0.01)


def test_nothing_is_overwritten(train, bilstm):
    before = record(bilstm)
    assert "already exists" in train(bilstm, "--seed", 5, exit_code=2)
    assert record(bilstm) == before


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=30))
def test_scores_agree_with_scikit_learn(pairs):
    truths, answers = zip(*pairs, strict=True)
    found = trainer.scores("abcd", [Sample("", truth) for truth in truths], answers)
    assert found["accuracy"] == pytest.approx(accuracy_score(truths, answers))
    assert found["macro_f1"] == pytest.approx(f1_score(truths, answers, average="macro"))


@given(st.integers(0, 99), st.floats(0.01, 0.99))
def test_nothing_of_a_held_out_text_is_learned(seed, share):
    texts = [Sample(f"café {n}", n % 2) for n in range(10)]
    texts += [Sample(f" CAFE\u0301  {n}", n % 2) for n in range(5)]
    edited = [Sample(f"bar {n}", n % 2, f"Café {n}") for n in range(10)]
    identical = [Sample(f"café {n}", n % 2, "another text") for n in range(10)]
    data = split("ab", texts, edited + identical, share, seed)
    held = {sample.shown[-1] for sample in data.held_out}
    assert held.isdisjoint(sample.shown[-1] for sample in data.texts + data.adversarial)
    assert data.withheld == 2 * len(held) == 20 - len(data.adversarial)
    assert data.held_out == split("ab", texts, [], share, seed).held_out
    assert {s.label for s in data.texts} == {s.label for s in data.held_out} == {0, 1}
    assert sorted(data.texts + data.held_out) == sorted(texts)
    assert identity(("a", "b")) != identity("a b")


def test_an_epoch_holds_every_text_once():
    batches = _batches([n % 17 for n in range(1001)], 4, random.Random(0))
    assert sorted(index for batch in batches for index in batch) == list(range(1001))
    assert max(map(len, batches)) == 4


def test_the_base_follows_the_texts_language(wordfoil, base, tmp_path, monkeypatch):
    asked, learner = [], learners.bilstm
    monkeypatch.setitem(
        learners.LEARNERS,
        "bilstm",
        lambda name, labels: asked.append(name) or learner(base, labels),
    )
    things = ("Der Film", "Das Essen", "Die Musik", "Das Zimmer", "Der Urlaub", "Die Lieferung")
    rows = [
        (f"{thing} war wirklich {word}, und das habe ich gestern meinen Freunden erzählt.", word)
        for thing in things
        for word in ("schön", "schlecht")
    ]
    flags = ("--texts", write(tmp_path / "de.csv", rows), "--arch", "bilstm", "--epochs", 1)

    for name, named in (("told", ("--set", "task.language=de")), ("found", ())):
        said = wordfoil("train", tmp_path / name, *flags, *named).output
        assert said.rstrip().endswith("--set task.language=de")
    assert asked == ["FacebookAI/xlm-roberta-base"] * 2
    said = wordfoil("train", tmp_path / "no", *flags, "--set", "task.language=ar", exit_code=2)
    assert "They seem to be German" in said.output
