"""Guessing the edits of a text that was changed elsewhere."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfoil.text import Edit, Text, edits_of, words_changed
from wordfoil.text_diff import guess_changes, guess_edits, share_changed

ORIGINAL = Text("The gentle waiter brought us warm bread")


@pytest.mark.parametrize(
    ("changed", "touched", "count"),
    [
        ("The gen tle waiter brought us warm bread", ["gentle"], 1),
        ("The gen le waiter brought us warm bread", ["gentle"], 1),
        ("The g e n t l e wai ter brought us warm bread", ["gentle", "waiter"], 2),
        ("Th e gentle waiter brought us warm br.ead", ["The", "bread"], 2),
        ("The gen tle waiter us warm bread", ["gentle", "brought"], 2),
        ("The gentle waiter brought us not cold bread", ["warm"], 2),
        ("The gentle waiter brought us some very warm bread", ["us"], 2),
        ("The gentlewaiter brought us warm bread", ["gentle", "waiter"], 2),
        ("the kind waiter brought us warm bread", ["gentle"], 1),
        ("the gentle waiter brought us warm bread", ["The"], 1),
        ("The gentle waiter brought us warm bread !", [], 0),
    ],
)
def test_only_the_words_that_changed_are_counted(changed, touched, count):
    changes = guess_changes(ORIGINAL, changed)
    assert [change["old"] for change in changes] == touched
    assert words_changed(changes) == count
    assert share_changed(ORIGINAL, changed, None) == count / 7


@pytest.mark.parametrize(
    ("changed", "edits"),
    [
        ("so good so bad so good", [Edit(3, "bad")]),
        ("so good so good so very good", [Edit(4, "so very")]),
        ("good so good so good", [Edit(0, "")]),
    ],
)
def test_edits_are_recovered_from_a_text_that_repeats_itself(changed, edits):
    assert guess_edits(Text("so good so good so good"), changed) == edits


@pytest.mark.parametrize(
    ("changed", "edits"),
    [
        ("perhaps the end may be too slow", [Edit(0, "perhaps")]),
        ("perhaps the may be may be too slow", [Edit(0, "perhaps"), Edit(2, "may be")]),
        ("may be the end may be too slow", [Edit(0, "may be")]),
    ],
)
def test_words_that_spell_a_word_which_went_elsewhere_are_no_pieces_of_it(changed, edits):
    assert guess_edits(Text("maybe the end may be too slow"), changed) == edits


words = st.lists(st.sampled_from(["a", "b", "ab", "abc", "c", "bc"]), min_size=1, max_size=8)


@given(words, words)
def test_the_guessed_edits_make_the_changed_text(old, new):
    original = Text(" ".join(old))
    assert original.apply(edits_of(guess_changes(original, " ".join(new)))).split() == new
