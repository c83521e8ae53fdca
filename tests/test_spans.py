"""Edits of several words, or of none."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordfoil
from tests.attacks.fakes import Spy
from wordfoil.attacks import Greedy, Lookup, MaxChanged, Recipe, by_deletion
from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.registry import built_in
from wordfoil.models.victims.saliency import hiding
from wordfoil.settings.group import SettingsGroup
from wordfoil.text import Edit, Text, edits_of, fit_together, words_changed

TEXT = Text("A very good film, made well")


@pytest.mark.parametrize(
    ("edits", "result", "cost"),
    [
        ([Edit(1, "fine", 2)], "A fine film, made well", 2),
        ([Edit(2, "not good")], "A very not good film, made well", 1),
        ([Edit(4, "and", 0), Edit(4, "done")], "A very good film, and done well", 2),
        ([Edit(1, "", 2)], "A film, made well", 2),
        ([Edit(1, "so so", 3), Edit(2, "bad")], "A very bad film, made well", 1),
        ([Edit(2, "bad"), Edit(5, "")], "A very bad film, made", 2),
    ],
)
def test_a_span_is_replaced_and_counted_in_words(edits, result, cost):
    assert TEXT.apply(edits) == result
    assert words_changed(TEXT.changes(edits)) == cost


def test_a_one_word_edit_is_stored_as_it_always_was():
    assert TEXT.changes([Edit(1, ""), Edit(2, "bad"), Edit(4, "shot", 2)]) == [
        {"index": 1, "old": "very", "new": ""},
        {"index": 2, "old": "good", "new": "bad"},
        {"index": 4, "old": "made well", "new": "shot", "span": 2},
    ]


@given(
    st.lists(
        st.builds(Edit, st.integers(0, 3), st.sampled_from(["", "x", "x y"]), st.integers(0, 3))
    )
)
def test_every_view_of_the_edits_gives_the_same_words(edits):
    text = Text("a b c d e f")
    edited, pieces = text.apply(edits), list(text.pieces(edits))
    assert text.apply(edits_of(text.changes(edits))) == edited
    assert "".join(piece.old for piece in pieces) == text.original
    assert "".join(piece.new for piece in pieces).split() == edited.split()
    assert (
        text.apply(Edit(*edit) for edit in text.word_by_word(edits).items()).split()
        == edited.split()
    )


@given(st.lists(st.builds(Edit, st.integers(0, 5), st.sampled_from("xy"), st.integers(0, 3))))
def test_clashes_are_found_as_by_comparing_every_pair(edits):
    clashing = [(a, b) for a, b in combinations(edits, 2) if a.clashes(b)]
    assert fit_together(edits) == all(a.span == b.span == 1 for a, b in clashing)
    standing = []
    for edit in edits:
        standing = [*(other for other in standing if not other.clashes(edit)), edit]
    assert set(edits_of(Text("a b c d e f g h").changes(edits))) == set(standing)


def test_saliency_hides_a_phrase_whole_and_leaves_a_deletion_deleted():
    edits = [Edit(1, "so bad", 2), Edit(5, "")]
    assert [TEXT.apply(hidden) for hidden in hiding([2, 3, 5], "?", edits)] == [
        "A ? film, made",
        "A so bad ?, made",
        "A so bad film, made",
    ]


@pytest.mark.parametrize(
    ("settings", "text"),
    [
        ({}, "Great film to see"),
        ({"editor.edits": "phrase"}, "Not bad film to see"),
        (
            {"constraints.phrases": True, "constraints.substitutions_only": True},
            "Great film to see",
        ),
    ],
)
def test_candidates_of_several_words_work_where_phrases_are_allowed(monkeypatch, settings, text):
    words = Lookup(lambda word: ["too many words here", "not bad"] * (word == "great"))
    recipe = Recipe(candidates=words, constraints=[MaxChanged(0.5)], search=Greedy(by_deletion))
    monkeypatch.setitem(built_in(), "own", BuiltIn("own", lambda *_: recipe, SettingsGroup))
    victim = Spy(lambda text: -1 if "bad" in text or "many" in text else 1)
    assert (
        wordfoil.attack("Great film to see", victim, attack="own", settings=settings).text == text
    )


def test_an_attacks_deletion_is_tidied_before_the_victim_reads_it(monkeypatch):
    recipe = Recipe(candidates=Lookup(lambda _: []), deletes=True, search=Greedy(by_deletion))
    monkeypatch.setitem(built_in(), "own", BuiltIn("own", lambda *_: recipe, SettingsGroup))
    tidied = "Long, and loud"
    victim = Spy(lambda text: -1 if text == tidied else 1)
    result = wordfoil.attack("Long, superb, and loud", victim, attack="own")
    assert (result.outcome, result.text) == ("success", tidied)


@pytest.mark.parametrize(
    ("flips", "span"), [(lambda words: len(words) > 5, 0), (lambda words: len(words) < 5, 2)]
)
def test_clare_inserts_and_merges_with_the_real_masked_model(flips, span):
    victim = Spy(lambda text: -1 if flips(text.split()) else 1)
    result = wordfoil.attack("It is a wonderful film", victim, attack="clare")
    assert result.outcome == "success" and [edit["span"] for edit in result.edits] == [span]
