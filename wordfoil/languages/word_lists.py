"""Lists of substitutes: synonyms from a JSON file or from word vectors, and sememe neighbours."""

import contextlib
import hashlib
import io
import json
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np

from wordfoil.errors import SettingError
from wordfoil.languages.downloads import Download, Unavailable

NEIGHBOURS = Download(
    "counterfitted_neighbors.json",
    "https://raw.githubusercontent.com/robinjia/certified-word-sub/"
    "42006fe9ea68663443be794a96d9daccfc664dc4/data/counterfitted_neighbors.json",
    "103247143f39bd5dd66850f3a912393392641dbd98093c61e2b24a4cc8a96fb0",
)
T = TypeVar("T")
_KINDS = ("noun", "verb", "adj", "adv")


class Named(Protocol):
    """Anything that a result names among its resources."""

    @property
    def name(self) -> str: ...
    @property
    def revision(self) -> str | None: ...


class WordTable:
    """A JSON object that gives each word a list, or a list for each part of speech."""

    def __init__(self, path: Path, data: bytes, setting: str) -> None:
        self.name = path.name
        self.revision: str | None = content_hash(data)
        try:
            entries = json.loads(data, object_pairs_hook=tuple)
        except (ValueError, RecursionError) as error:
            raise SettingError(setting, f"{path} is not valid JSON: {error}.") from error
        shape = '{"good": ["fine"]} or {"good": {"adj": ["fine"]}}'
        if not isinstance(entries, tuple) or not entries:
            raise SettingError(setting, f"{path} must hold an object such as {shape}.")
        #: Each word's substitutes, with the part of speech that they are listed for, if any.
        self._table: dict[str, list[tuple[str | None, str]]] = {}
        for word, entry in entries:
            lists = entry if isinstance(entry, tuple) else [(None, entry)]
            if not all(kind in (None, *_KINDS) and _is_list(words) for kind, words in lists):
                raise SettingError(
                    setting,
                    f"in {path}, the entry for {word!r} is not a list of words, nor "
                    f"lists under {', '.join(_KINDS)}. Write it as in {shape}.",
                )
            listed = [(kind, other.strip()) for kind, words in lists for other in words]
            self._table.setdefault(_key(word), []).extend(listed)

    def nearest(self, word: str, count: int, cosine: float) -> list[str]:
        """The first ``count`` listed. A table has no vectors, so ``cosine`` does not apply."""
        return [other for _, other in self._table.get(_key(word), [])[:count]]

    def alike(self, word: str, kind: str) -> list[str]:
        return [other for of, other in self._table.get(_key(word), []) if of in (None, kind)]


class Vectors:
    """A text file with a word and its vector on each line, as the counter-fitted vectors come."""

    def __init__(self, path: Path, data: bytes, setting: str) -> None:
        self.name = path.name
        self.revision: str | None = content_hash(data)
        self._words: list[str] = []
        rows: list[np.ndarray] = []
        for number, line in enumerate(io.BytesIO(data), 1):
            try:
                word, *values = line.decode("utf-8-sig").split() or [""]
            except UnicodeDecodeError as error:
                raise SettingError(
                    setting, f"line {number} of {path} is not UTF-8. Save the file as UTF-8."
                ) from error
            if not word or (number == 1 and len(values) == 1):  # word2vec's header
                continue
            try:
                row = np.array(values, dtype=np.float32)
            except ValueError:
                row = np.empty(0, dtype=np.float32)
            if len(row) < 2 or (rows and len(row) != len(rows[0])):
                raise SettingError(
                    setting,
                    f"line {number} of {path} is not a word and its vector. Give "
                    'a file of word vectors, or a JSON object such as {"good": ["fine"]}.',
                )
            self._words.append(word)
            rows.append(row / (np.linalg.norm(row) or 1))
        if not rows:
            raise SettingError(setting, f"{path} is empty. Give a file of words.")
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


def kept_while_unchanged(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """A list stays loaded as a model does, but users edit lists, so a changed one is read anew."""
    cached = lru_cache(maxsize=2)(lambda path, _stamps: read(path))

    def load(path: Path) -> T:
        try:
            found = [file.stat() for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
        except OSError:
            return read(path)
        return cached(path, tuple((s.st_ino, s.st_size, s.st_mtime_ns) for s in found))

    return load


def load_synonyms(file: str) -> WordTable | Vectors:
    """The user's file, or else the downloaded neighbours."""
    return _synonyms(Path(file).expanduser() if file else NEIGHBOURS.fetch())


@kept_while_unchanged
def _synonyms(path: Path) -> WordTable | Vectors:
    data = read_bytes(path, "resources.synonyms")
    opening = data[:100].decode(json.detect_encoding(data), errors="ignore")
    is_json = path.suffix.lower() == ".json" or opening.lstrip().startswith("{")
    return (WordTable if is_json else Vectors)(path, data, "resources.synonyms")


def load_sememes(file: str) -> WordTable | HowNet:
    """The user's file, or else OpenHowNet's data."""
    return _sememes(Path(file).expanduser()) if file else _hownet()


@kept_while_unchanged
def _sememes(path: Path) -> WordTable:
    return WordTable(path, read_bytes(path, "resources.sememes"), "resources.sememes")


@cache
def _hownet() -> HowNet:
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
        raise SettingError(
            setting,
            f"cannot read {path}: {error.strerror}. Correct the path, or leave the "
            "setting empty for the default.",
        ) from error


def content_hash(data: bytes) -> str:
    return f"sha256:{hashlib.sha256(data).hexdigest()}"


def _key(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip().lower())


def _is_list(words: Any) -> bool:
    return isinstance(words, list) and all(isinstance(word, str) for word in words)
