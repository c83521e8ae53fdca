"""wordfoil backup"""

from pathlib import Path

import click

from wordfoil.cli import study_argument


@click.command("backup")
@study_argument
@click.option(
    "--to",
    "target",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="A new folder for the copy. The default is DIR/backups/ and the time.",
)
def command(folder: Path, target: Path | None) -> None:
    """Copy a study's database, settings, secrets, documents and plan. Safe while serving."""
    from wordfoil.study.folder import database_of
    from wordfoil.study.storage.backup import back_up

    click.echo(f"Backed up to {back_up(folder, database_of(folder), target)}")
