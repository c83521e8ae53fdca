"""`frugal`: its search on victims whose answer is known, and what it may learn from."""

from dataclasses import dataclass

import numpy as np
import pytest
from sqlalchemy import select

import wordfoil
from tests.attacks.fakes import FakeSimilarity, Spy, job_for, sentiment
from tests.attacks.searches.test_searches import (
    ANIMALS,
    NAMES,
    ThreeClasses,
    outcome,
    recipe,
    weighted,
)
from tests.originals import new_original
from wordfoil.attacks import Greedy, MaxChanged, by_deletion
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.recipes.frugal.belief import Belief
from wordfoil.attacks.recipes.frugal.lessons import Lessons
from wordfoil.attacks.recipes.frugal.search import Guided
from wordfoil.attacks.recipes.frugal.surrogate import from_lessons
from wordfoil.languages.english import English
from wordfoil.models.victims.function import FunctionVictim
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings
from wordfoil.study.new_folder import new_study
from wordfoil.study.runs import attacking
from wordfoil.study.storage.tables import Run
from wordfoil.text import Text

CHOICES = {name: [name + "up", name + "down"] for name in NAMES}
HELPFUL = {name + "down": -1 for name in NAMES}


@dataclass
class Guess:
    """A surrogate that is told each word's weight."""

    weights: dict

    def leanings(self, job, words):
        return np.array([self.weights.get(word, 0.0) for word in words])


def guided(guess, budget=11, **more):
    return recipe(Guided(Guess(guess), budget), CHOICES, **more)


def test_a_good_guess_flips_within_a_budget_that_greedy_spends_on_ranking():
    victim = weighted(HELPFUL, 2.5)
    text, flipped, queries = outcome(guided(HELPFUL), victim, ANIMALS)
    assert (flipped, text.count("down"), text.count("up")) == (True, 3, 0)
    assert queries <= 11
    assert not outcome(recipe(Greedy(by_deletion), CHOICES), victim, ANIMALS, budget=11)[1]


def test_the_answers_correct_a_wrong_guess():
    guess = {"antdown": -1, "beedown": -1, "catdown": -0.6}
    victim = weighted({"antdown": 2, "beedown": 2, "catdown": -3}, 2)
    assert outcome(guided(guess), victim, ANIMALS)[:2] == (ANIMALS.replace("cat", "catdown"), True)
    assert "antdown" in victim.seen[1]


def test_a_flip_is_thinned_to_the_edit_that_matters():
    victim = weighted({"antdown": -9}, 8)
    guess = dict.fromkeys(HELPFUL, -0.4) | {"antdown": -0.5}
    text, flipped, _ = outcome(guided(guess), victim, ANIMALS)
    assert victim.seen[1].count("down") > 1
    assert (text, flipped) == (ANIMALS.replace("ant", "antdown"), True)


def test_no_query_breaks_a_constraint_or_repeats():
    victim = weighted(HELPFUL, 8)
    assert not outcome(guided(HELPFUL, 40, constraints=[MaxChanged(0.2)]), victim, ANIMALS)[1]
    assert len(victim.seen) == len(set(victim.seen)) == 40
    assert max(text.count("down") + text.count("up") for text in victim.seen) == 2


def test_a_larger_budget_begins_with_the_same_queries():
    short, long = weighted(HELPFUL, 30), weighted(HELPFUL, 30)
    outcome(guided({}, 5), short, ANIMALS)
    outcome(guided({}, 20), long, ANIMALS)
    assert (len(short.seen), short.seen) == (5, long.seen[:5])


def test_it_stops_when_nothing_is_left_to_ask():
    assert outcome(guided({}, 99), weighted({}, 3), "ant")[1:] == (False, 3)
    assert outcome(guided({}, 99), weighted({}, 3), "nothing listed")[1:] == (False, 1)


def test_it_can_aim_at_a_target():
    victim = ThreeClasses({"antup": [0.1, 0.9, 0], "antdown": [0.3, 0.3, 0.4]})
    assert outcome(guided({}), victim, "ant", label=0, target=2)[:2] == ("antdown", True)


def test_answers_about_sets_reveal_each_edit():
    belief, true = Belief(np.zeros(3), np.ones(3), [0, 1, 2]), np.array([1.0, -0.5, 0.2])
    for chosen in ([0, 1], [1, 2], [0, 2]):
        belief.learn(chosen, true[chosen].sum())
    assert belief.mean == pytest.approx(true, abs=0.03)


def test_lessons_teach_which_words_speak_for_each_of_three_classes():
    words = ["plot", "cast", "tale"]
    rows = tuple((f"the {word} {n}", label) for label, word in enumerate(words) for n in range(9))
    surrogate = from_lessons(FakeSimilarity(), Lessons("file", None, rows), English())
    job, _ = job_for("x", ThreeClasses({}), label=0, target=2)
    true, other, target = surrogate.leanings(job, words)
    assert true > other > target


