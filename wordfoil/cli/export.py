"""wordfoil export"""

from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._output import counted


@click.command("export")
@study_argument
@click.argument("out", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["jsonl", "csv", "textattack", "bodega"]),
    default="jsonl",
    show_default=True,
    help="jsonl holds everything; csv is for spreadsheets; the others are for those tools.",
)
def command(folder: Path, out: Path, format_name: str) -> None:
    """Write the study's data into the folder OUT, with pseudonyms only."""
    from wordfoil.study.exchange.exporting import export
    from wordfoil.study.folder import open_study

    with open_study(folder) as study, study.session() as session:
        written = export(session, study.settings, out, format_name)
    for name, rows in written.items():
        click.echo(f"{out / name}: {counted({'rows': rows}) or 'no rows'}")
