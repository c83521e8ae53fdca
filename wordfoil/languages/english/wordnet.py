"""Synonyms and antonyms from WordNet's database files.

NLTK's reader is not used: it takes twice as long to load and twenty times as long to answer, and
it needs files that Debian's copy lacks.
"""

import io
import os
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordfoil.errors import SettingError, WordfoilError
from wordfoil.languages.downloads import Download
from wordfoil.languages.word_lists import content_hash, kept_while_unchanged, read_bytes

WORDNET = Download(
    "wordnet.zip",
    "https://raw.githubusercontent.com/nltk/nltk_data/"
    "550b6625bcef1f2abff2ff770a5a0d272c9c6b2a/packages/corpora/wordnet.zip",
    "cbda5ea6eef7f36a97a43d4a75f85e07fccbb4f23657d27b4ccbc93e2646ab59",
)
_SETTING = "resources.wordnet"
#: WordNet's rules of detachment: an ending, and what a lemma has in its place.
_ENDINGS = {
    "noun": "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
    "verb": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "adj": "er> est> er>e est>e",
    "adv": "",
}
_OPPOSITE, _SIMILAR = (re.compile(rf" {pointer} (\d{{8}}) ") for pointer in "!&")
_FILES = [name for kind in _ENDINGS for name in (f"data.{kind}", f"{kind}.exc")]


class _Synset(NamedTuple):
    words: list[str]
    #: The offsets of its antonyms, and of the adjectives that it is similar to.
    opposite: tuple[str, ...]
    similar: tuple[str, ...]


class WordNet:
    """One copy of WordNet, read from a folder or a zip file."""

    def __init__(self, path: Path) -> None:
        files = _read(path)
        found = re.search(rb"WordNet (\d\.\d)", files["data.adv"])
        self.name = f"WordNet {found[1].decode()}" if found else "WordNet"
        self.revision: str | None = content_hash(b"".join(files[name] for name in _FILES))
        self._at: dict[str, dict[str, _Synset]] = {kind: {} for kind in _ENDINGS}
        self._by_lemma: dict[str, dict[str, list[_Synset]]] = {kind: {} for kind in _ENDINGS}
        self._irregular: dict[str, dict[str, list[str]]] = {}
        try:
            for kind in _ENDINGS:
                for offset, synset in _synsets(files[f"data.{kind}"].decode()):
                    self._at[kind][offset] = synset
                    for lemma in synset.words:
                        self._by_lemma[kind].setdefault(lemma, []).append(synset)
                lines = (line.split() for line in files[f"{kind}.exc"].decode().splitlines())
                self._irregular[kind] = {words[0]: words[1:] for words in lines if words}
        except ValueError as error:
            raise _not_wordnet(path) from error

    def synonyms(self, word: str) -> list[str]:
        """The one-word lemmas of the word's synsets, of any part of speech, uninflected."""
        return _words((synset for kind in _ENDINGS for synset in self._senses(word, kind)), word)

    def antonyms(self, word: str) -> list[str]:
        """Lemmas opposite to any sense. An adjective shares those of the ones it is similar to."""
        found: list[_Synset] = []
        for kind, at in self._at.items():
            for sense in self._senses(word, kind):
                # In a cluster of adjectives, only the head points to the opposite cluster.
                heads = [sense] if sense.opposite else [at[o] for o in sense.similar if o in at]
                opposites = [at[o] for head in heads for o in head.opposite if o in at]
                found += opposites + [at[o] for s in opposites for o in s.similar if o in at]
        return _words(found, word)

    def _senses(self, word: str, kind: str) -> list[_Synset]:
        rules = (rule.split(">") for rule in _ENDINGS[kind].split())
        regular = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
        lemmas = (word, *self._irregular[kind].get(word, regular))
        return [synset for lemma in lemmas for synset in self._by_lemma[kind].get(lemma, ())]


_loaded = kept_while_unchanged(WordNet)


def load_wordnet(location: str) -> WordNet:
    """The user's copy of WordNet, or else an installed one, or else a downloaded one."""
    return _loaded(Path(location).expanduser() if location else _installed() or WORDNET.fetch())


def _installed() -> Path | None:
    roots = [Path(root) for root in os.environ.get("NLTK_DATA", "").split(os.pathsep) if root]
    roots += [Path.home() / "nltk_data"]
    roots += [Path(sys.prefix, folder, "nltk_data") for folder in ("", "share", "lib")]
    places = [root / "corpora" / name for root in roots for name in ("wordnet", "wordnet.zip")]
    places.append(Path("/usr/share/wordnet"))
    return next((p for p in places if p.is_file() or (p / "data.noun").is_file()), None)


def _read(path: Path) -> dict[str, bytes]:
    if path.is_dir():
        if not (path / "data.noun").is_file():
            raise _not_wordnet(path)
        return {name: read_bytes(path / name, _SETTING) for name in _FILES}
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(path, _SETTING))) as archive:
            inside = {name.rpartition("/")[2]: name for name in archive.namelist()}
            return {name: archive.read(inside[name]) for name in _FILES}
    except (zipfile.BadZipFile, KeyError) as error:
        raise _not_wordnet(path) from error


def _synsets(data: str) -> Iterator[tuple[str, _Synset]]:
    for line in data.splitlines():
        if line and not line.startswith(" "):  # the licence is indented
            offset, _, _, count, rest = line.partition(" | ")[0].split(" ", 4)
            fields = 2 * int(count, 16)
            # An adjective may carry a marker of its position, as in "galore(ip)".
            lemmas = [f.partition("(")[0].lower() for f in rest.split(" ", fields)[:fields:2]]
            opposite, similar = _OPPOSITE.findall(rest), _SIMILAR.findall(rest)
            yield offset, _Synset(lemmas, tuple(opposite), tuple(similar))


def _words(synsets: Iterable[_Synset], but: str) -> list[str]:
    found = dict.fromkeys(word for synset in synsets for word in synset.words)
    return [word for word in found if "_" not in word and word != but]


def _not_wordnet(path: Path) -> WordfoilError:
    return SettingError(
        _SETTING,
        f"{path} is not a copy of WordNet. Name the folder or zip file that holds "
        "data.noun and noun.exc, such as nltk_data/corpora/wordnet.",
    )