@pytest.mark.parametrize(
    ("chosen", "queries"),
    [
        ({}, 11),
        ({"attacks.budget": 300}, 11),
        ({"attacks.budget": 5}, 5),
        ({"attacks.frugal.budget": 14}, 14),
    ],
)
def test_the_default_budget_is_eleven_with_the_original(fake_models, attacker, chosen, queries):
    spy = Spy(lambda text: 20 + sentiment(text))
    text = Text("the great film has good actors and the fine story has the nice plot")
    assert attacker("frugal", spy, chosen).attack(text).queries == len(spy.seen) == queries


def test_a_budget_given_for_frugal_raises_its_own_but_an_ensembles_does_not(fake_models, small):
    def queries(attack):
        text = "the great film has good actors and the fine story has the nice plot"
        settings = {**small, "attacks.ensemble.members": ["frugal"]}
        spy = Spy(lambda text: 20 + sentiment(text))
        return wordfoil.attack(text, spy, attack=attack, budget=14, settings=settings).queries

    assert (queries("frugal"), queries("ensemble")) == (14, 11)


@pytest.mark.parametrize("classes", [2, 3, 10])
def test_the_margin_is_to_the_closest_rival_however_many_classes_there_are(classes):
    def victim(texts):
        logits = np.zeros((len(texts), classes))
        logits[:, 0] = [1.9 - 0.4 * text.count("down") for text in texts]
        return np.exp(logits) / np.exp(logits).sum(1, keepdims=True)

    guess = dict.fromkeys(HELPFUL, -0.1)
    assert outcome(guided(guess), FunctionVictim(victim), ANIMALS, label=0)[1]


@pytest.mark.parametrize("labels", [("negative", "positive"), ("positive", "negative")])
def test_from_python_the_lessons_follow_the_victims_classes(fake_models, small, train, labels):
    def victim(texts):
        seen.extend(texts)
        return [[0.9 if name == "positive" else 0.1 for name in labels]] * len(texts)

    seen, victim.labels = [], labels
    train.write_text("text,label\n" + "great,positive\nfine,negative\n" * 20)
    settings = {**small, "attacks.frugal.train": train}
    wordfoil.attack("the great one", victim, attack="frugal", budget=2, settings=settings)
    # The check for noise repeats texts.
    assert list(dict.fromkeys(seen)) == ["the great one", "the fine one"]


def test_a_function_that_takes_only_pairs_is_asked_nothing_else(fake_models, small):
    def victim(pairs):
        seen.extend(text for _, text in pairs)
        return [[0.2, 0.8]] * len(pairs)

    seen = []
    result = wordfoil.attack("the good film", victim, attack="frugal", context="e", settings=small)
    assert len(set(seen)) == result.queries > 1
    assert FunctionVictim(victim).labels == ("0", "1")


@pytest.fixture
def train(tmp_path):
    path = tmp_path / "train.csv"
    path.write_text("text,label\nA GREAT film!,positive\nfine cast,positive\ndull tale,negative\n")
    return path


def training_on(path):
    return overridden(Settings(), {"attacks.frugal.train": str(path)})


def test_texts_under_attack_are_never_learned_from(train):
    lessons = Plan.of("frugal", training_on(train), ["a great film ."]).material["frugal"]
    assert (lessons.texts, lessons.left_out) == ((("fine cast", 1), ("dull tale", 0)), 1)
    assert lessons.revision != Plan.of("frugal", training_on(train), []).material["frugal"].revision


def test_other_attacks_do_not_read_the_file(tmp_path):
    assert Plan.of("beam", training_on(tmp_path / "gone.csv"), []).material == {}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "train.csv"),
        ("text,label\na,spam\nb,ham\n", "the labels ham, spam.*negative, positive"),
        ("text,label\nfine,positive\nunder attack,negative\n", "no text of the class negative"),
    ],
)
def test_a_file_that_teaches_nothing_is_refused(train, content, cause):
    train.write_text(content) if content else train.unlink()
    with pytest.raises(wordfoil.WordfoilError, match=f"attacks.frugal.train: .*{cause}"):
        Plan.of("frugal", training_on(train), ["under attack"])


def test_a_run_names_its_lessons_and_keeps_the_whole_study_out_of_them(
    fake_models, small, wordfoil, train, tmp_path, monkeypatch
):
    monkeypatch.setattr(attacking, "victim_of", lambda _: Spy())
    settings = overridden(Settings(), small)
    settings = overridden(settings, {"victim.name": "spy"})
    with new_study(tmp_path / "study", settings) as study, study.session() as session:
        session.add_all(
            new_original(text=text, label=1) for text in ("a nice story", "a great film")
        )
        session.commit()
    attack = ("attack", study.folder, "--attack", "frugal", "--limit", 1)
    wordfoil(*attack)
    output = wordfoil(*attack, "--set", f"attacks.frugal.train={train}").output

    assert "left out 1 of the texts in train.csv" in output
    with study.session() as session:
        names = [run.resources["surrogate"]["name"] for run in session.scalars(select(Run))]
    assert names == ["the classes' names: negative, positive", "train.csv"]
