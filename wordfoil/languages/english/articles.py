"""The indefinite article, by the sound that follows it."""

import re

_ARTICLE = re.compile(r"\b(an?) (?=\W?(\w+))")
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|uni(?![mn]|de|dio|ro)|unani|u[bcfgkrstv][aeiou]|one(?!r)|once)[aeiou]"
    r"|h(?:our|on[eo]|eir)|x\b"
)


def wrong_articles(passage: str) -> int:
    """How often "a" stands before a vowel, or "an" before a consonant."""
    found = _ARTICLE.findall(passage.lower())
    return sum((article == "an") != bool(_VOWEL_SOUND.match(word)) for article, word in found)


def with_article(noun: str) -> str:
    """The noun after "a" or "an", as in "a review" and "an SMS"."""
    spelled_out = re.match(r"[A-Z]{2,3}\b", noun)
    vowel = noun[0] in "AEFHILMNORSX" if spelled_out else _VOWEL_SOUND.match(noun.lower())
    return f"{'an' if vowel else 'a'} {noun}"
