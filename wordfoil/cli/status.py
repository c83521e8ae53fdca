"""wordfoil status"""

from collections.abc import Sequence
from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._output import print_table, show_tokens
from wordfoil.wording import counted, listed


@click.command("status")
@study_argument
def command(folder: Path) -> None:
    """Show how far a study has got, and its links while it is served to other machines."""
    from wordfoil.study.design.tasks import TASKS
    from wordfoil.study.folder import open_study
    from wordfoil.study.status import study_status
    from wordfoil.study.storage.sole_use import served_address

    with open_study(folder) as study, study.session() as session:
        address = served_address(folder)
        now = study_status(session, study.settings, with_secrets=address is not None)
        if address:
            from wordfoil.cli._links import print_links

            print_links(study, address, has_way_out=True)
        elif address is not None:
            click.echo("The server runs, but its tunnel has no address at the moment.")
    click.echo(f"Victim: {study.settings.victim.name or 'none'}")
    click.echo(
        f"Texts: {now.texts:,}. The editor has {now.pool.practice:,} for task 3 and "
        f"{now.pool.main:,} for task 4."
    )
    finished = ", ".join(f"{now.attempts[task]:,}" for task in TASKS)
    click.echo(f"Texts that workers finished in tasks 1 to 4: {finished}.")
    show_tokens(study.settings.llm)
    _table(
        ("Link", "Arrived", "At work", "Finished"),
        [(k.name, k.statuses.total(), k.active, k.statuses["finished"]) for k in now.links],
    )
    _table(
        ("Condition", "Assigned", "At work", "Finished"),
        [(c.name, c.assigned, c.active, c.finished) for c in now.conditions],
    )
    _table(
        ("Attacker", "Run", "Attacked", "Successes", "Skipped"),
        [(r.run.name, r.run.id, r.attacked, r.successes, r.skipped) for r in now.runs],
    )
    _table(
        ("Member of the panel", "Answers given", "Questions"),
        [(m.member.pseudonym, m.answered, m.questions) for m in now.panel],
    )
    if now.is_panel_only:
        return
    _table(
        ("Criterion", "Texts", "Ratings given", "Missing", "Raters needed"),
        [(n.criterion, n.texts, n.given, n.missing, n.raters) for n in now.rating],
    )
    if now.unbatched:
        click.echo(
            f"\nThat leaves out {counted(now.unbatched, 'newer text')} in no batch. "
            "Open one on the dashboard's Rating page."
        )
    if closed := [k.name for k in now.links if k.closed and k.name in study.settings.open_links]:
        click.echo(
            f"\nClosed to strangers: {listed(closed)}. To open a link, set platform or "
            "open_to_all in its table of study.toml, such as "
            f"[recruitment.{closed[0]}]."
        )


def _table(headers: Sequence[str], rows: Sequence[Sequence[str | int]]) -> None:
    if rows:
        click.echo()
        print_table(headers, [[str(name), *(f"{n:,}" for n in counts)] for name, *counts in rows])
