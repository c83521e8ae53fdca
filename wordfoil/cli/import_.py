"""wordfoil import"""

import shlex
from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._options import (
    absolute_if_folder,
    encoding_option,
    labels_option,
    new_settings_option,
    together,
)
from wordfoil.cli._output import progress_bar
from wordfoil.cli._texts import label_map_option
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides
from wordfoil.wording import counted

_COLUMNS = {
    "original": "the original texts",
    "adversarial": "the edited texts. Give it once for each attack of a wide table",
    "label": "the true labels",
    "context": "the first halves of pairs",
    "attacker": "the attacks' names",
    "outcome": "success or failure, once for each attack",
    "prediction": "the victim's classes for the edited texts, once for each attack",
    "original-prediction": "the victim's classes for the originals",
    "queries": "the numbers of queries, once for each attack",
}
_column_options = together(
    *(
        click.option(f"--{role}-column", metavar="C", multiple=True, help=f"The column of {what}.")
        for role, what in _COLUMNS.items()
    )
)


@click.command("import")
@study_argument
@click.argument("source", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "format_name",
    required=True,
    type=click.Choice(["table", "wordfoil", "mozes", "textattack", "bodega"]),
    help="What SOURCE holds. table is any table with an original and an edited text in each row. "
    "wordfoil is the folder of a jsonl export.",
)
@click.option("--victim", metavar="NAME", help="The classifier that was attacked, as for init.")
@click.option(
    "--attacker",
    metavar="NAME",
    help="The name of a file's one attack. The default comes from the file's name.",
)
@labels_option("The names of the classes in SOURCE, in order, such as negative,positive.")
@label_map_option
@_column_options
@click.option("--split", metavar="S", help="Take this table of a file that holds several.")
@click.option(
    "--drop-unusable", is_flag=True, help="Leave out, and count, the rows that cannot be used."
)
@encoding_option
@new_settings_option
def command(
    folder: Path,
    source: Path,
    format_name: str,
    victim: str | None,
    attacker: str | None,
    labels: list[str],
    label_map: dict[str, str],
    split: str | None,
    drop_unusable: bool,
    encoding: str | None,
    overrides: Overrides,
    **chosen: tuple[str, ...],
) -> None:
    """Add results made elsewhere, creating the study if need be.

    If the study has a victim and the rows name no other, that victim decides their outcomes.
    Importing the same data twice adds nothing. A table's columns are found by their names, or
    chosen by name or by number from 1, where '' means none.
    """
    from wordfoil.study.exchange.importing import import_into
    from wordfoil.study.exchange.table_import import TableChoices, import_table

    if victim is not None:
        overrides = {"victim.name": _checked_victim(folder, victim), **overrides}
    columns = {role: chosen[f"{role.replace('-', '_')}_column"] for role in _COLUMNS}
    with progress_bar() as progress:
        if format_name == "table":
            choices = TableChoices(
                columns, split or "", encoding, attacker, labels, label_map, drop_unusable
            )
            done = import_table(folder, source, choices, overrides, progress)
        elif label_map or split or drop_unusable or any(columns.values()):
            raise WordfoilError(
                "Columns, --label-map, --split and --drop-unusable are for --format table."
            )
        else:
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
    if done.created and format_name == "table":
        place = shlex.quote(str(folder))
        click.echo(f"\nNext, name those who will judge: wordfoil panel {place} NAME NAME NAME")


def _checked_victim(folder: Path, victim: str) -> str:
    """The victim's name as a study stores it. A study that has another refuses it."""
    from wordfoil.study.folder import is_study, open_study

    name = absolute_if_folder(victim)
    if name and is_study(folder):
        with open_study(folder) as study:
            if (own := study.settings.victim.name) not in ("", name):
                raise WordfoilError(
                    f"The victim of {folder} is {own}. Leave --victim out, or import the attacks "
                    f"on {name} into a new folder."
                )
    return name
