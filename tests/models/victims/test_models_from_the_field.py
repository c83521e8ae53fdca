"""Pickled weights, unusual heads, SentencePiece files, pipelines and other libraries' folders."""

import io
import json

import pytest
import sentencepiece
import torch
import transformers
from safetensors.torch import load_file

import wordfoil
from wordfoil.analysis.measures.models import second_victim
from wordfoil.errors import WordfoilError
from wordfoil.models.helpers.similarity import load_similarity
from wordfoil.models.runtime import pretrained
from wordfoil.models.runtime.hub import victim_revision
from wordfoil.models.victims.loading import as_victim, load_victim
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings

TEXTS = ["a good film", ("the plot", "dull and fine")]


def pickled(folder, **more):
    torch.save(load_file(folder / "model.safetensors") | more, folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    return folder


def test_pickled_weights_give_the_same_answers_on_a_torch_that_is_safe(tiny_model, monkeypatch):
    expected = as_victim(tiny_model()).probabilities(TEXTS)
    victim = as_victim(folder := pickled(tiny_model()))
    assert victim.probabilities(TEXTS) == pytest.approx(expected)
    assert victim.revision != as_victim(pickled(tiny_model(num_labels=3))).revision

    monkeypatch.setattr(pretrained, "_SAFE_TORCH", "99")
    with pytest.raises(WordfoilError, match="torch>=99"):
        as_victim(folder)


def test_a_pickle_runs_no_code(tiny_model, tmp_path):
    class Planted:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    with pytest.raises(WordfoilError, match="could run code"):
        as_victim(pickled(tiny_model(), planted=Planted()))
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("kind", ["bert", "roberta", "distilbert"])
def test_one_label_of_several_is_judged_against_its_absence(tiny_model, kind):
    labels = dict(enumerate(["toxic", "threat", "insult"]))
    folder = str(tiny_model(kind, id2label=labels, problem_type="multi_label_classification"))
    with pytest.raises(WordfoilError, match=r"toxic, threat, insult.*--set victim\.label=toxic"):
        as_victim(folder)
    with pytest.raises(WordfoilError, match=r"victim\.label=toxic"):
        load_victim(VictimSettings(name=folder, revision=victim_revision(folder, None)))

    victim = load_victim(VictimSettings(name=folder, label="threat"))
    [scores] = transformers.pipeline("text-classification", folder, top_k=None)([TEXTS[0]])
    threat = next(one["score"] for one in scores if one["label"] == "threat")
    assert victim.labels == ("not threat", "threat")
    assert victim.probabilities(TEXTS[:1])[0] == pytest.approx([1 - threat, threat], abs=1e-5)


def test_a_tokenizer_with_only_a_sentencepiece_file(tiny_model):
    folder, model = tiny_model("deberta-v2", vocab_size=40), io.BytesIO()
    special = {"pad_id": 0, "bos_id": 1, "eos_id": 2, "unk_id": 3}
    pieces = {
        "pad_piece": "[PAD]",
        "bos_piece": "[CLS]",
        "eos_piece": "[SEP]",
        "unk_piece": "[UNK]",
    }
    sentences = iter(["a good film", "the dull plot"] * 9)
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=sentences,
        model_writer=model,
        vocab_size=19,
        hard_vocab_limit=False,
        minloglevel=2,
        **special,
        **pieces,
    )
    (folder / "tokenizer.json").unlink()
    (folder / "spm.model").write_bytes(model.getvalue())
    (folder / "tokenizer_config.json").write_text(json.dumps({"do_lower_case": False}))

    good, dull = as_victim(folder).probabilities(["a good film", "the dull plot"])
    assert good[0] != dull[0]


def test_a_pipeline_is_a_victim(tiny_model):
    folder = str(tiny_model(id2label={0: "spam", 1: "ham", 2: "eggs"}))
    victim = as_victim(transformers.pipeline("text-classification", folder))
    assert victim.labels == ("spam", "ham", "eggs")
    assert victim.probabilities(TEXTS) == pytest.approx(
        as_victim(folder).probabilities(TEXTS), abs=1e-5
    )


def test_a_pipeline_with_several_labels_at_once_needs_one_named(tiny_model):
    labels = dict(enumerate(["toxic", "threat"]))
    folder = str(tiny_model(id2label=labels, problem_type="multi_label_classification"))
    pipeline = transformers.pipeline("text-classification", folder)
    with pytest.raises(WordfoilError, match=r"victim\.label=toxic"):
        as_victim(pipeline)
    found = wordfoil.attack(
        "a film", pipeline, attack="deepwordbug", settings={"victim.label": "threat"}
    )
    assert list(found.labels) == ["not threat", "threat"]
    expected = as_victim(folder, "threat").probabilities(["a film"])[0]
    assert found.original_probabilities == pytest.approx(expected, abs=1e-5)


