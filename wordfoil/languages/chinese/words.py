"""Where Chinese words end, by the word lists inside wordfreq.

ICU's dictionary lacks many everyday words and idioms, and it holds phrases as if they were words.
"""

import gzip
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import regex

from wordfoil.languages.splitting import Span

#: An adverb, a negation or a pronoun at the start, or a particle at the end, mostly makes a phrase.
_LIKE_A_PHRASE = regex.compile(
    r"[很太挺真超最更不没还也都就再又只这那我你他她它]\p{Han}+|\p{Han}+[的了吗呢吧啊]"
)
#: A line of jieba's dictionary with a word that its corpus had ten times or more, or with an idiom.
_ESTABLISHED = regex.compile(r"(?m)^(\w+(?= \d\d)|\w{4}(?= \d i$))")
#: A word's rarity is the hundredths of a power of ten in which it is written once. Rarer entries
#: than this, one word in ten million, are mostly phrases.
_RAREST = 700
_UNLISTED = 800
_MOST_PIECES = 4


def regrouped(passage: str, segments: Iterable[Span]) -> list[Span]:
    """ICU's segments with phrases taken apart, and neighbours joined into the likeliest words."""
    plain, rarities = simplified(passage), _rarities()
    cuts = [0, *_ends(plain, segments)]
    # For each cut, the least sum of rarities up to it, and the cut at which its last word starts.
    best = [(0, 0)]
    for last in range(1, len(cuts)):
        ways = []
        for first in range(max(last - _MOST_PIECES, 0), last):
            word = plain[cuts[first] : cuts[last]]
            if first == last - 1 or (word in rarities and not _is_phrase(word)):
                ways.append((best[first][0] + rarities.get(word, _UNLISTED), first))
        best.append(min(ways))
    kept = [len(cuts) - 1]
    while kept[-1]:
        kept.append(best[kept[-1]][1])
    return list(pairwise(cuts[place] for place in reversed(kept)))


def simplified(word: str) -> str:
    """The word in simplified characters, in which its frequency is listed."""
    return word.translate(_simplifications())


def _ends(plain: str, segments: Iterable[Span]) -> Iterator[int]:
    """The end of each segment, and of each character of a phrase."""
    for start, end in segments:
        yield from range(start + 1 if _is_phrase(plain[start:end]) else end, end + 1)


def _is_phrase(letters: str) -> bool:
    return bool(_LIKE_A_PHRASE.fullmatch(letters)) and letters not in _words_like_phrases()


@cache
def _words_like_phrases() -> frozenset[str]:
    """The words that only look like phrases, such as 不错 and 太阳."""
    from wordfreq.util import data_path

    lines = Path(data_path("jieba_zh_orig.txt")).read_text(encoding="utf-8")
    return frozenset(filter(_LIKE_A_PHRASE.fullmatch, _ESTABLISHED.findall(lines)))


@cache
def _rarities() -> dict[str, int]:
    import wordfreq

    bands = wordfreq.read_cBpack(wordfreq.available_languages("large")["zh"])[:_RAREST]
    is_han = regex.compile(r"\p{Han}+").fullmatch
    return {word: rarity for rarity, band in enumerate(bands) for word in filter(is_han, band)}


@cache
def _simplifications() -> dict[int, str]:
    import msgpack
    from wordfreq.util import data_path

    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))
