"""Files from the internet: pinned, checked by hash and cached."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

_TIMEOUT_SECONDS = 20


class Unavailable(Exception):
    """A file that cannot be had here. The message says why."""


def downloads_allowed() -> bool:
    """Whether ``WORDFOIL_DOWNLOADS`` allows files to be fetched."""
    return os.environ.get("WORDFOIL_DOWNLOADS", "").lower() not in ("off", "0", "false", "no")


def cache_folder() -> Path:
    """The folder that keeps downloaded files."""
    import pooch

    return Path(os.environ.get("WORDFOIL_CACHE") or pooch.os_cache("wordfoil"))


@dataclass(frozen=True)
class Download:
    """A file to download, with the hash that it must have."""

    name: str
    url: str
    sha256: str

    def is_in(self, folder: Path) -> bool:
        """Whether the folder holds this file, undamaged."""
        path = folder / self.name
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256

    def fetch(self) -> Path:
        """The cached file, downloaded first unless ``WORDFOIL_DOWNLOADS`` is ``off``."""
        import pooch

        path = (folder := cache_folder()) / self.name
        if self.is_in(folder):
            return path
        if not downloads_allowed():
            raise Unavailable(f"{path} is missing and WORDFOIL_DOWNLOADS is off")
        pooch.get_logger().setLevel("WARNING")
        downloader = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS)
        try:
            pooch.retrieve(self.url, self.sha256, self.name, folder, downloader=downloader)
        except OSError as error:
            raise Unavailable(
                f"{self.url} could not be saved as {path} ({type(error).__name__})"
            ) from error
        except ValueError as error:
            raise Unavailable(f"{self.url} does not have the expected SHA-256") from error
        return path