def test_the_next_version_of_such_a_model_is_judged_on_the_studys_label(tiny_model):
    labels = dict(enumerate(["toxic", "threat"]))
    folder = str(tiny_model(id2label=labels, problem_type="multi_label_classification"))

    def answers(label):
        chosen = {"victim.name": folder, "victim.label": label, "report.second_victim": folder}
        task = {"task.labels": ["not threat", "threat"], "rating.criteria": ["meaning"]}
        settings = overridden(Settings(), chosen | task)
        with second_victim(settings, ["a film"]).load() as (_, answer):
            return [one["right"] for one in answer([("a film", None, "threat")])]

    assert answers("threat") == [as_victim(folder, "threat").probabilities(["a film"])[0, 1] > 0.5]
    for label in "", "spam":
        with pytest.raises(WordfoilError, match=r"report\.second_victim.*for the same task"):
            answers(label)


def test_a_pair_scorer_in_the_form_of_bleurts_ports(tiny_model):
    folder = str(pickled(tiny_model("bert", num_labels=1)))
    [raw], [squashed] = (load_similarity(folder, way).scores(TEXTS[1:]) for way in ("off", "auto"))
    assert squashed == pytest.approx(torch.tensor(raw).sigmoid().item())


@pytest.mark.parametrize("outputs", [1, 2])
def test_a_regression_model_is_refused_as_a_folder_and_as_a_pipeline(tiny_model, outputs):
    folder = str(tiny_model(num_labels=outputs, problem_type="regression"))
    for victim in (folder, transformers.pipeline("text-classification", folder)):
        with pytest.raises(WordfoilError, match=r"regression model.*threshold"):
            as_victim(victim)


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_a_pipeline_cuts_a_long_text_as_its_folder_does(tiny_model, kind):
    folder, long = str(tiny_model(kind)), "a good film is warm " * 20
    pipeline = transformers.pipeline("text-classification", folder)
    ours, theirs = (wordfoil.saliency(long, victim, exact=True) for victim in (folder, pipeline))
    assert 30 < ours["drop"].count() < 40
    assert list(theirs["drop"]) == pytest.approx(list(ours["drop"]), abs=1e-5, nan_ok=True)


def test_a_pipelines_own_shorter_limit_is_kept(tiny_model):
    options = {"truncation": True, "max_length": 6, "top_k": None}
    pipeline = transformers.pipeline("text-classification", str(tiny_model()), **options)
    [scores] = pipeline([text := "a good film is warm and dull"])
    expected = [one["score"] for one in sorted(scores, key=lambda one: one["label"])]
    assert as_victim(pipeline).probabilities([text])[0] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("files", "told"),
    [
        (["adapter_config.json", "adapter_model.safetensors"], "PEFT adapter.*merge_and_unload"),
        (["config.cfg", "meta.json"], "spaCy pipeline.*Python function"),
        (["config.json", "model.onnx"], "ONNX model"),
        (["model.joblib"], "scikit-learn"),
    ],
)
def test_a_folder_from_another_library_is_named(tmp_path, files, told):
    for name in files:
        (tmp_path / name).write_text("{}")
    with pytest.raises(WordfoilError, match=told):
        as_victim(tmp_path)


def test_setfit_is_named_although_transformers_could_load_its_encoder(tiny_model):
    folder = tiny_model()
    transformers.AutoModel.from_pretrained(folder).save_pretrained(folder)
    for name in ("modules.json", "model_head.pkl"):
        (folder / name).write_text("{}")
    with pytest.raises(WordfoilError, match="is a SetFit model"):
        as_victim(folder)


def test_another_librarys_file_beside_a_classifier_does_no_harm(tiny_model):
    ((folder := tiny_model()) / "model.onnx").touch()
    assert as_victim(folder).probabilities(TEXTS).shape == (2, 2)


def test_a_sigmoid_on_each_output_also_shows_several_labels(tiny_model):
    told = transformers.pipeline(
        "text-classification", str(tiny_model()), function_to_apply="sigmoid"
    )
    for victim in (told, tiny_model(function_to_apply="sigmoid")):
        with pytest.raises(WordfoilError, match="each on its own"):
            as_victim(victim)
