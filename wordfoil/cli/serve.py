"""wordfoil serve"""

from contextlib import ExitStack, closing
from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._reach import reach_options
from wordfoil.webapp.launch import Reach, share_the_cores


@click.command("serve")
@study_argument
@reach_options(host_alone=True)
def command(folder: Path, reach: Reach) -> None:
    """Serve a study to workers, raters and the researcher."""
    share_the_cores()
    from wordfoil.cli._links import print_links, print_sign_in
    from wordfoil.study.folder import SECRETS_FILE, open_study
    from wordfoil.study.runs.attack_runner import check_classes
    from wordfoil.study.status import study_status
    from wordfoil.webapp.outside.listeners import listening
    from wordfoil.webapp.server import serve
    from wordfoil.webapp.victim.remote import RemoteVictim

    def ready(address: str) -> None:
        print_links(study, address, way.option is not None)
        own = way.own_address if way.hides_dashboard else address
        if study.settings.is_class:
            print_sign_in(study, own)
        else:
            click.echo(f"Researcher:  {own}/admin (the password is in {folder / SECRETS_FILE})")
            with study.session() as session:
                now = study_status(session, study.settings)
            if now.links_in_use(study.settings):
                click.echo(
                    "To try a part without being counted, use Preview on the researcher's page."
                )
        click.echo("Press Ctrl-C to stop.")

    with ExitStack() as held:
        study = held.enter_context(open_study(folder))
        listeners = held.enter_context(listening(reach, study.settings.server, folder))
        way, victim = listeners.way, None
        if study.settings.has_workers and study.settings.victim.name:
            victim = held.enter_context(closing(RemoteVictim(study.settings)))
            check_classes(victim, study.settings.task.labels)
        elif study.settings.has_workers:
            click.echo("This study has no victim, so the editor is closed.", err=True)
        serve(study, victim, listeners, ready)
