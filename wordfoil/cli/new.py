"""wordfoil new"""

import shlex
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from wordfoil.cli import study_argument
from wordfoil.cli._options import absolute_if_folder, new_settings_option
from wordfoil.cli._reach import reach_options
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides
from wordfoil.webapp.launch import Reach, share_the_cores


@click.command("new")
@study_argument
@reach_options()
@click.option(
    "--victim",
    metavar="NAME",
    help="A victim that the page may not name: a folder, module:function, a URL or llm.",
)
@new_settings_option
def command(folder: Path, reach: Reach, victim: str | None, overrides: Overrides) -> None:
    """Set up a study in the browser, step by step, and then serve it."""
    share_the_cores()
    from wordfoil.cli._links import print_links
    from wordfoil.study.creation import new_settings
    from wordfoil.study.folder import is_study
    from wordfoil.study.new_folder import check_free
    from wordfoil.webapp.outside.listeners import listening

    if is_study(folder):
        raise WordfoilError(f"{folder} is a study already. To go on, run: wordfoil serve {folder}")
    check_free(folder)
    if victim:
        overrides = {"victim.name": absolute_if_folder(victim), **overrides}
    settings = new_settings(["negative", "positive"], overrides)

    def set_up() -> None:
        address = way.address if way.option == "domain" else way.own_address
        click.echo(f"Open this link, which is for you alone:\n\n  {address}{guide.link}\n")
        again = shlex.join(["wordfoil", "serve", str(folder), *reach.options])
        click.echo(f"Press Ctrl-C to stop. Once the study is made, {again} goes on.")

    def ready(address: str) -> None:
        if not way.option:
            return
        if app := guide.state.app:
            print_links(app.extensions["wordfoil"].study, address, has_way_out=True)
        else:
            click.echo(f"Participants will come to {address}, once the study is made.")

    with listening(reach, settings.server, folder) as listeners, TemporaryDirectory() as uploads:
        from wordfoil.webapp.server import run
        from wordfoil.webapp.setup.app import Guide

        way = listeners.way
        with closing(Guide(folder, Path(uploads), overrides, way)) as guide:
            guide.state.when_served = ready
            run(guide, listeners, settings, ready, lambda: guide.state.app, set_up)
