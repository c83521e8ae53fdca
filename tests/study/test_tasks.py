"""Tasks other than two-class sentiment: more classes, targets, pairs, and their wording."""

import json
import re

import pytest

import wordfoil as library
from tests.crowd.people import Rater, Worker
from tests.crowd.studies import Lab
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.storage.tables import Attempt, Example, Iteration, Run
from wordfoil.text import Text

COLOURS = ["red", "green", "blue"]
SYNONYMS = {"red": ["green", "blue"], "green": ["red", "blue"], "blue": ["red", "green"]}


def colour(texts):
    """Names the first colour in the text."""
    first = (re.search("red|green|blue|$", text)[0] for text in texts)
    return [[0.8 if name == c else 0.1 if name else 1 / 3 for c in COLOURS] for name in first]


def agrees(pairs):
    """Says whether a claim has its evidence's colour. It knows which of the two comes first."""
    assert all(evidence.endswith(".") and claim.endswith("?") for evidence, claim in pairs)
    same = (colour([evidence]) == colour([claim]) for evidence, claim in pairs)
    return [[0.9, 0.1] if agree else [0.2, 0.8] for agree in same]


colour.labels = COLOURS
agrees.labels = ["supported", "refuted"]


@pytest.fixture
def study(tmp_path):
    words = tmp_path / "words.json"
    words.write_text(json.dumps(SYNONYMS))
    made = []

    def make(victim, texts, *assignments):
        settings = (
            f"victim.name=tests.study.test_tasks:{victim.__name__}",
            f"task.labels={victim.labels}",
            f"resources.sememes={words}",
            "rating.ratings_per_text=1",
            "rating.attention_checks=0",
            "rating.practice=false",
            "editor.saliency=off",
        )
        made.append(Lab(tmp_path / "study", texts, [*settings, *assignments]))
        return made[0]

    yield make
    made[0].close()


def colours(study, *assignments):
    texts = [LabelledText(f"The {c} banner flew", COLOURS.index(c)) for c in COLOURS]
    wording = ('rating.criteria=["label"]', "task.noun=article", "task.subject=colour")
    return study(colour, texts, *wording, *assignments)


def pairs(study, *assignments):
    texts = [LabelledText("A red car?", 0, "We saw the red car today.")]
    wording = ('rating.criteria=["meaning"]', "task.noun=claim", "task.context_noun=evidence")
    return study(agrees, texts, *wording, *assignments)


def results(wordfoil, lab):
    wordfoil("report", lab.folder, "--no-measure")
    page = (lab.folder / "report" / "index.html").read_text(encoding="utf-8")
    return json.loads((lab.folder / "report" / "results.json").read_text()), page


def test_a_targeted_run_reaches_its_class_and_stays_apart(study, wordfoil):
    lab = colours(study)
    attack = ("attack", lab.folder, "--attack", "sememepso", "--set")
    for target in ("Blue", "1", "Blue"):
        wordfoil(*attack, f"attacks.target={target}")

    assert [run.target for run in lab.rows(Run)] == [2, 1]
    to_blue = [(e.outcome, e.prediction) for e in lab.rows(Example, run_id=1)]
    assert to_blue == [("success", 2), ("success", 2), ("skipped", 2)]
    assert {example.prediction for example in lab.rows(Example, run_id=2)} == {1}
    assert "red, green, blue" in wordfoil(*attack, "attacks.target=pink", exit_code=2).output
    found, page = results(wordfoil, lab)
    assert list(found["attacks"]) == ["sememepso", "sememepso#2"]
    assert "aiming at blue" in page


def test_workers_aim_at_the_target_too(study, wordfoil):
    lab = colours(study, "attacks.target=Blue", "editor.texts_per_task=[0, 0, 0, 3]")
    worker = Worker(lab.app).begin()
    assert (worker.state["target"], worker.state["count"]) == (2, 2)
    for reaches in (True, False):
        assert not worker.check({1: COLOURS[1 - worker.state["label"]]})["may_move_on"]
        if reaches:
            worker.check({1: "blue"})
        else:
            for number in range(14):
                worker.check({1: f"plain{number}"})
        worker.move_on()
    wordfoil("attack", lab.folder, "--attack", "sememepso", "--worked-on")

    success, failure = lab.rows(Example, run_id=1)
    assert (success.outcome, success.prediction, success.first_flip) == ("success", 2, 2)
    # The other colour is furthest from the truth, but no colour at all is closest to blue.
    assert (failure.outcome, failure.text) == ("failure", "The plain0 banner flew")
    assert [(run.attacker, run.target) for run in lab.rows(Run)] == [("human", 2), ("sememepso", 2)]
    assert "did not all aim" not in results(wordfoil, lab)[1]


def test_a_new_target_holds_for_new_texts_and_a_wrong_one_not_at_all(study):
    lab = colours(study, "editor.texts_per_task=[0, 0, 0, 1]")
    early = Worker(lab.app).begin()
    lab.edit_settings("attacks.target=pink")
    assert "no class 'pink'" in lab.researcher().get("/admin").text
    lab.edit_settings(f"attacks.target={early.state['label']}")
    late = Worker(lab.app).begin()

    for worker in (early, late):
        worker.check({1: COLOURS[worker.state["label"] - 1]})
        worker.check({1: COLOURS[worker.state["label"] - 2]})
        worker.move_on()
    assert [run.target for run in lab.rows(Run)] == [None, lab.rows(Attempt)[0].label]
    assert [example.outcome for example in lab.rows(Example)] == ["success"] * 2


