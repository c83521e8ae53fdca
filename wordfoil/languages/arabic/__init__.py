"""Arabic: its optional vowel marks, and the letters of Persian that look like its own."""

import regex

from wordfoil.languages.language import Language
from wordfoil.languages.with_data import WithLists

#: "And" and "so", a preposition, and the article, which are all written onto their word.
_PREFIXES = r"^[وف]?(?:[بك]?ال|لل|[بل])?"


class Arabic(WithLists):
    """Arabic. No dictionary covers its dialects, so no word counts as misspelt."""

    alphabet = "ابتثجحخدذرزسشصضطظعغفقكلمنهويءأإآةى"
    imitations = rf"{Language.imitations}|[یکہھەۃ]"

    def fold(self, word: str) -> str:
        return regex.sub(r"[\u064b-\u0652\u0670\u0640]", "", super().fold(word))

    def is_offensive(self, word: str) -> bool:
        plain = regex.sub("[أإآ]", "ا", self.fold(word))
        forms = plain, regex.sub("^[وف]", "", plain), regex.sub(_PREFIXES, "", plain)
        return any(map(super().is_offensive, forms))
