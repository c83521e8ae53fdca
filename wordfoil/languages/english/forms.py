"""The part of speech and inflection that a word has in its place, and other words in that form."""

import re
import sys
import threading
from dataclasses import replace
from functools import lru_cache

from wordfoil.languages.english.dictionary import is_known_word
from wordfoil.languages.english.tagger import TextBlobTagger
from wordfoil.languages.tagger import Form, Tagger
from wordfoil.text import Text

#: The kinds that inflect, each with its plain form's Penn tag.
KINDS = {"NOUN": "NN", "VERB": "VB", "ADJ": "JJ", "ADV": "RB"}

#: For the words that a verb follows, the inflections that the verb can then have.
_VERB_AFTER = {
    word: frozenset(inflections.split())
    for words, inflections in {
        "i you we they": "VB VBP VBD",
        "he she": "VBZ VBD",
        "who": "VB VBP VBZ VBD",
        "can could may might must shall should will would n't t ll": "VB",
        "don't doesn't didn't won't can't": "VB",
    }.items()
    for word in words.split()
}
#: Verbs and prepositions, as the tagger has them, after which a clause begins.
_BEFORE_SUBJECT = re.compile(
    "do|think|know|hope|guess|say|mean|suppose|believe|if|that|because|unless|whether|while|since"
    "|until|although|though|as|once|before|after|so|than"
)
_DETERMINER = re.compile("an?|the|my|your|his|its|our|their|no|every")
_PARTICIPLES = frozenset({"VBG", "VBN"})


def fits(word: str, form: Form, tagger: Tagger) -> bool:
    """Whether the word can be the form's part of speech, in each of its inflections."""
    [usual] = tagger.tag([word])
    if form.tag not in KINDS:
        return usual == form.tag
    if usual == "VERB" and form.tag == "ADJ":
        return bool(form_as(word, "VERB").inflections & _PARTICIPLES)
    # A dictionary lists rare uses too, such as "good" as a noun.
    likely = usual == form.tag or {usual, form.tag} == {"NOUN", "VERB"}
    known = _lemmas(word)
    # The tagger takes any word that it does not know for a noun.
    if not likely or (form.tag not in known and (known or form.tag in ("NOUN", "VERB"))):
        return False
    theirs = form_as(word, form.tag).inflections
    # A noun with no plural, such as "acting", is listed as its own.
    return form.inflections <= theirs and not (form.inflections == {"NNS"} and "NN" in theirs)


def inflected(word: str, form: Form) -> str:
    """The word in the given form, as far as the dictionary knows how."""
    from lemminflect import getAllInflections

    own = form_as(word, form.tag)
    if form.tag not in KINDS or form.inflections <= own.inflections:
        return word
    return getAllInflections(own.lemma, form.tag).get(min(form.inflections), (word,))[0]


def forms_in(text: Text, tagger: Tagger) -> list[Form]:
    """The form of each of the text's words. The tags of spaCy's models are not corrected."""
    words = [word.text.replace("’", "'") for word in text.words]
    names = _capitalised_as_names(text, words)
    ignores_context = isinstance(tagger, TextBlobTagger)
    tags = _tags_in_context(text, words, tagger) if ignores_context else tagger.tag(words)
    return [
        replace(form_as(word.lower(), tag), in_name=tag == "PROPN" or index in names)
        for index, (word, tag) in enumerate(zip(words, tags, strict=True))
    ]


@lru_cache(maxsize=50_000)
def form_as(word: str, tag: str) -> Form:
    """The form of a word in lower case, taken as this part of speech."""
    from lemminflect import getAllInflections

    if tag not in KINDS:
        return Form(tag, frozenset(), word)
    plain = KINDS[tag]
    if not (lemmas := _lemmas(word).get(tag)):
        return Form(tag, frozenset({_inflection_by_ending(word, tag) or plain}), word)
    spellings = getAllInflections(lemmas[0], tag)
    # It lists the singular of a mass noun among the plurals, after the real one.
    found = {
        penn for penn, words in spellings.items() if word in words[: 1 if penn == "NNS" else 9]
    }
    if "VBD" in found and "VBN" not in spellings:
        found.add("VBN")
    return Form(tag, frozenset(found or {plain if word in lemmas else "other"}), lemmas[0])


