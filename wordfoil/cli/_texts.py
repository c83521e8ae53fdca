"""The options that name labelled texts."""

import re
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import click

from wordfoil.cli._options import encoding_option, together
from wordfoil.errors import WordfoilError
from wordfoil.progress import Progress

if TYPE_CHECKING:
    from wordfoil.datasets.texts import Texts
    from wordfoil.study.design.settings import Settings

#: A label may hold commas and equals signs, and a class may not.
_PAIR = r"(\s*\S.*?)=(\s*[^,=\s][^,=]*)(?:,|$)"
_PAIRS = re.compile(f"(?:{_PAIR})++")


def _pairs(_context: click.Context, _option: click.Parameter, values: list[str]) -> dict[str, str]:
    if not all(_PAIRS.fullmatch(value) for value in values):
        raise click.BadParameter("write LABEL=CLASS, as in 1=negative,2=positive.")
    return dict(pair for value in values for pair in re.findall(_PAIR, value))


label_map_option = click.option(
    "--label-map",
    metavar="LABEL=CLASS,...",
    multiple=True,
    callback=_pairs,
    help="The class, by name or index, that a label in the file stands for. "
    "skip leaves its rows out.",
)


#: The options that name a file of labelled texts and its columns.
texts_options = together(
    click.option(
        "--texts",
        "path",
        metavar="FILE",
        required=True,
        type=click.Path(path_type=Path),
        help="Labelled texts: CSV, TSV, JSON, JSON Lines, xlsx or Parquet, packed or not; a "
        "folder with one folder a label; or with --split, a Hugging Face data set.",
    ),
    click.option("--text-column", metavar="C", help="The texts' column, by name or number from 1."),
    click.option(
        "--label-column", metavar="C", help="The labels' column, by name or number from 1."
    ),
    click.option(
        "--context-column",
        metavar="C",
        help="In a pair task, the column of the half that is not edited. '' means none.",
    ),
    click.option(
        "--split",
        metavar="S",
        help="Take this split of a Hugging Face data set, or this table of a file, archive or "
        "folder that holds several.",
    ),
    click.option(
        "--subset", metavar="S", help="A Hugging Face data set's configuration, if it has several."
    ),
    click.option(
        "--join-cells",
        is_flag=True,
        help="Take cells under unnamed columns as the rest of the text.",
    ),
    click.option(
        "--drop-unusable",
        "--drop-clashes",
        is_flag=True,
        help="Leave out, and count, the rows that cannot be used.",
    ),
    encoding_option,
)


@dataclass(frozen=True)
class TextsSource:
    """The options that say where labelled texts are and how to read them."""

    path: Path
    text_column: str | None
    label_column: str | None
    context_column: str | None
    split: str | None
    subset: str | None
    join_cells: bool
    drop_unusable: bool
    encoding: str | None

    @classmethod
    def taken_from(cls, flags: dict[str, Any]) -> Self:
        """The source that a command's flags describe. Its options are removed from ``flags``."""
        return cls(*(flags.pop(field.name) for field in fields(cls)))

    def __str__(self) -> str:
        return str(self.path)

    def read(self, settings: "Settings", progress: Progress) -> "Texts":
        """The texts. The rows that cannot be used are set aside, and not yet refused."""
        from wordfoil.datasets.texts import read_texts
        from wordfoil.reading import reading

        if self.subset and not self.split:
            raise WordfoilError("--subset is for a Hugging Face data set. Add --split too.")
        chosen = {role: getattr(self, f"{role}_column") for role in ("text", "label", "context")}
        columns = {role: column for role, column in chosen.items() if column is not None}
        how = (self.join_cells, self.split or "", self.subset or "")
        limits = reading(settings.limits, self.encoding, settings.task.language.code_page)
        return read_texts(self.path, limits, columns, progress, *how, strict=False)
