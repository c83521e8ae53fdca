"""Any text as LaTeX that needs no package, and compiles under every engine.

What pdfLaTeX's standard fonts can print is written in plain ASCII. The rest is given both as text
and as code points, and the macros in ``scripts.tex`` choose between the two.
"""

import re
import unicodedata
from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby

import regex
from fontTools.unicodedata import mirrored, ot_tags_from_script, script, script_name

from wordfoil.languages.language import Language
from wordfoil.report.foreign import RIGHT_TO_LEFT, stretches, unmarked

_SYMBOLS = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    **{character: f"${character}$" for character in "<>|"},
    "\\": r"\textbackslash{}",
    "`": "{`}",
    "^": r"\^{}",
    "~": r"\~{}",
    '"': "''",
    "‘": "`",
    "’": "'",
    "“": "``",
    "”": "''",
    "„": ",{},",
    "¿": r"\textquestiondown{}",
    "¡": r"\textexclamdown{}",
    "–": "--",
    "—": "---",
    "…": r"\dots{}",
    "−": "$-$",
    "×": r"$\times$",
    "±": r"$\pm$",
    "≤": r"$\leq$",
    "†": r"$^\dagger$",
    "²": "$^2$",
    "α": r"$\alpha$",
    "χ": r"$\chi$",
    "→": r"$\to$",
    "ß": r"\ss{}",
    "æ": r"\ae{}",
    "Æ": r"\AE{}",
    "œ": r"\oe{}",
    "Œ": r"\OE{}",
    "ø": r"\o{}",
    "Ø": r"\O{}",
    "ł": r"\l{}",
    "Ł": r"\L{}",
    "ı": r"\i{}",
}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)

#: Noto's name for the forms of Chinese characters that a writing system uses, and TeX Live's font.
_HAN_FORMS = {
    "Hans": ("SC", "FandolSong-Regular.otf"),
    "Hant": ("TC", "PingFang TC"),
    "Jpan": ("JP", "HaranoAjiMincho-Regular.otf"),
    "Kore": ("KR", "Malgun Gothic"),
}
_HAN = regex.compile(r"[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\uff00-\uffef]")
#: The script whose font has a sign that several scripts share.
_SHARED = dict.fromkeys("،؛؟ـ", "Arab") | dict.fromkeys("।॥", "Deva")
#: Fonts of many scripts that come with Linux, TeX Live, macOS and Windows.
_WIDE_FONTS = "Noto Serif,DejaVu Sans,FreeSerif,Arial Unicode MS,Tahoma,Nirmala UI,Microsoft YaHei"
#: In right-to-left text: a letter that runs the other way, up to the last before such text goes
#: on; a number with its signs; a word; and any other character.
_PIECE = regex.compile(
    r"(?P<forward>\p{bc=L}(?:[^\p{bc=R}\p{bc=AL}]*(?:\p{bc=L}|\p{bc=EN}\p{bc=ET}*))?\p{M}*"
    r"|\p{bc=ET}*[\p{bc=EN}\p{bc=AN}](?:[\p{bc=CS}\p{bc=ES}]?[\p{bc=EN}\p{bc=AN}])*\p{bc=ET}*)"
    r"|(?P<backward>[\p{bc=R}\p{bc=AL} ][\p{bc=R}\p{bc=AL}\p{M}\u200c\u200d ]*)|.",
    regex.DOTALL,
)


def escape(text: str, language: Language | None = None) -> str:
    """``text`` as LaTeX, for a file that is made ``with_macros``."""
    forms = language.script if language else ""
    return "".join(
        _backwards(part, forms)
        if direction == "rtl" and RIGHT_TO_LEFT.search(part)
        else _forwards(part, forms, are_words=direction is not None)
        for part, direction in stretches(_tidied(text))
    )


def in_ascii(text: str) -> str:
    """``text`` as LaTeX in which a character that the standard fonts lack is its code point."""
    return _spelled(unmarked(_tidied(text)))


def with_macros(body: str) -> str:
    """A file's content, after the definitions that its other scripts need."""
    if not re.search(r"\\wordfoil(text|dir)", body):
        return body
    return (files("wordfoil") / "templates/report/scripts.tex").read_text("ascii") + body


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _backwards(text: str, forms: str) -> str:
    """Right-to-left text. TeX only turns a line around, so all that must not turn is wrapped."""
    parts = []
    for piece in _PIECE.finditer(text):
        written = _forwards(piece[0], forms, are_words=True)
        if piece.lastgroup is None and (opposite := mirrored(ord(piece[0]))):
            written = rf"\wordfoileither{{{_forwards(chr(opposite), forms)}}}{{{written}}}"
        parts.append(written if piece["backward"] else rf"\wordfoildir L{{{written}}}")
    return rf"\wordfoildir R{{{''.join(parts)}}}"


def _forwards(text: str, forms: str, are_words: bool = False) -> str:
    """Text in its order of reading. Unless these ``are_words``, α and χ are statistics."""
    parts = []
    for code, run in groupby(_with_scripts(text, are_words), key=lambda pair: pair[0]):
        letters = "".join(cluster for _, cluster in run)
        if code:
            tag = ot_tags_from_script(code)[0]
            choice = (_fonts(code, forms), tag, letters, _spelled(letters))
            parts.append(r"\wordfoiltext" + "".join(f"{{{part}}}" for part in choice))
        else:
            parts.append(_spelled(letters))
    return "".join(parts)


def _with_scripts(text: str, are_words: bool) -> Iterator[tuple[str, str]]:
    """Each letter with its marks, and the script whose font it needs, or "" if it needs none."""
    for cluster in regex.findall(r"\X", text):
        first, code = cluster[0], script(cluster[0])
        is_text = not regex.search(r"[\p{ASCII}\p{C}\p{So}\p{Z}]", cluster.strip("\u200c\u200d"))
        if not (is_text and "[U+" in _spelled(cluster)) and not (are_words and code == "Grek"):
            yield "", cluster
        elif _HAN.match(first):
            yield "Hani", cluster
        elif code.startswith("Z"):
            yield _SHARED.get(first, "Latn"), cluster
        else:
            yield code, cluster


def _fonts(code: str, forms: str) -> str:
    """The fonts to try for a script, with commas between them."""
    if code == "Hani":
        region, other = _HAN_FORMS.get(forms, _HAN_FORMS["Hans"])
        return f"Noto Serif CJK {region},Noto Sans CJK {region},{other},{_WIDE_FONTS}"
    if code in ("Latn", "Grek", "Cyrl"):
        return _WIDE_FONTS
    name = script_name(code)
    return f"Noto {'Naskh' if code == 'Arab' else 'Serif'} {name},Noto Sans {name},{_WIDE_FONTS}"


def _spelled(text: str) -> str:
    # Two hyphens in a row would become a dash.
    return "{}".join("".join(map(_escaped, part)) for part in re.split("(?<=-)(?=-)", text))


def _escaped(character: str) -> str:
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    if character.isascii() and character.isprintable():
        return character
    if character in "\u200b\u200c\u200d\u200e\u200f":  # these have no shape of their own
        return ""
    parts = unicodedata.normalize("NFD", character)
    letter, accent = parts[0], parts[1:]
    if letter.isascii() and letter.isalpha() and accent in _ACCENTS:
        return f"\\{_ACCENTS[accent]}{{{letter}}}"
    return f"[U+{ord(character):04X}]"
