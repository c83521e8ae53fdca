"""Japanese: its words, in which a verb or an adjective keeps all its endings.

ICU cuts an inflected word into scraps, so MeCab finds the morphemes, and rules put them together.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from threading import Lock
from typing import Any, NamedTuple

import regex

from wordfoil.languages import own_words
from wordfoil.languages.splitting import FOR_A_DIGIT, Span
from wordfoil.languages.with_data import WithLists

#: MeCab's names for the parts of speech.
_VERB, _ADJECTIVE, _AUXILIARY, _PARTICLE, _PREFIX = "動詞", "形容詞", "助動詞", "助詞", "接頭詞"
#: Its names for their kinds: a suffix, a word that cannot stand alone, a noun that takes する, and
#: the stems of adjectives such as きれいな and 仕方ない.
_SUFFIX, _DEPENDENT, _ACTION, _STEMS = (
    "接尾",
    "非自立",
    "サ変接続",
    ("形容動詞語幹", "ナイ形容詞語幹"),
)
#: The particles that are endings of a verb.
_ENDINGS = frozenset({"て", "で", "ば", "たり", "だり", "ちゃ", "じゃ", "つつ", "ながら"})
#: Its names for the forms that need no ending: none at all, the plain one, きれいな, and 良く.
_COMPLETE = frozenset({"*", "基本形", "体言接続", "連用テ接続"})
#: For each ending that a machine may add, by its plain form: the forms and kinds that it follows.
_FOLLOWS = {
    **dict.fromkeys(("た", "て"), ("連用形", "連用タ接続")),
    "ない": ("未然形", "連用テ接続", "ナイ形容詞語幹"),
    "ます": ("連用形",),
    "いる": ("接続助詞",),
    "する": (_ACTION,),
    **dict.fromkeys(("だ", "です"), ("形容動詞語幹",)),
}
#: Kana and kanji, perhaps after one capital as in Tシャツ. MeCab's time grows with a run's square.
_RUN = regex.compile(
    r"(?:(?<![A-Za-zＡ-Ｚ])[A-ZＡ-Ｚ](?=\p{Katakana}|級))?"
    r"(?:[\p{Han}\p{Hiragana}\p{Katakana}ーｰ〆][\p{M}ﾞﾟ]*+){1,300}+"
)
#: An adjective's stem in katakana, as in ヤバい. MeCab knows few, and reads another as long.
_KATAKANA_STEM = regex.compile(
    r"(?<![\p{Katakana}ー])\p{Katakana}{2,3}+"
    r"(?=かった|く(?:て|な[いかく])|い(?:です|けど|[しねよ]?(?!\p{Hiragana})))"
)
_KNOWN_STEMS = {2: "面白", 3: "恐ろし"}
_LETTER = regex.compile(r".[\p{M}ﾞﾟ]*")
_IN_USE = Lock()


class _Morpheme(NamedTuple):
    letters: str
    part: str
    kind: str
    form: str
    lemma: str


class Japanese(WithLists):
    """Japanese, in any mix of kanji, hiragana, katakana and Latin letters."""

    def segments(self, passage: str) -> list[Span]:
        runs = list(_RUN.finditer(passage))
        rest = _RUN.sub(lambda run: " " * len(run[0]), passage)
        others = (span for span in super().segments(rest) if rest[span[0]] != " ")
        return sorted([*others, *(span for run in runs for span in _words_of(run))])

    def is_whole_word(self, letters: str) -> bool:
        # Frequencies are counted by morpheme, so they have the stem 良かっ and lack 良かった.
        if not (_RUN.fullmatch(letters) and (morphemes := _morphemes(letters))):
            return False
        first, last = morphemes[0], morphemes[-1]
        return (
            first.part != _AUXILIARY
            and first.kind not in (_SUFFIX, _DEPENDENT)
            and last.form in _COMPLETE
            and all(_is_ending(*pair) for pair in pairwise(morphemes))
            and all(own_words.is_common(self, one.letters) for one in morphemes)
            and self.is_word(letters)
        )


def _is_ending(stem: _Morpheme, ending: _Morpheme) -> bool:
    """Whether the ending suits the stem. MeCab takes apart any string, however wrong."""
    if ending.letters == "です" and (stem.part, stem.form) == (_ADJECTIVE, "基本形"):
        return True
    return not {stem.form, stem.kind}.isdisjoint(_FOLLOWS.get(ending.lemma, ()))


def _words_of(run: regex.Match[str]) -> Iterator[Span]:
    """The spans of a run's words. MeCab reads one usual character for each of the run's letters."""
    letters = list(_LETTER.finditer(run.string, *run.span()))
    usual = "".join(unicodedata.normalize("NFKC", letter[0])[0] for letter in letters)
    usual = _KATAKANA_STEM.sub(lambda stem: _KNOWN_STEMS[len(stem[0])], usual)
    first = position = int(usual[0].isascii())
    start, word = 0, list[_Morpheme]()
    # What opens a run may be a counter or a particle, which MeCab tells by what it follows.
    before = run.string[max(run.start() - 1, 0) : run.start()]
    context = "3" if before == FOR_A_DIGIT else "X" if before.isalpha() else ""
    morphemes = _morphemes(context + usual[first:])
    morphemes[0] = morphemes[0]._replace(letters=morphemes[0].letters.removeprefix(context))
    for morpheme in filter(lambda one: one.letters, morphemes):
        if word and not _continues(word, morpheme):
            yield letters[start].start(), letters[position].start()
            start, word = position, []
        word.append(morpheme)
        position += len(morpheme.letters)
    yield letters[start].start(), run.end()


def _continues(word: list[_Morpheme], following: _Morpheme) -> bool:
    """Whether the morpheme belongs to the word so far."""
    last = word[-1]
    inflects = last.part in (_VERB, _ADJECTIVE, _AUXILIARY)
    if last.part == _PREFIX or following.letters.startswith("ー"):
        return True
    if following.lemma == "ない" and last.letters.endswith("く"):  # MeCab calls 正しく an adverb
        return True
    if following.kind == _SUFFIX:
        return last.part != _PARTICLE
    if following.part == _AUXILIARY:
        return (
            inflects or last.kind in _STEMS or (last.kind == _SUFFIX and word[0].part == _ADJECTIVE)
        )
    if following.part == _PARTICLE:
        return inflects and following.letters in _ENDINGS
    if following.part not in (_VERB, _ADJECTIVE):
        return False
    if following.kind == _DEPENDENT:
        return inflects or (len(word) > 1 and last.letters in _ENDINGS)
    if following.lemma in ("する", "できる"):  # 勉強する, and the mimetic がっかりする
        return last.kind == _ACTION or regex.fullmatch(".[っん].り", last.letters) is not None
    return following.lemma == "ある" and last.part == _ADJECTIVE and last.letters.endswith("く")


def _morphemes(letters: str) -> list[_Morpheme]:
    with _IN_USE:  # a tagger holds one text at a time
        return [
            _Morpheme(node.surface, node.feature[0], node.feature[1], *node.feature[5:7])
            for node in _tagger()(letters)
        ]


@cache
def _tagger() -> Any:
    import fugashi
    import ipadic

    return fugashi.GenericTagger(ipadic.MECAB_ARGS)
