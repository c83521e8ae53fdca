"""Parts of speech, as Universal Dependencies tags."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from wordfoil.errors import SettingError

if TYPE_CHECKING:
    from wordfoil.languages.language import Language

#: The tag of a content word whose part of speech is not known.
CONTENT = "CONTENT"
#: The parts of speech that carry a text's content.
CONTENT_TAGS = frozenset({"NOUN", "VERB", "ADJ", "ADV", CONTENT})


@dataclass(frozen=True)
class Form:
    """A word's part of speech and inflection, in its place in a text."""

    tag: str
    #: The inflections that the word may be in, under the language's own names for them.
    inflections: frozenset[str]
    lemma: str
    #: Whether the word is a name or a part of one, as the adjective of "South Korean firm" is.
    in_name: bool = False


class Tagger(Protocol):
    """A model that gives each word its part of speech."""

    name: str
    revision: str | None

    def tag(self, words: Sequence[str]) -> list[str]:
        """One tag, such as NOUN or PROPN, for each of these consecutive words."""


class StopWordTagger:
    """Stands in where a language has no tagger: it tells only content words from stop words."""

    revision: str | None = None

    def __init__(self, language: "Language") -> None:
        self.name = f"the stop words of {language.name}"
        self._fold, self._stop_words = language.fold, language.stop_words("nltk")

    def tag(self, words: Sequence[str]) -> list[str]:
        return ["X" if self._fold(word) in self._stop_words else CONTENT for word in words]


class SpacyTagger:
    """A spaCy model. If it is not installed, the error offers ``fallback`` in its place."""

    def __init__(self, name: str, fallback: str) -> None:
        try:
            import spacy

            self._pipeline = spacy.load(name, exclude=["parser", "ner", "lemmatizer"])
        except (ImportError, OSError) as error:
            other = f"use {fallback}" if fallback else "leave the setting empty"
            raise SettingError("resources.tagger", f"{_lack(name, error)}, or {other}.") from error
        self.name = name
        self.revision: str | None = self._pipeline.meta.get("version")

    def tag(self, words: Sequence[str]) -> list[str]:
        # The model was trained on its own tokens, in which "isn't" and "half-baked" come apart.
        document = self._pipeline(" ".join(words))
        tags, start = [], 0
        for word in words:
            tokens: Any = document.char_span(start, start + len(word), alignment_mode="expand")
            tags.append(tokens[-1 if "-" in word else 0].pos_ or "X")
            start += len(word) + 1
        return tags


def spacy_install_command(name: str) -> str:
    """The shell command that installs spaCy and one of its models."""
    return f"pip install spacy && python -m spacy download {name}"


def _lack(name: str, error: Exception) -> str:
    """Why a spaCy model cannot be loaded, and what to do. Only a package can be downloaded."""
    if name.isidentifier():
        return f"the spaCy model {name} is not installed. Run `{spacy_install_command(name)}`"
    if isinstance(error, ImportError):
        return "spaCy is not installed. Run `pip install spacy`"
    return f"{name} is no folder with a spaCy model. Correct the path"
