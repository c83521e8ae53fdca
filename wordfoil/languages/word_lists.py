"""Lists of substitutes: synonyms from a JSON file or from word vectors, and sememe neighbours."""

import hashlib
import io
import json
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

from wordfoil.errors import SettingError

T = TypeVar("T")
KINDS = ("noun", "verb", "adj", "adv")


class Named(Protocol):
    """A model or a word list, as a result names it among its resources."""

    @property
    def name(self) -> str: ...
    @property
    def revision(self) -> str | None: ...


class Sememes(Named, Protocol):
    """A list of the words that share a sense."""

    def alike(self, word: str, kind: str) -> list[str]:
        """The words that share a sense with ``word``, taken as one of the ``KINDS``."""


class WordNet(Named, Protocol):
    """A list of synonyms and antonyms."""

    def synonyms(self, word: str) -> list[str]: ...
    def antonyms(self, word: str) -> list[str]: ...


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
            if not all(kind in (None, *KINDS) and _is_list(words) for kind, words in lists):
                raise SettingError(
                    setting,
                    f"in {path}, the entry for {word!r} is not a list of words, nor "
                    f"lists under {', '.join(KINDS)}. Write it as in {shape}.",
                )
            listed = [(kind, other.strip()) for kind, words in lists for other in words]
            self._table.setdefault(_normalised(word), []).extend(listed)

    def nearest(self, word: str, count: int, cosine: float) -> list[str]:
        """The word's first ``count`` substitutes. ``cosine`` applies only to vectors."""
        return [other for _, other in self._table.get(_normalised(word), [])[:count]]

    def alike(self, word: str, kind: str) -> list[str]:
        return [other for of, other in self._table.get(_normalised(word), []) if of in (None, kind)]

    def synonyms(self, word: str) -> list[str]:
        return [other for _, other in self._table.get(_normalised(word), [])]

    def antonyms(self, word: str) -> list[str]:
        return []


class Vectors:
    """A text file with a word and its vector on each line, as the counter-fitted vectors come."""

    def __init__(self, path: Path, data: bytes, setting: str) -> None:
        import numpy as np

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
        import numpy as np

        # Words are asked for in lower case, and a German noun is listed with its capital.
        if (place := self._places.get(word, self._places.get(word.capitalize()))) is None:
            return []
        cosines = self._vectors @ self._vectors[place]
        near = np.flatnonzero(cosines >= cosine)
        ranked = near[np.argsort(-cosines[near], kind="stable")]
        return [self._words[other] for other in ranked if other != place][:count]


def kept_while_unchanged(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """Cache a reader's results until the file or folder changes, since users edit their lists."""
    cached = lru_cache(maxsize=2)(lambda path, _stamps: read(path))

    def load(path: Path) -> T:
        try:
            found = [file.stat() for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
        except OSError:
            return read(path)
        return cached(path, tuple((s.st_ino, s.st_size, s.st_mtime_ns) for s in found))

    return load


@kept_while_unchanged
def read_synonyms(path: Path) -> WordTable | Vectors:
    """The synonyms in a file, which holds either JSON or word vectors."""
    data = read_bytes(path, "resources.synonyms")
    opening = data[:100].decode(json.detect_encoding(data), errors="ignore")
    is_json = path.suffix.lower() == ".json" or opening.lstrip().startswith("{")
    return (WordTable if is_json else Vectors)(path, data, "resources.synonyms")


@kept_while_unchanged
def read_sememes(path: Path) -> WordTable:
    """The lists of sememe neighbours in a JSON file."""
    return WordTable(path, read_bytes(path, "resources.sememes"), "resources.sememes")


@kept_while_unchanged
def read_wordnet_table(path: Path) -> WordTable:
    """The lists of synonyms in a JSON file, for a language that has no reader of a WordNet."""
    return WordTable(path, read_bytes(path, "resources.wordnet"), "resources.wordnet")


def entries_of(path: Path) -> list[str]:
    """The entries of one of wordfoil's own lists, which spaces part. A line with # is a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [entry for line in lines if not line.startswith("#") for entry in line.split()]


def read_bytes(path: Path, setting: str) -> bytes:
    """The content of the file that a setting names. An error blames that setting."""
    try:
        return path.read_bytes()
    except OSError as error:
        raise SettingError(
            setting,
            f"cannot read {path}: {error.strerror}. Correct the path, or leave the "
            "setting empty for the default.",
        ) from error


def content_hash(data: bytes) -> str:
    """The SHA-256 of the bytes, which serves as a file's revision."""
    return f"sha256:{hashlib.sha256(data).hexdigest()}"


def _normalised(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip().lower())


def _is_list(words: Any) -> bool:
    return isinstance(words, list) and all(isinstance(word, str) for word in words)
