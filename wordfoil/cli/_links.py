"""Printing participants' links, with their QR codes where other devices can reach them."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click
from rich.cells import cell_len, set_cell_size

from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.folder import SECRETS_FILE, Study
from wordfoil.study.panel.members import members_of, own_panel
from wordfoil.webapp import links, qr


def print_links(study: Study, address: str, has_way_out: bool) -> None:
    """Print where workers, raters and a panel come in. On a way out, open links have secrets."""
    settings, folder = study.settings, study.folder
    with study.session() as session:
        has_panel = own_panel(session) is not None

    def print_link(label: str, path: str, names: list[str]) -> None:
        platforms = {settings.recruitment.link(name).platform for name in names}
        if not has_way_out:
            click.echo(f"{label:13}{address}{path}")
        elif "open" not in platforms:
            click.echo(f"{label:13}their platform's or their private links, as the dashboard says")
        elif _goes_to_the_journal():
            click.echo(f"{label:13}a link with a secret, which wordfoil status {folder} prints")
        else:
            link = address + path + links.secret_query(study.secrets(), folder, names[0])
            click.echo(f"{label:13}{link}")
            print_code(link)

    if settings.is_class:
        print_link("Students:", "/edit", [EDIT])
        return
    if settings.has_workers:
        print_link("Workers:", "/edit", [EDIT])
    if has_panel and has_way_out and not _goes_to_the_journal():
        click.echo("Panel:       send each member their own link\n")
        print_members(study, address, with_codes=True)
    elif has_panel:
        click.echo(f"Panel:       their own links, which wordfoil panel {folder} prints again")
    if settings.open_links and (settings.has_workers or not has_panel):
        print_link("Raters:", "/rate", list(settings.rating.criteria))


def print_sign_in(study: Study, address: str) -> None:
    """Print a link that signs in once, which leads a teacher to the Class page."""
    label, landing = (
        ("Teacher:", "&then=lesson") if study.settings.is_class else ("Researcher:", "")
    )
    password = study.folder / SECRETS_FILE
    if _goes_to_the_journal():
        click.echo(f"{label:13}{address}/admin (the password is in {password})")
    else:
        click.echo(f"{label:13}{address}{links.researcher_path(study.secrets())}{landing}")
        click.echo(f"{'':13}It signs in once. The password is in {password}.")


def print_members(study: Study, address: str, with_codes: bool, uids: Sequence[str] = ()) -> None:
    """Print the links of these members of the panel, or of all.

    The QR codes go to standard error, so that a file of the output holds one line for each member.
    """
    with study.session() as session:
        panel = own_panel(session)
        everyone = {one.uid: one for one in members_of(session, panel)} if panel else {}
        width = max((cell_len(one.external_id or "") for one in everyone.values()), default=0)
        for member in (everyone[uid] for uid in uids or everyone):
            link = address + links.resume_path(study.secrets(), member.ticket)
            click.echo(f"{set_cell_size(member.external_id or '', width)}  {link}")
            if with_codes:
                print_code(link, err=True)


def print_code(link: str, err: bool = False) -> None:
    """Print a link's QR code. It needs its colours even in a pipe, which may end on a terminal."""
    encoding = (sys.stderr if err else sys.stdout).encoding
    click.echo(f"\n{qr.for_terminal(link, encoding)}\n", err=err, color=True)


def _goes_to_the_journal() -> bool:
    """Whether systemd keeps what is printed in its log, which is no place for a secret."""
    with suppress(OSError):
        output = os.fstat(sys.stdout.fileno())
        return os.environ.get("JOURNAL_STREAM") == f"{output.st_dev}:{output.st_ino}"
    return False
