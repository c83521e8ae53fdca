"""An attack that is one function from a text to a text."""

import random

import numpy as np
import pytest

import wordfoil
from tests.attacks.fakes import Spy, table_victim

TEXT = "A great film."


def asking(*texts, returns=None):
    @wordfoil.rewriter
    def mine(text, label, victim):
        for one in texts:
            victim([one])
        return returns or text

    return mine


def test_the_victim_decides_on_the_returned_text_and_each_text_counts_once():
    victim = table_victim({"Great? A film!": -1, "other": -3})
    attack = asking("x", "x", TEXT, "other", returns="Great? A film!")
    result = wordfoil.attack(TEXT, victim, attack=attack)
    assert (result.attack, result.outcome, result.text) == ("mine", "success", "Great? A film!")
    assert victim.seen == [TEXT, "x", "other", "Great? A film!"]
    assert (result.queries, result.first_flip) == (4, 3)
    assert "{+!+}" in repr(result)


def test_a_flip_that_the_function_passed_over_is_no_success():
    result = wordfoil.attack(TEXT, table_victim({"junk": -3}), attack=asking("junk"))
    assert (result.outcome, result.text, result.first_flip) == ("failure", TEXT, None)


@pytest.mark.parametrize(
    ("budget", "outcome", "text"),
    [(1, "failure", TEXT), (3, "failure", "near"), (4, "success", "flip"), (6, "success", "more")],
)
def test_a_spent_budget_ends_with_the_best_text_that_was_asked_about(budget, outcome, text):
    @wordfoil.rewriter
    def stubborn(text, label, victim):
        for one in ["near", "", "flip", "more", *map(str, range(50))]:
            try:
                victim([one])
            except Exception:
                continue
        raise AssertionError("The budget should have ended this.")

    victim = table_victim({"near": 1, "": -9, "flip": -1, "more": -2})
    result = wordfoil.attack(TEXT, victim, attack=stubborn, budget=budget)
    assert (result.outcome, result.text, result.queries) == (outcome, text, budget)
    assert len(victim.seen) == budget


def test_a_returned_text_beyond_the_budget_is_not_asked_about():
    victim = table_victim({"near": 1, "flip": -1})
    result = wordfoil.attack(TEXT, victim, attack=asking("near", returns="flip"), budget=2)
    assert (result.outcome, result.text, victim.seen) == ("failure", "near", [TEXT, "near"])


def test_with_pairs_many_classes_and_a_target():
    def classify(pairs):
        assert {context for context, _ in pairs} == {"Evidence."}
        return [np.eye(3)[text.count("!")] for _, text in pairs]

    classify.labels = ["a", "b", "c"]

    @wordfoil.rewriter
    def shout(text, label, victim, most: int = 1):
        assert (label, victim.context, victim.labels) == (0, "Evidence.", ("a", "b", "c"))
        tries = [text + "!" * n for n in range(most + 1)]
        assert victim([]).shape == (0, 3)
        return tries[victim(iter(tries))[:, victim.target].argmax()]

    def outcome(most):
        settings = {"attacks.target": "c", "attacks.plugins.shout.most": most}
        return wordfoil.attack(TEXT, classify, attack=shout, context="Evidence.", settings=settings)

    assert (outcome(1).outcome, outcome(2).text) == ("failure", f"{TEXT}!!")


def test_random_choices_follow_the_seed_and_leave_the_callers_generators_alone():
    @wordfoil.rewriter
    def noisy(text, label, victim):
        return f"{text} {random.random()} {np.random.random()}"

    before = random.getstate()
    first, again, other = (wordfoil.attack(TEXT, Spy(), attack=noisy, seed=s) for s in (1, 1, 2))
    assert first.text == again.text != other.text
    assert random.getstate() == before


def test_a_victims_error_that_the_function_swallows_is_no_failed_attack():
    def logit(text):
        if text != TEXT:
            raise ConnectionError("The victim is down.")
        return 1

    @wordfoil.rewriter
    def careless(text, label, victim):
        try:
            victim(["new"])
        except ConnectionError:
            return text

    with pytest.raises(ConnectionError):
        wordfoil.attack(TEXT, Spy(logit), attack=careless)


@pytest.mark.parametrize(
    ("returned", "said"), [(None, "None, which is no string"), (" ", "empty"), ("a\0", "U\\+0000")]
)
def test_what_cannot_be_a_result_is_refused(returned, said):
    with pytest.raises(wordfoil.WordfoilError, match=said):
        wordfoil.attack(TEXT, Spy(), attack=wordfoil.rewriter(lambda *_: returned))


def test_a_result_is_held_to_the_limit_on_a_texts_length():
    long = "A dull film, and a long one."
    victim, ends_by_budget = Spy(lambda text: -1 if text == long else 1), asking(long, "another")

    def result(attack, longest):
        settings = {"limits.text_characters": longest}
        return wordfoil.attack(TEXT, victim, attack=attack, budget=2, settings=settings).text

    assert result(asking(returns=long), 28) == result(ends_by_budget, 28) == long
    assert result(ends_by_budget, 27) == TEXT
    with pytest.raises(wordfoil.WordfoilError, match=r"mine returned 28 .*text_characters"):
        result(asking(returns=long), 27)


def test_mistakes_are_named():
    def plain(text, label, victim):
        return victim(text)

    with pytest.raises(wordfoil.WordfoilError, match=r"Put @wordfoil\.rewriter"):
        wordfoil.attack(TEXT, Spy(), attack=plain)
    with pytest.raises(TypeError, match="list of strings"):
        wordfoil.attack(TEXT, Spy(), attack=wordfoil.rewriter(plain))
    with pytest.raises(wordfoil.WordfoilError, match=r"constraints\.meaning: mine rewrites"):
        wordfoil.attack(TEXT, Spy(), attack=asking(), settings={"constraints.meaning": True})
