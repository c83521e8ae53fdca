"""wordfoil export"""

from functools import partial
from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.wording import counted

_CARDS = {
    "README.md": "fill in its blanks",
    "README.new.md": "the new card. Your own README.md was kept, so copy over what has changed",
}


@click.command("export")
@study_argument
@click.argument("out", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["jsonl", "csv", "textattack", "bodega", "hf"]),
    default="jsonl",
    show_default=True,
    help="jsonl holds everything; csv is for spreadsheets; hf is a data set to publish; the others "
    "are for those tools.",
)
@click.option(
    "--task", metavar="NAME", help="For bodega: its task, such as PR2. The default is DIR's name."
)
def command(folder: Path, out: Path, format_name: str, task: str | None) -> None:
    """Write the study's data into the folder OUT, with pseudonyms only."""
    from wordfoil.analysis.data.validity import verdicts_by_example
    from wordfoil.study.exchange.exporting import Writer, export, writer_of
    from wordfoil.study.folder import open_study

    with open_study(folder) as study:
        if format_name == "hf":
            from wordfoil.report.data_set import write_data_set

            write: Writer = partial(write_data_set, study, out)
        else:
            verdicts = partial(verdicts_by_example, study.settings)
            write = writer_of(format_name, task or folder.resolve().name, verdicts)
        written = export(study, out, write)
    for name, rows in written.items():
        size = counted(rows, "row") if rows else "no rows"
        click.echo(f"{out / name}: {_CARDS.get(name, size)}")
