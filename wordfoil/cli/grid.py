"""wordfoil grid"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordfoil.cli import study_argument
from wordfoil.cli._cluster import cluster_options, open_cluster
from wordfoil.cli._options import fast_option, selection_options, set_option
from wordfoil.cli._output import print_table, progress_bar, stopped
from wordfoil.errors import WordfoilError, os_errors_as
from wordfoil.settings.overrides import Overrides, overridden
from wordfoil.study.runs.grid_presets import PRESETS, Preset
from wordfoil.wording import counted

if TYPE_CHECKING:
    from wordfoil.report.document import Table
    from wordfoil.study.runs.grid import Cell

#: Characters between two columns.
_GAP = 3


@click.command("grid")
@study_argument
@click.option(
    "--victim",
    "victims",
    metavar="[LABEL=]NAME",
    multiple=True,
    help="A victim, and what the tables call it. Repeat it. The default is the study's own.",
)
@click.option(
    "--attack",
    "attacks",
    metavar="NAME",
    multiple=True,
    help=f"An attack. Repeat it. The default is {', '.join(Preset().attacks)}.",
)
@click.option(
    "--vary",
    "varied",
    metavar="KEY=A,B",
    multiple=True,
    help="Try each value, as in attacks.beam.k=5,10,20. Several keys, with commas between, move "
    "together. Repeat it for every combination.",
)
@click.option("--preset", type=click.Choice(list(PRESETS)), help="The BeamAttack paper's settings.")
@selection_options
@fast_option
@set_option("Override a key of study.toml in every cell, such as attacks.budget=2000.")
@click.option(
    "--out",
    metavar="FOLDER",
    type=click.Path(path_type=Path, file_okay=False),
    help="Where the page, tables and figures go. The default is DIR/grid.",
)
@cluster_options
def command(
    folder: Path,
    victims: tuple[str, ...],
    attacks: tuple[str, ...],
    varied: tuple[str, ...],
    preset: str | None,
    limit: int | None,
    sample: int | None,
    fast: bool,
    overrides: Overrides,
    out: Path | None,
    workers: int | None,
    scheduler: str | None,
) -> None:
    """Run victims × attacks × settings on the same texts, and compare them.

    Each result is saved as it comes, and the same command resumes where it stopped.
    """
    from wordfoil.report.comparison.grid import write_grid
    from wordfoil.study.folder import open_study
    from wordfoil.study.runs import attacking
    from wordfoil.study.runs.grid import Axis, Grid, plan_cells
    from wordfoil.study.runs.selection import Selection, choose_texts, one_class_warnings

    with (
        open_study(folder) as study,
        study.session() as session,
        open_cluster(workers, scheduler) as cluster,
    ):
        chosen = PRESETS[preset] if preset else Preset()
        cells = plan_cells(study.settings, victims, attacks, varied, overrides, chosen)
        # After hours of attacks, every success is worth scoring.
        settings = attacking.with_overrides(study.settings, {"report.max_minutes": 0, **overrides})
        scoring = replace(study, settings=settings)
        selection = Selection(limit, sample=sample)
        text_ids = choose_texts(session, selection, study.settings.seed)
        size = f"{counted(len(cells), 'cell')} on {counted(len(text_ids), 'text')}"
        click.echo(f"{size}. Loading the models and word lists...", err=True)
        if fast:
            axes = [Axis.parse(text, study.settings) for text in (*chosen.varied, *varied)]
            cells = _with_fast_settings(
                cells, {*overrides, *(key for axis in axes for key in axis.keys)}
            )
        grid = Grid(session, cells, cluster)
        for warning in (*one_class_warnings(session, selection, text_ids), *grid.warnings):
            click.echo(f"Warning: {warning}", err=True)
        out = out or folder / "grid"
        with os_errors_as(f"Cannot create {out}", "Change --out."):  # now, and not after hours
            out.mkdir(parents=True, exist_ok=True)
        try:
            with progress_bar() as progress:
                done = list(grid.run(text_ids, progress))
                session.rollback()
                if cluster:
                    cluster.close()  # scoring needs its memory and its cores
                page, document = write_grid(scoring, done, text_ids, out, progress, bool(sample))
        except KeyboardInterrupt:
            session.invalidate()  # it may have been stopped in the middle of a statement
            raise stopped() from None
    for table in document.tables:
        if table.caption.name in ("accuracy", "comparison"):
            _print(table)
    for finding in document.findings:
        click.echo(f"\n{finding}")
    for caution in (*document.cautions, *grid.notes):
        click.echo(f"Note: {caution}")
    click.echo(f"Wrote {page}, with results.json, tables/ and figures/ beside it.")
    if grid.unfinished:
        raise WordfoilError("\n".join(grid.unfinished))


def _with_fast_settings(cells: list["Cell"], given: set[str]) -> list["Cell"]:
    """The cells with their victims' fast settings, except for the keys that the user has given."""
    from wordfoil.models.runtime.precision import fast_settings
    from wordfoil.models.victims.loading import victim_of

    by_victim = {cell.victim: cell.settings for cell in cells}
    fast = {
        victim: {k: v for k, v in fast_settings(victim_of(settings)).items() if k not in given}
        for victim, settings in by_victim.items()
    }
    return [replace(cell, settings=overridden(cell.settings, fast[cell.victim])) for cell in cells]


def _print(table: "Table") -> None:
    """Print the table. On a narrow terminal, its last columns follow below its first."""
    from rich.cells import cell_len
    from rich.console import Console

    rows = table.rows()
    widths = [
        max(cell_len(column.header), *(cell_len(row[i]) for row in rows)) + _GAP
        for i, column in enumerate(table.columns)
    ]
    # The columns up to the count of texts name a row, so every part repeats them.
    fixed = 1 + max(i for i, c in enumerate(table.columns) if c.header in ("Texts", "Attacked"))
    parts: list[list[int]] = []
    for index in range(fixed, len(widths)):
        if not parts or sum(widths[i] for i in (*parts[-1], index)) > Console().width:
            parts.append(list(range(fixed)))
        parts[-1].append(index)
    click.echo(f"\n{table.caption.title}\n")
    for part in parts:
        columns = [table.columns[i] for i in part]
        left = [position for position, column in enumerate(columns) if not column.numeric]
        print_table([c.header for c in columns], [[row[i] for i in part] for row in rows], left)
        click.echo()
    click.echo(f"{table.caption.reading} {table.note}".rstrip())
