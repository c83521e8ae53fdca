"""Chinese: the words that ICU's dictionary lacks."""

import regex

from wordfoil.languages import own_words
from wordfoil.languages.chinese.words import regrouped, simplified
from wordfoil.languages.splitting import Span
from wordfoil.languages.with_data import WithLists

#: Words that hold Latin letters, such as T恤 and 卡拉OK.
_WITH_LATIN = regex.compile(r"[A-Z]{1,3}\p{Han}{1,2}|卡拉OK")


class Chinese(WithLists):
    """Chinese, in simplified or traditional characters. Its words cannot be misspelt."""

    def segments(self, passage: str) -> list[Span]:
        return regrouped(passage, super().segments(passage))

    def load_word_rules(self) -> None:
        self.is_word("不错")

    def is_word(self, candidate: str) -> bool:
        if super().is_word(candidate) or _WITH_LATIN.fullmatch(candidate):
            return True
        is_han = regex.fullmatch(r"\p{Han}{2,8}", candidate) is not None
        return is_han and own_words.frequency(self, simplified(candidate)) > 0

    def is_whole_word(self, letters: str) -> bool:
        if self.script == "Hant":
            if letters.encode("big5hkscs", "ignore").decode("big5hkscs") != letters:
                return False
            letters = simplified(letters)
        # The frequencies list some phrases, such as 我该, which the splitter takes apart.
        return super().is_whole_word(letters) and super().is_word(letters)
