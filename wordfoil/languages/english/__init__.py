"""English: its dictionary, capitals, word forms, word lists and default models."""

import string
from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar

import regex

from wordfoil.languages import scripts, word_lists
from wordfoil.languages.downloads import Download
from wordfoil.languages.english import (
    articles,
    casing,
    compounds,
    dictionary,
    hownet,
    polarity,
    swap_rules,
    word_filter,
    wordnet,
)
from wordfoil.languages.english.forms import forms_in, inflected, load_without_spacy
from wordfoil.languages.english.tagger import TEXTBLOB, TextBlobTagger
from wordfoil.languages.language import DefaultModels
from wordfoil.languages.spaced import Spaced
from wordfoil.languages.tagger import Tagger

NEIGHBOURS = Download(
    "counterfitted_neighbors.json",
    "https://raw.githubusercontent.com/robinjia/certified-word-sub/"
    "42006fe9ea68663443be794a96d9daccfc664dc4/data/counterfitted_neighbors.json",
    "103247143f39bd5dd66850f3a912393392641dbd98093c61e2b24a4cc8a96fb0",
)


class English(Spaced):
    """English, in American or British spelling."""

    name = "English"
    script = "Latn"
    models = DefaultModels(
        victim="distilbert/distilbert-base-uncased-finetuned-sst-2-english",
        masked_lm="distilbert/distilroberta-base",
        bert="google-bert/bert-base-uncased",
        similarity="sentence-transformers/all-MiniLM-L6-v2",
        language_model="distilbert/distilgpt2",
        inference="cross-encoder/nli-deberta-v3-small",
        transformer="distilbert/distilbert-base-uncased",
        word_pieces="google-bert/bert-base-uncased",
        tagger=TEXTBLOB,
        context_tagger="en_core_web_sm",
        grammar="en-US",
    )
    has_dictionary = True
    alphabet = string.ascii_letters
    imitations = scripts.PHONETIC
    most_pieces = 1
    titles = frozenset({"mr", "mrs", "ms", "dr", "prof", "st", "vs"})
    possessive_endings = ("s",)
    word_list_urls: ClassVar[Mapping[str, str]] = {
        "synonyms": NEIGHBOURS.url,
        "wordnet": wordnet.WORDNET.url,
    }

    joins_by_apostrophe = staticmethod(compounds.joins_by_apostrophe)
    joins_by_hyphen = staticmethod(compounds.joins_by_hyphen)
    fold = staticmethod(dictionary.fold)
    is_known_word = staticmethod(dictionary.is_known_word)
    is_offensive = staticmethod(word_filter.is_offensive)
    stop_words = staticmethod(word_filter.stop_words)
    polarities = staticmethod(polarity.polarities)
    cased_word = staticmethod(casing.cased_word)
    cased_phrase = staticmethod(casing.cased_phrase)
    forms = staticmethod(forms_in)
    inflected = staticmethod(inflected)
    with_article = staticmethod(articles.with_article)
    wrong_articles = staticmethod(articles.wrong_articles)
    swap_fault = staticmethod(swap_rules.swap_fault)
    load_wordnet = staticmethod(wordnet.load_wordnet)

    def imitates(self, word: str, old: str) -> bool:
        # The dictionary ignores accents, and would let these through without a mark.
        is_old = self.fold(word) == self.fold(old) and not word.isascii()
        return is_old or regex.search(r"\p{Latin}\p{M}", word) is not None

    def without_signs(self, passage: str) -> str:
        return passage

    def is_spelled_like_a_word(self, token: str) -> bool:
        return token.isascii() and token.isalpha()

    def is_whole_word(self, letters: str) -> bool:
        return dictionary.is_known_word(letters)

    def plain_form(self, word: str) -> str:
        return word.lower()

    def is_foreign(self, word: str) -> bool:
        return False

    @lru_cache(maxsize=100_000)  # noqa: B019 (a language lives as long as the process)
    def is_presentable(self, word: str) -> bool:
        return super().is_presentable(word) and not word_filter.is_fragment(word)

    def load_word_rules(self) -> None:
        super().load_word_rules()
        load_without_spacy()

    def load_tagger(self, name: str) -> Tagger:
        return TextBlobTagger() if name in (TEXTBLOB, "") else super().load_tagger(name)

    def stem(self, word: str) -> str:
        return self.fold(word).removesuffix("s")

    def is_participle(self, verb: str) -> bool:
        return verb.lower().endswith(("ing", "ed"))

    def load_synonyms(self, location: str) -> word_lists.WordTable | word_lists.Vectors:
        return super().load_synonyms(location or str(NEIGHBOURS.fetch()))

    def load_sememes(self, location: str) -> word_lists.Sememes:
        return super().load_sememes(location) if location else hownet.load_hownet()
