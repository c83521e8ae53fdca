"""wordfoil service"""

import os
import re
import shlex
import sys
from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._reach import domain_name
from wordfoil.errors import WordfoilError
from wordfoil.webapp.outside.programs import program_for

_UNIT_FILE, _VARIABLES_FILE = "wordfoil.service", "environment"
#: The variables that say where a study finds its data, models, programs and services.
_CARRIED = re.compile(r"(WORDFOIL|HF)_\w+|XDG_(CACHE|DATA)_HOME|(PYTHON)?PATH|NLTK_DATA")
_UNIT = """\
[Unit]
Description=wordfoil study
Wants=network-online.target
After=network-online.target postgresql.service

[Service]
User={user}
WorkingDirectory={here}
EnvironmentFile={variables}
ExecStart={command}
Restart=always
RestartSec=5
# The server ends its helper programs itself.
KillMode=mixed
NoNewPrivileges=yes
{for_caddy}
[Install]
WantedBy=multi-user.target
"""
_FOR_CADDY = "# For Caddy's ports.\nAmbientCapabilities=CAP_NET_BIND_SERVICE\n"


@click.command("service")
@study_argument
@click.option(
    "--domain",
    metavar="NAME",
    callback=domain_name,
    help="Serve at this name of this machine, with HTTPS. Leave it out behind your own proxy.",
)
@click.option(
    "--port",
    metavar="P",
    type=click.IntRange(1, 65535),
    default=8000,
    show_default=True,
    help="The port at which the study answers on this machine alone.",
)
def command(folder: Path, domain: str | None, port: int) -> None:
    """Write DIR/wordfoil.service, a systemd unit that keeps the study served.

    It runs this installation as the study's owner, in the present folder, with the variables in
    DIR/environment. Nothing is installed or started.
    """
    if sys.platform != "linux":
        raise WordfoilError("A systemd unit is for Linux. Here, run wordfoil serve instead.")
    if domain:
        program_for("domain")
    from wordfoil.study.folder import open_study

    folder = folder.resolve()
    with open_study(folder) as study:
        has_address = bool(domain or study.settings.server.public_url)
    unit, variables = folder / _UNIT_FILE, folder / _VARIABLES_FILE
    unit.write_text(_unit(folder, domain, port), encoding="utf-8")
    click.echo(f"Wrote {unit}, which runs as {folder.owner()} in {Path.cwd()}.")
    added, different = _carry_variables(variables)
    if added:
        click.echo(f"Copied {', '.join(added)} from this shell to {variables}.")
    if different:
        click.echo(
            f"This shell has another value for {', '.join(different)} than {variables}, which the "
            "service goes by. To take the shell's, delete that line and run this again."
        )
    if folder.stat().st_uid == 0:
        click.echo("A server should not run as root. Give the study to another user first.")
    if not has_address:
        click.echo("Nobody else can reach it without --domain, or a proxy and server.public_url.")
    click.echo(
        f"\nTo start it now and at every boot, run:\n\n"
        f"  sudo cp {shlex.quote(str(unit))} /etc/systemd/system/\n"
        "  sudo systemctl enable --now wordfoil\n\n"
        "If it runs already, then also run: sudo systemctl restart wordfoil\n"
        f"To see its links, run: wordfoil status {shlex.quote(str(folder))}\n"
        "To see its messages, run: sudo journalctl -u wordfoil"
    )


def _unit(folder: Path, domain: str | None, port: int) -> str:
    # -P keeps a clone in the present folder from taking the place of the installed package.
    python = [sys.executable, *([] if Path(__file__).parents[2] == Path.cwd() else ["-P"])]
    serve = ["-m", "wordfoil", "serve", str(folder), "--port", str(port)]
    program, *arguments = map(_word, [*python, *serve, *(["--domain", domain] if domain else [])])
    return _UNIT.format(
        user=folder.owner(),
        here=_literal(str(Path.cwd())),
        variables=re.sub(r"[][*?\\]", r"\\\g<0>", _literal(str(folder / _VARIABLES_FILE))),
        command=" ".join([program, *(word.replace("$", "$$") for word in arguments)]),
        for_caddy=_FOR_CADDY if domain else "",
    )


def _literal(text: str) -> str:
    """The text as a value in a unit, where a per cent sign would start a placeholder."""
    if re.search(r"[\x00-\x1f\ud800-\udfff]|[ \\]\Z", text):
        raise WordfoilError(f"A systemd unit cannot name {text!r}. Give that folder a plain name.")
    return text.replace("%", "%%")


def _word(text: str) -> str:
    """The text as one word of a unit's command."""
    if re.fullmatch(r"[\w/.-]+", text):
        return text
    return '"' + re.sub(r'["\\]', r"\\\g<0>", _literal(text)) + '"'


def _carry_variables(path: Path) -> tuple[list[str], list[str]]:
    """Add this shell's variables to the private file, but for those it has.

    Returns the names that were added, and those that keep another value than the shell's.
    """
    path.touch(mode=0o600)
    path.chmod(0o600)
    before = path.read_text(encoding="utf-8")
    known = dict(re.findall(r"^\s*(\w+)[ \t]*=(.*)", before, re.MULTILINE))
    quoted = {
        name: '"' + re.sub(r'["\\$`]', r"\\\g<0>", value) + '"'
        for name, value in sorted(os.environ.items())
        if _CARRIED.fullmatch(name)
    }
    added = [name for name in quoted if name not in known]
    lines = [f"{name}={quoted[name]}" for name in added]
    path.write_text("\n".join([*before.splitlines(), *lines, ""]), encoding="utf-8")
    return added, [
        name
        for name in quoted
        if name in known and known[name].strip() not in (quoted[name], os.environ[name])
    ]
