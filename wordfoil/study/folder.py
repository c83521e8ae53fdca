"""A study is a folder. This opens one."""

import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from wordfoil.datasets.toml_files import read_toml
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides, overridden
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.storage.backup import SQLITE_FILE
from wordfoil.study.storage.database import connect, explained, is_sqlite, postgres_url
from wordfoil.study.storage.identity import check_identity, check_same_language
from wordfoil.study.storage.migrate import upgrade
from wordfoil.study.storage.privacy import make_private

SETTINGS_FILE = "study.toml"
SECRETS_FILE = "secrets.toml"


@dataclass(frozen=True)
class Secrets:
    signing_key: str
    admin_password: str


@dataclass(frozen=True)
class Study:
    """An open study. As a context manager it closes its connections at the end."""

    folder: Path
    settings: Settings
    engine: Engine

    def session(self) -> Session:
        return Session(self.engine, expire_on_commit=False)

    def secrets(self) -> Secrets:
        """The study's secrets, made anew if their file is gone."""
        path = self.folder / SECRETS_FILE
        with suppress(FileExistsError):
            descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                file.write(f'signing_key = "{secrets.token_hex(32)}"\n')
                file.write(f'admin_password = "{secrets.token_urlsafe(18)}"\n')
        return read_secrets(self.folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self.engine.dispose()
        if isinstance(error, DBAPIError):
            with explained(self.folder):
                raise error


def read_secrets(folder: Path) -> Secrets:
    values = read_toml(path := folder / SECRETS_FILE)
    found = [values.get("signing_key", ""), values.get("admin_password", "")]
    if not all(value and isinstance(value, str) for value in found):
        raise WordfoilError(
            f"{path} needs signing_key and admin_password, in quotes. Copy it from a backup, or "
            "delete it for new ones, which signs everyone out and ends all private links."
        )
    return Secrets(*found)


def is_study(folder: Path) -> bool:
    return (folder / SETTINGS_FILE).is_file()


def database_of(folder: Path, overrides: Overrides | None = None) -> URL:
    """Where an existing study keeps its data. The study may be of any format."""
    if not is_study(folder):
        raise WordfoilError(
            f"{folder} is not a study: it has no {SETTINGS_FILE}. "
            f"Make one with: wordfoil init {folder} --texts FILE"
        )
    # The other settings are valid only once the study has been migrated.
    given = read_toml(folder / SETTINGS_FILE) | dict(overrides or {})
    only_database = overridden(Settings(), {"database": given.get("database", "")}, SETTINGS_FILE)
    url = database_url(folder, only_database.database)
    if is_sqlite(url) and not Path(url.database or "").is_file():
        raise WordfoilError(
            f"{url.database} is missing. Bring it back with: wordfoil restore {folder} BACKUP. "
            "If this study lives in PostgreSQL, set WORDFOIL_DATABASE."
        )
    return url


def open_study(folder: Path, overrides: Overrides | None = None) -> Study:
    """Open a study, migrating it if need be."""
    url = database_of(folder, overrides)
    make_private(folder)
    engine = connect(url)
    try:
        with explained(folder):
            upgrade(engine, folder)
            stored = read_settings(folder / SETTINGS_FILE)
            with Session(engine) as session:
                check_identity(session, stored)
        settings = overridden(stored, overrides or {})
        check_same_language(stored.task.language, settings, "--set")
        return Study(folder, at_home(settings, folder), engine)
    except BaseException:
        engine.dispose()
        raise


def database_url(folder: Path, setting: str) -> URL:
    """The database that the environment or the ``database`` setting names, or the folder's own."""
    if address := os.environ.get("WORDFOIL_DATABASE") or setting:
        return postgres_url(address)
    return URL.create("sqlite", database=str(folder.resolve() / SQLITE_FILE))


def at_home(settings: Settings, folder: Path) -> Settings:
    """The settings with the study's present folder as the place of prompts and cached replies."""
    llm = settings.llm.model_copy(update={"folder": str(folder.resolve())})
    return settings.model_copy(update={"llm": llm})
