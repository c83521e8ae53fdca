"""The measures that need a model, and their cache."""

import subprocess
import sys
from contextlib import contextmanager
from shutil import copytree

import pytest
from pytest import approx

from tests.attacks.fakes import FakeSimilarity
from tests.report.builder import TEXT, building, composed, table
from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measures, MeasuringModel
from wordfoil.attacks.bodega_score import bodega_scores, character_score
from wordfoil.errors import WordfoilError
from wordfoil.models.helpers.similarity import load_similarity
from wordfoil.models.victims.victim import DEFAULT_VICTIM
from wordfoil.settings.overrides import parsed
from wordfoil.study.folder import open_study

SPOILT = {1: "terrible", 5: "dull", 8: "awful"}


class Lengths:
    """Measures a text's length, and fails on "boom"."""

    def __init__(self, folder, revision="1"):
        self.folder, self.revision, self.asked, self.loads = folder, revision, [], 0

    @contextmanager
    def load(self):
        self.loads += 1
        yield self.revision, self.answer

    def answer(self, texts):
        if "boom" in texts:
            raise WordfoilError("It broke.")
        self.asked += texts
        return [{"length": len(text)} for text in texts]

    def take(self, texts, *assignments, compute=True):
        with open_study(self.folder, parsed(assignments)) as study:
            return Measures(study, compute).take(
                MeasuringModel("length", "ruler", self.load, 2), texts
            )


@pytest.fixture
def empty(tmp_path):
    with building(tmp_path):
        return tmp_path


def test_each_text_is_measured_once(empty):
    ruler = Lengths(empty)
    assert [a["length"] for a in ruler.take(["a", "bb", "a"]).answers] == [1, 2, 1]
    again = ruler.take(["bb", "a"])
    assert (ruler.asked, ruler.loads) == (["a", "bb"], 1)
    assert (again.model, again.shortfall) == ("ruler (1)", "")
    cached = ruler.take(["a", "new"], compute=False)
    assert (cached.answers, ruler.loads) == ([{"length": 1}, None], 1)
    assert "wordfoil report" in cached.shortfall


def test_revisions_are_never_mixed(empty):
    Lengths(empty).take(["a", "bb", "ccc"])
    newer = Lengths(empty, "2")
    assert newer.take(["a", "new"]).model == "ruler (2)"
    assert newer.asked == ["a", "new"]
    assert newer.take(["a", "bb"], compute=False).answers == [{"length": 1}, None]


def test_work_is_kept_when_time_runs_out_or_the_model_fails(empty):
    ruler, texts = Lengths(empty), ["a", "b", "c", "d", "boom"]
    hurried = ruler.take(texts, "report.max_minutes=1e-9")
    assert ruler.asked == ["a", "b"] and "report.max_minutes=0" in hurried.shortfall
    failed = ruler.take(texts, "report.max_minutes=0")
    assert ruler.asked == texts[:4] and failed.shortfall == "It broke."
    assert ruler.take(texts[:4], compute=False).shortfall == ""


def test_without_measuring_no_model_is_loaded(tmp_path):
    on = [f"report.{name}=true" for name in ("grammar", "bodega", "parts_of_speech", "saliency")]
    with building(tmp_path, *on, f"report.second_victim={DEFAULT_VICTIM}") as study:
        study.attempt(study.person(), study.text(), [({1: "good"}, 0.2)])
    program = (
        "import sys; from wordfoil.cli import main;"
        "main(['report', sys.argv[1], '--no-measure'], standalone_mode=False);"
        "assert not {'torch', 'textblob', 'language_tool_python'} & set(sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Not measured. This report loaded no model") == 5


