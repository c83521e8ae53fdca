"""Keeping a study's folder from the machine's other users."""

import logging
import stat
from pathlib import Path

#: What holds participants' data or secrets. Each is closed itself, in case it is copied elsewhere.
_PRIVATE = ("*.db", "*.db-*", "*.dump", "study.toml", "secrets.toml", "backups")
_OF_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_private(folder: Path) -> None:
    """Make the study's folder, databases and secrets usable by their owner alone."""
    for path in (folder, *(path for pattern in _PRIVATE for path in folder.glob(pattern))):
        try:
            if (mode := stat.S_IMODE(path.stat().st_mode)) & _OF_OTHERS:
                path.chmod(mode & ~_OF_OTHERS)
        except FileNotFoundError:
            continue  # SQLite has just removed its log
        except OSError as error:
            logging.getLogger(__name__).warning(
                "Cannot make %s private: %s. Other users of this machine may read it.",
                *(folder, error.strerror),
            )
            return
