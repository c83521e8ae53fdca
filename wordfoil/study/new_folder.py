"""Making a study's folder so that a failure leaves nothing, and a killed command no obstacle."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from sqlalchemy import delete, select

from wordfoil.errors import WordfoilError
from wordfoil.leftovers import is_abandoned
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.file import to_toml
from wordfoil.study.folder import SECRETS_FILE, SETTINGS_FILE, Study, at_home, database_url
from wordfoil.study.storage.database import connect, explained, writing
from wordfoil.study.storage.migrate import create_tables
from wordfoil.study.storage.privacy import make_private
from wordfoil.study.storage.tables import Base, Original

#: Locked while a study is made. Once the database is known to be ours, it says which that is.
_MARK, _CLAIM = "unfinished.lock", "unfinished.txt"
_MADE = (
    "study.db*",
    SECRETS_FILE,
    "practice.toml",
    "consent",
    "instructions",
    "prompts",
    "unfinished.*",
)


def check_free(folder: Path) -> None:
    """Refuse a folder that holds more than what a killed ``init`` or ``import`` left."""
    if not folder.exists():
        return
    leftovers = _MADE if folder.is_dir() and is_abandoned(folder / _MARK) else ()
    if not folder.is_dir() or not all(any(map(p.match, leftovers)) for p in folder.iterdir()):
        raise WordfoilError(f"{folder} already exists and is not empty. Choose a new folder.")


@contextmanager
def new_study(folder: Path, settings: Settings) -> Iterator[Study]:
    """Make a study to fill within the block. If the block fails, nothing is left of it."""
    check_free(folder)
    existed, url = folder.exists(), database_url(folder, settings.database)
    claim = folder / _CLAIM
    try:
        folder.mkdir(parents=True, exist_ok=True)
        make_private(folder)
        ours = claim.is_file() and claim.read_text(encoding="utf-8") == str(url)
        _delete_contents(folder)
        study = Study(folder, at_home(settings, folder), connect(url))
        with FileLock(folder / _MARK), study:
            with explained(folder):
                create_tables(study.engine, folder)
            _claim_database(study, ours)
            claim.write_text(str(url), encoding="utf-8")
            study.secrets()
            try:
                yield study
            except BaseException:
                _wipe(study)
                raise
            # Written last, so that even a killed command leaves nothing that passes for a study.
            claim.write_text(to_toml(settings), encoding="utf-8")
            claim.replace(folder / SETTINGS_FILE)
        make_private(folder)
        (folder / _MARK).unlink(missing_ok=True)
    except BaseException as error:
        with suppress(OSError):
            _delete_contents(folder)
            if not existed:  # one that was there may be the current folder, or a link
                folder.rmdir()
        if isinstance(error, OSError):
            raise WordfoilError(f"Cannot create {folder}: {error.strerror}.") from error
        raise


def _claim_database(study: Study, left_by_us: bool) -> None:
    if left_by_us:
        _wipe(study)
    with study.session() as session:
        if session.scalar(select(Original.id).limit(1)):
            raise WordfoilError(
                "That PostgreSQL database already holds a study. Give each its own."
            )


def _wipe(study: Study) -> None:
    """Delete all rows of a PostgreSQL database, which would otherwise outlive the folder."""
    if study.engine.dialect.name != "sqlite":
        with study.session() as session, writing(session):
            for table in reversed(Base.metadata.sorted_tables):
                session.execute(delete(table))


def _delete_contents(folder: Path) -> None:
    for path in list(folder.iterdir()):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