def test_bodega_averages_as_its_authors_do_and_names_its_model(tmp_path):
    with building(tmp_path, "report.bodega=true") as study:
        made = [
            study.example("beam", study.text(), outcome, swaps)
            for outcome, swaps in [("success", SPOILT), ("success", None), ("failure", {2: "x"})]
        ]
    document = composed(tmp_path)
    name = "sentence-transformers/all-MiniLM-L6-v2"
    parts = bodega_scores([(TEXT, e.text, True) for e in made[:2]], load_similarity(name))
    assert document.results["bodega"]["attacks"]["beam"] == approx(
        {
            "n": 3,
            "confusion": 2 / 3,
            "score": sum(part.score for part in parts) / 3,
            "semantic": sum(part.semantic for part in parts) / 2,
            "character": sum(part.character for part in parts) / 2,
        }
    )
    reading = table(document, "bodega").caption.reading
    assert name in reading and "stand-in for BLEURT-20" in reading


def test_a_model_that_is_replaced_in_its_folder_measures_anew(tmp_path, tiny_model):
    folder, found = tmp_path / "similarity", []
    with building(
        tmp_path / "study", "report.bodega=true", f"resources.similarity={folder}"
    ) as made:
        made.example("beam", made.text("a good film"), "success", {1: "dull"})
    for kind in ("bert", "distilbert"):
        copytree(tiny_model(kind, num_labels=1), folder, dirs_exist_ok=True)
        score = composed(tmp_path / "study").results["bodega"]["attacks"]["beam"]["semantic"]
        model = load_similarity(str(folder))
        assert score == approx(model.scores([("a good film", "a dull film")])[0])
        found.append((score, model.revision))
    assert all(first != second for first, second in zip(*found, strict=True))


def test_an_unfinished_bodega_score_rests_on_the_same_texts_for_all(tmp_path, monkeypatch):
    monkeypatch.setattr(models, "load_similarity", FakeSimilarity)
    with building(tmp_path, "report.bodega=true", "report.max_minutes=1e-9") as study:
        for n in range(12):  # one batch of 32 ends within the eleventh text
            text = study.text(f"{TEXT} {n}")
            for attacker, word in (("beam", "good"), ("bae", "fine"), ("pwws", "nice")):
                study.example(attacker, text, swaps={1: word} if n < 10 else SPOILT | {1: word})
    found = composed(tmp_path).results["bodega"]
    assert not found["complete"]
    assert [row["n"] for row in found["attacks"].values()] == [10, 10, 10]
    first = f"{TEXT} 0"
    light = character_score(first, first.replace("great", "good"))
    assert found["attacks"]["beam"]["character"] == approx(light)


def test_transfer_and_saliency_with_a_real_victim(tmp_path):
    with building(tmp_path, "report.saliency=true") as study:
        study.example("beam", study.text(), swaps=SPOILT, ratings={"sentiment": [4]})
        study.example("beam", study.text())
        study.example("beam", study.text(label=0))  # the second victim is wrong on the original
        study.attempt(study.person(), study.text("The film was awful", 0), [({3: "odd"}, 0.6)])
    document = composed(tmp_path, f"report.second_victim={DEFAULT_VICTIM}")
    beam = document.results["transfer"]["attacks"]["beam"]
    assert (beam["accuracy_before"], beam["accuracy_after"]) == approx((2 / 3, 1 / 3))
    assert (beam["transfer"]["count"], beam["transfer"]["n"]) == (1, 2)
    assert beam["valid_transfer"]["rate"] == 1
    assert document.results["saliency"]["mean_rank"] == 3.5 / 4
    assert any("a stand-in for the victim that workers faced" in one for one in document.findings)


