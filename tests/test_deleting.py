"""What a text reads like once words are deleted from it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfoil.text import Edit, Text, edits_of


def without(passage):
    """The text, and the edits that delete each word that is marked with ^."""
    text = Text(passage.replace("^", ""))
    starts = {at - passage.count("^", 0, at) for at, char in enumerate(passage) if char == "^"}
    return text, [Edit(i, "") for i, word in enumerate(text.words) if word.start in starts]


@pytest.mark.parametrize(
    ("passage", "result"),
    [
        ("It was good, ^short, and fun", "It was good, and fun"),
        ("It was good, ^short, ^light, and fun", "It was good, and fun"),
        ("It was (^very) good", "It was good"),
        ("It was (^very, ^very) good", "It was good"),
        ("It was (^very, truly) good", "It was (truly) good"),
        ("It was good (^mostly).", "It was good."),
        ("It was ([“^very”]) good", "It was good"),
        ('It was "^very" good', "It was good"),
        ("It was *^very* good", "It was good"),
        ("It was &quot;^very&quot; good", "It was good"),
        ("It was <i>^very</i> good", "It was good"),
        ('It was good, "^honestly."', "It was good."),
        ('"Dull" ^and "long"', '"Dull" "long"'),
        ("^Well, the film drags", "The film drags"),
        ("^well, the film drags", "the film drags"),
        ("^The film drags", "Film drags"),
        ("^My iPhone broke", "iPhone broke"),
        ('"^Well," he said', "He said"),
        ("<i>^Well, the</i> film", "<i>The</i> film"),
        ("Go.<br />^Still, it drags", "Go.<br />It drags"),
        ("Go.\n^Still, it drags", "Go.\nIt drags"),
        ("Good. ^Wow! Go.", "Good. Go."),
        ("Good. ^Wow!", "Good."),
        ("It is good, ^really.", "It is good."),
        ("It is good, ^really", "It is good"),
        ("It is good, ^really; go", "It is good; go"),
        ("It is - ^sadly - long", "It is long"),
        ("It is—^sadly—long", "It is long"),
        ("it is good , ^short , and ( ^very ) fun .", "it is good , and fun ."),
        ('it is " ^very " good', "it is good"),
        ("A good/^bad film", "A good film"),
        ("A ^good/bad film", "A bad film"),
        ("So #^fun today", "So today"),
        ("The ^actors' lines", "The lines"),
        ("The 'bad ^actors' left", "The 'bad' left"),
        ("I saw ^Mr. Lee", "I saw Lee"),
        ("I saw Mr. ^Lee leave", "I saw Mr. leave"),
        ("^Wow :) nice", ":) nice"),
        ("Odd,, but ^very good () too", "Odd,, but good () too"),
        ("It made 1,000 ^dollars, ^sadly, in 3.5 days", "It made 1,000, in 3.5 days"),
    ],
)
def test_a_deletion_takes_along_what_it_would_strand(passage, result):
    text, edits = without(passage)
    assert text.apply(edits) == result
    assert text.apply(edits_of(text.changes(edits))) == result


def test_a_capital_is_handed_to_whatever_comes_next():
    text = Text("Well, the film")
    assert text.apply([Edit(0, ""), Edit(1, "this old")]) == "This old film"
    assert text.apply([Edit(0, ""), Edit(1, "all", 0)]) == "All the film"


def test_a_deletion_that_was_stored_untidied_reads_as_it_did():
    text = Text("Well, it was good, short, and (very) fun")
    stored = [{"index": i, "old": text.words[i].text, "new": ""} for i in (0, 4, 6)]
    assert text.apply(edits_of(stored)) == ", it was good,, and () fun"
    assert text.changes(edits_of(stored)) == stored


PARTS = ["ab", "Cd", "Mr", "7", "<i>", "</i>", "<br />", "&amp;", *" " * 8, *",.;-—()\"'“”/#\n"]


@given(st.lists(st.sampled_from(PARTS), max_size=30), st.data())
def test_any_deletions_spare_the_other_words_and_are_shown_and_stored_whole(parts, data):
    text = Text("".join(f"{part} " if part.isalnum() else part for part in parts))
    choices = st.sampled_from([None, "", "", "xy"])
    edits = [
        Edit(i, new) for i in range(len(text.words)) if (new := data.draw(choices)) is not None
    ]
    edited, pieces = text.apply(edits), list(text.pieces(edits))
    words = [text.word_by_word(edits).get(i, word.text) for i, word in enumerate(text.words)]
    assert [word.text.lower() for word in Text(edited).words] == " ".join(words).lower().split()
    assert edited.count("7") == text.original.count("7")
    assert "".join(piece.old for piece in pieces) == text.original
    assert "".join(piece.new for piece in pieces).replace(" ", "") == edited.replace(" ", "")
    assert text.apply(edits_of(text.changes(edits))) == edited
