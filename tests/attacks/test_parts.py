"""Constraints, the word filter and the BODEGA score."""

import pytest

from tests.attacks.fakes import FakeLanguageModel, FakeSimilarity, Spy, job_for
from wordfoil.attacks import Lookup, MaxChanged, Recipe, SamePartOfSpeech, Similar
from wordfoil.attacks.bodega_score import bodega_scores, character_score, semantic_scores
from wordfoil.attacks.candidates.typos import typos
from wordfoil.attacks.constraints.fluent import Fluent
from wordfoil.attacks.constraints.size import MaxDistance
from wordfoil.attacks.constraints.windows import excerpt
from wordfoil.languages.english import English
from wordfoil.languages.english.dictionary import is_known_word
from wordfoil.languages.english.word_filter import is_offensive
from wordfoil.text import Edit, Text

TWENTY = " ".join(letter * 3 for letter in "abcdefghijklmnopqrst")


def allowed(text, index, words, *constraints, base=(), **more):
    job, _ = job_for(text, Spy())
    recipe = Recipe(
        candidates=Lookup(lambda _: words), search=None, constraints=constraints, **more
    )
    return [job.text.apply((*base, edit)) for edit in recipe.options(job, [base], index)[0]]


@pytest.mark.parametrize(
    ("text", "index", "expected"),
    [
        ("smart art", 1, "smart fine"),
        ("Plan <br /> b", 1, "Plan <br /> fine"),
        ("isn’t half-baked", 1, "isn’t fine"),
        ("The 'hero' naps", 1, "The 'fine' naps"),
        ("🎬🎬 a dull plot", 1, "🎬🎬 a fine plot"),
        ("Pure cliche\u0301 here", 1, "Pure fine here"),
        ("Great film", 0, "Fine film"),
        ("GREAT film", 0, "FINE film"),
    ],
)
def test_only_the_word_changes_and_it_keeps_its_case(text, index, expected):
    assert allowed(text, index, ["fine", "Fine"]) == [expected]


def test_a_word_is_not_its_own_substitute():
    assert allowed("Cliché", 0, ["cliché", "CLICHE"]) == []


@pytest.mark.parametrize(
    "word",
    ["FUCKING", "bullshit", "half-assed", "niggers", "Faggots", "retard's", "shít", "ass-hole"],
)
def test_slurs_and_obscenities_never_go_in_even_as_typos(word):
    assert allowed("good film", 0, [word]) == allowed("good film", 0, [word], misspells=True) == []


def test_words_that_only_resemble_them_do():
    innocent = "class assess cocktail title grape spice raccoon analysis Dickens cumulative stupid"
    assert not [
        word
        for word in innocent.split()
        if is_offensive(word) or not English().is_presentable(word)
    ]


@pytest.mark.parametrize(
    "piece", ["ing", "##ly", "n't", "didn", "s", "th", "12", ",", "a b", "a_b"]
)
def test_fragments_never_go_in(piece):
    assert allowed("good film", 0, [piece]) == []


def test_the_dictionary():
    known = "Paris isn’t cliché half-baked movie's colour favourite realised centre marvellous"
    unknown = "teh buena half-bkaed gооd fourm"
    assert [w for w in f"{known} {unknown}".split() if is_known_word(w)] == known.split()
    assert not is_known_word("")


@pytest.mark.parametrize(("text", "new"), [("A good film", "hood"), ("Oh. Good film", "Hood")])
def test_a_typo_that_must_be_a_word_has_the_old_words_case(text, new):
    job, _ = job_for(text, Spy())
    job.substitutions_only = True
    recipe = Recipe(candidates=Lookup(lambda _: ["Hood", "HOOD"]), misspells=True, search=None)
    assert recipe.options(job, [()], 1) == [[Edit(1, new)]]


def test_the_four_typos():
    job, _ = job_for("abcdefgh I", Spy())
    [[swap, replaced, deleted, inserted]] = typos(job, [()], 0)
    assert sorted(swap) == list("abcdefgh") != list(swap)
    assert sum(a != b for a, b in zip(replaced, "abcdefgh", strict=True)) == 1
    assert (len(deleted), len(inserted), inserted[-1]) == (7, 9, "h")
    assert typos(job, [()], 1) == [[]]


def test_the_cap_rounds_up_but_not_on_a_rounding_error():
    three = (Edit(1, "one"), Edit(2, "two"), Edit(3, "six"))
    assert not allowed(" ".join(TWENTY.split()[:15]), 0, ["new"], MaxChanged(0.2), base=three)
    assert allowed(" ".join(TWENTY.split()[:16]), 0, ["new"], MaxChanged(0.2), base=three)


def test_distance_counts_earlier_edits():
    base = (Edit(0, "goad"),)
    assert allowed("good film", 1, ["firm", "farm"], MaxDistance(2), base=base) == ["goad firm"]


def test_the_part_of_speech_stays_but_nouns_and_verbs_may_swap():
    same = SamePartOfSpeech(English().load_tagger("textblob"))
    assert allowed("a dull plot", 1, ["slowly", "bad", "story"], same) == ["a bad plot"]
    assert allowed("a dull plot", 2, ["bad", "story", "wrote"], same) == [
        "a dull story",
        "a dull wrote",
    ]


def test_a_window_is_centred_and_moves_in_at_the_ends():
    text = Text("One, two three<br />four five six.")
    assert excerpt(text, (Edit(2, "X"),), 2, 3) == "two X<br />four"
    assert excerpt(text, (), 0, 3) == "One, two three"
    assert excerpt(text, (), 5, 3) == "four five six"


def test_similarity_is_judged_in_the_window_against_the_original_or_the_current_text():
    def passes(earlier, **how):
        similar = Similar(FakeSimilarity(), 0.7, **how)
        return bool(allowed(TWENTY, 0, ["new"], similar, base=(Edit(earlier, "old"),)))

    assert not passes(1, window=15)
    assert passes(1, window=15, to_original=False)
    assert passes(19, window=15)
    assert not passes(19)
    assert passes(1, window=21)


def test_fluency_rejects_an_unlikely_word():
    assert allowed("good film", 0, ["odd", "fine"], Fluent(FakeLanguageModel(), 5)) == ["fine film"]


def test_the_character_score_ignores_case_and_spacing():
    assert character_score("Good,  film!", "good , FILM !") == 1
    assert character_score("kitten", "sitting") == pytest.approx(1 - 3 / 7)


def test_the_semantic_score_pairs_sentences_by_their_characters_and_clips():
    original = "The plot is dull. Nobody can act! " + TWENTY
    changed = "Nobody can act! An extra. The plot is slow."
    assert semantic_scores([(original, changed)], FakeSimilarity()) == [pytest.approx(1.8 / 3)]


def test_the_bodega_score_is_the_product_and_zero_without_a_flip():
    pair = ("good film", "goad film")
    flip, miss, empty = bodega_scores(
        [(*pair, True), (*pair, False), ("", "", True)], FakeSimilarity()
    )
    assert flip.score == pytest.approx(0.8 * 8 / 9)
    assert (miss.score, miss.semantic, empty.score) == (0, flip.semantic, 1)
