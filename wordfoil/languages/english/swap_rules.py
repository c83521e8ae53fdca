"""The rules of meaning that dictionaries can check, when one English word replaces another."""

import re
from itertools import pairwise
from typing import Literal, TypeAlias

from rapidfuzz.distance import DamerauLevenshtein

from wordfoil.languages.english.dictionary import fold, is_known_word
from wordfoil.languages.english.forms import KINDS, fits, form_as, is_name
from wordfoil.languages.english.polarity import polarities
from wordfoil.languages.tagger import Form, Tagger
from wordfoil.languages.word_lists import WordNet
from wordfoil.text import Edit, Text

Fault: TypeAlias = Literal["negation", "number", "name", "antonym", "part of speech", "inflection"]

_NEGATION = re.compile(
    r"not?|nor|never|none|neither|nobody|nothing|nowhere|cannot|without|hardly|barely|scarcely"
    r"|rarely|seldom|\w*n't|(?:ai|ca|do|wo)nt|(?:are|could|did|does|had|has|have|is|must|should"
    r"|was|were|would)nt?"
)
# Corpora tear contractions apart: "ca n't", "don t". Either half alone may be another word.
_TORN = re.compile(r"\w+ (?:n't)|(?:ai|ca|do|wo|are|did|does|had|has|have|is|was|were|\w+ld)n t")
_NUMBER = re.compile(
    r"zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six"
    r"|seven|eigh|nine)teen(?:th)?|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ies|ieth)"
    r"|(?:hundred|thousand|million|billion|dozen)s?|first|second|third|(?:four|fif|six|seven"
    r"|eigh|nin|ten)th|half|once|twice"
)
_NEGATING = re.compile(r"^(?:un|in|im|il|ir|dis|mis|non-?|anti-?)")
_TYPO_DISTANCE = 2


def swap_fault(
    text: Text, form: Form, edit: Edit, tagger: Tagger, wordnet: WordNet | None
) -> Fault | None:
    """The first rule that the edit breaks. ``form`` is the old word's."""
    old, new = fold(text.old(edit)), fold(edit.new)
    parts = re.split("[ -]", f"{old} {new}")
    words = [
        fold(word.text) for word in text.words[max(edit.index - 1, 0) : edit.index + edit.span + 1]
    ]
    torn = (pair for pair in pairwise(words) if _TORN.fullmatch(" ".join(pair)))
    if any(map(_NEGATION.fullmatch, parts)) or any(set(pair) & set(old.split()) for pair in torn):
        return "negation"
    if any(map(_NUMBER.fullmatch, parts)):
        return "number"
    if edit.is_phrase:  # it has no one form to keep, and is left to the inference model
        return "name" if any(map(is_name, f"{old} {new}".split())) else None
    if is_name(old) or form.in_name:
        return "name"
    if not new or _is_typo(new, old):
        return None
    if is_name(new):
        return "name"
    if _are_opposites(old, new, form, wordnet):
        return "antonym"
    if not fits(new, Form(form.tag, frozenset(), ""), tagger):
        return "part of speech"
    same_word = form.tag in KINDS and form_as(new, form.tag).lemma == form.lemma
    if same_word or not fits(new, form, tagger):
        return "inflection"
    return None


def _are_opposites(old: str, new: str, form: Form, wordnet: WordNet | None) -> bool:
    lemma = form_as(new, form.tag).lemma
    for one, other in ((old, new), (new, old)):
        if _NEGATING.sub("", one) == other or one.replace("less", "ful") == other:
            return True
    lexicon = polarities()
    before = lexicon.get(old, lexicon.get(form.lemma, 0))
    if before * lexicon.get(new, lexicon.get(lemma, 0)) < 0:
        return True
    return wordnet is not None and not {new, lemma}.isdisjoint(wordnet.antonyms(old))


def _is_typo(new: str, old: str) -> bool:
    return not is_known_word(new) and DamerauLevenshtein.distance(new, old) <= _TYPO_DISTANCE
