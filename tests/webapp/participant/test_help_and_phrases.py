import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.crowd import tiny
from tests.crowd.people import Worker
from tests.crowd.server import until
from tests.report.builder import composed
from wordfoil.analysis import load_frames
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.suggester import Suggester
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.storage.tables import Example, Iteration, Participant
from wordfoil.study.storage.tables.editing import Offer
from wordfoil.text import Text
from wordfoil.webapp.victim import suggestions

TEXTS = [LabelledText("The film was good, and the cast was very fine", 1)]


class Fixed:
    def __init__(self, plan):
        self.asked, self.go = threading.Event(), threading.Event()
        self.go.set()

    def words(self, text, index):
        self.asked.set()
        self.go.wait()
        return ["great", "slow", "okay"]


@pytest.fixture
def helped(lab, monkeypatch):
    monkeypatch.setattr(suggestions, "Suggester", lambda plan: suggester)
    suggester = Fixed(None)

    def start(mode):
        study = lab(f"editor.suggestions={mode}", "editor.saliency=off", texts=TEXTS)
        worker = Worker(study.app).begin()
        tiny.seen.clear()
        return study, worker, suggester

    return start


def test_plain_suggestions_never_ask_the_victim(helped):
    _, worker, _ = helped("plain")
    assert worker.suggestions(3) == ["great", "slow", "okay"] and tiny.seen == []


def test_guided_ones_are_ranked_counted_once_and_followed_into_the_report(helped):
    study, worker, _ = helped("guided")
    assert worker.suggestions(3) == worker.suggestions(3, {3: "fine"}) == ["slow", "okay", "great"]
    worker.suggestions(9, {3: "slow"}, seen=False)
    assert len(tiny.seen) == 6 and "was slow" in tiny.seen[-1]
    worker.check({3: "okay"})
    worker.check({3: "slow", 9: "slow"})
    worker.move_on()

    assert [(o.shown, o.taken) for o in study.rows(Offer)] == [
        (True, ["okay", "slow"]),
        (False, []),
    ]
    assert [(example.queries, example.probes) for example in study.rows(Example)] == [(2, 6)]
    used = composed(study.folder, measure=False).results["suggestions"]["human"]
    assert [used[key] for key in ("shown", "taken", "kept", "share_of_words")] == [1, 2, 1, 0.5]
    assert used["with_suggestion"]["successes"] == 1

    name = study.rows(Participant)[0].pseudonym
    study.researcher().submit(f"/admin/people/{worker.uid}/withdraw", pseudonym=name)
    assert study.rows(Offer) == []


def test_no_verdict_waits_for_suggestions(helped):
    _, worker, suggester = helped("plain")
    suggester.go.clear()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(worker.suggestions, 3)
        suggester.asked.wait()
        assert worker.check({3: "okay"})["checked"] == 1 and not waiting.done()
        suggester.go.set()
    assert waiting.result()


def test_a_worker_who_is_not_helped_gets_no_suggestions_and_no_phrases(sqlite_lab):
    worker = Worker(sqlite_lab(texts=TEXTS).app).begin()
    asked = {"attempt": worker.state["attempt"], "index": 3, "edits": []}
    worker.call("/editor/suggestions", asked, 404)
    for version in ({(2, 2): "failed"}, {3: ""}, {(3, 0): "not"}):
        worker.check(version, 422)


def test_the_real_models_offer_words_that_fit_and_no_opposite():
    words = Suggester(Plan()).words(Text("The actors were wonderful in every scene."), 3)
    assert len(words) >= 3 and {"terrible", "awful", "wonderful"}.isdisjoint(words)
    assert {"fantastic", "marvelous", "amazing", "terrific", "excellent"} & set(words)


@pytest.mark.parametrize(
    ("version", "message"),
    [
        ({(3, 2): "bad"}, "no punctuation between"),
        ({3: "bad, sad"}, "only words"),
        ({3: "so b\u0430d"}, "ordinary letters"),
        ({(1, 3): "x", 2: "is"}, "only one"),
        ({(9, 2): "bad"}, "does not read it"),
        ({3: "not at all that good"}, "changes 4 words, and the most for this text is 3"),
    ],
)
def test_a_phrase_keeps_the_rules_and_a_refusal_costs_no_query(sqlite_lab, version, message):
    study = sqlite_lab("editor.edits=phrase", texts=TEXTS)
    assert message in Worker(study.app).begin().check(version, 422)["error"]
    assert len(study.rows(Iteration)) == 1


def test_phrases_reach_saliency_the_replay_the_export_and_the_report(lab, wordfoil, tmp_path):
    study = lab("editor.edits=phrase", "editor.max_changed=0.5", texts=TEXTS)
    worker = Worker(study.app).begin()
    worker.check({0: "even the", 3: "", (8, 2): "AWFUL"})
    values = until(lambda: (found := worker.saliency(1))["done"] and found["values"])
    assert values[3] == 0 and values[8] == values[9] < 0
    worker.move_on()

    [example] = study.rows(Example)
    assert example.text == "Even the film was, and the cast was awful"
    assert example.substitution_rate == 0.4
    assert (
        "<del>very fine</del> <ins>awful</ins>" in study.researcher().get("/admin/attempts/1").text
    )
    study.add_run("beam", "show")
    document = composed(
        study.folder, "report.grammar=false", "report.bodega=false", "report.perplexity=false"
    )
    assert document.results["words_changed"]["human"]["median"] == 4
    assert any("several at once; BeamAttack did not" in caution for caution in document.cautions)
    wordfoil("export", study.folder, tmp_path / "out")
    wordfoil("import", tmp_path / "copy", tmp_path / "out", "--format=wordfoil")
    assert load_frames(tmp_path / "copy").examples["edits"][0] == example.edits