def test_a_second_victim_is_matched_by_label_and_noticed_when_retrained(tmp_path, monkeypatch):
    def victim(texts):
        return [victim.scores for _ in texts]

    def accuracy(labels, scores):
        victim.labels, victim.scores = labels, scores
        document = composed(tmp_path, "report.second_victim=sys:victim")
        found = document.results["transfer"]
        return found["attacks"]["beam"]["accuracy_before"] if found else document.unmeasured

    monkeypatch.setattr(sys, "victim", victim, raising=False)
    with building(tmp_path) as study:
        study.example("beam", study.text(label=1))
    assert "has 3 classes" in accuracy(["a", "b", "c"], [1, 0, 0])["Transfer to a second victim"]
    assert accuracy(["POSITIVE", "NEGATIVE"], [0.9, 0.1]) == 1
    assert accuracy(["POSITIVE", "NEGATIVE"], [0.2, 0.8]) == 0
    assert accuracy(["positive", "other"], [0.7, 0.3]) == 1
    assert accuracy(["other", "positive"], [0.7, 0.3]) == 0
    missing = composed(tmp_path, f"report.second_victim={tmp_path / 'nothing'}").unmeasured
    assert "report.second_victim" in missing["Transfer to a second victim"]


def test_a_second_victim_whose_classes_are_swapped_gives_no_transfer(tmp_path, monkeypatch):
    def victim(texts):
        return [[0.9, 0.1] if "great" in text else [0.1, 0.9] for text in texts]

    monkeypatch.setattr(sys, "victim", victim, raising=False)
    with building(tmp_path) as study:
        for _ in range(10):
            study.example("beam", study.text())
    unnamed = composed(tmp_path, "report.second_victim=sys:victim")
    assert not unnamed.results["transfer"]
    assert "only 0 of 10 originals right" in unnamed.unmeasured["Transfer to a second victim"]

    victim.labels = ["positive", "negative"]
    named = composed(tmp_path, "report.second_victim=sys:victim")
    assert named.results["transfer"]["attacks"]["beam"]["transfer"]["rate"] == 1


def test_parts_of_speech_and_the_words_put_in(tmp_path):
    with building(tmp_path, "report.parts_of_speech=true") as study:
        for swaps in ({1: "good"}, {1: "quickly"}, {0: "", 2: "Good", 5: "good"}):
            study.example("beam", study.text(), swaps=swaps)
    results = composed(tmp_path).results
    tags = results["parts_of_speech"]
    assert tags["attacks"]["beam"] == approx(
        {
            "swaps": 4,
            "changed_tag": 0.5,
            "one_word_successes": 2,
            "none": 0.5,
            "one": 0.5,
            "more": 0,
        }
    )
    assert (tags["transitions"]["ADJ"]["ADV"], tags["transitions"]["NOUN"]["ADJ"]) == (1, 1)
    assert set(tags["one_word_transitions"]) == {"ADJ", "ADV"}
    assert results["words_put_in"]["beam"] == {"good": 3, "quickly": 1}
    assert results["words_changed"]["beam"]["words"]["mean"] == approx(5 / 3)


def test_a_run_that_edits_the_context_is_described_by_that_half(tmp_path, monkeypatch):
    def victim(pairs):
        return [[0.1, 0.9] if "great" in context else [0.6, 0.4] for context, _ in pairs]

    monkeypatch.setattr(sys, "victim", victim, raising=False)
    on = ["report.parts_of_speech=true", "report.saliency=true", "victim.name=sys:victim"]
    with building(tmp_path, "task.editable=context", "task.context_noun=evidence", *on) as study:
        pair = study.text("Dogs bark", context=TEXT)
        study.attempt(study.person(), pair, [({1: "quickly"}, 0.2)])
        study.example("beam", pair, swaps={0: "", 5: "quickly"})
        study.example(study.run("bae", editable="text", target=0), pair, swaps={0: "Cats"})
    document = composed(tmp_path)
    results = document.results
    assert results["parts_of_speech"]["transitions"]["ADJ"]["ADV"] == 2
    assert results["parts_of_speech"]["attacks"]["bae"]["swaps"] == 1
    assert results["beyond_substitution"]["beam"]["deleted"] == 1
    assert results["saliency"]["mean_rank"] == approx(0.95)
    assert "changing the evidence" in document.methods["Attackers"][0]
    assert "aiming at negative, changing the review" in document.methods["Attackers"][2]
    assert sum("so their tasks differ" in caution for caution in document.cautions) == 2
