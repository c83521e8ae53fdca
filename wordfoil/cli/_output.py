"""What commands print: tables and progress."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

import click

from wordfoil.progress import Progress

if TYPE_CHECKING:
    from wordfoil.models.chat.settings import LlmSettings

_INTERRUPTED = 130
_SECONDS_BETWEEN_LINES = 30


def print_table(
    headers: Sequence[str],
    rows: Iterable[Sequence[str]],
    left: Container[int] = (0,),
    tight: bool = False,
) -> None:
    """Print a table whose columns hold numbers, apart from those at the positions ``left``.

    A ``tight`` table has less space between its columns, and never wraps a number's column.
    """
    from rich import box
    from rich.console import Console
    from rich.table import Table

    padding = (0, 1, 0, 0 if tight else 1)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=padding)
    for position, header in enumerate(headers):
        if position in left:
            table.add_column(header)
        else:
            table.add_column(header, justify="right", no_wrap=tight)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, highlight=False, emoji=False).print(table)


@contextmanager
def progress_bar(counting: str = "") -> Iterator[Progress]:
    """Show progress as a bar on a terminal, and elsewhere as a line for each stage.

    ``counting`` names the items of long work, such as "texts". The bar then also shows the time,
    and the line gives the count and is repeated now and then.
    """
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    times = [progress.TimeElapsedColumn(), progress.TimeRemainingColumn()] if counting else []
    bars = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        *times,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        speed_estimate_period=3600,  # one text can take minutes
    )
    tasks: dict[str, progress.TaskID] = {}
    next_line = 0.0

    def show(stage: str, done: int, total: int | None) -> None:
        nonlocal next_line
        if is_new := stage not in tasks:
            for task in tasks.values():
                bars.update(task, visible=False)
            tasks[stage] = bars.add_task(stage, total=total, completed=done)
        bars.update(tasks[stage], completed=done)
        if console.is_terminal:
            return
        if counting and (is_new or done == total or monotonic() > next_line):
            click.echo(f"{stage}: {done:,} of {total:,} {counting} done", err=True)
            next_line = monotonic() + _SECONDS_BETWEEN_LINES
        elif is_new and done != total:
            click.echo(f"{stage}...", err=True)

    with bars:
        yield show


def stopped() -> click.exceptions.Exit:
    """Say that attacks which Ctrl-C has stopped can be resumed, and return the exit to raise."""
    click.echo("Stopped. Every finished text is saved; the same command resumes.", err=True)
    return click.exceptions.Exit(_INTERRUPTED)


def show_tokens(settings: "LlmSettings") -> None:
    """Print how many tokens the chat models have used, if any."""
    from wordfoil.models.chat.replies import usage

    if said := usage(settings.folder, settings.token_limit):
        click.echo(said)
