"""The base of every language, and the look-up that finds one by its tag."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Literal

import regex

from wordfoil.languages import capitals, own_words, scripts, splitting, tags, word_lists
from wordfoil.languages.downloads import Unavailable
from wordfoil.languages.splitting import Boundaries, Span
from wordfoil.languages.tagger import Form, SpacyTagger, StopWordTagger, Tagger

if TYPE_CHECKING:
    from wordfoil.text import Edit, Text

#: The class of each language that has one, by the first part of its tag. A module is imported once
#: its language is asked for.
LANGUAGES = {
    "en": "wordfoil.languages.english:English",
    "ar": "wordfoil.languages.arabic:Arabic",
    "de": "wordfoil.languages.german:German",
    "es": "wordfoil.languages.spanish:Spanish",
    "fr": "wordfoil.languages.french:French",
    "hi": "wordfoil.languages.hindi:Hindi",
    "ja": "wordfoil.languages.japanese:Japanese",
    "pt": "wordfoil.languages.portuguese:Portuguese",
    "zh": "wordfoil.languages.chinese:Chinese",
    **dict.fromkeys(("az", "crh", "gag", "tr"), "wordfoil.languages.turkic:Turkic"),
}
DEFAULT_CODE = "en"


@cache
def load_language(tag: str = DEFAULT_CODE) -> Language:
    """The language with this BCP 47 tag. A study's own is ``settings.task.language``.

    A string that is no language's tag raises ``UnknownLanguage``.
    """
    if tag != DEFAULT_CODE and (code := tags.canonical(tag)) != tag:
        return load_language(code)
    module, _, name = LANGUAGES.get(tag.partition("-")[0], f"{__name__}:Language").partition(":")
    language: Language = getattr(import_module(module), name)(tag)
    return language


@dataclass(frozen=True, kw_only=True)
class DefaultModels:
    """The names of the models that suit a language. Each is the default of a setting.

    An empty name means that the language has no such model.
    """

    victim: str
    masked_lm: str
    #: The masked language model of the attacks whose papers used BERT.
    bert: str
    similarity: str
    language_model: str
    inference: str
    #: What ``train`` fine-tunes, and the model whose word pieces its BiLSTM reads.
    transformer: str
    word_pieces: str
    #: A tagger that needs no download, and a better one to use where it is installed.
    tagger: str
    context_tagger: str
    #: LanguageTool's code for the language.
    grammar: str


class Language:
    """All that wordfoil knows of a language. A subclass overrides what it knows better.

    This base suits any language. It assumes nothing, and has no dictionary and no word lists.
    """

    models: ClassVar[DefaultModels] = DefaultModels(
        victim="",
        # Multilingual BERT knows few whole words outside Latin script, and only from Wikipedia.
        masked_lm="FacebookAI/xlm-roberta-base",
        bert="FacebookAI/xlm-roberta-base",
        similarity="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        language_model="",
        inference="MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
        transformer="distilbert/distilbert-base-multilingual-cased",
        word_pieces="FacebookAI/xlm-roberta-base",
        tagger="",
        context_tagger="",
        grammar="",
    )
    #: The letters that a typo may bring in. Without any, a typo takes them from its own text.
    alphabet: ClassVar[str] = ""
    #: The most tokens from which a masked language model may put a word together.
    most_pieces: ClassVar[int] = 3
    #: Whether ``is_known_word`` has a good dictionary to ask.
    has_dictionary: ClassVar[bool] = False
    #: A pattern for the letters that here only imitate others, unless the text has them too. These
    #: are small capitals, ligatures, the shapes of Arabic letters, and strokes through a letter.
    imitations: ClassVar[str] = (
        r"[ıſɑɡɢɪɴʀʏʙʜʟ\u0332-\u0338\u0350-\u036f\u0640\u1d00-\u1dbf\ua730\ua731\ufb00-\ufdff"
        r"\ufe70-\ufefc\p{Me}]"
    )
    #: Abbreviations, in lower case, whose full stop ends no sentence.
    titles: ClassVar[frozenset[str]] = frozenset()
    #: The endings after which an apostrophe belongs to the word, and closes no quotation.
    possessive_endings: ClassVar[tuple[str, ...]] = ()
    #: Where a user can download a default word list, by its key in ``resources``.
    word_list_urls: ClassVar[Mapping[str, str]] = {}

    def __init__(self, code: str = "und") -> None:
        #: The whole tag, as in HTML's ``lang``: ``pt-BR``.
        self.code = code
        #: The tag's first part: ``pt``.
        self.primary = code.partition("-")[0]

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"load_language({self.code!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return load_language, (self.code,)

    @property
    def is_default(self) -> bool:
        """Whether this is English, in any of its varieties."""
        return self.primary == DEFAULT_CODE

    @cached_property
    def name(self) -> str:
        """What the language is called in English, without its variety: ``Portuguese``."""
        return tags.english_name(self.primary)

    @cached_property
    def script(self) -> str:
        """The script's code in ISO 15924, such as ``Latn`` or ``Hant``."""
        return tags.script_of(self.code)

    @property
    def direction(self) -> Literal["ltr", "rtl"]:
        """As in HTML's ``dir``."""
        return "rtl" if self.script in tags.RIGHT_TO_LEFT else "ltr"

    @property
    def code_page(self) -> str:
        """The encoding in which Windows saves the language, unless it is told to take UTF-8."""
        return tags.code_page(self.primary, self.script)

    @cached_property
    def scripts(self) -> frozenset[str]:
        """The scripts that a word may have beside the text's own, as letters' names begin."""
        return scripts.letter_names(self.script)

    # Splitting

    def boundaries(self, passage: str) -> Boundaries:
        """The start and the end of each word that can be edited."""
        return splitting.without_escapes(passage, self.letters_in(passage), self._is_listed)

    def letters_in(self, passage: str) -> Boundaries:
        """The boundaries that the language's script gives, whatever the words mean."""
        return splitting.words_among(self.segments, passage)

    def segments(self, passage: str) -> Iterable[Span]:
        """A passage without markup, cut into its words and whatever stands between them."""
        return splitting.icu_segments(passage, self.primary)

    def _is_listed(self, word: str) -> bool:
        return self.has_dictionary and self.is_known_word(word)

    def words(self, passage: str) -> list[str]:
        """The words that can be edited."""
        return [passage[start:end] for start, end in self.boundaries(passage)]

    def is_word(self, candidate: str) -> bool:
        """Whether ``candidate`` is exactly one word, with nothing around it."""
        return self.boundaries(candidate) == ((0, len(candidate)),)

    def count_words(self, passage: str) -> int:
        """The length of a passage for a reader, to whom numbers and links are words too."""
        return len(self.split(passage))

    def split(self, passage: str) -> list[str]:
        """The passage cut at its spaces, and between the words of a script that has none."""
        return [part for run in passage.split() for part in self._parts(run)]

    def _parts(self, run: str) -> list[str]:
        """The words and numbers of a run without spaces, each with the punctuation after it."""
        if not scripts.is_unspaced(run) or self.is_word(run):
            return [run]
        words = self.boundaries(run)
        inside = {place for start, end in words for place in range(start, end)}
        numbers = {found.start() for found in regex.finditer(r"\d[\d.,]*", run)} - inside
        starts = sorted({start for start, _ in words} | numbers)
        return [run[start:end] for start, end in pairwise([0, *starts[1:], len(run)])]

    def join(self, words: Iterable[str]) -> str:
        """The words in a row, with spaces only where their script has them."""
        return scripts.joined(words)

    def space_between(self, before: str, after: str) -> str:
        """The space that parts two words, which is empty in a script that has none."""
        return " " if len(self.join([before, after])) > len(before + after) else ""

    def plain_mark(self, mark: str, passage: str) -> str:
        """The mark of punctuation that in English does the work of this one in the passage."""
        return scripts.plain_mark(mark, passage)

    def joins_by_apostrophe(self, word: str) -> bool:
        """Whether an apostrophe passes two words off as one. ``word`` is in lower case."""
        return False

    def joins_by_hyphen(self, word: str, old: str) -> bool:
        """Whether a hyphen passes a phrase off as one word for ``old``. Both are in lower case."""
        return word.count("-") > 3

    # The dictionary

    def fold(self, word: str) -> str:
        """The spelling in which words are compared: without case, for one."""
        return unicodedata.normalize("NFC", self.lower(word).replace("’", "'"))

    def imitates(self, word: str, old: str) -> bool:
        """Whether the word is only ``old`` in disguise, with other shapes of the same letters."""
        first, second = (self.fold(scripts.skeleton(one)) for one in (word, old))
        return first == second or own_words.differs_by_rare_letters(self, first, second)

    def without_signs(self, passage: str) -> str:
        """The passage without the joiners and the raised commas that its spelling needs."""
        return regex.sub("[ʻʼ]", "", scripts.without_shaping(passage))

    def is_known_word(self, word: str) -> bool:
        """Whether the dictionary has the word. Without a dictionary, every word counts."""
        return True

    def load_word_rules(self) -> None:
        """Load what judging a typed word needs, which otherwise loads at the first such word."""
        self.is_known_word("load")

    def is_spelled_like_a_word(self, token: str) -> bool:
        """Whether a token of a model's vocabulary has only letters that the language uses."""
        return scripts.own_letters(self.script).fullmatch(token) is not None

    def is_offensive(self, word: str) -> bool:
        """Whether the word is a slur or an obscenity, which no attack may put in."""
        return False

    def is_presentable(self, word: str) -> bool:
        """Whether this is one whole, inoffensive word that people can be asked to read."""
        return self.is_word(word) and not self.is_offensive(word) and not self.is_foreign(word)

    def is_foreign(self, word: str) -> bool:
        """Whether the word is in another script or is English, so that no attack may put it in."""
        return own_words.is_foreign(self, word)

    def is_whole_word(self, letters: str) -> bool:
        """Whether what a model's tokens spell is surely a word, and no mere piece of one."""
        return own_words.is_common(self, letters) and self.is_known_word(letters)

    def plain_form(self, word: str) -> str:
        """A model's word with only the capitals that may be its own, as those of a noun may."""
        return word if word.istitle() else self.lower(word)

    def stop_words(self, name: str) -> frozenset[str]:
        """A list of words in lower case: ``nltk``, ``textfooler``, ``auxiliaries`` or ``degrees``.

        The first two are the function words that those programs leave alone.
        """
        return frozenset()

    def polarities(self) -> Mapping[str, float]:
        """How positive each word of opinion is, from −1 to 1."""
        return {}

    # Capitals

    def lower(self, word: str) -> str:
        """The word in lower case."""
        return word.lower()

    def upper(self, word: str) -> str:
        """The word in capitals, which in Greek have no accents."""
        decomposed = unicodedata.normalize("NFD", word).upper()
        return unicodedata.normalize("NFC", regex.sub(r"(?<=\p{Greek})\u0301", "", decomposed))

    def capitalised(self, word: str) -> str:
        """The word with a first capital, and its other letters as they are."""
        return word[:1].title() + word[1:]

    def is_shouted(self, word: str) -> bool:
        """Whether a short word in capitals is known to be an ordinary one, and no abbreviation."""
        return False

    def own_spelling(self, text: Text, index: int, word: str) -> str:
        """``word`` with the capitals that are its own, in the place of the word at ``index``."""
        return word if capitals.could_be_meant(word) else self.lower(word)

    def cased_word(self, text: Text, index: int, word: str) -> str:
        """``word`` with the capitals that it needs in the place of the word at ``index``."""
        return capitals.cased(text, index, [word], 1)[0]

    def cased_phrase(self, text: Text, index: int, words: Sequence[str], span: int) -> str:
        """The words, joined, with the capitals that they need in the place of ``span`` words."""
        return self.join(capitals.cased(text, index, words, span))

    # Grammar

    def load_tagger(self, name: str) -> Tagger:
        """The part-of-speech tagger of this name. Without a name, the stop words must do."""
        return SpacyTagger(name, self.models.tagger) if name else StopWordTagger(self)

    def forms(self, text: Text, tagger: Tagger) -> list[Form]:
        """The part of speech and the inflection of each of the text's words."""
        words = [word.text for word in text.words]
        return [
            Form(tag, frozenset(), word.lower(), in_name=tag == "PROPN")
            for word, tag in zip(words, tagger.tag(words), strict=True)
        ]

    def inflected(self, word: str, form: Form) -> str:
        """The word in the given form, as far as the language knows how."""
        return word

    def stem(self, word: str) -> str:
        """A rough stem, which a word shares with its plural."""
        return self.fold(word)

    def is_participle(self, verb: str) -> bool:
        """Whether the verb looks like a participle, and so may serve as an adjective."""
        return False

    def with_article(self, noun: str) -> str:
        """The noun with its indefinite article."""
        return noun

    def wrong_articles(self, passage: str) -> int:
        """How many articles do not suit the word that follows them."""
        return 0

    def swap_fault(
        self,
        text: Text,
        form: Form,
        edit: Edit,
        tagger: Tagger,
        wordnet: word_lists.WordNet | None,
    ) -> str | None:
        """The first rule of meaning that the edit breaks, such as ``negation``, or None.

        ``form`` is the old word's.
        """
        if form.in_name:
            return "name"
        old, new, stop_words = (
            self.fold(text.old(edit)),
            self.fold(edit.new),
            self.stop_words("nltk"),
        )
        if edit.is_phrase or not new:
            return None
        if (old in stop_words) != (new in stop_words):
            return "part of speech"
        return "inflection" if own_words.differ_in_ending(old, new) else None

    # Word lists. ``location`` is the user's file, or empty for the language's default list.

    def load_synonyms(self, location: str) -> word_lists.WordTable | word_lists.Vectors:
        """Each word's nearest neighbours in meaning."""
        if not location:
            raise Unavailable(f"{self.name} has no default list of synonyms")
        return word_lists.read_synonyms(Path(location).expanduser())

    def load_sememes(self, location: str) -> word_lists.Sememes:
        """For each word and part of speech, the words that share a sense with it."""
        if not location:
            raise Unavailable(f"{self.name} has no default list of sememes")
        return word_lists.read_sememes(Path(location).expanduser())

    def load_wordnet(self, location: str) -> word_lists.WordNet:
        """Each word's synonyms and antonyms."""
        if not location:
            raise Unavailable(f"{self.name} has no default WordNet")
        return word_lists.read_wordnet_table(Path(location).expanduser())
