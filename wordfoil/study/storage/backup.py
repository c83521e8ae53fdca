"""Copying a study while it is in use."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from wordfoil.errors import WordfoilError
from wordfoil.leftovers import draft_folder
from wordfoil.models.chat.replies import REPLIES
from wordfoil.study.storage.privacy import make_private
from wordfoil.study.storage.tables import now

_KEPT = ("*.toml", "consent/*.md", "instructions/**/*.md", "prompts/*.md", "plan/**/*")


def back_up(folder: Path, url: URL, target: Path | None = None) -> Path:
    """Copy the database at one instant, with the settings, secrets and documents."""
    target = target or folder / "backups" / now().strftime("%Y-%m-%d-%H%M%S-%f")
    if target.exists():
        raise WordfoilError(f"{target} already exists. Name a new folder.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        make_private(folder)
        with draft_folder(target.parent, "backup") as draft:
            if url.get_backend_name() == "sqlite":
                _copy_sqlite(str(url.database), draft / "study.db")
            else:
                _dump_postgres(url, draft / "study.dump")
            if (folder / REPLIES).exists():
                _copy_sqlite(str(folder / REPLIES), draft / REPLIES)
            for name in kept_files(folder):
                copy = draft / name
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(folder / name, copy)
            make_private(draft)
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise WordfoilError(f"The backup to {target} failed: {error}.") from error
    return target


def kept_files(folder: Path) -> list[str]:
    """The names of the settings, secrets, documents and plan in a study's folder or a backup."""
    found = (path for pattern in _KEPT for path in folder.glob(pattern) if path.is_file())
    return [path.relative_to(folder).as_posix() for path in found]


def _copy_sqlite(source: str, target: Path) -> None:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def _dump_postgres(url: URL, target: Path) -> None:
    if not shutil.which("pg_dump"):
        raise WordfoilError("A backup from PostgreSQL needs pg_dump: install postgresql-client.")
    # The password goes by the environment, where other users of the machine cannot list it.
    address = URL.create(
        "postgresql", url.username, None, url.host, url.port, url.database, url.query
    )
    password = {"PGPASSWORD": url.password} if url.password else {}
    done = subprocess.run(
        ["pg_dump", "--format=custom", "--no-password", f"--file={target}", str(address)],
        env=os.environ | password,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise WordfoilError(f"pg_dump failed: {done.stderr.strip()}")
