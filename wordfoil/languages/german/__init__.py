"""German: its compounds, and the capitals of its nouns."""

from collections.abc import Iterator

from wordfoil.languages.with_data import WithDictionary
from wordfoil.text import Text

#: What may stand between the parts of a compound, as in Handlung-s-strang.
_LINKS = ("", "s", "es", "n", "en")
_SHORTEST_PART = 4


class German(WithDictionary):
    """German, as it is written in Germany, Austria and Switzerland."""

    alphabet = "abcdefghijklmnopqrstuvwxyzäöüß"
    titles = frozenset({"dr", "prof", "hr", "fr", "nr", "bzw", "ca", "vgl", "evtl", "ggf", "inkl"})
    possessive_endings = ("s", "ß", "x", "z")
    elided = r"'(?:s|n|ne|nen|m|sche[mnrs]?)$"
    phrase_starts = frozenset({"nicht", "sehr", "nie", "kein", "zu", "wirklich", "und", "aber"})

    def simpler_forms(self, word: str) -> Iterator[str]:
        yield word.replace("ss", "ß")
        yield word.replace("ae", "ä").replace("oe", "ö").replace("ue", "ü")
        yield from self._last_parts(word)

    def _last_parts(self, word: str) -> Iterator[str]:
        """What is left of a compound after one or two known words, the longest first."""
        for rest in self._after_a_word(word):
            yield rest
            yield from self._after_a_word(rest)

    def _after_a_word(self, word: str) -> Iterator[str]:
        for cut in range(_SHORTEST_PART - 1, min(len(word), 40) - _SHORTEST_PART + 1):
            if any(self.is_listed(word[:cut].removesuffix(link)) for link in _LINKS):
                yield word[cut:]

    def own_spelling(self, text: Text, index: int, word: str) -> str:
        """A noun has a capital, and a word that can also be no noun goes by the old word."""
        word = super().own_spelling(text, index, word)
        if "-" in word or word[1:] != word[1:].lower():
            return word
        plain, old = word.lower(), text.words[index].text
        head = (
            plain
            if self.is_listed(plain)
            else next(filter(self.is_listed, self._last_parts(plain)), "")
        )
        if not self.lemma(head.capitalize()):
            return word
        was_noun = old.istitle() and not text.opens_sentence(index)
        if self._is_adjective(head):
            return word if was_noun else plain
        if not self.lemma(head) or (was_noun and head not in self.stop_words("nltk")):
            return plain.capitalize()
        return word

    def _is_adjective(self, word: str) -> bool:
        """Whether the word takes the ending -em, as only adjectives and a few pronouns do."""
        lemma = self.lemma(word)
        return lemma is not None and self.lemma(f"{lemma.removesuffix('e')}em") == lemma
