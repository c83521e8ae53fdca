"""Step 1 of "Evaluate my attack": the columns of a table of results."""

from pathlib import Path

from flask import request
from flask.typing import ResponseReturnValue

from wordfoil.datasets.columns import Layout
from wordfoil.datasets.result_columns import OF_EACH_ATTACK, SHARED, find_result_layout
from wordfoil.datasets.table import FileTable
from wordfoil.progress import Progress
from wordfoil.study.exchange.formats.table import read_table
from wordfoil.webapp.setup.state import SetUp

#: In a form, the choice that leaves a column to be found by its name.
BY_NAME = "named"


def guess(tables: list[FileTable]) -> tuple[Layout, dict[str, list[str]]]:
    """The layout of a table of results, and the form's first choice of its columns."""
    layout = find_result_layout(tables, {})
    # In a wide table each attack has its own outcomes, and one choice could not name them all.
    roles = (*SHARED, *(OF_EACH_ATTACK if len(layout.attacks) == 1 else ["adversarial"]))
    columns = {role: [str(at + 1) for at in layout.column_of(role)] or [""] for role in roles}
    return layout.originals, columns


def confirm(now: SetUp, path: Path) -> ResponseReturnValue:
    """Read the table with the columns that the form has chosen."""
    form = now.forms["texts"]
    form["adversarial"] = request.form.getlist("adversarial")
    for role, what in (
        ("original", "original text"),
        ("label", "true label"),
        ("adversarial", "edited text"),
    ):
        if not now.value("texts", role):
            return now.refuse("texts", role, f"Choose the column that holds the {what}.")
    wanted = {
        role: form[role]
        for role in (*SHARED, *OF_EACH_ATTACK)
        if now.value("texts", role, BY_NAME) != BY_NAME
    }

    def read(progress: Progress) -> None:
        now.found = now.table = now.trial = now.classes = None
        progress("Reading the results", 0, None)
        table = read_table(path, now.limits, wanted, now.value("texts", "split"))
        if not now.value("texts", "drop"):
            table.found.refuse_early()
        now.take_language(table.found)
        now.found, now.table = table.found, table

    return now.start("texts", "columns", "victim", read)
