"""What the commands that read or write files share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

new_settings_option = click.option(
    "--set",
    "assignments",
    metavar="KEY=VALUE",
    multiple=True,
    help="Set a key of study.toml, such as limits.text_characters=200000. A new study keeps it.",
)


def texts_options(command: Callable[..., None]) -> Callable[..., None]:
    """The file of labelled texts, and its columns."""
    options = (
        click.option(
            "--texts",
            "path",
            metavar="FILE",
            required=True,
            type=click.Path(path_type=Path),
            help="Labelled texts: CSV, TSV, JSON, JSON Lines, xlsx, or a folder with one folder "
            "a label.",
        ),
        click.option(
            "--text-column", metavar="C", help="The texts' column, by name or number from 1."
        ),
        click.option(
            "--label-column", metavar="C", help="The labels' column, by name or number from 1."
        ),
        click.option(
            "--context-column",
            metavar="C",
            help="In a pair task, the column of the half that is not edited. '' means none.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def take_columns(flags: dict[str, Any]) -> dict[str, str]:
    """Remove the column options from ``flags``, and return those that were given, by role."""
    columns = {role: flags.pop(f"{role}_column") for role in ("text", "label", "context")}
    return {role: column for role, column in columns.items() if column is not None}


def names(_context: click.Context, _option: click.Parameter, value: str | None) -> list[str]:
    """The click callback for a list of different names with commas between."""
    found = [name.strip() for name in value.split(",")] if value else []
    if value is not None and (
        not all(found) or len({n.casefold() for n in found}) < max(len(found), 2)
    ):
        raise click.BadParameter("give two or more different names, as in negative,positive.")
    return found


def counted(counts: Mapping[str, int]) -> str:
    """``{"texts": 2, "runs": 1}`` as "2 texts, 1 run", without what there is none of."""
    return ", ".join(
        f"{count:,} {name.removesuffix('s') if count == 1 else name}"
        for name, count in counts.items()
        if count
    )


@contextmanager
def stages() -> Iterator[Callable[[str, int, int | None], None]]:
    """Progress as a bar on a terminal, and elsewhere as a line for each stage."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID

    console = Console(stderr=True)
    bars = Progress(
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    tasks: dict[str, TaskID] = {}

    def show(stage: str, done: int, total: int | None) -> None:
        if stage not in tasks:
            for task in tasks.values():
                bars.update(task, visible=False)
            tasks[stage] = bars.add_task(stage, total=total)
            if not console.is_terminal and done != total:
                click.echo(f"{stage}...", err=True)
        bars.update(tasks[stage], completed=done)

    with bars:
        yield show
