"""wordfoil demo"""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from wordfoil.cli._options import new_settings_option
from wordfoil.cli._output import progress_bar
from wordfoil.cli._reach import reach_options
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides, overridden
from wordfoil.webapp.launch import Reach, share_the_cores

if TYPE_CHECKING:
    from wordfoil.models.victims.victim import Victim

_MARK = ".demo"
_PUBLISHED = "mozes2021"


@click.command("demo")
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), default="wordfoil-demo")
@click.option(
    "--class",
    "for_class",
    is_flag=True,
    help="Run a lesson for a class, by default in wordfoil-class. Add --lan for their phones.",
)
@reach_options()
@new_settings_option
def command(folder: Path, for_class: bool, reach: Reach, overrides: Overrides) -> None:
    """Build a sample study in DIR (wordfoil-demo), attack a few texts, and serve it.

    Run again, it keeps the work done so far and prints links for new participants.
    """
    share_the_cores()
    from wordfoil.cli._links import print_code, print_links, print_sign_in
    from wordfoil.datasets.public import MOZES
    from wordfoil.report.reproduction import reproduce
    from wordfoil.study.demo import HELPED, create_demo, demo_settings
    from wordfoil.study.folder import is_study, open_study
    from wordfoil.webapp import links
    from wordfoil.webapp.outside.listeners import listening
    from wordfoil.webapp.server import serve
    from wordfoil.webapp.victim.remote import RemoteVictim

    def ready_for_class(address: str) -> None:
        click.echo("\nThe lesson is ready. The attacks run by themselves.\n")
        print_links(study, address, has_way_out=way.option is not None)
        if not way.option:
            click.echo("             Only this computer can open it. For phones, add --lan.")
        print_ending(address)

    def print_ending(address: str) -> None:
        print_sign_in(study, way.own_address if way.hides_dashboard else address)
        click.echo("\nPress Ctrl-C to stop.")

    def ready(address: str) -> None:
        secrets, criterion = study.secrets(), study.settings.rating.criteria[0]
        click.echo("\nThe demo is ready.\n")
        if published.exists():
            click.echo(
                f"First read the report of a real study, Mozes et al. (2021):\n{published.as_uri()}"
            )
        else:
            click.echo("For the report of a real study, run: wordfoil reproduce")
        helped = address + links.private_path(secrets, "edit", HELPED)
        has_helped = HELPED in study.settings.conditions
        if way.option:
            click.echo("\nEveryone can take the same link; each device is a separate person.\n")
            print_links(study, address, has_way_out=True)
            if has_helped:
                click.echo(f"Helped:      {helped} (suggestions and phrases, for one person)")
                print_code(helped)
        else:
            click.echo("\nOpen these in turn; each is a separate person.\n")
            click.echo(f"Worker:      {address}{links.private_path(secrets, 'edit')}")
            if has_helped:
                click.echo(f"Helped:      {helped} (suggestions and phrases)")
            click.echo(f"Rater:       {address}{links.private_path(secrets, criterion)}")
        print_ending(address)
        # Last, since the QR codes push all that comes before them off the screen.
        click.echo("For a lesson with a class, stop this and run: wordfoil demo --lan --class")

    is_named = click.get_current_context().get_parameter_source("folder") != ParameterSource.DEFAULT
    if for_class and not is_named:
        folder = Path("wordfoil-class")
    if is_study(folder) and not (folder / _MARK).exists():
        raise WordfoilError(f"{folder} holds a study that is not a demo. Choose a new folder.")
    published = (folder / _PUBLISHED / "report" / "index.html").resolve()
    settings = demo_settings(overrides, for_class)
    if is_study(folder):
        with open_study(folder) as study:
            settings = study.settings
        if for_class and not settings.is_class:
            raise WordfoilError(f"{folder} holds a demo that is no class. Choose a new folder.")
        if overridden(settings, overrides) != settings:
            raise WordfoilError(f"--set is for a new demo. Edit study.toml in {folder} instead.")
    with listening(reach, settings.server, folder) as listeners:
        way = listeners.way
        click.echo("Loading the models. The first run downloads about 0.7 GB.", err=True)
        with closing(RemoteVictim(settings)) as victim:
            if not is_study(folder):
                create_demo(folder, victim, settings)
                (folder / _MARK).touch()
            with open_study(folder) as study:
                if not study.settings.is_class:
                    victim.run(_attack, folder, victim.itself)
                    if not published.exists() and MOZES.is_at_hand():
                        with progress_bar() as progress:
                            reproduce(folder / _PUBLISHED, False, progress)
                serve(study, victim, listeners, ready_for_class if settings.is_class else ready)


def _attack(folder: Path, victim: "Victim") -> None:
    """Run the demo's attacks. This is called in the victim's process, which has the models."""
    from wordfoil.study.demo import attack_demo
    from wordfoil.study.folder import open_study

    with open_study(folder) as study, progress_bar() as progress:
        attack_demo(study, victim, lambda name, *n: progress(f"Attacking with {name}", *n))
