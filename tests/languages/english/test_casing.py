"""A replacement's capitals."""

import pytest

from wordfoil.languages.english.articles import with_article
from wordfoil.text import Text


@pytest.mark.parametrize(
    ("old", "result"), [("great", "fine"), ("Great", "Fine"), ("GREAT", "FINE"), ("A", "Fine")]
)
def test_a_replacement_takes_the_old_case(old, result):
    assert Text(old).cased_edit(0, "fINE").new == result


@pytest.mark.parametrize(
    ("text", "index", "word", "result"),
    [
        ("Then I left", 1, "we", "Then we left"),
        ("No. I'm off", 1, "we're", "No. We're off"),
        ("Then we left", 1, "i", "Then I left"),
        ("then we left", 1, "I", "then i left"),
    ],
)
def test_the_capital_of_the_pronoun_i_stays_with_it(text, index, word, result):
    split = Text(text)
    assert split.apply([split.cased_edit(index, word)]) == result


@pytest.mark.parametrize(
    ("text", "index", "word", "result"),
    [
        ("A dull DVD to own", 2, "film", "A dull film to own"),
        ("DVD is dead", 0, "film", "Film is dead"),
        ("A test and COVID-19", 3, "sausage", "A test and sausage"),
        ("WORST DVD EVER MADE", 1, "film", "WORST FILM EVER MADE"),
        ("It was GREAT fun", 2, "bad", "It was BAD fun"),
        ("On the radio today", 2, "TV", "On the TV today"),
        ("On the radio today", 2, "tv", "On the TV today"),
        ("on the radio today", 2, "TV", "on the tv today"),
        ("With him in it", 1, "DiCaprio", "With DiCaprio in it"),
        ("Set in town today", 2, "Paris", "Set in Paris today"),
        ("It was great fun", 2, "AWFUL", "It was awful fun"),
        ("My iPhone broke", 1, "phone", "My phone broke"),
        ("I saw the film twice", 3, "Titanic", "I saw the Titanic twice"),
        ("I saw the film twice", 3, "Jaws", "I saw the Jaws twice"),
        ("I saw the film twice", 3, "US", "I saw the US twice"),
        ("I saw the film twice", 3, "Movie", "I saw the movie twice"),
        ("A good film", 1, "French", "A French film"),
        ("A good film", 1, "Dreadful", "A dreadful film"),
        ("Made in the US today", 3, "country", "Made in the country today"),
        ("I liked Tom a lot", 2, "him", "I liked him a lot"),
        ("I liked <i>Titanic</i> a lot", 2, "everything", "I liked <i>everything</i> a lot"),
        ("An American film", 1, "old", "An old film"),
        ("I liked Tom Hanks a lot", 2, "him", "I liked him Hanks a lot"),
        ("I liked Tom Hanks a lot", 3, "quite", "I liked Tom quite a lot"),
        ("Obama Visits Paris Today", 2, "town", "Obama Visits Town Today"),
        ("I liked Tom a lot", 2, "john", "I liked John a lot"),
        ("Set in Paris today", 2, "london", "Set in London today"),
        ("Ask Dr. Lee now", 2, "nobody", "Ask Dr. nobody now"),
        ("Fine. Tom left", 1, "he", "Fine. He left"),
        ("Fine<br />Tom left", 1, "he", "Fine<br />He left"),
        ('He said "Pure magic"', 2, "sheer", 'He said "Sheer magic"'),
        ("A Great film", 1, "dull", "A Dull film"),
        ("Markets Rally On Friday", 1, "climb", "Markets Climb On Friday"),
    ],
)
def test_capitals_that_belong_to_a_word_go_with_it(text, index, word, result):
    split = Text(text)
    assert split.apply([split.cased_edit(index, word)]) == result


@pytest.mark.parametrize(
    ("text", "typed", "result"),
    [
        ("Acting is fine", "the Acting", "The acting is fine"),
        ("Tom is fine", "old Tom", "Old Tom is fine"),
        ("It is fine", "all of Titanic", "All of Titanic is fine"),
    ],
)
def test_a_phrase_keeps_names_and_moves_the_sentences_capital(text, typed, result):
    split = Text(text)
    assert split.apply([split.cased_phrase(0, typed.split())]) == result


@pytest.mark.parametrize(
    "phrase", ["a user message", "an hour", "an SMS", "a URL", "a European", "an email", "a review"]
)
def test_the_article_follows_the_sound(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase
