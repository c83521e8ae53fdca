"""What dictionaries can tell about one word put for another: the first half of ``Meaning``."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from rapidfuzz.distance import DamerauLevenshtein

from wordfoil.languages.english.dictionary import fold, is_known_word
from wordfoil.languages.english.forms import KINDS, Form, form_as, is_name
from wordfoil.languages.english.polarity import polarities
from wordfoil.languages.english.wordnet import WordNet
from wordfoil.languages.tagger import Tagger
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


@dataclass(frozen=True, eq=False)
class SwapRules:
    tagger: Tagger
    wordnet: WordNet | None

    def fault(self, text: Text, form: Form, edit: Edit) -> Fault | None:
        """The first rule that the edit breaks. ``form`` is the old word's."""
        old, new = fold(text.old(edit)), fold(edit.new)
        parts = re.split("[ -]", f"{old} {new}")
        words = [
            fold(word.text)
            for word in text.words[max(edit.index - 1, 0) : edit.index + edit.span + 1]
        ]
        torn = (pair for pair in pairwise(words) if _TORN.fullmatch(" ".join(pair)))
        if any(map(_NEGATION.fullmatch, parts)) or any(
            set(pair) & set(old.split()) for pair in torn
        ):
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
        if self._opposed(old, form, new):
            return "antonym"
        if not Form(form.tag, frozenset(), "").fits(new, self.tagger):
            return "part of speech"
        same_word = form.tag in KINDS and form_as(new, form.tag).lemma == form.lemma
        if same_word or not form.fits(new, self.tagger):
            return "inflection"
        return None

    def _opposed(self, old: str, form: Form, new: str) -> bool:
        lemma = form_as(new, form.tag).lemma
        for one, other in ((old, new), (new, old)):
            if _NEGATING.sub("", one) == other or one.replace("less", "ful") == other:
                return True
        lexicon = polarities()
        before = lexicon.get(old, lexicon.get(form.lemma, 0))
        if before * lexicon.get(new, lexicon.get(lemma, 0)) < 0:
            return True
        return self.wordnet is not None and not {new, lemma}.isdisjoint(self.wordnet.antonyms(old))


def _is_typo(new: str, old: str) -> bool:
    return not is_known_word(new) and DamerauLevenshtein.distance(new, old) <= _TYPO_DISTANCE
