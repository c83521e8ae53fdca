"""Turkish and its neighbours, whose dotted i and dotless ı are two letters in either case."""

from wordfoil.languages.language import Language


class Turkic(Language):
    """A language in which the capital of i is İ, and the lower case of I is ı."""

    imitations = Language.imitations.replace("ı", "")

    def lower(self, word: str) -> str:
        return word.replace("I\u0307", "i").replace("İ", "i").replace("I", "ı").lower()

    def upper(self, word: str) -> str:
        return word.replace("i", "İ").upper()

    def capitalised(self, word: str) -> str:
        return self.upper(word[:1]) + word[1:]
