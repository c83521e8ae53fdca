"""wordfoil panel"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wordfoil.cli import study_argument
from wordfoil.errors import WordfoilError
from wordfoil.wording import counted, listed

if TYPE_CHECKING:
    from wordfoil.study.folder import Study


@click.command("panel")
@study_argument
@click.argument("names", metavar="[NAME...]", nargs=-1)
@click.option(
    "--run", "runs", metavar="ID", type=int, multiple=True, help="Rate this run; repeat for more."
)
@click.option(
    "--sample",
    metavar="N",
    type=click.IntRange(min=0),
    help="Rate N random examples of each attacker. 0 takes all, as a new panel does.",
)
@click.option(
    "--successes/--with-failures", default=None, help="Rate only examples that fooled the victim."
)
@click.option(
    "--originals/--no-originals",
    default=None,
    help="Mix the examples' originals in, as a new panel does.",
)
@click.option(
    "--ask",
    metavar="CRITERION",
    multiple=True,
    help="Ask this question; repeat for more. Together they become rating.criteria.",
)
@click.option("--consent/--no-consent", default=None, help="Begin with a consent form.")
@click.option("--practice/--no-practice", default=None, help="Begin with the practice texts.")
@click.option("--extend", is_flag=True, help="Give a panel that has begun a further round.")
@click.option(
    "--renew", metavar="NAME", multiple=True, help="Replace this member's link; their answers stay."
)
@click.option(
    "--remove", metavar="NAME", multiple=True, help="Delete this member and their answers."
)
@click.option("--yes", is_flag=True, help="Delete a member's answers without asking.")
@click.option(
    "--port",
    metavar="P",
    type=click.IntRange(1, 65535),
    default=8000,
    show_default=True,
    help="The port that serve will use. A public address, or that of --lan, takes its place.",
)
def command(
    folder: Path,
    names: tuple[str, ...],
    runs: tuple[int, ...],
    sample: int | None,
    successes: bool | None,
    originals: bool | None,
    ask: tuple[str, ...],
    consent: bool | None,
    practice: bool | None,
    extend: bool,
    renew: tuple[str, ...],
    remove: tuple[str, ...],
    yes: bool,
    port: int,
) -> None:
    """Print a private link for each member of a panel, who all rate the same texts.

    A new name joins the panel, and a known one gets the same link again. Without names, it prints
    every member's link. What no option changes stays as it is.
    """
    from wordfoil.study.design import documents
    from wordfoil.study.design.settings.saving import save, with_values
    from wordfoil.study.folder import SETTINGS_FILE, open_study
    from wordfoil.study.panel import members, rounds
    from wordfoil.study.rating.sampling import Design

    asked = {"rating.criteria": list(ask)} if ask else {}
    with open_study(folder, asked) as study, study.session() as session:
        settings, panel = study.settings, members.own_panel(session)
        if panel is None and not names:
            raise WordfoilError(f"Name the panel's members, as in: wordfoil panel {folder} Ann Bo")
        members.checked_names(names)
        for name in renew:
            members.called(session, name)
        session.rollback()
        _remove(study, remove, yes)
        earlier = rounds.of_panel(session, panel) if panel else []
        is_fixed = panel is not None and not extend and rounds.has_answers(session, panel)
        if ask and is_fixed and set(ask) not in [set(batch.criteria or ()) for batch in earlier]:
            raise members.Fixed
        given = {"sample": sample, "successes_only": successes, "originals": originals}
        changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
        if sample == 0:
            changes["sample"] = None
        design = replace(Design.of(earlier[-1]) if earlier else Design(), **changes)
        named = members.convene(
            session,
            settings,
            names,
            design if changes else None,
            runs or None,
            consent=consent,
            practice=practice,
            extend=extend,
        )
        if ask and not is_fixed:
            save(folder / SETTINGS_FILE, with_values(folder / SETTINGS_FILE, asked))
        if consent:
            documents.write_panel_consent(folder, settings)
            click.echo(f"Edit the consent form in {folder / documents.PANEL_CONSENT}.", err=True)
        session.rollback()
        uids = [member.uid for member in (*named, *members.renew_links(session, folder, renew))]
        _print_links(study, list(dict.fromkeys(uids)) if uids or remove else None, port)


def _remove(study: "Study", names: tuple[str, ...], is_sure: bool) -> None:
    """Delete these members as a withdrawal does, once all the names have been checked."""
    from wordfoil.study.panel import lists, members
    from wordfoil.study.participants.backed_up import withdraw_everywhere
    from wordfoil.study.storage.database import erase_log

    with study.session() as session:
        leaving = {}
        for name in names:
            member = members.called(session, name)
            answered, _ = lists.answered_of(session, study.settings, member)
            if answered and not is_sure:
                question = f"Delete {name} and {counted(answered, 'answer')} for good?"
                click.confirm(question, abort=True, err=True)
            leaving[member.uid] = name
        for uid, name in leaving.items():
            for backup in withdraw_everywhere(study, session, uid, block=False):
                click.echo(f"backups/{backup} may still hold their data. Delete it.", err=True)
            click.echo(f"{name} is deleted, and their link is dead.", err=True)
    if leaving:
        erase_log(study.engine)


def _print_links(study: "Study", uids: list[str] | None, port: int) -> None:
    """Print these members' links, or everyone's, and say on standard error what they lead to."""
    from wordfoil.cli._links import print_members
    from wordfoil.study.panel import lists, members, rounds
    from wordfoil.study.rating.sampling import Design
    from wordfoil.study.storage.sole_use import served_address

    settings, public = study.settings, study.settings.server.public_url.rstrip("/")
    with study.session() as session:
        if (panel := members.own_panel(session)) is None or uids == []:
            return
        everyone = members.members_of(session, panel)
        if not everyone:
            raise WordfoilError(
                f"The panel has no members. Name some: wordfoil panel {study.folder} Ann Bo"
            )
        asked = lists.questions(session, settings, panel.id)
        design = Design.of(rounds.of_panel(session, panel)[-1])
        left_out = [run.name for run in rounds.runs_left_out(session, panel)]
    if (served := served_address(study.folder)) == "":
        raise WordfoilError(
            "The panel is saved, but the server's tunnel has no address at the moment. Once it has "
            f"one, this prints the links: wordfoil panel {study.folder}"
        )
    print_members(study, served or public or f"http://127.0.0.1:{port}", bool(served), uids or ())
    in_use = [name for name in settings.rating.criteria if any(name in a for a in asked.values())]
    notes = [
        f"\nThe panel has {counted(len(everyone), 'member')}. Each gives "
        f"{counted(sum(map(len, asked.values())), 'answer')} on {listed(in_use)}, about "
        f"{counted(len(asked), 'text')}: {design}.",
    ]
    if not served:
        notes.append(f"The links answer while this runs: wordfoil serve {study.folder}")
    if not (served or public):
        notes.append(
            "They work on this computer alone. For colleagues elsewhere, add --share, and send "
            "them the links that it prints. --lan, --domain and server.public_url are other ways."
        )
    left_out += [name for name in settings.rating.criteria if name not in in_use]
    if left_out:
        notes.append(f"The panel does not rate {listed(left_out)}. To add that, use --extend.")
    click.echo("\n".join(notes), err=True)
