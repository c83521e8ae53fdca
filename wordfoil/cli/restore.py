"""wordfoil restore"""

from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.wording import counted, listed


@click.command("restore")
@study_argument
@click.argument("backup", metavar="BACKUP", type=click.Path(path_type=Path))
def command(folder: Path, backup: Path) -> None:
    """Put a study back as a backup has it. Stop the server first.

    Bonuses that were listed since the backup stay listed, and whoever has withdrawn stays deleted.
    """
    from wordfoil.study.restoring.restore import restore

    restored = restore(folder, backup)
    click.echo(f"Restored {folder} from {backup}.")
    if restored.replaced:
        click.echo(f"What it held before is in {restored.replaced}.")
    if (since := restored.carried_over) is None:
        click.echo(
            "Warning: there was no newer study to read, so nothing is known of the time since the "
            "backup. Bonuses that you listed since then will be offered again: compare them with "
            "your platform's payments before you pay. Anyone who withdrew since then is back: "
            "delete them again under People.",
            err=True,
        )
        return
    click.echo(
        f"Kept from the time since the backup: {counted(since.bonus_files, 'bonus file')} and "
        f"{counted(since.withdrawals, 'withdrawal')}."
    )
    if since.tied_links:
        click.echo(
            f"Recruitment for {listed(since.tied_links)} keeps its present settings, since your "
            "platform's study is newer than the backup."
        )
    if since.lost_people:
        click.echo(
            f"Warning: the backup lacks {counted(since.lost_people, 'participant')} who came "
            "later. Their work is only in the replaced study, and they may be owed pay for it.",
            err=True,
        )
    if since.unaccounted:
        click.echo(
            f"Warning: the replaced study knew nothing of {listed(since.unaccounted)}, so it could "
            "not tell whether they withdrew or were paid a bonus. They are in the restored study.",
            err=True,
        )
