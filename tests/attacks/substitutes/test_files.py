"""Files of lists, and the rules that their words must keep."""

import gzip
from hashlib import sha256
from itertools import product

import pytest

import wordfoil
from tests.attacks.substitutes.writers import list_file
from tests.crowd import tiny
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.substitutes.files import ListFile
from wordfoil.attacks.substitutes.places import unplaced
from wordfoil.attacks.substitutes.rules import usable_words
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import overridden
from wordfoil.study import demo
from wordfoil.text import Edit, Text

LINE = '{"text": "A café, so\\ngood", "words": {"café": ["bar"]}, "by": "me"}\n'


def read(path):
    return ListFile(overridden(Plan(), {"resources.substitutes": str(path)}))


def test_places_count_with_their_case():
    text = Text("Film after film, the worst film")
    entries = {"Film": ["movie"], "film#2": ["picture"], "film#3": ["show"], "Worst": ["weakest"]}
    assert usable_words(text, entries) == {0: ["Movie"], 5: ["picture"]}
    assert unplaced(text, entries) == ["film#3", "Worst"]


def test_only_words_that_keep_the_rules_get_through():
    bad = ["shit", "xqzt", "gооd", "not-at-all-bad", "<b>", "12", "", "Good", "x" * 99, "so so"]
    text, entries = Text("It was good"), {"good": [*bad, "fine", "fine"]}
    assert usable_words(text, entries) == {2: ["fine"]}
    assert usable_words(text, entries, phrases=True) == {2: ["so so", "fine"]}


def test_articles_stay_right_in_every_combination():
    text = Text('A good film, an "odd" plot and the dull cast')
    entries = {
        **dict.fromkeys(("good", "odd", "dull"), ("awful", "honest", "unique", "slow")),
        **dict.fromkeys(("A", "an", "the"), ("a", "an", "one")),
    }
    usable = usable_words(text, entries)
    assert (usable[1], usable[4]) == (["unique", "slow"], ["awful", "honest"])
    choices = ([Edit(i, w) for w in (*words, text.words[i].text)] for i, words in usable.items())
    assert not any(text.language.wrong_articles(text.apply(e)) for e in product(*choices))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("bom.jsonl", f"\n{LINE}\n".replace("\n", "\r\n").encode("utf-8-sig")),
        ("wide.jsonl", LINE.encode("utf-16")),
        ("accents.jsonl", LINE.replace("é", "e\u0301").replace("\\n", "\u2028 ").encode()),
        ("packed.jsonl.gz", gzip.compress(LINE.encode(), mtime=0)),
    ],
)
def test_a_file_reads_alike_however_it_was_saved(tmp_path, name, data):
    (path := tmp_path / name).write_bytes(data)
    assert read(path).at_hand(Text("A café, so\ngood"), 1) == {"café": ["bar"]}


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("\n", "is empty"),
        (LINE + LINE[:20], "line 2 of .* not one JSON object"),
        ('{"text": "a", "words": {"a": "b"}}', "line 1 of .*words.a: input should be"),
        ('{"words": {}}', "text: field required"),
        ('{"text": "a", "words": {"a": 1, "a": []}}', "words.a: input should be"),
        ("[" * 9000, "not one JSON object"),
    ],
    ids=range(6),
)
def test_a_faulty_file_is_refused_by_its_line(tmp_path, content, fault):
    (path := tmp_path / "lists.jsonl").write_text(content, encoding="utf-8")
    with pytest.raises(WordfoilError, match=f"resources.substitutes: .*{fault}"):
        read(path)


def test_entries_as_people_write_them_all_count(tmp_path):
    words = """{"good": ["fine"], "good": ["okay"], "good #2": ["slow"], "it's": ["that's"]}"""
    (path := tmp_path / "l.jsonl").write_text(
        f'{{"text": "good, it\\u2019s good", "words": {words}}}'
    )
    entries = read(path).at_hand(text := Text("good, it’s good"), 1)
    assert entries == {"good": ["fine", "okay"], "good#2": ["slow"], "it's": ["that's"]}
    assert not unplaced(text, entries)


@pytest.mark.parametrize("shape", ["{} good", "{} <i>good</i>", "{} &quot;good&quot;"])
def test_an_article_goes_by_the_sound_that_a_reader_meets(shape):
    vowels, others = ["awful", "onerous", "unidentified"], ["slow", "unanimous", "unique"]
    for article, suited in (("a", others), ("an", vowels)):
        assert usable_words(Text(shape.format(article)), {"good": vowels + others}) == {1: suited}


def test_lines_add_up_and_a_pair_prefers_its_own(tmp_path):
    lines = [("good", {"good": ["fine"]}), ("good", {"good#1": ["okay"]}), ("good", {}, "Is it?")]
    lists = read(list_file(tmp_path / "lists.jsonl", *lines))
    assert lists.at_hand(Text("good", "Was it?"), 1) == {"good": ["fine", "okay"]}
    assert lists.at_hand(Text("good", "Is it?"), 1) == {}


def test_from_python_a_result_has_the_hash_and_all_that_is_left_out_is_named(tmp_path):
    path = list_file(tmp_path / "l.jsonl", ("It was good", {"good": ["slow"], "good#2": ["bad"]}))
    settings = {"resources.substitutes": path}
    with pytest.warns(UserWarning, match="1 entry .* 'good#2'"):
        result = wordfoil.attack("It was good", tiny.victim, attack="subtle", settings=settings)
    assert result.text == "It was slow"
    assert sha256(path.read_bytes()).hexdigest() in result.resources["substitutes"]["revision"]

    texts = ["It was good", "It was fine"]
    with pytest.warns(UserWarning) as said:
        found = wordfoil.attack_many(
            texts, tiny.victim, "subtle", settings=settings, progress=False
        )
    assert found[["outcome", "queries"]].to_numpy().tolist()[1] == ["unfinished", 1]
    assert "no list of substitutes in l.jsonl" in str(said[0].message)
    assert "text_id 1" in str(said[0].message) and "1 entry" in str(said[1].message)


def test_with_neither_a_file_nor_a_model_it_says_how_to_get_one():
    with pytest.raises(WordfoilError, match=r"resources\.substitutes: .*llm\.model"):
        wordfoil.attack("It was good", tiny.victim, attack="subtle")


def test_the_demo_has_a_fitting_list_for_each_review():
    lists = read(demo._LISTS)
    for review in demo.sample_reviews():
        entries = lists.at_hand(text := Text(review.text), review.label)
        assert len(usable_words(text, entries)) >= 4 and not unplaced(text, entries)
