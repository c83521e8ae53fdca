"""Language tags as BCP 47 writes them, such as ``pt-BR``, and what Unicode's CLDR knows of each."""

import re

from babel import Locale
from babel.core import get_global

from wordfoil.errors import WordfoilError

_TAG = re.compile(
    r"(?P<language>[a-z]{2,3})(?:-(?P<extended>[a-z]{3}))?(?:-(?P<script>[a-z]{4}))?"
    r"(?:-(?P<region>[a-z]{2}|[0-9]{3}))?"
    r"(?P<rest>(?:-(?:[a-z0-9]{5,8}|[0-9][a-z0-9]{3}))*"  # variants
    r"(?:-[0-9a-wyz](?:-[a-z0-9]{2,8})+)*(?:-x(?:-[a-z0-9]{1,8})+)?)"  # extensions
)
#: The tags that name no one language: undetermined, multiple, uncoded, and those for private use.
_UNSPECIFIC = re.compile("und|mul|mis|zxx|q[a-t][a-z]")
RIGHT_TO_LEFT = frozenset({"Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Syrc", "Thaa"})
#: Windows' encodings other than the Western one, each with the scripts or languages that it serves.
_CODE_PAGES = {
    "cp1250": ("bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl", "sq", "sr"),
    "cp1251": ("Cyrl",),
    "cp1253": ("Grek",),
    "cp1254": ("az", "tr"),
    "cp1255": ("Hebr",),
    "cp1256": ("Arab",),
    "cp1257": ("et", "lt", "lv"),
    "cp1258": ("vi",),
    "cp874": ("Thai",),
    "cp932": ("Jpan",),
    "cp949": ("Kore",),
    "cp950": ("Hant",),
    "gb18030": ("Hans",),
}


class UnknownLanguage(WordfoilError, ValueError):
    """A string that is no language's tag."""


def canonical(tag: str) -> str:
    """The tag in its usual spelling: ``pt_br`` is ``pt-BR``, and ``deu`` is ``de``."""
    found = _TAG.fullmatch(tag.strip().lower().replace("_", "-"))
    if not found:
        raise _unknown(tag)
    language = found["extended"] or found["language"]
    language, *implied = get_global("language_aliases").get(language, language).split("_")
    is_named = language in get_global("likely_subtags") or language in Locale("en").languages
    if not (is_named or is_unspecific(language)):
        raise _unknown(tag)
    given = [(found["script"] or "").title(), (found["region"] or "").upper()]
    script = given[0] or next((part for part in implied if len(part) == 4), "")
    region = given[1] or next((part for part in implied if len(part) != 4), "")
    return "-".join(filter(None, (language, script, region))) + found["rest"]


def is_unspecific(language: str) -> bool:
    """Whether this first part of a tag names no one language, as ``mul`` for mixed texts does."""
    return _UNSPECIFIC.fullmatch(language) is not None


def script_of(tag: str) -> str:
    """The script that a canonical tag names or implies, such as ``Hant``, or else ``Zyyy``."""
    language, second, *_ = *tag.split("-"), ""
    if len(second) == 4 and second.isalpha():
        return second
    likely = get_global("likely_subtags")
    if is_unspecific(language) or language not in likely:
        return "Zyyy"
    return str(likely.get(f"{language}_{second}", likely[language]).split("_")[1])


def code_page(language: str, script: str) -> str:
    """Windows' encoding for the language with this first part of a tag, in this script."""
    key = language if script == "Latn" else script
    return next((page for page, served in _CODE_PAGES.items() if key in served), "cp1252")


def english_name(language: str) -> str:
    """What English calls the language with this first part of a tag, or else that part itself."""
    return str(Locale("en").languages.get(language, language))


def by_name() -> dict[str, str]:
    """The tag of each language and variety that has a name in English, by that name."""
    named = {name: code.replace("_", "-") for code, name in Locale("en").languages.items()}
    return {name: named[name] for name in sorted(named)}


def _unknown(tag: str) -> UnknownLanguage:
    named = {name.lower(): code for name, code in by_name().items()}
    if code := named.get(tag.strip().lower()):
        cure = f'for {tag.strip().title()}, write "{code}"'
    elif spoken := get_global("likely_subtags").get(f"und_{tag.strip().upper()}"):  # a country
        code = spoken.partition("_")[0]
        cure = f'for {english_name(code)}, write "{code}"'
    else:
        cure = 'write one such as "de", "pt-BR" or "zh-Hant"'
    return UnknownLanguage(f'"{tag}" is no BCP 47 tag of a language: {cure}')
