"""When a link was last replaced, which no restore may undo.

Each renewal is a small file in the study's folder. Backups leave those files out and a restore
leaves them alone, so they also outlast a database that was lost.
"""

import time
from pathlib import Path

from wordfoil.leftovers import replace_file

#: The name under which the secret of the open links is renewed. A member's name is their uid.
OPEN_LINKS = "links"


def latest(folder: Path, name: str) -> str:
    """The stamp of this link's latest renewal, or the empty string if it has had none."""
    try:
        return _file(folder, name).read_text("ascii").strip()
    except FileNotFoundError:
        return ""


def renew(folder: Path, name: str) -> str:
    """Give this link a new stamp, and return it. It is the time, so later ones are greater."""
    stamp = f"{max(time.time_ns(), int(latest(folder, name) or '0', 16) + 1):x}"
    replace_file(_file(folder, name), stamp.encode())
    return stamp


def ensure(folder: Path, name: str) -> str:
    """This link's stamp, which is made if it has none yet."""
    return latest(folder, name) or renew(folder, name)


def newest(*stamps: str | None) -> str | None:
    """The latest of these stamps, or None if there is none."""
    return max(filter(None, stamps), key=lambda stamp: (len(stamp), stamp), default=None)


def _file(folder: Path, name: str) -> Path:
    return folder / f".renewed-{name}"
