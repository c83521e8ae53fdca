"""Chinese: the words that ICU's dictionary lacks."""

from functools import cache

import regex

from wordfoil.languages import own_words
from wordfoil.languages.with_data import WithLists

#: Words that hold Latin letters, such as T恤 and 卡拉OK.
_WITH_LATIN = regex.compile(r"[A-Z]{1,3}\p{Han}{1,2}|卡拉OK")


class Chinese(WithLists):
    """Chinese, in simplified or traditional characters. Its words cannot be misspelt."""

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
        # The frequencies and ICU each list some phrases, such as 我该, but few that the other has.
        is_phrase = letters != "很多" and regex.fullmatch("很.+", letters)
        return not is_phrase and super().is_whole_word(letters) and super().is_word(letters)


def simplified(word: str) -> str:
    """The word in simplified characters, in which its frequency is listed."""
    return word.translate(_simplifications())


@cache
def _simplifications() -> dict[int, str]:
    import gzip

    import msgpack
    from wordfreq.util import data_path

    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))
