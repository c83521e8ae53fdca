"""What commands print: counts and progress."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

import click

from wordfoil.progress import Progress

if TYPE_CHECKING:
    from wordfoil.models.chat.settings import LlmSettings

_INTERRUPTED = 130
_SECONDS_BETWEEN_LINES = 30


def counted(counts: Mapping[str, int]) -> str:
    """The counts in words, such as "2 texts, 1 run". A count of 0 is left out."""
    return ", ".join(
        f"{count:,} {name.removesuffix('s') if count == 1 else name}"
        for name, count in counts.items()
        if count
    )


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
