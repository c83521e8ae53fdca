"""The estimate and attacks side by side change the cost, and not what is true of a result."""

import threading

import numpy as np
import pytest

from tests.attacks import fakes
from tests.attacks.fakes import SEARCHES, Spy, noise
from wordfoil.attacks import Greedy, Lookup, Recipe
from wordfoil.attacks.engine.batching import call_batched, side_by_side
from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Queries
from wordfoil.languages.english import English
from wordfoil.languages.english.wordnet import load_wordnet
from wordfoil.text import Text

pytestmark = pytest.mark.usefixtures("fake_models")

TEXTS = ["a great film", "a dull plot with poor actors", "an awful tale", "a nice story", "?"]
LONG = Text("a great film with a fine story and decent actors" + " and so on" * 8)


class Batches(Spy):
    def __init__(self, error=0.0, **options):
        super().__init__(**options)
        self.calls, self.error = 0, error

    def probabilities(self, inputs):
        self.calls += 1
        return super().probabilities(inputs)

    def shift_estimator(self):
        def around(shown, label):
            def shifts(others, _width):
                true = np.array([self.logit(text) - self.logit(shown) for text in others])
                return (2 * label - 1) * true + self.error * np.array(
                    [noise(t * 2) for t in others]
                )

            return shifts

        return around


@pytest.mark.parametrize("name", SEARCHES)
def test_texts_side_by_side_get_the_results_that_they_get_alone(attacker, name):
    def run(at_once):
        victim = Batches()
        loaded = attacker(name, victim, {"attacks.at_once": at_once})
        found = loaded.attack_each(TEXTS, lambda text: (Text(text), None))
        return {text: vars(result) | {"seconds": 0} for text, result in found}, victim.calls

    (alone, calls), (together, fewer) = run(1), run(3)
    assert together == alone and fewer < calls


def test_a_failure_ends_every_search_and_keeps_the_finished_ones():
    def double(numbers):
        if 13 in numbers:
            raise ValueError("unlucky")
        return [2 * n for n in numbers]

    def work(steps):
        return [call_batched(double, [n]) for n in steps]

    before, done = threading.active_count(), []
    with pytest.raises(ValueError, match="unlucky"):
        done.extend(side_by_side(work, [(1, 2, 13), (4,), (5, 6, 7, 8)], lambda _: 3))
    assert done == [((4,), [[8]])]
    assert threading.active_count() <= before


@pytest.mark.parametrize("error", [0, 8])
@pytest.mark.parametrize("name", SEARCHES)
def test_however_wrong_the_estimate_the_victim_decides(attacker, name, error):
    victim = Batches(error)
    result = attacker(name, victim, {"attacks.estimate": True, "attacks.budget": 400}).attack(LONG)

    assert result.probabilities == victim.row(result.text)
    assert (result.outcome == "success") == (result.prediction == 0)
    assert len(set(victim.seen)) <= result.queries <= 400


@pytest.mark.parametrize("name", ["pwws", "beam", "textfooler"])
def test_a_true_estimate_finds_the_same_flip_with_fewer_passes(attacker, name):
    def logit(text):
        return sum(fakes.WEIGHTS.get(token, 0) for token in fakes.tokens(text))

    plain, screened = Batches(logit=logit), Batches(logit=logit)
    usual = attacker(name, plain).attack(LONG)
    loaded = attacker(name, screened, {"attacks.estimate": True})
    quick = loaded.attack(LONG)

    assert (quick.outcome, len(quick.edits)) == ("success", len(usual.edits))
    assert len(screened.seen) < len(plain.seen) / 2
    assert loaded.provenance.settings["attacks.estimate"] and quick.details["estimated_queries"]


@pytest.mark.parametrize("twins_error", [0, 0.2])
def test_greedy_loses_no_small_gain_to_an_old_estimate_or_to_the_twins_error(twins_error):
    def logit(text):
        """Only "red" and then "fox" flip it, and "fox" alone seems the worst of its kind."""
        first, second = text.split()[:2]
        gains = {"fox": 0.2, "hen": -0.05, "owl": -0.05}
        return 0.15 - gains.get(second, 0) if first == "red" else 0.25 + gains.get(second, 0)

    victim = Batches(logit=logit)
    twin = Spy(lambda text: logit(text) + twins_error)
    text = Text("big dog" + " and so on" * 10)
    words = {"big": ["red", "tan", "wet"], "dog": ["hen", "owl", "fox"]}
    recipe = Recipe(candidates=Lookup(lambda w: words.get(w, [])), search=Greedy(lambda *_: [0, 1]))
    queries = Queries(victim, twin, text, 1, estimate=victim.shift_estimator())
    job = Job(text, queries, 0, substitutions_only=False)
    recipe.search(job, recipe)

    assert job.best_tried().flipped and queries.guesses == 6
    assert [edit.new for edit in job.best_tried().edits] == ["red", "fox"]


def test_a_victim_without_an_estimate_says_so_and_makes_no_new_run(attacker):
    used = attacker("pwws", Spy(), {"attacks.estimate": True}).provenance
    assert "attacks.estimate" not in used.settings and "left out" in used.warnings[0]


def test_word_lists_stay_loaded_until_their_files_change(tmp_path):
    folder, path = fakes.write_wordnet(tmp_path / "wordnet"), tmp_path / "words.json"
    path.write_text('{"good": ["fine"]}')
    first = load_wordnet(str(folder)), English().load_synonyms(str(path))
    assert (load_wordnet(str(folder)), English().load_synonyms(str(path))) == first

    (folder / "verb.exc").write_text("adored love\n")
    path.write_text('{"good": ["decent"]}')
    assert "love" in load_wordnet(str(folder)).synonyms("adored")
    assert English().load_synonyms(str(path)).nearest("good", 1, 0) == ["decent"]
