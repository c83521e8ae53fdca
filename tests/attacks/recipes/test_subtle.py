"""`subtle` and its steepest search, on victims whose best edits are known, and on the real one."""

import json

import numpy as np
import pytest

import wordfoil
from tests.attacks.fakes import Spy, tokens
from wordfoil.errors import WordfoilError

TEXT = "warm bright clever funny film"
WORDS = {
    "warm": ["cosy", "mild", "tepid"],
    "bright": ["vivid", "glaring"],
    "clever": ["smart", "sly"],
    "funny": ["witty", "silly"],
    "film": ["movie"],
}
REVIEW = (
    "The story is superb and the cast is wonderful. I went with my sister on a Sunday, and we "
    "talked about the last scene for the whole of the long walk home. A great film."
)
REVIEW_WORDS = {
    "superb": ["faultless", "unreal"],
    "wonderful": ["flawless", "unbelievable", "insane"],
    "talked": ["argued", "babbled"],
    "long": ["dreary", "tedious"],
    "great": ["killer", "wicked", "awesome"],
    "film": ["flick", "movie"],
}


@pytest.fixture
def subtle(tmp_path):
    def attack(victim, text=TEXT, words=WORDS, settings=(), **options):
        path = tmp_path / "lists.jsonl"
        path.write_text(json.dumps({"text": text, "words": words}))
        chosen = {"resources.substitutes": path, "attacks.subtle.max_changed": 1, **dict(settings)}
        return wordfoil.attack(text, victim, attack="subtle", settings=chosen, **options)

    return attack


def adding(start, together=(), **effects):
    """A victim whose logit is a sum of words' effects, and of those of words that meet."""

    def logit(text):
        words = set(tokens(text))
        joint = sum(effect for both, effect in dict(together).items() if words >= set(both.split()))
        return start + joint + sum(effects.get(word, 0) for word in words)

    return Spy(logit)


def new_words(result):
    assert result.outcome == "success"
    return [edit["new"] for edit in result.edits]


def test_it_takes_the_fewest_edits_that_flip(subtle):
    victim = adding(5, cosy=-1, tepid=-3, vivid=-1, smart=-1, silly=-2.5, witty=-1, movie=-1.2)
    assert new_words(subtle(victim)) == ["tepid", "silly"]


def test_it_scores_the_edits_again_on_the_text_as_it_stands(subtle):
    victim = adding(5, {"tepid sly": -6}, tepid=-1, sly=1)
    assert new_words(subtle(victim)) == ["tepid", "sly"]


def test_it_drops_an_edit_that_later_ones_made_needless(subtle):
    victim = adding(5, {"glaring sly": -6}, tepid=-2, glaring=-0.5, sly=0.1)
    assert new_words(subtle(victim)) == ["glaring", "sly"]


def test_it_ends_on_the_earliest_substitute_that_still_flips(subtle):
    victim = adding(5, cosy=-1, mild=-3, tepid=-4, silly=-2.5, movie=-0.1)
    assert new_words(subtle(victim)) == ["mild", "silly"]


def test_it_changes_no_more_words_than_the_limit(subtle):
    victim = adding(5, tepid=-2, glaring=-2, silly=-2)
    assert subtle(victim, settings={"attacks.subtle.max_changed": 0.4}).outcome == "failure"
    three_words = subtle(victim, settings={"attacks.subtle.max_changed": 0.6})
    assert new_words(three_words) == ["tepid", "glaring", "silly"]


def test_a_budget_too_small_to_score_every_edit_can_still_flip(subtle):
    victim = adding(5, cosy=-2, vivid=-2, smart=-2, tepid=-6)
    early = subtle(victim, budget=7)
    assert (new_words(early), early.queries) == (["cosy", "vivid", "smart"], 7)
    whole = subtle(victim)
    assert (new_words(whole), whole.first_flip) == (["tepid"], 7)


def test_it_brings_in_no_word_twice_and_none_beside_its_like(subtle):
    text, victim = "fine plot and then at last good acting", Spy(lambda _: 1)
    subtle(victim, text, {"fine": ["odd"], "good": ["odd"], "plot": ["fine", "tale"]})
    assert "fine tale and then at last good acting" in victim.seen
    assert not any(text.startswith("fine fine") for text in victim.seen)

    twice = Spy(lambda shown: 3 - 2 * tokens(shown).count("odd"))
    assert subtle(twice, text, {"fine": ["odd"], "good": ["odd"]}).outcome == "failure"


@pytest.mark.parametrize(("target", "wanted"), [("", ["tepid"]), ("2", ["sly", "silly"])])
def test_a_pair_with_three_classes_goes_to_the_target_or_the_nearest(subtle, target, wanted):
    def victim(pairs):
        assert {context for context, _ in pairs} <= {"the evidence", "A short text."}
        logits = [[2, 3 * ("tepid" in t), 1.5 * (("sly" in t) + ("silly" in t))] for _, t in pairs]
        return np.exp(logits) / np.exp(logits).sum(1, keepdims=True)

    victim.labels = ["true", "false", "unknown"]
    result = subtle(victim, context="the evidence", settings={"attacks.target": target})
    assert (new_words(result), result.prediction) == (wanted, int(target or 1))


def test_without_a_file_or_a_model_it_says_how_to_get_one():
    with pytest.raises(WordfoilError, match=r"resources\.substitutes.*subtle.*llm\.model"):
        wordfoil.attack(TEXT, Spy(), attack="subtle")


def test_it_flips_the_real_victim_with_the_estimate_and_without(subtle, real_victim):
    for estimate in (False, True):
        settings = {"attacks.estimate": estimate, "attacks.subtle.max_changed": 0.15}
        result = subtle(real_victim, REVIEW, REVIEW_WORDS, settings)

        assert all(edit["new"] in REVIEW_WORDS[edit["old"]] for edit in result.edits)
        assert result.outcome == "success"
        assert real_victim.probabilities([result.text])[0].argmax() == 0
        assert ("estimated_queries" in result.details) == estimate
        assert result.queries > sum(map(len, REVIEW_WORDS.values()))