class _NoSpacy:
    """An import hook that hides spaCy from the thread that made it."""

    def __init__(self) -> None:
        self._thread = threading.get_ident()

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name == "spacy" and threading.get_ident() == self._thread:
            raise ModuleNotFoundError(name)


def load_without_spacy() -> None:
    """Load the tables of ``is_name``. lemminflect would import spaCy, and with it torch."""
    sys.meta_path.insert(0, hook := _NoSpacy())
    try:
        is_name("load")
    finally:
        sys.meta_path.remove(hook)


def is_name(word: str) -> bool:
    """Whether a word in lower case is in no dictionary, or is otherwise written with a capital."""
    from textblob.en import parser

    usual = parser.lexicon.get(word) or parser.lexicon.get(word.title(), "")
    return not _lemmas(word) and (usual.startswith("NNP") or not is_known_word(word))


def _is_headline(words: list[str]) -> bool:
    """Whether every longer word has a capital, which then marks no name."""
    longer = [word for word in words if len(word) > 4 or word.istitle()]
    return len(longer) > 3 and all(word[0].isupper() for word in longer)


def _capitalised_as_names(text: Text, words: list[str]) -> set[int]:
    """The indices of the words whose capital neither a headline nor a sentence's start explains."""
    if _is_headline(words):
        return set()

    def follows_title(index: int) -> bool:  # the stop of "Dr." ends no sentence
        return index > 0 and words[index - 1].istitle() and len(words[index - 1]) <= 3

    return {
        index
        for index, word in enumerate(words)
        if len(word) > 1
        and word.partition("'")[0].istitle()
        and (follows_title(index) or not text.opens_sentence(index))
    }


def _tags_in_context(text: Text, words: list[str], tagger: Tagger) -> list[str]:
    """The tags of a tagger that reads no context, corrected where a word's place rules one out."""
    names, headline = _capitalised_as_names(text, words), _is_headline(words)
    tags, plain = tagger.tag(words), [word.lower() for word in words]
    for index, word in enumerate(plain):
        kinds = _lemmas(word).keys()
        if index in names:
            continue
        # The tagger takes the "Terrible" that opens a review for a name.
        if tags[index] == "PROPN" and (kinds - {"NOUN"} or (headline and kinds)):
            [tags[index]] = tagger.tag([word])
        if index == 0 or not text.are_adjacent(range(index - 1, index + 1)):
            continue
        if tags[index] in ("NOUN", "ADP") and _is_verb_here(text, plain, tags, index):
            tags[index] = "VERB"
        elif tags[index] == "VERB" and _DETERMINER.fullmatch(plain[index - 1]):
            participle = form_as(word, "VERB").inflections & _PARTICIPLES
            before_noun = tags[index + 1 : index + 2] == ["NOUN"]
            likeliest = ("ADJ", "NOUN") if participle or before_noun else ("NOUN", "ADJ")
            tags[index] = next((kind for kind in likeliest if kind in kinds), "VERB")
    return tags


def _is_verb_here(text: Text, words: list[str], tags: list[str], index: int) -> bool:
    """Whether the word agrees, as a verb, with a subject or an auxiliary right before it."""
    word, before = words[index], words[index - 1]
    if "VERB" not in _lemmas(word):
        return False
    if index > 1 and text.are_adjacent(range(index - 2, index)):
        # The "you" of "give you hope" is an object, and the "will" of "the will power" a noun.
        is_object = before == "you" and _takes_an_object(words[index - 2], tags[index - 2])
        if is_object or _DETERMINER.fullmatch(words[index - 2]):
            return False
    return bool(form_as(word, "VERB").inflections & _VERB_AFTER.get(before, frozenset()))


def _takes_an_object(word: str, tag: str) -> bool:
    opens_clause = _BEFORE_SUBJECT.fullmatch(form_as(word, tag).lemma)
    return tag in ("VERB", "ADP", "PART") and not opens_clause


def _inflection_by_ending(word: str, tag: str) -> str | None:
    """The inflection that the ending of an unknown word suggests."""
    if tag == "NOUN" and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return "NNS"
    endings = {"ing": "VBG", "ed": "VBD", "s": "VBZ"} if tag == "VERB" else {}
    return next((penn for ending, penn in endings.items() if word.endswith(ending)), None)


@lru_cache(maxsize=50_000)
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))
