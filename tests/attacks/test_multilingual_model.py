"""Attacks with a real multilingual model, whose tokens are mostly pieces of words."""

import pytest
import regex

import wordfoil
from tests.attacks import fakes
from wordfoil.attacks.engine import shared_models
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.suggester import Suggester
from wordfoil.languages.language import load_language
from wordfoil.settings.overrides import overridden
from wordfoil.text import Text

MODEL = "distilbert/distilbert-base-multilingual-cased"
SETTINGS = {
    f"{table}.masked_lm": MODEL for table in ("resources", "attacks.bae", "attacks.bert_attack")
}
#: Model-written texts, the word that decides each, and the letters that new words must have.
CASES = {
    "de": ("Die Geschichte ist gut.", "Geschichte", "[A-ZÄÖÜ][a-zäöüß]+"),
    "zh": ("这部电影非常精彩。", "电影", r"\p{Han}+"),
    "hi": ("यह फिल्म बहुत अच्छी है।", "अच्छी", r"\p{Devanagari}+"),
}


@pytest.fixture(scope="module", params=CASES)
def tag(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shared_models, "similarity", fakes.FakeSimilarity)
        patch.setattr(shared_models, "inference", fakes.FakeInference)
        yield request.param
    shared_models.masked_lm.cache_clear()


@pytest.mark.long
def test_attacks_and_suggestions_put_in_whole_words_of_the_language(tag):
    (original, old, letters), language = CASES[tag], load_language(tag)
    settings = {"task.language": tag, **SETTINGS}
    text = Text(original, language=language)
    before, after = original.split(old)
    index, plan = [word.text for word in text.words].index(old), overridden(Plan(), settings)
    [likeliest] = Kit(plan).masked_words(30)(fakes.job_for(text, fakes.Spy())[0], [()], index)
    new = {text.cased_edit(index, word).new for word in likeliest}
    assert len(new) == 30
    for attack in ("beam", "bae", "bert-attack", "clare"):
        victim = fakes.Spy(lambda shown: 4 if old in shown else -4)
        own = {**settings, "attacks.beam.delete": False, "attacks.clare.candidates": 10}
        result = wordfoil.attack(original, victim, attack=attack, settings=own)
        assert result.outcome == "success" and result.resources["masked_lm"]["name"] == MODEL
        tried = (t for t in victim.seen if t.startswith(before) and t.endswith(after))
        new |= {t[len(before) : -len(after)] for t in tried if old not in t}
    suggested = Suggester(plan).words(text, index)

    new -= {"", victim.unknown_token}
    for word in {*new, *suggested}:
        assert language.is_word(word) and language.is_known_word(word), word
        assert regex.fullmatch(letters, word, regex.IGNORECASE), word
    assert any(regex.fullmatch(letters, word) for word in suggested)
    if tag != "de":
        tokenizer = shared_models.masked_lm(MODEL, "fp32", language)._tokenizer
        assert sum(len(tokenizer.tokenize(word)) > 1 for word in new) > 3
