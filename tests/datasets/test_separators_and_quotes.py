"""No text is cut at a separator, and no row is lost to a quote."""

import csv
import io

import pytest

from wordfoil.datasets.texts import read_texts
from wordfoil.settings.limits import Limits

ROWS = [
    ("Warm; it's kind, too", "1"),
    ("Cold and long", "0"),
    ("Brisk | funny, I'd say; go", "1"),
    ("A mess", "0"),
]


def found_in(path):
    found = read_texts(path, Limits(), strict=False)
    return [row[1:3] for row in found.rows], [int(at.split()[-1]) for at, _ in found.unusable]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("header", [[], [("text", "label")]])
@pytest.mark.parametrize("order", [1, -1])
def test_cells_in_single_quotes_are_read_whole(separator, quoting, header, order, saved, read):
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quotechar="'", quoting=quoting)
    writer.writerows(row[::order] for row in [*header, *ROWS])
    assert read(saved(out.getvalue())) == ROWS


def test_single_quotes_with_backslashes_and_far_down(saved, read):
    plain = "".join(f"0,A dull film {n}\n" for n in range(7000))
    path = saved(f"label,text\n{plain}1,'Fine, it\\'s true'\n")
    assert read(path)[-1] == ("Fine, it's true", "1")


@pytest.mark.parametrize("separator", ",\t")
def test_apostrophes_are_no_quotes(separator, saved, read):
    texts = ["'Tis a fine film", "One for the kids'", "'Great' is too kind", "'All a quote'", "Ok"]
    path = saved("".join(f"{text}{separator}1\n" for text in texts))
    assert [text for text, _ in read(path)] == texts


@pytest.mark.parametrize("separator", ";\t")
def test_commas_in_prose_are_no_separator(separator, saved, read):
    rows = [("Good, very good, yes", "1"), ("Bad, so bad, no", "0"), ("Fine, kind, fun", "1")]
    assert read(saved("".join(f"{text}{separator}{label}\n" for text, label in rows))) == rows


@pytest.mark.parametrize(
    ("content", "cut"),
    [
        ("1,A fine film, yes\n0,A dull film, no\n1,A good one,too\n0,A poor film\n", [1, 2, 3]),
        ("A fine film, yes,1\nA dull film, no,0\nA good film,so,1\nA poor film,so,0\n", [1, 2]),
        ("label,text,note\n1,A fine film\n0,Slow, dull\n1,A good film,seen\n", [3]),
        ("label,text,note\n1,A fine film,\n0,Slow, dull,\n1,A good film,seen\n", [3]),
    ],
)
def test_a_text_that_a_separator_has_cut_is_not_taken(content, cut, saved):
    assert found_in(saved(content))[1] == cut


def test_texts_that_are_all_cut_can_be_joined(saved, refusal):
    path = saved("1;A fine film; do go and see\n0;A dull film; do stay at home\n")
    assert "--join-cells" in refusal(path)
    assert read_texts(path, Limits(), join_cells=True).rows[0].text == "A fine film; do go and see"


@pytest.mark.parametrize("separator", ",;|\t")
def test_two_stray_quotes_swallow_no_row_between_them(separator, saved, read):
    rows = [('"A great start', "1"), ("Plain words", "0"), ('A poor end"', "0"), ("All fine", "1")]
    assert (
        read(saved("".join(f"{t}{separator}{n}\n" for t, n in [("text", "label"), *rows]))) == rows
    )


def test_a_quote_that_is_never_closed_spoils_only_its_row(saved):
    path = saved('text,label\n"Never closed,0\nPlain,1\n"Two,\nlines",0\n"So" dull,0\nLast,1\n')
    assert found_in(path) == ([("Plain", "1"), ("Two,\nlines", "0"), ("Last", "1")], [2, 5])


def test_no_word_makes_a_table_an_archive(saved, read):
    start = "text,label\n"
    text = "a" * (256 - len(start)) + "mustard"
    assert (start + text).index("ustar") == 257
    assert read(saved(f"{start}{text},1\n")) == [(text, "1")]


def test_apostrophes_within_single_quotes_need_no_doubling(saved, read):
    texts = ["It's fine, really", "The kids' film, dull", "Plain", "We'll go"]
    path = saved("text,label\n" + "".join(f"'{text}',1\n" for text in texts))
    assert [text for text, _ in read(path)] == texts


def test_the_rest_of_a_cut_text_is_not_taken_for_the_text(saved):
    rows = (
        "1;Good film;a very good film it is\n0;Bad film\n1;Fine film\n0;Dull one;so dull a film\n"
    )
    assert found_in(saved(rows)) == ([("Bad film", "0"), ("Fine film", "1")], [1, 4])
