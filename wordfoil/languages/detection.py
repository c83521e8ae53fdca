"""Whether texts are clearly in another language than the one that the settings name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import regex

from wordfoil.errors import SettingError
from wordfoil.languages import tags
from wordfoil.languages.language import Language, load_language

_MOST_TEXTS, _MOST_CHARACTERS = 200, 1000
#: Short texts are judged together, in stretches of so many bytes, of which there must be enough.
_STRETCH, _FEWEST_STRETCHES = 120, 5
#: A stretch is foreign if the named language is less likely than this, and no neighbour leads.
_UNLIKELY = 0.02
#: The share of the stretches that must be foreign.
_CLEARLY = 0.8
#: With this share of their words in its dictionary, texts are English, and no model need load.
_SURELY_KNOWN = 0.8
#: With less than this share, the dictionary does not suit the texts.
_LEAST_KNOWN = 0.65
#: Languages that the model takes for one another.
_NEIGHBOURS = (
    ("ar", "arz", "ary"),
    ("zh", "yue", "wuu"),
    ("hr", "sr", "bs"),
    ("id", "ms"),
    ("no", "nb", "nn", "da"),
    ("es", "gl", "ext", "an"),
    ("pt", "gl"),
    ("en", "pcm"),
    ("he", "hbo"),
    ("el", "grc"),
    ("zu", "xh"),
)
#: The language to suggest for each dialect that the model often sees in it.
_PARENTS = {"arz": "ar", "ary": "ar", "wuu": "zh", "pcm": "en", "hbo": "he", "ext": "es"}
MIXED = "mul"


class OtherLanguage(SettingError):
    """Texts that are not in the language of the settings. ``tag`` names the likeliest."""

    def __init__(self, named: Language, found: Language) -> None:
        seem = "" if found.primary == MIXED else f" They seem to be {found.name}."
        self.finding = f"These texts are not in {named.name}.{seem}"
        self.tag = found.code
        super().__init__(
            "task.language",
            f"it is {named}, but t{self.finding[1:]} Name their language, as in --set "
            f"task.language={found if seem else 'de'}, or take {MIXED} for a mix of languages.",
        )


def check_language(passages: Sequence[str], language: Language) -> None:
    """Raise ``OtherLanguage`` if the passages are enough to tell, and clearly in another one."""
    if tags.is_unspecific(language.primary):
        return
    sample = _sample(passages, language)
    stretches = list(_stretches(sample))
    if len(stretches) < _FEWEST_STRETCHES:
        return
    if language.is_default and _share_known(sample, language) >= _SURELY_KNOWN:
        return
    stretches = stretches[:: len(stretches) // _MOST_TEXTS + 1]
    others = Counter(filter(None, (_other_language(one, language) for one in stretches)))
    if others.total() >= _CLEARLY * len(stretches):
        [(commonest, count)] = others.most_common(1)
        raise OtherLanguage(
            language, load_language(commonest if 2 * count > len(stretches) else MIXED)
        )


def language_warning(passages: Sequence[str], language: Language) -> str:
    """A warning if the dictionary lacks too many of the texts' words. Otherwise it is empty."""
    if not language.has_dictionary:
        return ""
    if (known := _share_known(_sample(passages, language), language)) >= _LEAST_KNOWN:
        return ""
    return (
        f"the texts do not seem to be {language.name}: the dictionary has {known:.0%} of their "
        "words. The word rules and the attacks follow task.language, which only a new study can "
        "change."
    )


def _sample(passages: Sequence[str], language: Language) -> list[list[str]]:
    """The words of distinct passages from all over the file, without markup, links or numbers."""
    spread = dict.fromkeys(passages[:: len(passages) // _MOST_TEXTS + 1])
    return [language.words(passage[:_MOST_CHARACTERS]) for passage in spread]


def _share_known(sample: list[list[str]], language: Language) -> float:
    """The share of known words, in which a clause without spaces weighs as much as its words."""
    weights = [(max(len(word.encode()) // 12, 1), word) for words in sample for word in words]
    known = sum(weight for weight, word in weights if language.is_known_word(word))
    return known / sum(weight for weight, _ in weights) if weights else 1


def _stretches(sample: list[list[str]]) -> Iterator[str]:
    stretch = ""
    for word in (word for words in dict.fromkeys(map(tuple, sample)) for word in words):
        stretch = f"{stretch} {word}"
        if len(stretch.encode()) >= _STRETCH:
            yield stretch
            stretch = ""


def _other_language(stretch: str, language: Language) -> str | None:
    """The tag of the stretch's language, unless it may be this one or a neighbour of it."""
    ranked = _model().rank(stretch)
    best = _PARENTS.get(ranked[0][0], ranked[0][0])
    own = {language.primary}.union(*(near for near in _NEIGHBOURS if language.primary in near))
    is_modelled = own & set(_model().labels) and language.script == tags.script_of(language.primary)
    if is_modelled:
        is_other = ranked[0][0] not in own and dict(ranked).get(language.primary, 0) < _UNLIKELY
    else:  # of any other language, only the script is known
        letters = regex.findall(r"\p{L}", stretch)
        is_other = 4 * sum(map(language.is_spelled_like_a_word, letters)) < len(letters)
    return best if is_other and not tags.is_unspecific(best) else None


@cache
def _model() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
