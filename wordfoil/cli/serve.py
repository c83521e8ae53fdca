"""wordfoil serve"""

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
    from wordfoil.cli._links import print_links
    from wordfoil.models.victims.loading import victim_of
    from wordfoil.study.design.settings.recruitment import EDIT
    from wordfoil.study.folder import SECRETS_FILE, open_study
    from wordfoil.study.runs.attack_runner import check_classes
    from wordfoil.webapp.outside.listeners import listening
    from wordfoil.webapp.server import serve

    def ready(address: str) -> None:
        print_links(study, address, way.option is not None)
        own = way.own_address if way.hides_dashboard else address
        click.echo(f"Researcher:  {own}/admin (the password is in {folder / SECRETS_FILE})")
        click.echo("To try a part without being counted, use Preview on the researcher's page.")
        click.echo("Press Ctrl-C to stop.")

    with open_study(folder) as study, listening(reach, study.settings.server, folder) as listeners:
        way = listeners.way
        has_workers = EDIT in study.settings.open_links
        victim = victim_of(study.settings) if has_workers and study.settings.victim.name else None
        if victim:
            check_classes(victim, study.settings.task.labels)
        elif has_workers:
            click.echo("This study has no victim, so the editor is closed.", err=True)
        serve(study, victim, listeners, ready)
