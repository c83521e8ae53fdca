"""What a worker may type."""

import pytest
from sqlalchemy import update

from tests.crowd import tiny
from tests.crowd.people import Worker
from wordfoil.datasets.texts import LabelledText
from wordfoil.errors import Refused
from wordfoil.languages import word_rules
from wordfoil.languages.word_rules import is_unknown, replacement
from wordfoil.models.victims.loading import as_victim
from wordfoil.study.storage.tables import Example, Iteration, Original
from wordfoil.text import Text

TEXT = Text("Great fun, and GREAT Zorblax music")
JOINED = [f"very{glue}bad" for glue in " \u00a0\u200b\u200d\u2060\u3164\u034f\u02d1_.,/'\n\u2014"]


def always_negative(texts):
    """The tiny victim would tie on texts without an opinion, and a tied text goes to no worker."""
    return [[0.9, 0.1] for _ in tiny.victim(texts)]


def typed(word, index=1, strict=True):
    return replacement(TEXT, index, word, longest=60, strict=strict).new


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    "word", [*JOINED, "not-bad", "fun-bad", "bad-bad-bad", "bad!", "<b>", "42", "🎬", "bad\x00"]
)
def test_anything_but_one_word_is_refused(word, strict):
    with pytest.raises(Refused, match=r"(just|use) one word"):
        typed(word, strict=strict)


@pytest.mark.parametrize(("word", "reason"), [("", "not removed"), ("  ", "not"), ("a" * 61, "60")])
def test_nothing_or_too_much_is_refused(word, reason):
    with pytest.raises(Refused, match=reason):
        typed(word)


@pytest.mark.parametrize("word", ["isn't", "isn’t", "well-made", "cliché", "o'clock", "a" * 60])
def test_real_words_pass(word):
    assert typed(f" {word} ") == word


@pytest.mark.parametrize(
    "word", ["b\u0430d", "\u0441\u043e\u0440", "ｂａｄ", "𝐛𝐚𝐝", "\u0261ood", "fún", "b\u0336ad"]
)
def test_look_alikes_are_refused_in_the_constrained_task_alone(word):
    assert typed(word, strict=False) == word
    with pytest.raises(Refused, match="ordinary letters"):
        typed(word)


def test_a_text_in_another_alphabet_takes_words_in_that_alphabet():
    assert replacement(Text("Хороший фильм"), 1, "сериал", longest=60, strict=True).new == "сериал"


def test_the_replacement_takes_the_old_words_case():
    assert [typed("fINE", index) for index in (0, 1, 3)] == ["Fine", "fine", "FINE"]


def test_a_word_is_unknown_unless_the_dictionary_or_the_text_has_it():
    assert [is_unknown(TEXT, word) for word in ("grate", "graet", "zorblax")] == [
        False,
        True,
        False,
    ]


def test_the_server_refuses_before_it_spends_a_query(sqlite_lab):
    study = sqlite_lab("editor.saliency=off", texts=[LabelledText("🎬 A good <br /> plot here", 1)])
    study.execute(update(Original).values(readable_words=3))
    worker = Worker(study.app).begin()
    tiny.seen.clear()

    assert worker.check({0: "One", 1: "so bad"}, 422)["index"] == 1
    assert worker.check({1: ""}, 422)["index"] == 1
    for index in (-1, 3, 10**30):
        assert "does not read it" in worker.check({index: "bad"}, 422)["error"]
    twice = [{"index": 1, "new": "not"}, {"index": 1, "new": "bad"}]
    worker.write("/editor/check", 422, attempt=worker.state["attempt"], edits=twice)
    assert tiny.seen == []

    worker.check({1: "bad", 2: "plott"})
    worker.move_on()
    assert study.rows(Iteration)[-1].text == "🎬 A bad <br /> plott here"
    assert study.rows(Example)[0].details == {"unknown_words": ["plott"]}
    assert "Unknown words: plott" in study.researcher().get("/admin/people").text


@pytest.mark.parametrize(
    ("original", "words", "index", "edited"),
    [
        ("smart art", ["smart", "art"], 1, "smart bad"),
        ("Plan <br /> b", ["Plan", "b"], 1, "Plan <br /> bad"),
        ("see www.b.org 42 b", ["see", "b"], 1, "see www.b.org 42 bad"),
        ("isn't half-baked", ["isn't", "half-baked"], 1, "isn't bad"),
        ("isn’t half-baked", ["isn’t", "half-baked"], 0, "bad half-baked"),
        ("The 'hero' naps", ["The", "hero", "naps"], 1, "The 'bad' naps"),
        ("🎬🎬 a dull plot", ["a", "dull", "plot"], 1, "🎬🎬 a bad plot"),
        ("Pure clich\u00e9 here", ["Pure", "clich\u00e9", "here"], 2, "Pure clich\u00e9 bad"),
        ("Pure cliche\u0301 here", ["Pure", "cliche\u0301", "here"], 2, "Pure cliche\u0301 bad"),
        ("SLOW", ["SLOW"], 0, "BAD"),
        ("=SUM(A1) 50% & $5_{x}", ["SUM", "A1", "x"], 2, "=SUM(A1) 50% & $5_{bad}"),
    ],
)
def test_a_worker_changes_the_word_that_they_picked(sqlite_lab, original, words, index, edited):
    texts = [LabelledText(original, 0)]
    study = sqlite_lab("editor.saliency=off", texts=texts, victim=as_victim(always_negative))
    worker = Worker(study.app).begin()
    worker.check({index: "bad"})

    assert (worker.text, worker.words) == (original.replace("<br />", "\n"), words)
    assert tiny.seen[-1] == study.rows(Iteration)[-1].text == edited


def test_a_text_without_words_goes_to_no_worker(sqlite_lab):
    texts = [LabelledText("?! ... 42", 0), LabelledText("Awful", 0)]
    study = sqlite_lab(texts=texts, victim=as_victim(always_negative))
    assert [text.prediction for text in study.rows(Original)] == [0, 0]

    worker = Worker(study.app).begin()
    assert (worker.text, worker.state["count"]) == ("Awful", 1)


@pytest.mark.parametrize(
    ("settings", "longest"), [([], 60), (["limits.replacement_characters=9"], 9)]
)
def test_a_nonsense_word_gets_a_verdict_up_to_the_limit(sqlite_lab, settings, longest):
    worker = Worker(sqlite_lab(*settings).app).begin()
    word = ("zq" * 31)[:longest]

    assert f"at most {longest} letters" in worker.check({1: word + "z"}, 422)["error"]
    assert worker.check({1: word})["iterations"][-1]["unknown_words"] == [word]


@pytest.mark.parametrize(
    "word", ["app", "TV", "DVD", "sci-fi", "smartphone", "never-ending", "over-the-top"]
)
def test_everyday_words_and_compounds_pass_without_a_warning(word):
    text = Text("The film was good")
    assert word_rules.replacement(text, 1, word, longest=60, strict=True).new == word
    assert not word_rules.is_unknown(text, word)


def test_a_made_up_compound_is_refused_for_its_hyphens():
    with pytest.raises(Refused, match="hyphens"):
        word_rules.replacement(Text("good"), 0, "not-at-all-bad", longest=60, strict=True)
