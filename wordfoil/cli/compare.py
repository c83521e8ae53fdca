"""wordfoil compare"""

from pathlib import Path

import click

from wordfoil.cli._output import progress_bar
from wordfoil.errors import WordfoilError


@click.command("compare")
@click.argument(
    "folders", metavar="DIR...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--out",
    metavar="FOLDER",
    type=click.Path(path_type=Path, file_okay=False),
    default="comparison",
    show_default=True,
    help="Where the page, tables and figures go.",
)
@click.option(
    "--rounds",
    is_flag=True,
    help="The studies' victims are rounds, in this order. Those that `train --adversarial` "
    "hardened show that by themselves.",
)
@click.option(
    "--measure/--no-measure",
    default=True,
    help="Whether to load models for similarity and parts of speech, or use only the cache.",
)
def command(folders: tuple[Path, ...], out: Path, rounds: bool, measure: bool) -> None:
    """Put several studies in one report. Each is a task, named after its folder."""
    from wordfoil.analysis.measures.cache import Measures
    from wordfoil.report.comparison.studies import score_study, write_comparison
    from wordfoil.study.folder import open_study

    if len({folder.resolve() for folder in folders}) < len(folders):
        raise WordfoilError("A study is named twice. Name each once.")
    names = [folder.resolve().name for folder in folders]
    studies = []
    with progress_bar() as progress:
        for folder, name in zip(folders, names, strict=True):
            with open_study(folder, {"report.max_minutes": 0}) as study:
                task = name if names.count(name) == 1 else str(folder)
                studies.append(score_study(task, study, Measures(study, measure, progress)))
    document = write_comparison(studies, rounds, out)
    for finding in document.findings:
        click.echo(finding)
    for caution in document.cautions:
        click.echo(f"Note: {caution}")
    click.echo(f"Wrote {out / 'index.html'}, with results.json, tables/ and figures/ beside it.")
