"""Parts of speech, as Universal Dependencies tags."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, Protocol

from wordfoil.errors import SettingError

TEXTBLOB = "textblob"

_PENN = {
    "ADJ": "JJ JJR JJS",
    "ADP": "IN RP",
    "ADV": "RB RBR RBS WRB",
    "AUX": "MD",
    "CCONJ": "CC",
    "DET": "DT PDT WDT",
    "INTJ": "UH",
    "NOUN": "NN NNS",
    "NUM": "CD",
    "PART": "TO POS",
    "PRON": "PRP PRP$ WP WP$ EX",
    "PROPN": "NNP NNPS",
    "PUNCT": ". , : ( ) \" `` ''",
    "SYM": "SYM $ #",
    "VERB": "VB VBD VBG VBN VBP VBZ",
}
_UNIVERSAL = {penn: tag for tag, group in _PENN.items() for penn in group.split()}


class Tagger(Protocol):
    name: str
    revision: str | None

    def tag(self, words: Sequence[str]) -> list[str]:
        """One tag, such as NOUN or PROPN, for each of these consecutive words."""


def load_tagger(name: str = TEXTBLOB) -> Tagger:
    return _TextBlob() if name == TEXTBLOB else _Spacy(name)


def reads_context(tagger: Tagger) -> bool:
    """Whether the tagger lets a word's neighbours decide its tag."""
    return not isinstance(tagger, _TextBlob)


class _TextBlob:
    """Each word's commonest tag, or a guess from its ending. It needs no download."""

    def __init__(self) -> None:
        from textblob.en import parser

        self._parser = parser
        self.name = TEXTBLOB
        self.revision: str | None = version(TEXTBLOB)

    def tag(self, words: Sequence[str]) -> list[str]:
        # Its lexicon has straight apostrophes, and would take a word in capitals for a name.
        plain = [(w.lower() if w[1:].isupper() else w).replace("’", "'") for w in words]
        tags = (penn.partition("|")[0] for _, penn in self._parser.find_tags(plain))
        return [_UNIVERSAL.get(penn, "X") for penn in tags]


class _Spacy:
    def __init__(self, name: str) -> None:
        try:
            import spacy

            self._pipeline = spacy.load(name, exclude=["parser", "ner", "lemmatizer"])
        except (ImportError, OSError) as error:
            raise SettingError(
                "resources.tagger",
                f"the spaCy model {name} is not installed. Run "
                f"`pip install spacy && python -m spacy download {name}`, or use {TEXTBLOB}.",
            ) from error
        self.name = name
        self.revision: str | None = self._pipeline.meta.get("version")

    def tag(self, words: Sequence[str]) -> list[str]:
        # It was trained on its own tokens, in which "isn't" and "half-baked" come apart.
        document = self._pipeline(" ".join(words))
        tags, start = [], 0
        for word in words:
            tokens: Any = document.char_span(start, start + len(word), alignment_mode="expand")
            tags.append(tokens[-1 if "-" in word else 0].pos_ or "X")
            start += len(word) + 1
        return tags
