"""The options that say where a server can be reached."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

import click
import idna
from click.core import ParameterSource

from wordfoil.cli._options import together
from wordfoil.webapp.launch import LOOPBACK, Reach
from wordfoil.webapp.outside.programs import PROGRAMS, program_for

#: The last part of a name starts with a letter, and that of an IP address does not.
_DOMAIN = re.compile(r"([a-z0-9-]+\.)*[a-z][a-z0-9-]*")


def domain_name(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    """The click callback that gives a domain as DNS spells it, and refuses anything else."""
    if value is None:
        return None
    with suppress(UnicodeError):
        name = idna.encode(value.removesuffix("."), uts46=True).decode()
        if _DOMAIN.fullmatch(name):
            return name
    raise click.BadParameter("give only a name, such as study.example.org.")


def reach_options(host_alone: bool = False) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The options for the port and the ways out, which reach the command as ``reach``.

    Unless ``host_alone`` is set, ``--host`` is taken only with a way out.
    """
    where = "With --lan or --domain, the one address of this machine at which participants come."
    options = together(
        click.option(
            "--host",
            metavar="H",
            default=LOOPBACK if host_alone else None,
            show_default=True,
            help=f"Listen here. {where}" if host_alone else where,
        ),
        click.option(
            "--port",
            metavar="P",
            type=click.IntRange(0, 65535),
            default=8000,
            show_default=True,
            help="0 takes any free port.",
        ),
        click.option("--lan", is_flag=True, help="Let in participants on the local network."),
        click.option(
            "--share",
            is_flag=True,
            help="Let in participants anywhere, through a temporary tunnel. Needs cloudflared.",
        ),
        click.option(
            "--domain",
            metavar="NAME",
            callback=domain_name,
            help="Serve at this name of this machine, with HTTPS. Needs caddy.",
        ),
    )

    def add(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def with_reach(
            host: str | None, port: int, lan: bool, share: bool, domain: str | None, **others: Any
        ) -> None:
            if click.get_current_context().get_parameter_source("host") is ParameterSource.DEFAULT:
                host = None
            if lan + share + bool(domain) > 1:
                raise click.UsageError("Choose only one of --lan, --share and --domain.")
            if host and share:
                raise click.UsageError("A tunnel has an address of its own, so it takes no --host.")
            if host and not (lan or domain or host_alone):
                raise click.UsageError("Here --host needs --lan or --domain.")
            reach = Reach(
                "lan" if lan else "share" if share else "domain" if domain else None,
                port,
                host,
                domain or "",
            )
            if reach.option in PROGRAMS:
                program_for(reach.option)  # a missing one is told before anything slow is loaded
            command(reach=reach, **others)

        return options(with_reach)

    return add
