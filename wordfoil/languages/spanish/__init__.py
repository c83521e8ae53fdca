"""Spanish: the pronouns and the suffixes that its words take on."""

from collections.abc import Iterator

import regex

from wordfoil.languages.scripts import without_marks
from wordfoil.languages.with_data import WithDictionary

_PRONOUNS = r"(?:[mts]e|n?os)?(?:l[aeo]s?)?$"
_ACCENTED = dict(zip("aeiou", "áéíóú", strict=True))
_SUFFIX = r"(?:ísim|c?it)[oa]s?$|mente$"


class Spanish(WithDictionary):
    """Spanish, of Spain and of the Americas."""

    alphabet = "abcdefghijklmnopqrstuvwxyzáéíóúüñ"
    titles = frozenset({"sr", "sra", "srta", "dr", "dra", "prof", "ud", "uds"})
    elided = r"^(?:pa|p|d|o)'"
    phrase_starts = frozenset({"no", "muy", "nada", "nunca", "poco", "tan", "y", "pero"})

    def simpler_forms(self, word: str) -> Iterator[str]:
        verb = without_marks(regex.sub(_PRONOUNS, "", word, count=1))
        if (self.lemma(verb) or "").endswith("r") or verb.endswith("ndo"):
            yield verb
        if (stem := regex.sub(_SUFFIX, "", word)) != word:
            # A suffix takes the stress, and so the accent: película, peliculita.
            accented = (
                stem[:at] + _ACCENTED.get(c, c) + stem[at + 1 :] for at, c in enumerate(stem)
            )
            for one in {stem, *accented}:
                yield from (regex.sub("qu$", "c", one) + ending for ending in ("", "o", "a", "e"))