def test_a_study_of_three_classes_speaks_its_own_words_throughout(study, wordfoil):
    lab = colours(study, "editor.texts_per_task=[3, 0, 0, 1]")
    worker = Worker(lab.app)
    pages = [worker.page.text, worker.browser.submit(f"{worker.home}/consent", answer="yes").text]
    pages.append(worker.begin().page.text)
    asked = set()
    while worker.state["task"] == 1:
        asked.add(worker.state["label"])
        worker.check(f"I saw a {COLOURS[worker.state['label']]} flag")
        worker.move_on()
    truth = worker.state["label"]
    worker.check({1: COLOURS[truth - 1]})
    worker.move_on()
    for _ in range(2):
        rater = Rater(lab.app, "/rate").begin()
        pages.append(rater.page.text)
        rater.rate_all(lambda text: truth)
    found, page = results(wordfoil, lab)

    assert asked == {0, 1, 2}
    assert found["attacks"]["human"]["valid_success_rate"] == 1
    assert "Write an article" in pages[1]
    assert "<b>red</b>, <b>green</b> or <b>blue</b>." in pages[1]
    shown = re.sub(r"<(script|style).*?</\1>|<[^>]*>", " ", " ".join([*pages, page]), flags=re.S)
    assert re.findall(r"(?i).{0,30}(?:\breviews?\b|sentiment).{0,30}", shown) == []


@pytest.mark.parametrize(
    ("side", "index", "pair"),
    [
        ("text", 1, ("We saw the red car today.", "A blue car?")),
        ("context", 3, ("We saw the blue car today.", "A red car?")),
    ],
)
def test_workers_and_attacks_change_only_the_editable_half(study, wordfoil, side, index, pair):
    lab = pairs(study, f"task.editable={side}")
    worker = Worker(lab.app).begin()
    assert worker.state["task"] == 4
    worker.check({index: "blue"})
    worker.move_on()
    wordfoil("attack", lab.folder, "--attack", "sememepso")

    human, machine = lab.rows(Example)
    assert (human.context, human.text, human.outcome) == (*pair, "success")
    assert (machine.context.replace("green", "blue"), machine.text.replace("green", "blue")) == pair
    assert [edit["index"] for edit in human.edits + machine.edits] == [index, index]
    assert [run.editable for run in lab.rows(Run)] == [side, side]
    assert Text(lab.rows(Iteration)[0].text).words[index].text == "red"
    rater = Rater(lab.app, "/rate").begin()
    assert re.sub("blue|green", "red", rater.view["text"]) == rater.view["first"]
    assert rater.view["text"] != rater.view["first"]
    rater.rate_all(lambda text: 1)
    wordfoil(
        "report",
        lab.folder,
        *(f"--set=report.{name}=false" for name in ("grammar", "bodega", "perplexity")),
    )
    reported = lab.folder / "report" / "results.json"
    assert json.loads(reported.read_text())["attacks"]["human"]["success_rate"] == 1


def test_the_other_half_is_a_run_of_its_own_and_not_a_change_of_the_study(study, wordfoil):
    lab = pairs(study)
    for side in ("text", "context"):
        wordfoil("attack", lab.folder, "--attack", "sememepso", "--set", f"task.editable={side}")

    assert [run.editable for run in lab.rows(Run)] == ["text", "context"]
    assert "changing the evidence" in results(wordfoil, lab)[1]
    lab.edit_settings("task.editable=context")
    assert "Put that back" in wordfoil("status", lab.folder, exit_code=2).output


def test_a_pair_from_python():
    options = {"attack": "deepwordbug", "settings": {"task.editable": "context"}}
    result = library.attack("A red?", agrees, context="A red.", **options)

    assert (result.outcome, result.original) == ("success", "A red.")
    with pytest.raises(library.WordfoilError, match="has none"):
        library.attack("Red?", agrees, **options)


def test_a_real_victim_reads_as_far_into_either_half_as_it_can(real_victim):
    long, short = "word " * 900, "a few words"

    assert real_victim.readable_words(Text.of(short, long, "text")) == 3
    assert real_victim.readable_words(Text.of(short, long, "context")) == 512 - 3 - 3
    salient = real_victim.likely_salient(Text.of("it is", "the film is dreadful", "context"))
    assert (salient[0], sorted(salient)) == (3, [0, 1, 2, 3])


def test_a_pair_study_speaks_of_both_halves_and_of_no_task_that_it_lacks(study):
    lab = pairs(study, "task.editable=context", 'rating.criteria=["naturalness"]')
    lab.edit_settings("editor.texts_per_task=[2, 2, 0, 1]")
    worker = Worker(lab.app)
    assert "You will change words in a few texts" in worker.page.text
    page = " ".join(worker.begin().page.text.split())
    assert "Each claim comes with its evidence" in page and "only in the <b>evidence</b>" in page
    assert worker.state["kind"]["main"]

    worker.check({3: "blue"})
    worker.move_on()
    rater = Rater(lab.app, "/rate").begin()
    assert "How natural does this evidence sound?" in rater.page.text
    assert rater.view["text"].startswith("We saw") and rater.view["context"] == "A red car?"
