"""How formats 2 and 3 split a text into words, which their edits' indices count.

This copy must never change, however the languages' own splitters are improved.
"""

import regex

from wordfoil.languages.spaced import Spaced

_TOKEN = regex.compile(
    r"</?[A-Za-z][A-Za-z0-9]*+(?:\s*+/?|\s[^<>=]{1,40}+=[^<>]{0,500}+)>"
    r"|&(?:[A-Za-z]{2,8}|#\d{1,7}|#x[0-9A-Fa-f]{1,6});"
    r"|(?:\\r)?\\n"
    r"|(?i:https?://|www\.)[^\s<>]++"
    r"|[\w.+\-]{1,64}+@[\w\-]++(?:\.[\w\-]++)++"
    r"|(?:[\w\-]{1,63}+\.){1,3}(?:com|org|gov|edu)\b(?:/[^\s<>]*+)?"
    r"|[\w\-]{1,63}+\.(?:co|io|ly|net)/[^\s<>]++"
    r"|(?<!\w)@\w++"
    r"|\p{N}[\p{L}\p{M}\p{N}]*+(?:['’]s\b)?"
    r"|(?P<word>\p{L}[\p{L}\p{M}\p{N}]*+(?:['’\-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*+)*+)"
)


class FrozenWords(Spaced):
    """The words of formats 2 and 3, with what decided the punctuation that a deletion takes."""

    titles = frozenset({"mr", "mrs", "ms", "dr", "prof", "st", "vs"})
    possessive_endings = ("s",)

    def boundaries(self, passage: str) -> tuple[tuple[int, int], ...]:
        return tuple(found.span() for found in _TOKEN.finditer(passage) if found["word"])
