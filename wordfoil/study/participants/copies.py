"""Erasing the copies of participants' work that a study keeps outside its database."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sqlalchemy import delete, func, select

from wordfoil.errors import WordfoilError
from wordfoil.leftovers import clear_abandoned
from wordfoil.models.chat.replies import Replies
from wordfoil.study.folder import Study
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Measure, Withdrawal

_REPORT, _PAGE, _RESULTS = "report", "index.html", "results.json"

_Made = TypeVar("_Made")


def without_withdrawn(study: Study, make: Callable[[], _Made]) -> _Made:
    """The result of ``make``, which runs again whenever someone withdraws while it is running."""

    def withdrawals() -> int:
        with study.session() as session:
            return session.scalar(select(func.count(Withdrawal.uid))) or 0

    while True:
        before = withdrawals()
        made = make()
        if withdrawals() == before:
            return made
        erase_copies(study.folder)
        with study.session() as session, writing(session):
            session.execute(delete(Measure))  # it may have measured their texts afterwards


def erase_copies(folder: Path) -> None:
    """Delete a study's report, what killed commands left, and chat models' replies about people.

    All of them can be made again. Files that the researcher put beside the report stay.
    """
    report = folder / _REPORT
    try:
        # The list goes last, so that a second try after a failure still has it.
        for path in (report / _PAGE, *listed_files(report), report / _RESULTS):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise WordfoilError(
            f"Cannot delete {error.filename}: {error.strerror}. It may hold the texts of someone "
            "who withdraws. Close any program that has it open, and delete it yourself."
        ) from error
    for parent in (folder, report, folder / "backups"):
        clear_abandoned(parent)
    Replies(str(folder)).forget()


def listed_files(report: Path) -> list[Path]:
    """The files in a report's folder that its ``results.json`` lists, if that can be read."""
    try:
        names = set(json.loads((report / _RESULTS).read_bytes())["files"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return []
    return [path for path in report.rglob("*") if path.relative_to(report).as_posix() in names]
