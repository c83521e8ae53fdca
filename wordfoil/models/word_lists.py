"""Lists of substitutes: synonyms from a JSON file or from word vectors, and sememe neighbours."""

import contextlib
import hashlib
import io
import json
from collections import defaultdict
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from wordfoil.errors import WordfoilError
from wordfoil.models.downloads import Download, Unavailable

NEIGHBOURS = Download(
    "counterfitted_neighbors.json",
    "https://raw.githubusercontent.com/robinjia/certified-word-sub/"
    "42006fe9ea68663443be794a96d9daccfc664dc4/data/counterfitted_neighbors.json",
    "103247143f39bd5dd66850f3a912393392641dbd98093c61e2b24a4cc8a96fb0",
)
_KINDS = ("noun", "verb", "adj", "adv")


class Named(Protocol):
    """Anything that a result names among its resources."""

    name: str
    revision: str | None


class Table:
    """A JSON object that gives each word a list, or a list for each part of speech."""

    def __init__(self, path: Path, data: bytes, setting: str) -> None:
        self.name = path.name
        self.revision: str | None = content_hash(data)
        try:
            self._table = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise WordfoilError(f"{setting}: {path} is not valid JSON: {error}.") from error
        shape = '{"good": ["fine"]} or {"good": {"adj": ["fine"]}}'
        if not isinstance(self._table, dict) or not self._table:
            raise WordfoilError(f"{setting}: {path} must hold an object such as {shape}.")
        for word, entry in self._table.items():
            if not _is_entry(entry):
                raise WordfoilError(
                    f"{setting}: in {path}, the entry for {word!r} is not a list of words, nor "
                    f"lists under {', '.join(_KINDS)}. Write it as in {shape}."
                )

    def nearest(self, word: str, count: int, cosine: float) -> list[str]:
        """The first ``count`` listed. A table has no vectors, so ``cosine`` does not apply."""
        entry = self._table.get(word, [])
        listed = entry if isinstance(entry, list) else [w for ws in entry.values() for w in ws]
        return listed[:count]

    def alike(self, word: str, kind: str) -> list[str]:
        entry = self._table.get(word, [])
        return list(entry if isinstance(entry, list) else entry.get(kind, []))


class Vectors:
    """A text file with a word and its vector on each line, as the counter-fitted vectors come."""

    def __init__(self, path: Path, data: bytes, setting: str) -> None:
        self.name = path.name
        self.revision: str | None = content_hash(data)
        self._words: list[str] = []
        rows: list[np.ndarray] = []
        for number, line in enumerate(io.BytesIO(data), 1):
            word, *values = line.decode("utf-8-sig", errors="replace").split() or [""]
            if not word or (number == 1 and len(values) == 1):  # word2vec's header
                continue
            try:
                row = np.array(values, dtype=np.float32)
            except ValueError:
                row = np.empty(0, dtype=np.float32)
            if len(row) < 2 or (rows and len(row) != len(rows[0])):
                raise WordfoilError(
                    f"{setting}: line {number} of {path} is not a word and its vector. Give "
                    'a file of word vectors, or a JSON object such as {"good": ["fine"]}.'
                )
            self._words.append(word)
            rows.append(row / (np.linalg.norm(row) or 1))
        if not rows:
            raise WordfoilError(f"{setting}: {path} is empty. Give a file of words.")
        self._vectors = np.stack(rows)
        self._places = {word: place for place, word in enumerate(self._words)}

    def nearest(self, word: str, count: int, cosine: float) -> list[str]:
        """The ``count`` nearest other words that have at least this cosine."""
        if (place := self._places.get(word)) is None:
            return []
        cosines = self._vectors @ self._vectors[place]
        near = np.flatnonzero(cosines >= cosine)
        ranked = near[np.argsort(-cosines[near], kind="stable")]
        return [self._words[other] for other in ranked if other != place][:count]


class HowNet:
    """Words with a sense of the same part of speech and sememes, in the same inflection."""

    name = "HowNet"

    def __init__(self, senses: Iterable[Any], revision: str | None) -> None:
        self.revision = revision
        self._words: dict[Any, set[str]] = defaultdict(set)
        self._meanings: dict[tuple[str, str], set[Any]] = defaultdict(set)
        for sense in senses:
            word, kind = sense.en_word.strip().lower(), sense.en_grammar
            if kind in _KINDS and word.isalpha() and sense.sememes:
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


def load_synonyms(file: str) -> Table | Vectors:
    """The user's file, or else the downloaded neighbours."""
    path = Path(file).expanduser() if file else NEIGHBOURS.fetch()
    data = read_bytes(path, "resources.synonyms")
    is_json = path.suffix.lower() == ".json" or data[:50].lstrip().startswith(b"{")
    return (Table if is_json else Vectors)(path, data, "resources.synonyms")


def load_sememes(file: str) -> Table | HowNet:
    """The user's file, or else OpenHowNet's data."""
    if file:
        path = Path(file).expanduser()
        return Table(path, read_bytes(path, "resources.sememes"), "resources.sememes")
    try:
        from OpenHowNet import HowNetDict

        with contextlib.redirect_stdout(io.StringIO()):
            senses = HowNetDict().get_all_senses()
    # Without its data, it prints the error and leaves its attributes unset.
    except (ImportError, AttributeError):
        senses = []
    if not senses:
        raise Unavailable(
            "HowNet is not installed (pip install OpenHowNet, then "
            'python -c "import OpenHowNet; OpenHowNet.download()")'
        )
    return HowNet(senses, f"OpenHowNet {version('OpenHowNet')}")


def read_bytes(path: Path, setting: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise WordfoilError(
            f"{setting}: cannot read {path}: {error.strerror}. Correct the path, or leave the "
            "setting empty for the default."
        ) from error


def content_hash(data: bytes) -> str:
    return f"sha256:{hashlib.sha256(data).hexdigest()}"


def _is_entry(entry: Any) -> bool:
    if isinstance(entry, dict):
        return all(kind in _KINDS and _is_list(words) for kind, words in entry.items())
    return _is_list(entry)


def _is_list(words: Any) -> bool:
    return isinstance(words, list) and all(isinstance(word, str) for word in words)
