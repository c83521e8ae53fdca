"""Synonyms from WordNet's database files.

NLTK's reader is not used: it insists on its own folders, and on corpora besides WordNet.
"""

import io
import os
import re
import sys
import zipfile
from pathlib import Path

from wordfoil.errors import WordfoilError
from wordfoil.models.downloads import Download
from wordfoil.models.word_lists import content_hash, read_bytes

WORDNET = Download(
    "wordnet.zip",
    "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/wordnet.zip",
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
_FILES = [name for kind in _ENDINGS for name in (f"data.{kind}", f"{kind}.exc")]


class WordNet:
    def __init__(self, path: Path) -> None:
        files = _read(path)
        found = re.search(rb"WordNet (\d\.\d)", files["data.adv"])
        self.name = f"WordNet {found[1].decode()}" if found else "WordNet"
        self.revision: str | None = content_hash(b"".join(files[name] for name in _FILES))
        self._synsets: dict[str, dict[str, list[list[str]]]] = {}
        self._irregular: dict[str, dict[str, list[str]]] = {}
        try:
            for kind in _ENDINGS:
                self._synsets[kind] = _synsets_by_lemma(files[f"data.{kind}"].decode())
                lines = (line.split() for line in files[f"{kind}.exc"].decode().splitlines())
                self._irregular[kind] = {words[0]: words[1:] for words in lines if words}
        except ValueError as error:
            raise _not_wordnet(path) from error

    def synonyms(self, word: str) -> list[str]:
        """The one-word lemmas of all the word's synsets, of any part of speech, not inflected."""
        found = (
            other
            for kind, synsets in self._synsets.items()
            for lemma in (word, *self._lemmas(word, kind))
            for synset in synsets.get(lemma, ())
            for other in synset
        )
        return [other for other in dict.fromkeys(found) if "_" not in other and other != word]

    def _lemmas(self, word: str, kind: str) -> list[str]:
        rules = (rule.split(">") for rule in _ENDINGS[kind].split())
        regular = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
        return self._irregular[kind].get(word, regular)


def load_wordnet(location: str) -> WordNet:
    """The user's copy, or else one that is installed, or else a downloaded one."""
    return WordNet(Path(location).expanduser() if location else _installed() or WORDNET.fetch())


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


def _synsets_by_lemma(data: str) -> dict[str, list[list[str]]]:
    synsets: dict[str, list[list[str]]] = {}
    for line in data.splitlines():
        if line and not line.startswith(" "):  # the licence is indented
            _, _, _, count, rest = line.split(" ", 4)
            fields = 2 * int(count, 16)
            # An adjective may carry a marker of its position, as in "galore(ip)".
            lemmas = [f.partition("(")[0].lower() for f in rest.split(" ", fields)[:fields:2]]
            for lemma in lemmas:
                synsets.setdefault(lemma, []).append(lemmas)
    return synsets


def _not_wordnet(path: Path) -> WordfoilError:
    return WordfoilError(
        f"{_SETTING}: {path} is not a copy of WordNet. Name the folder or zip file that holds "
        "data.noun and noun.exc, such as nltk_data/corpora/wordnet."
    )
