"""What holds for every attack, on any text."""

import math
import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from tests.attacks.fakes import SEARCHES, UNFIT, WEIGHTS, Spy, noise, sentiment
from wordfoil.languages.english import English
from wordfoil.languages.english.dictionary import is_known_word
from wordfoil.languages.english.word_filter import stop_words
from wordfoil.text import Text, edits_of

pytestmark = [
    pytest.mark.usefixtures("fake_models"),
    pytest.mark.parametrize("name", SEARCHES),
]

words = st.sampled_from([*WEIGHTS, "Great", "DULL", "the", "The", "isn't", "half-baked", "cliché"])
gaps = st.sampled_from([" ", " ", " ", ", ", "  ", ". ", "<br />", " 🎬 ", "\n", " 1999 "])
texts = st.lists(st.tuples(words, gaps), min_size=1, max_size=17).map(
    lambda pairs: "".join(word + gap for word, gap in pairs)
)
budgets = st.just(0) | st.integers(1, 60)
few = settings(max_examples=20)
BEAMS = ("beam", "beam-lime", "ensemble")
CAPS = {"bert-attack": 0.4, "genetic": 0.2, "frugal": 0.25, "subtle": 0.15}


def same(result):
    return replace(result, seconds=0)


@few
@given(text=texts, budget=budgets)
def test_the_result_is_what_the_victim_said_and_the_count_what_it_saw(attacker, name, text, budget):
    spy = Spy()
    result = attacker(name, spy, {"attacks.budget": budget}).attack(Text(text))

    assert result.text in spy.seen
    assert result.probabilities == spy.row(result.text)
    assert (result.outcome == "success") == (np.argmax(spy.row(result.text)) != result.label)
    assert result.queries == len(spy.seen) == len(set(spy.seen))
    assert result.probes < result.queries <= (budget or math.inf)
    assert (result.first_flip is not None) == (result.outcome == "success")
    assert result.probabilities[result.label] <= spy.row(text)[result.label]


@few
@given(text=texts, reads=st.none() | st.integers(0, 8), strict=st.booleans())
def test_only_listed_words_change_and_the_constraints_hold(attacker, name, text, reads, strict):
    attack = attacker(name, Spy(reads=reads), {"constraints.substitutions_only": strict})
    split = Text(text)
    result = attack.attack(split)

    assert result.text == split.apply(edits_of(result.edits))
    assert len(result.edits) <= math.ceil(CAPS.get(name, 1) * len(split.words))
    assert name != "deepwordbug" or Levenshtein.distance(text, result.text) <= 30
    protected = stop_words("textfooler" if name in ("textfooler", "frugal") else "nltk")
    for edit in result.edits:
        old, new = edit["old"], edit["new"]
        if "span" in edit:
            assert name == "clare" and not strict and English().is_word(new)
            assert reads is None or edit["index"] + max(edit["span"], 1) <= reads
            continue
        assert old == split.words[edit["index"]].text
        assert reads is None or edit["index"] < reads
        assert name in BEAMS or old.lower() not in protected
        if strict:
            assert is_known_word(new)
        if strict or (name != "deepwordbug" and (new or name not in BEAMS)):
            assert (
                English().is_word(new)
                and new.lower() not in UNFIT
                and new == Text(old).cased_edit(0, new.lower()).new
            )


@settings(max_examples=6)
@given(several=st.lists(texts, min_size=2, max_size=3), seed=st.integers(0, 99))
def test_the_same_seed_gives_the_same_result_in_any_order(attacker, name, several, seed):
    first, second = (attacker(name, Spy(), {"seed": seed}) for _ in range(2))
    forward = [same(first.attack(Text(text))) for text in several]
    backward = [same(second.attack(Text(text))) for text in reversed(several)]
    assert forward == backward[::-1]


@few
@given(text=texts, budget=budgets)
def test_an_unreliable_twin_steers_but_the_victim_decides(attacker, name, text, budget):
    twin = Spy(lambda shown: sentiment(shown) + 3 * noise("twin" + shown))
    spy = Spy(twin=twin)
    chosen = {"victim.precision": "int8", "attacks.budget": budget}
    result = attacker(name, spy, chosen).attack(Text(text))

    assert result.probabilities == spy.row(result.text)
    assert result.original_probabilities == spy.row(text)
    assert (result.outcome == "success") == (result.prediction != result.label)
    assert (result.first_flip is not None) == (result.outcome == "success")
    assert result.queries == len({*spy.seen, *twin.seen}) <= (budget or math.inf)
    assert len(spy.seen) == len(set(spy.seen))


@settings(max_examples=6)
@given(text=texts)
def test_first_flip_is_the_smallest_budget_that_succeeds(attacker, name, text):
    def attacked(budget):
        return attacker(name, Spy(), {"attacks.budget": budget}).attack(Text(text))

    first_flip = attacked(0).first_flip
    assume(first_flip)
    assert attacked(first_flip).outcome == "success"
    assert attacked(first_flip - 1).outcome == "failure"


def test_each_flips_an_easy_text(attacker, name):
    result = attacker(name, Spy(lambda text: 1 if "good" in text else -1)).attack(
        Text("It is a good film, I think."), 1
    )
    assert result.outcome == "success"
    assert "good" in [edit["old"] for edit in result.edits]


def test_a_text_that_the_victim_gets_wrong_is_skipped_after_one_query(attacker, name):
    result = attacker(name, Spy()).attack(Text("a great film"), 0)
    assert (result.outcome, result.queries, result.edits) == ("skipped", 1, [])


def test_a_budget_of_three_on_ten_words(attacker, name):
    spy = Spy()
    text = Text("great good fine nice film movie plot story tale actors")
    result = attacker(name, spy, {"attacks.budget": 3}).attack(text, 1)
    assert result.outcome == "failure"
    assert result.queries == len(spy.seen) == 3


@pytest.mark.parametrize(
    "text", ["q" * 60, "good", "?!… — !", "a \0\1 [MASK] <mask> [UNK] good", "good \ud800"]
)
def test_odd_texts_get_a_result(attacker, name, text):
    result = attacker(name, Spy(lambda _: 1)).attack(Text(text), 1)
    assert (result.outcome, result.text) == ("failure", text)


def test_the_victim_sees_the_context_with_every_version(attacker, name):
    spy = Spy(lambda pair: sentiment(pair[1]))
    attacker(name, spy).attack(Text("a good film", context="the great evidence"))
    assert len(spy.seen) > 1
    assert {context for context, _ in spy.seen} == {"the great evidence"}


def test_a_job_and_its_result_survive_pickling(attacker, name):
    attack = attacker(name, Spy())
    plan, text = pickle.loads(pickle.dumps((attack.plan, Text("a good film"))))
    elsewhere = pickle.loads(pickle.dumps(type(attack)(plan, Spy()).attack(text)))
    assert same(elsewhere) == same(attack.attack(Text("a good film")))
