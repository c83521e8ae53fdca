"""What Unicode says of scripts: which have no spaces, and what their marks and joiners do."""

import unicodedata
from collections.abc import Iterable
from functools import cache

import regex
from babel import Locale

#: As a part of a pattern's set: the characters of the scripts that put no spaces between words.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Line_Break=SA}ーｰ〆ﾞﾟ\u3099\u309a"
_UNSPACED = regex.compile(f"[{UNSPACED}]")
#: A pattern for letters that are Latin by name, but serve phonetics and imitate ordinary ones.
PHONETIC = r"[ıſ\u01c0-\u01c3\u0250-\u02af\u1d00-\u1dbf\ua700-\ua7ff\ufb00-\ufb06]"
#: What ``plain_mark`` gives for ¿ and ¡, which the end of their sentence closes.
OPENS_A_QUESTION = "(?"
#: Scripts whose code in a tag stands for several of Unicode's.
_COMPOSITE = {
    "Hans": ("Han",),
    "Hant": ("Han",),
    "Jpan": ("Han", "Hiragana", "Katakana"),
    "Kore": ("Hangul",),
}
_EAST_ASIAN = frozenset({"CJK", "IDEOGRAPHIC", "LATIN", "FULLWIDTH"})
_LETTER_NAMES = {
    "Hans": _EAST_ASIAN,
    "Hant": _EAST_ASIAN,
    "Jpan": _EAST_ASIAN | {"HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HALFWIDTH"},
    "Kore": frozenset({"HANGUL", "CJK", "LATIN"}),
}
#: Characters that show nothing themselves, where they change the shape of the letters beside them.
_SHAPING = regex.compile(
    r"(?<=\p{Joining_Type=D}\p{M}*)\u200c(?=\p{Joining_Type=D}|\p{Joining_Type=R})"
    r"|(?<=\p{ccc=Virama})[\u200c\u200d]|(?<=\p{L})[\u200c\u200d](?=\p{ccc=Virama})"
    r"|(?<=\p{Mongolian})[\u180b-\u180f]"
)
#: What keyboards for Arabic script and Hebrew put in to no effect.
_IDLE = regex.compile(r"(?<=[\p{Arabic}\p{Hebrew}]\p{M}*)[\u200c\u200e\u200f]++|^\u200f")
#: Joiners, the tatweel that stretches an Arabic word, and the vowel marks of Arabic and Hebrew.
_OPTIONAL = regex.compile(r"[\u200c\u200d\u0640\u064b-\u0652\u0670\u0591-\u05bd\u05bf\u05c1\u05c2]")
#: Persian letters for Arabic ones, and kana for the kanji or kana that they resemble.
_SAME_SHAPE = str.maketrans("یکカロエタトハニーオチヘベペリ", "يك力口工夕卜八二一才千へべぺり")
_MARK = regex.compile(
    r"(?P<stop>\p{Sentence_Terminal})|(?P<pause>\p{Terminal_Punctuation})"
    r"|(?P<opens>\p{Ps})|(?P<closes>\p{Pe})"
)
_PLAIN = {"stop": ".", "pause": ",", "opens": "(", "closes": ")"}


def is_unspaced(characters: str) -> bool:
    """Whether any of the characters is of a script that puts no spaces between words."""
    return not characters.isascii() and _UNSPACED.search(characters) is not None


def roughly_counted(passage: str) -> int:
    """About how many words a passage has, in a language that is not known yet."""
    return sum(max(len(run) // 3, 1) if is_unspaced(run) else 1 for run in passage.split())


def joined(words: Iterable[str]) -> str:
    """The words in a row, with a space between two unless either's script has none."""
    parts: list[str] = []
    for word in words:
        if parts and not is_unspaced(parts[-1][-1:] + word[:1]):
            parts.append(" ")
        parts.append(word)
    return "".join(parts)


@cache
def own_letters(script: str) -> regex.Pattern[str]:
    """A pattern for letters of the script with this code in ISO 15924, with their marks."""
    own = "".join(rf"\p{{scx={name}}}" for name in _COMPOSITE.get(script, (script,)))
    if script == "Zyyy":
        own = r"\p{L}\p{M}"
    try:
        return regex.compile(rf"(?V1)(?=\p{{L}})[[{own}\p{{Inherited}}ʻʼ]&&[\p{{L}}\p{{M}}]]+")
    except regex.error:  # a code for private use, or for a style such as Fraktur
        return own_letters("Zyyy")


def letter_names(script: str) -> frozenset[str]:
    """How Unicode's names begin for the letters that writers of this script type: ``CYRILLIC``."""
    return _LETTER_NAMES.get(script) or frozenset({Locale("en").scripts.get(script, "").upper()})


def without_shaping(passage: str) -> str:
    """The passage without the joiners that belong to its words' spelling."""
    return _SHAPING.sub("", passage)


def without_idle_signs(typed: str) -> str:
    """What was typed, without the joiners and marks of direction that change nothing in it."""
    typed = regex.sub(r"\u200c[\u200c\u200e\u200f]++", "\u200c", typed)  # a key pressed twice
    return _IDLE.sub(lambda m: m[0][0] if _SHAPING.match(typed, m.start()) else "", typed)


def without_marks(word: str) -> str:
    """The word without its accents and vowel marks."""
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", word))


def skeleton(word: str) -> str:
    """The word with one letter for all that look the same, and without optional marks."""
    plain = unicodedata.normalize("NFKC", word).replace("เเ", "แ").replace("ເເ", "ແ")
    plain = regex.sub(r"(\p{M})\1++", r"\1", plain)  # a second such mark is drawn over the first
    return _OPTIONAL.sub("", plain).translate(_SAME_SHAPE)


def plain_mark(mark: str, passage: str) -> str:
    """The Western mark that does the work of one in the passage: a full stop for 。 or ।."""
    if mark.isascii() or len(mark) > 1:
        return mark
    if mark in "“”‘" and ("‚" if mark == "‘" else "„") in passage:  # „German“ and „Polish”
        return ")"
    if mark in "«»" and 0 <= passage.find("»") < passage.find("«"):  # »German«
        return "(" if mark == "»" else ")"
    if mark in "¿¡":
        return OPENS_A_QUESTION
    if mark in "：；؛":
        return ";" if mark != "：" else ":"
    found = _MARK.fullmatch(mark)
    return _PLAIN[found.lastgroup or ""] if found else mark
