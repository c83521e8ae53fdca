"""The capitals of a replacement: those of its place in the text, unless it has its own."""

from collections.abc import Sequence

import regex

from wordfoil.languages.english.dictionary import fold, is_frequent, is_known_word, newer_words
from wordfoil.languages.english.forms import is_name
from wordfoil.languages.english.polarity import polarities
from wordfoil.text import Text

_PRONOUN_I = regex.compile(r"I(?:['’](?:m|d|ll|ve))?")
_INNER_CAPITAL = regex.compile(r"\p{Ll}\p{Lu}\p{Ll}")
_OPENING_QUOTES = (' "', " '", "“", "‘")
#: A word with at least this polarity gives an opinion.
_OPINION = 0.3
# The next three are model-written. Each entry is also an ordinary word when in lower case.
_ABBREVIATIONS = frozenset({"US", "IT", "WHO", "AIDS", "LA", "ER", "ID", "PM", "SWAT"})
_FREQUENT_NAMES = frozenset({"Will", "May", "French", "God"})
_FIRST_NAMES = frozenset(
    {"bill", "bob", "frank", "grace", "harry", "jack", "jimmy", "john", "mark", "mike", "nick"}
    | {"peter", "ray", "rob", "robin", "rose", "sally", "sue", "ted", "tom", "tony", "victor"}
)


def cased_phrase(text: Text, index: int, words: Sequence[str], span: int) -> str:
    """The words as they are written in the place of ``span`` words. One that stays keeps case."""
    replaced = [word.text for word in text.words[index : index + max(span, 1)]]
    staying = {word.lower(): word for word in replaced}
    opens = text.opens_sentence(index) and replaced[0][0].isupper()
    if opens and replaced[0].istitle() and not _is_name_anywhere(replaced[0]):
        staying[replaced[0].lower()] = replaced[0].lower()
    cased = [
        staying.get(word.lower())
        or _own_spelling(text, word)
        or (word.upper() if text.is_upper else word.lower())
        for word in words
    ]
    if opens and cased and cased[0].islower():
        cased[0] = cased[0].capitalize()
    return " ".join(cased)


def cased_word(text: Text, index: int, word: str) -> str:
    """``word`` as it is written in the place of the word at ``index``."""
    if _is_shouted(text, index):
        return word.upper()
    if own := _own_spelling(text, word):
        return own
    return word.capitalize() if _takes_capital(text, index, word) else word.lower()


def _takes_capital(text: Text, index: int, word: str) -> bool:
    """Whether ``word`` gets a first capital from the word at ``index``, which it replaces."""
    old = text.words[index].text
    if old == old.lower():
        return False
    if text.opens_sentence(index):
        return True
    if _PRONOUN_I.fullmatch(old) or old[1:] != old[1:].lower():  # DVD
        return False
    # Inside a sentence a capital marks a name and leaves with it, unless its place explains it.
    return (
        _is_emphasis(old)
        or text.gap_before(index).endswith(_OPENING_QUOTES)
        or _is_in_title(text, index)
        or _is_name_anywhere(word)
    )


def _is_in_title(text: Text, index: int) -> bool:
    """Whether the word stands among capitalised words, at least two of which are no names."""
    run = [text.words[index].text]
    for step in (-1, 1):
        for other in (index + step, index + 2 * step):
            if not (
                0 <= other < len(text.words)
                and text.words[other].text.istitle()
                and text.words[other].text != "I"
                and text.gap_before(max(other, other - step)) == " "
                and not text.opens_sentence(other)
            ):
                break
            run.append(text.words[other].text)
    return sum(not _is_name_anywhere(word) for word in run) >= 2


def _is_shouted(text: Text, index: int) -> bool:
    """Whether the word is in capitals as GREAT is. DVD is not, unless its neighbours are too."""
    old = text.words[index].text
    if len(old) < 2 or not old.isupper():
        return False
    around = [word.text for word in text.words[max(index - 2, 0) : index + 3]]
    is_ordinary = _is_ordinary(old) and old not in _ABBREVIATIONS
    return is_ordinary or (len(around) > 1 and all(map(str.isupper, around)))


def _own_spelling(text: Text, word: str) -> str | None:
    """The word with the capitals that belong to it, or None if it has none.

    A text without capitals gets none, since they would show raters what was changed.
    """
    if text.is_lower:
        return None
    if _PRONOUN_I.fullmatch(word.capitalize()):
        return word.capitalize()
    if not (listed := newer_words().get(word.lower(), "a")).islower():
        return listed
    if word.islower():
        return None
    if not _is_ordinary(word):
        return word
    is_deliberate = word.isupper() or word == word.capitalize() or word.istitle()
    if is_deliberate:
        return None if _is_emphasis(word) else word
    return word if word[0].isupper() and _INNER_CAPITAL.search(word) else None


def _is_emphasis(word: str) -> bool:
    """Whether capitals on this word make no name of it: Movie and AWFUL, but not Titanic or US."""
    if word in _ABBREVIATIONS or word in _FREQUENT_NAMES or not _is_ordinary(word):
        return False
    return is_frequent(word) or abs(polarities().get(fold(word), 0)) >= _OPINION


def _is_name_anywhere(word: str) -> bool:
    """Whether the word is probably a name, however it is written."""
    plain = fold(word)
    return plain in _FIRST_NAMES or not _is_ordinary(plain)


def _is_ordinary(word: str) -> bool:
    """Whether the dictionary has the word in lower case."""
    plain = fold(word)
    return is_known_word(plain) and newer_words().get(plain, plain).islower() and not is_name(plain)
