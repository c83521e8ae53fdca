"""The constraint on meaning: its rules with real dictionaries, and its model."""

import pytest
from hypothesis import given, settings

from tests.attacks.fakes import SEARCHES, FakeInference, Spy, job_for, sentiment, tokens
from tests.attacks.test_properties import texts
from wordfoil.attacks.constraints.meaning import Meaning
from wordfoil.languages.english import English
from wordfoil.languages.english.forms import form_as
from wordfoil.languages.english.wordnet import load_wordnet
from wordfoil.text import Text, edits_of


@pytest.fixture(scope="module")
def meaning():
    return Meaning(English().load_tagger("textblob"), None, FakeInference(), 0.8)


def swapped(text, **swaps):
    job, _ = job_for(text, Spy())
    places = {word.text: index for index, word in enumerate(job.text.words)}
    return job, tuple(job.text.cased_edit(places[old], new) for old, new in swaps.items())


@pytest.mark.parametrize(
    ("text", "old", "new", "fault"),
    [
        ("a good film", "good", "bad", "antonym"),
        ("a likely story", "likely", "unlikely", "antonym"),
        ("a useless plan", "useless", "useful", "antonym"),
        ("I loved it", "loved", "hated", "antonym"),
        ("it is not good", "not", "very", "negation"),
        ("it is not good", "not", "", "negation"),
        ("it is so good", "so", "hardly", "negation"),
        ("it isn’t good", "isn’t", "is", "negation"),
        ("it ca n't work", "ca", "will", "negation"),
        ("it does work", "does", "doesn't", "negation"),
        ("i don t like it", "don", "wear", "negation"),
        ("it ai n't good", "ai", "is", "negation"),
        ("it has two leads", "two", "three", "number"),
        ("a twenty-year feud", "twenty-year", "long", "number"),
        ("it has many leads", "many", "ten", "number"),
        ("a film by Bush", "Bush", "shrub", "name"),
        ("a film by spielberg", "spielberg", "people", "name"),
        ("she left the city", "city", "london", "name"),
        ("a dull plot", "dull", "slowly", "part of speech"),
        ("a dull plot", "plot", "wrote", "part of speech"),
        ("the actors shine", "actors", "performer", "inflection"),
        ("the actors shine", "actors", "acting", "inflection"),
        ("she walked home", "walked", "stroll", "inflection"),
        ("she walked home", "walked", "walks", "inflection"),
        ("the greatest film", "greatest", "fine", "inflection"),
        ("a film by Mr. Baker", "Baker", "", "name"),
        ("George W. Bush spoke", "Bush", "", "name"),
        ("Apple lost money", "Apple", "pear", "name"),
        ("a never-ending plot", "never-ending", "ending", "negation"),
        ("Terrible.", "Terrible", "dreadful", None),
        ("I saw it. Loved every bit", "Loved", "adored", None),
        ("A Charming Film With a Clever Plot", "Film", "movie", None),
        ("a good film", "good", "fine", None),
        ("Good films last", "Good", "fine", None),
        ("the actors shine", "actors", "performers", None),
        ("she walked home", "walked", "strolled", None),
        ("I love it", "love", "adore", None),
        ("it can work", "can", "may", None),
        ("a dull plot", "dull", "boring", None),
        ("a very dull plot", "very", "", None),
        ("a terrible plot", "terrible", "terirble", None),
    ],
)
def test_the_rules(meaning, text, old, new, fault):
    job, edits = swapped(text, **{old: new})
    assert meaning.fault(job, edits[0]) == fault
    assert meaning.holds(job, edits) == (fault is None)


@pytest.mark.parametrize(
    ("text", "old", "new", "holds"),
    [
        ("a good film", "good", "excellent", False),
        ("an old film", "old", "dated", False),
        ("an old film", "old", "honest", True),
        ("a good film", "good", "useful", True),
        ("a old and good film", "good", "fine", True),
    ],
)
def test_an_edit_may_not_put_the_article_wrong(meaning, text, old, new, holds):
    assert meaning.holds(*swapped(text, **{old: new})) == holds


@pytest.mark.parametrize(("text", "old"), [("the AI is dull", "AI"), ("they don masks", "don")])
def test_half_a_contraction_alone_is_no_negation(meaning, text, old):
    job, [edit] = swapped(text, **{old: "wear"})
    assert meaning.fault(job, edit) != "negation"


def test_wordnet_adds_antonyms_and_those_of_similar_adjectives(tmp_path):
    adjectives = [
        "00000001 00 a 01 wet 0 002 ! 00000002 a 0101 & 00000003 a 0000 | x",
        "00000002 00 a 01 dry 0 002 ! 00000001 a 0101 & 00000004 a 0000 | x",
        "00000003 00 s 01 damp 0 001 & 00000001 a 0000 | x",
        "00000004 00 s 01 arid 0 001 & 00000002 a 0000 | x",
    ]
    for kind in ("noun", "verb", "adj", "adv"):
        (tmp_path / f"data.{kind}").write_text("\n".join(adjectives) if kind == "adj" else "")
        (tmp_path / f"{kind}.exc").touch()
    wordnet = load_wordnet(str(tmp_path))
    assert wordnet.antonyms("damp") == wordnet.antonyms("wet") == ["dry", "arid"]

    job, [edit] = swapped("the damp land", damp="arid")
    for known, fault in ((wordnet, "antonym"), (None, None)):
        meaning = Meaning(English().load_tagger("textblob"), known, FakeInference(), 0.8)
        assert meaning.fault(job, edit) == fault


@pytest.mark.parametrize(
    ("old", "tag", "plain", "inflected"),
    [
        ("films", "NOUN", "story", "stories"),
        ("walked", "VERB", "wander", "wandered"),
        ("ran", "VERB", "go", "went"),
        ("making", "VERB", "create", "creating"),
        ("biggest", "ADJ", "large", "largest"),
        ("film", "NOUN", "movies", "movie"),
    ],
)
def test_a_candidate_takes_the_old_inflection(old, tag, plain, inflected):
    assert English().inflected(plain, form_as(old, tag)) == inflected


@pytest.mark.parametrize("name", SEARCHES)
@settings(max_examples=8)
@given(text=texts)
def test_any_attack_can_be_held_to_it_at_every_step(fake_models, attacker, meaning, name, text):
    chosen = {"constraints.meaning": True, "attacks.budget": 80}
    result = attacker(name, Spy(), chosen).attack(Text(text))
    assert meaning.holds(job_for(text, Spy())[0], tuple(edits_of(result.edits)))
    assert any(role.endswith("inference") for role in result.resources)


def test_the_beam_never_asks_about_a_text_that_breaks_it(fake_models, attacker):
    def words_seen(meaning):
        spy = Spy(lambda text: sentiment(text) + 20)
        chosen = {"constraints.meaning": meaning, "attacks.beam.b": 19}
        attacker("beam", spy, chosen).attack(Text("the good story"))
        return {token for text in spy.seen for token in tokens(text)}

    assert words_seen(False) >= {"awful", "tale", "nice"}
    assert words_seen(True) & {"awful", "tale", "nice"} == {"nice"}
