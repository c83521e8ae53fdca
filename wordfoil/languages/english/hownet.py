"""English words that share their sememes, from OpenHowNet's data."""

import contextlib
import io
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from typing import Any

from wordfoil.languages.downloads import Unavailable
from wordfoil.languages.word_lists import KINDS


class HowNet:
    """Words with a sense of the same part of speech and sememes, in the same inflection."""

    name = "HowNet"

    def __init__(self, senses: Iterable[Any], revision: str | None) -> None:
        self.revision = revision
        self._words: dict[Any, set[str]] = defaultdict(set)
        self._meanings: dict[tuple[str, str], set[Any]] = defaultdict(set)
        for sense in senses:
            word, kind = sense.en_word.strip().lower(), sense.en_grammar
            if kind in KINDS and word.isalpha() and sense.sememes:
                meaning = (kind, frozenset(map(str, sense.sememes)))
                self._words[meaning].add(word)
                self._meanings[word, kind].add(meaning)

    def alike(self, word: str, kind: str) -> list[str]:
        from lemminflect import getAllInflections, getInflection, getLemma

        lemma = next(iter(getLemma(word, kind.upper())), word)
        meanings = self._meanings.get((lemma, kind), ())
        others = sorted({other for meaning in meanings for other in self._words[meaning]} - {lemma})
        forms = getAllInflections(lemma, kind.upper())
        form = next((tag for tag, spellings in forms.items() if word in spellings), None)
        if word == lemma or form is None:
            return others
        return [spelling for other in others for spelling in getInflection(other, form)[:1]]


@cache
def load_hownet() -> HowNet:
    """The installed HowNet. Raises ``Unavailable`` if the package or its data is missing."""
    try:
        from OpenHowNet import HowNetDict

        with contextlib.redirect_stdout(io.StringIO()):
            senses = HowNetDict().get_all_senses()
    # Without its data, the package prints the error and leaves its attributes unset.
    except (ImportError, AttributeError):
        senses = []
    if not senses:
        raise Unavailable(
            "HowNet is not installed (pip install OpenHowNet, then "
            'python -c "import OpenHowNet; OpenHowNet.download()")'
        )
    return HowNet(senses, f"OpenHowNet {version('OpenHowNet')}")
