"""The part of speech that a word has in its place."""

import pytest

from tests.attacks.constraints.test_part_of_speech import installed  # noqa: F401
from wordfoil.languages.english import English
from wordfoil.languages.english.forms import forms_in
from wordfoil.languages.english.swap_rules import swap_fault
from wordfoil.text import Edit, Text


@pytest.fixture(params=["textblob", "en_core_web_sm"])
def tagger(request):
    if request.param != "textblob":
        request.getfixturevalue("installed")
    return English().load_tagger(request.param)


def test_the_object_after_you_stays_a_noun(tagger):
    text = Text("I gave you flowers")
    form = forms_in(text, tagger)[3]
    assert swap_fault(text, form, Edit(3, "roses"), tagger, None) is None
    assert swap_fault(text, form, Edit(3, "grows"), tagger, None) == "part of speech"


@pytest.mark.parametrize(
    ("text", "word", "tag"),
    [
        ("I love it", "love", "VERB"),
        ("I think you love it", "love", "VERB"),
        ("if you like jazz", "like", "VERB"),
        ("it gives you hope", "hope", "NOUN"),
        ("you guys rock", "guys", "NOUN"),
        ("she lacks the will power", "power", "NOUN"),
        ("so do I, love", "love", "NOUN"),
        ("we took a break", "break", "NOUN"),
        ("the damp land", "damp", "ADJ"),
        ("Terrible film", "Terrible", "ADJ"),
    ],
)
def test_a_tagger_without_context_is_corrected_only_where_the_place_decides(text, word, tag):
    text = Text(text)
    forms = dict(
        zip(
            (w.text for w in text.words),
            forms_in(text, English().load_tagger("textblob")),
            strict=True,
        )
    )
    assert forms[word].tag == tag


def test_a_capital_marks_a_name_without_changing_the_tag(tagger):
    text = Text("We toured the Mexican coast")
    form = forms_in(text, tagger)[3]
    assert form.tag == "ADJ"
    assert swap_fault(text, form, Edit(3, "sunny"), tagger, None) == "name"


def gold_sentences(path):
    """Each text, with the gold tag of each token by where it starts and ends."""
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        sentence = block.partition("# text = ")[2].partition("\n")[0]
        tags, end = {}, 0
        for number, word, _, tag, *_ in (r.split("\t") for r in block.split("\n") if r[0] != "#"):
            if number.isdigit() and (start := sentence.find(word, end)) >= 0:
                end = start + len(word)
                tags[start, end] = tag
        yield Text(sentence), tags


def test_no_tagger_gets_worse_on_gold_tags(tagger, shared_data):
    gained = overridden = 0
    for text, gold in gold_sentences(shared_data / "pos_gold" / "en_pud_first300.conllu"):
        own = tagger.tag([word.text.replace("’", "'") for word in text.words])
        for word, tag, form in zip(text.words, own, forms_in(text, tagger), strict=True):
            right = gold.get((word.start, word.end))
            gained += (form.tag == right) - (tag == right)
            overridden += form.tag != tag
    assert gained >= 20 if tagger.name == "textblob" else overridden == 0
