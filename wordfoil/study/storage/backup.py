"""Copying a study while it is in use."""

import shutil
import sqlite3
import tomllib
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL

from wordfoil.errors import WordfoilError
from wordfoil.leftovers import draft_folder
from wordfoil.models.chat.replies import REPLIES
from wordfoil.study.storage import postgres_dump
from wordfoil.study.storage.database import is_sqlite
from wordfoil.study.storage.privacy import make_private
from wordfoil.study.storage.tables import now

BACKUPS, SQLITE_FILE, DUMP_FILE = "backups", "study.db", "study.dump"
_KEPT = (
    *("*.toml", "*substitutes.jsonl"),
    *("consent/*.md", "instructions/**/*.md", "prompts/*.md", "locales/*/*", "plan/**/*"),
)


def back_up(folder: Path, url: URL, target: Path | None = None) -> Path:
    """Copy the database at one instant, with the settings, secrets, documents and plan."""
    target = target or new_backup_folder(folder)
    if target.exists():
        raise WordfoilError(f"{target} already exists. Name a new folder.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        make_private(folder)
        with draft_folder(target.parent, "backup") as draft:
            if is_sqlite(url):
                copy_sqlite(Path(str(url.database)), draft / SQLITE_FILE)
            else:
                postgres_dump.dump(url, draft / DUMP_FILE)
            if (folder / REPLIES).exists():
                copy_sqlite(folder / REPLIES, draft / REPLIES)
            for name in kept_files(folder):
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(folder / name, draft / name)
            make_private(draft)
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise WordfoilError(f"The backup to {target} failed: {error}.") from error
    return target


def new_backup_folder(folder: Path) -> Path:
    """The path for a new backup in the study's folder, named after the present moment."""
    return folder / BACKUPS / now().strftime("%Y-%m-%d-%H%M%S-%f")


def data_file(url: URL) -> str:
    """The name of the file in which a backup holds this database."""
    return SQLITE_FILE if is_sqlite(url) else DUMP_FILE


def kept_files(folder: Path) -> list[str]:
    """The names of the settings, secrets, documents, lists and plan in a study or a backup."""
    found = [path for pattern in _KEPT for path in folder.glob(pattern)] + _named_lists(folder)
    return list(dict.fromkeys(p.relative_to(folder).as_posix() for p in found if p.is_file()))


def _named_lists(folder: Path) -> list[Path]:
    """The file of ``resources.substitutes``, if the folder's settings name one inside it."""
    with suppress(OSError, ValueError, LookupError, TypeError):  # faulty settings are kept too
        settings = tomllib.loads((folder / "study.toml").read_text(encoding="utf-8-sig"))
        name = Path(settings["resources"]["substitutes"])
        if not name.is_absolute() and ".." not in name.parts:
            return [folder / name]
    return []


def copy_sqlite(source: Path, target: Path) -> None:
    """Copy an SQLite database at one instant, even while it is being written to."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)
