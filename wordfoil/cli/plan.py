"""wordfoil plan"""

from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._options import finite, set_option
from wordfoil.cli._output import progress_bar
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides


@click.command("plan")
@study_argument
@click.option(
    "--detect",
    metavar="D",
    type=click.FloatRange(0.01, 0.9),
    default=0.15,
    show_default=True,
    callback=finite,
    help="The difference in valid success to detect: 0.15 is 15 points.",
)
@click.option(
    "--attack",
    "attacks",
    metavar="NAME",
    multiple=True,
    help="An attack that you will run. Repeat it. The default is those run so far, or else beam.",
)
@click.option("--no-attack", is_flag=True, help="You will run none, and compare only conditions.")
@click.option(
    "--time/--no-time",
    "timed",
    default=True,
    help="Whether to time the attacks on a few texts, for up to a minute each.",
)
@set_option("Override a key of study.toml for this plan, such as rating.ratings_per_text=5.")
def command(
    folder: Path,
    detect: float,
    attacks: tuple[str, ...],
    no_attack: bool,
    timed: bool,
    overrides: Overrides,
) -> None:
    """Say how many workers, texts and raters give 80% power, and what they cost."""
    from wordfoil.attacks.registry import check_names
    from wordfoil.report.study_plan import write_plan
    from wordfoil.study.folder import open_study

    if attacks and no_attack:
        raise WordfoilError("Give --attack or --no-attack, not both.")
    check_names(attacks)
    with open_study(folder, overrides) as study, progress_bar() as progress:
        chosen = attacks if attacks or no_attack else None
        document = write_plan(study, detect, chosen, timed, progress, list(overrides))
    for line in (*document.findings, *(f"Note: {caution}" for caution in document.cautions)):
        click.echo(line)
    click.echo(f"Wrote {folder / 'plan' / 'index.html'}, with results.json beside it.")
