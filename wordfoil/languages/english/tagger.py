"""TextBlob's part-of-speech tagger for English."""

from collections.abc import Sequence
from importlib.metadata import version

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


class TextBlobTagger:
    """Gives each word its commonest tag, or a guess from its ending. It needs no download."""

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
