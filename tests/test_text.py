import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfoil.languages.english import English
from wordfoil.text import Edit, Text, as_read


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Plan <br /> b", ["Plan", "b"]),
        ('<a href="x y">go</a> &amp; on', ["go", "on"]),
        ("see https://a.example/b?c=d or imdb.com, me@a.example", ["see", "or"]),
        ("@a_user says pic.twitter.com/Ab1 t.co/xY #so f@r", ["says", "so", "f", "r"]),
        ("10 out of 10, the 90s, 2nd", ["out", "of", "the"]),
        ("isn't half-baked", ["isn't", "half-baked"]),
        ("isn’t half-baked", ["isn’t", "half-baked"]),
        ("The 'hero' naps", ["The", "hero", "naps"]),
        ("🎬🎬 a dull plot", ["a", "dull", "plot"]),
        ("Pure cliche\u0301 here", ["Pure", "cliche\u0301", "here"]),
        ("a<b and c>d", ["a", "b", "and", "c", "d"]),
        ("the end.the start--again", ["the", "end", "the", "start", "again"]),
        ("?!…", []),
    ],
)
def test_words(text, words):
    assert [word.text for word in Text(text).words] == words


@pytest.mark.parametrize(
    ("text", "edits", "result"),
    [
        ("smart art", {1: "work"}, "smart work"),
        ("Plan <br /> b", {1: "c"}, "Plan <br /> c"),
        ("a  b\tc", {1: "x"}, "a  x\tc"),
        ("a b, c", {1: ""}, "a, c"),
        ("a b c", {0: ""}, "b c"),
        ("a b c", {0: "", 1: ""}, "c"),
        ("a b c", {1: "", 2: "x"}, "a x"),
        ("(a b)", {0: ""}, "(b)"),
    ],
)
def test_edits_touch_only_their_words(text, edits, result):
    assert Text(text).apply(Edit(*edit) for edit in edits.items()) == result


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("One<br />two<BR>three\\nfour", "One\ntwo\nthree\nfour"),
        ('<i>So</i> <a href="x">good</a> &amp; <B>fun</B>', "So good & fun"),
        ("&lt;i&gt; and &amp;amp;", "<i> and &amp;"),
        ("<script>go()</script> a<b and c>d <3", "<script>go()</script> a<b and c>d <3"),
    ],
)
def test_people_see_formatting_as_meant_and_all_else_as_written(stored, shown):
    assert as_read(stored) == shown
    assert "".join(as_read(piece.old) for piece in Text(stored).pieces()) == shown


def test_an_edit_outside_the_text_is_an_error():
    for index in (-1, 2):
        with pytest.raises(IndexError):
            Text("a b").apply([Edit(index, "c")])


@given(st.text(st.characters() | st.sampled_from("ab '-<>/.🎬\u0301")), st.data())
def test_editing_any_text_changes_only_the_edited_words(string, data):
    text = Text(string)
    chosen = [index for index in range(len(text.words)) if data.draw(st.booleans())]
    expected = string
    for index in reversed(chosen):
        word = text.words[index]
        assert English().is_word(word.text)
        expected = expected[: word.start] + "X" + expected[word.end :]
    edits = [Edit(index, "X") for index in chosen]
    assert text.apply(edits) == expected
    assert "".join(piece.old for piece in text.pieces(edits)) == string
    assert "".join(piece.new for piece in text.pieces(edits)) == expected
