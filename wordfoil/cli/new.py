"""wordfoil new"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from wordfoil.cli import port_option, study_argument
from wordfoil.cli._options import absolute_if_folder, new_settings_option
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides


@click.command("new")
@study_argument
@port_option
@click.option(
    "--victim",
    metavar="NAME",
    help="A victim that the page may not name: a folder, module:function, a URL or llm.",
)
@new_settings_option
def command(folder: Path, port: int, victim: str | None, overrides: Overrides) -> None:
    """Set up a study in the browser, step by step, and then serve it."""
    from wordfoil.webapp.launch import listen, share_the_cores

    share_the_cores()
    from wordfoil.study.creation import new_settings
    from wordfoil.study.folder import is_study
    from wordfoil.study.new_folder import check_free

    if is_study(folder):
        raise WordfoilError(f"{folder} is a study already. To go on, run: wordfoil serve {folder}")
    check_free(folder)
    if victim:
        overrides = {"victim.name": absolute_if_folder(victim), **overrides}
    largest = (new_settings(["negative", "positive"], overrides).limits.file_megabytes + 1) * 10**6

    def ready(address: str) -> None:
        click.echo(f"Open this link, which is for you alone:\n\n  {address}{guide.link}\n")
        click.echo(
            f"Press Ctrl-C to stop. Once the study is made, wordfoil serve {folder} goes on."
        )

    with listen("127.0.0.1", port) as listener, TemporaryDirectory() as uploads:
        from wordfoil.webapp.server import run
        from wordfoil.webapp.setup.app import Guide

        with closing(Guide(folder, Path(uploads), overrides)) as guide:
            run(guide, listener, largest, ready, study_app=lambda: guide.state.app)
