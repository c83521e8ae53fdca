"""Misspellings as candidates."""

import unicodedata
from collections.abc import Sequence

import regex

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.text import Text

#: What a reader takes for one letter, with its accents, vowel signs and joiners.
_LETTER = regex.compile(r"\X")


def typos(job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
    """DeepWordBug's four random typos: a letter swapped, replaced, deleted and inserted."""
    word = _LETTER.findall(job.text.words[index].text)
    # Where there are no spaces, the words that matter most often have one letter.
    if len(word) < 2 and job.text.language.space_between(word[0], word[0]):
        return [[]] * len(bases)
    swap = job.rng.integers(max(len(word) - 1, 1))
    replace, delete, insert = job.rng.integers(len(word), size=3)
    alphabet = _alphabet(job.text, word[replace] if word[replace][0].isalpha() else word[0])
    one, other = (alphabet[i] for i in job.rng.integers(len(alphabet), size=2))
    words = [
        [*word[:swap], *reversed(word[swap : swap + 2]), *word[swap + 2 :]],
        [*word[:replace], one, *word[replace + 1 :]],
        [*word[:delete], *word[delete + 1 :]],
        [*word[:insert], other, *word[insert:]],
    ]
    return [["".join(letters) for letters in words]] * len(bases)


def _alphabet(text: Text, like: str) -> Sequence[str]:
    """The letters in the script of this one: the language's, or else those of the text."""
    if text.language.is_default:  # as in the paper, whatever the word
        return text.language.alphabet

    def alike(letters: Sequence[str]) -> list[str]:
        return [one for one in letters if one[0].isalpha() and _script(one) == _script(like)]

    return alike(text.language.alphabet) or sorted({like, *alike(_LETTER.findall(text.original))})


def _script(letter: str) -> str:
    return unicodedata.name(letter[0], "?").split()[0]
