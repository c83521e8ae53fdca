"""wordfoil import"""

from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._options import encoding_option, labels_option, new_settings_option
from wordfoil.cli._output import progress_bar
from wordfoil.settings.overrides import Overrides
from wordfoil.wording import counted


@click.command("import")
@study_argument
@click.argument("source", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "format_name",
    required=True,
    type=click.Choice(["wordfoil", "mozes", "textattack", "bodega"]),
    help="What SOURCE holds. wordfoil is the folder of a jsonl export.",
)
@click.option(
    "--attacker",
    metavar="NAME",
    help="For textattack and bodega: the attack's name. The default comes from the file's name.",
)
@labels_option("The names of the classes in SOURCE, in order, such as negative,positive.")
@encoding_option
@new_settings_option
def command(
    folder: Path,
    source: Path,
    format_name: str,
    attacker: str | None,
    labels: list[str],
    encoding: str | None,
    overrides: Overrides,
) -> None:
    """Add results made elsewhere, creating the study if need be.

    If the study has a victim and the rows name no other, that victim decides their outcomes.
    Importing the same data twice adds nothing.
    """
    from wordfoil.study.exchange.importing import import_into

    with progress_bar() as progress:
        done = import_into(
            folder, source, format_name, attacker, labels, overrides, progress, encoding
        )
    gains = [counted(n, table.removesuffix("s"), table) for table, n in done.added.items() if n]
    if added := ", ".join(gains):
        click.echo(f"{'Created' if done.created else 'Added to'} {folder}: {added}.")
    else:
        click.echo(f"{folder} already has all of {source}. Nothing was added.")
    for note in done.notes:
        click.echo(note)
