"""Public research data, of which wordfoil has no copy."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from wordfoil.errors import WordfoilError
from wordfoil.languages.downloads import Download, Unavailable, cache_folder


def given_folder(name: str) -> Path | None:
    """The folder with the user's own copy of a data set, if ``WORDFOIL_DATA`` has one."""
    root = os.environ.get("WORDFOIL_DATA")
    return folder if root and (folder := Path(root).expanduser() / name).is_dir() else None


@dataclass(frozen=True)
class PublicSet:
    """A published data set: where its files are, and their hashes."""

    name: str
    #: The address of the folder that holds the files, at one commit.
    source: str
    #: Each file's SHA-256.
    files: Mapping[str, str]

    def is_at_hand(self) -> bool:
        """Whether all the files are on this machine, undamaged."""
        root = self._root()
        return all(download.is_in(root) for download in self._downloads())

    def folder(self) -> Path:
        """The folder of the user's copy, or else of a download. The files' hashes are checked."""
        given = given_folder(self.name)
        for download in self._downloads():
            if given and not download.is_in(given.parent):
                raise WordfoilError(
                    f"{given.parent / download.name} is missing, or is not the published file. "
                    f"Save {download.url} there, unchanged."
                )
            try:
                if not given:
                    download.fetch()
            except Unavailable as error:
                raise WordfoilError(
                    f"{error}. Save {', '.join(self.files)} from {self.source} in a folder "
                    f"{self.name}, and set WORDFOIL_DATA to the folder above it."
                ) from error
        return self._root() / self.name

    def _root(self) -> Path:
        given = given_folder(self.name)
        return given.parent if given else cache_folder()

    def _downloads(self) -> list[Download]:
        return [
            Download(f"{self.name}/{file}", f"{self.source}/{file}", sha256)
            for file, sha256 in self.files.items()
        ]


GITHUB = "https://raw.githubusercontent.com"
MOZES = PublicSet(
    "mozes2021",
    f"{GITHUB}/maximilianmozes/human_adversaries/bf17d19056ce81a9976da18f0dca649b8ccd828b",
    {
        "collected_adversarial_examples.csv": (
            "3c71223a2d252c8b63b6b5a0e36d234419f544cbf92013c6ba0e4cccb64bcda0"
        ),
        "ratings.json": "fcd68027a7595d7032696d56a84d2367de567bf0952d74acd46bf34f30531c3b",
        "task_4.json": "67ab0d6e5ec1e568b7ecc0caa15d31566693039255172835c63d3face9c0470b",
    },
)
