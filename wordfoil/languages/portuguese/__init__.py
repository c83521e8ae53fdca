"""Portuguese: the pronouns and the suffixes that its words take on."""

from collections.abc import Iterator

import regex

from wordfoil.languages.with_data import WithDictionary

_SUFFIX = r"(?:íssim|z?inh)[oa]s?$|mente$"
#: An infinitive loses its r before a pronoun, as in amá-lo.
_INFINITIVES = {"á": "ar", "ê": "er", "í": "ir", "i": "ir", "ô": "or"}


class Portuguese(WithDictionary):
    """Portuguese, of Portugal and of Brazil."""

    alphabet = "abcdefghijklmnopqrstuvwxyzáâãàçéêíóôõú"
    titles = frozenset({"sr", "sra", "srta", "dr", "dra", "prof", "profa"})
    elided = r"\b(?:d|n|p|minh)'"
    phrase_starts = frozenset({"não", "muito", "nada", "nunca", "pouco", "tão", "mas"})

    def simpler_forms(self, word: str) -> Iterator[str]:
        if word[-1:] in _INFINITIVES:
            yield word[:-1] + _INFINITIVES[word[-1]]
        if (stem := regex.sub(_SUFFIX, "", word)) != word:
            yield from (regex.sub("qu$", "c", stem) + ending for ending in ("", "o", "a", "e"))
