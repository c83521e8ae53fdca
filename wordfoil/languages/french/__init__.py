"""French: its elisions, which belong to the word that follows them."""

from collections.abc import Iterator

from wordfoil.languages.with_data import WithDictionary


class French(WithDictionary):
    """French, in which l'hôtel is one word."""

    alphabet = "abcdefghijklmnopqrstuvwxyzàâçéèêëîïôùûœ"
    titles = frozenset({"m", "mm", "mme", "mlle", "dr", "pr", "st", "cf"})
    elided = r"\b(?:[cçdjlmnst]|(?:jus|lors|puis|quoi|quel|pres)?qu)'(?=[aàâeéèêiîoôœuùyh])"
    phrase_starts = frozenset({"pas", "très", "jamais", "trop", "peu", "vraiment", "et", "mais"})

    def simpler_forms(self, word: str) -> Iterator[str]:
        yield from (word.replace("oe", "œ"), word.replace("œ", "oe"))
