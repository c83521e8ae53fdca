"""Misspellings as candidates."""

from collections.abc import Sequence

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits


def typos(job: Job, bases: Sequence[Edits], index: int) -> list[list[str]]:
    """DeepWordBug's four random typos: a letter swapped, replaced, deleted and inserted."""
    word = job.text.words[index].text
    if len(word) < 2:
        return [[]] * len(bases)
    swap = job.rng.integers(len(word) - 1)
    replace, delete, insert = job.rng.integers(len(word), size=3)
    alphabet = job.text.language.alphabet
    one, other = (alphabet[i] for i in job.rng.integers(len(alphabet), size=2))
    words = [
        word[:swap] + word[swap + 1] + word[swap] + word[swap + 2 :],
        word[:replace] + one + word[replace + 1 :],
        word[:delete] + word[delete + 1 :],
        word[:insert] + other + word[insert:],
    ]
    return [words] * len(bases)
