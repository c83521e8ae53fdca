"""Drafts of files and folders, so that a killed command leaves nothing half written."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock, Timeout

_LOCK = ".lock"


def replace_file(path: Path, content: bytes) -> None:
    """Write a file in one step, keeping its permissions and its owner."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.saving")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # the caller may drop the only other copy next
    if path.is_file():
        shutil.copymode(path, draft)
        with suppress(OSError, AttributeError):  # root must not take the file from the service
            os.chown(draft, path.stat().st_uid, path.stat().st_gid)
    draft.replace(path)


@contextmanager
def draft_folder(parent: Path, purpose: str) -> Iterator[Path]:
    """A private folder within ``parent``, gone after the block. Its name says what it is."""
    clear_abandoned(parent, purpose)
    outer = Path(mkdtemp(prefix=f"unfinished-{purpose}-", dir=parent))
    try:
        with FileLock(outer / _LOCK):
            (draft := outer / purpose).mkdir()
            yield draft
    finally:
        shutil.rmtree(outer, ignore_errors=True)


def clear_abandoned(parent: Path, purpose: str = "*") -> None:
    """Delete the draft folders that killed commands have left in ``parent``."""
    for old in parent.glob(f"unfinished-{purpose}-*"):
        if is_abandoned(old / _LOCK):
            shutil.rmtree(old, ignore_errors=True)


def is_abandoned(lock: Path) -> bool:
    """Whether the process that made this lock file has ended. The system frees its locks."""
    with suppress(Timeout):
        if lock.is_file():
            with FileLock(lock, timeout=0):
                return True
    return False
