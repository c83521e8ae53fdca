"""wordfoil doctor"""

import platform
import shlex
from collections.abc import Iterator
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordfoil.errors import WordfoilError
from wordfoil.version import __version__
from wordfoil.webapp.outside.programs import PROGRAMS, program_for

if TYPE_CHECKING:
    from wordfoil.models.victims.victim import Victim
    from wordfoil.study.design.settings import Settings
    from wordfoil.text import Text

_SECONDS_BETWEEN_CHECKS = 30
_TEXTS_READ = 1000
_LARGEST_CROWD = 1000


@click.command("doctor")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--measure", is_flag=True, help="Without DIR: time the default victim too.")
@click.option("--download", is_flag=True, help="Fetch the missing models and word lists now.")
@click.option("--language", metavar="TAG", help="Without DIR: look for this language's models.")
def command(folder: Path | None, measure: bool, download: bool, language: str | None) -> None:
    """Show what is installed, what is missing and how to get it.

    With a study, also time its victim in each precision, and suggest editor.max_active.
    """
    from wordfoil.study.requirements import Finding, findings

    def programs() -> Iterator[Finding]:
        for option, name in PROGRAMS.items():
            try:
                yield Finding(True, f"{name} (optional)", f"{program_for(option)}, for --{option}")
            except WordfoilError as error:
                yield Finding(False, f"{name} (optional)", str(error))

    if folder and language:
        raise WordfoilError("A study has its own task.language. Leave --language out.")
    settings, texts = _study_material(folder) if folder else _demo_material(language)
    libraries = ", ".join(f"{name} {version(name)}" for name in ("torch", "transformers"))
    click.echo(f"wordfoil {__version__}, Python {platform.python_version()}, {libraries}\n")
    about = [str(folder)] if folder else ["--language", language] if language else []
    again = shlex.join(["wordfoil", "doctor", *about, "--download"])
    has_victim = False
    for present, subject, detail in chain(findings(settings, download, again), programs()):
        mark = click.style("ok     ", fg="green") if present else click.style("missing", "yellow")
        click.echo(f"{mark} {subject:29} {detail}")
        has_victim |= present and subject == "Victim"
    if not (folder or measure):
        click.echo("\nTo time this machine, add a study's folder or --measure.")
    elif not (has_victim and texts):
        click.echo(f"\nSpeed is not measured, for lack of {'texts' if has_victim else 'a victim'}.")
    else:
        from wordfoil.models.victims.loading import victim_of

        victim = victim_of(settings)
        _show_precisions(victim, texts, settings)
        _show_capacity(victim, texts, settings)


def _study_material(folder: Path) -> tuple["Settings", list["Text"]]:
    from sqlalchemy import select

    from wordfoil.study.editing.pool import usable
    from wordfoil.study.folder import open_study
    from wordfoil.study.storage.tables import Original

    with open_study(folder) as study, study.session() as session:
        rows = session.scalars(usable().limit(_TEXTS_READ)).all()
        rows = rows or session.scalars(select(Original).limit(_TEXTS_READ)).all()
        return study.settings, [row.editable_half(study.settings.task) for row in rows]


def _demo_material(language: str | None) -> tuple["Settings", list["Text"]]:
    from wordfoil.settings.overrides import overridden
    from wordfoil.study.demo import sample_reviews
    from wordfoil.study.design.settings import Settings
    from wordfoil.text import Text

    settings = overridden(Settings(), {"task.language": language} if language else {}, "--language")
    return settings, [Text(review.text) for review in sample_reviews()]


def _show_precisions(victim: "Victim", texts: list["Text"], settings: "Settings") -> None:
    from wordfoil.models.runtime.device import gpu
    from wordfoil.models.runtime.precision import fast_precision, measure_precisions
    from wordfoil.models.victims.victim import as_input

    measurements = measure_precisions(victim, [as_input(text) for text in texts])
    if len(measurements) > 1:
        click.echo(f"\nThe victim runs on: {gpu() or 'cpu'}", nl=False)
    click.echo("\nPrecision  ms a short text  Mean error in log P")
    for one in measurements:
        click.echo(f"{one.precision:9}  {1000 * one.seconds:15.1f}  {one.error:19.3f}")
    click.echo(
        f"Attacks search in {settings.victim.precision}. With --fast they search in "
        f"{fast_precision(victim)}."
    )


def _show_capacity(victim: "Victim", texts: list["Text"], settings: "Settings") -> None:
    from wordfoil.models.runtime.precision import saliency_seconds

    median = sorted(texts, key=lambda text: len(text.words))[len(texts) // 2]
    exact = settings.editor.saliency_values == "exact" or victim.shift_estimator() is None
    seconds = saliency_seconds(victim, median, exact)
    workers = int(_SECONDS_BETWEEN_CHECKS / max(seconds, 1e-6))
    click.echo(
        f"\nFresh {'exact' if exact else 'estimated'} saliency for the median text "
        f"({len(median.words):,} words) takes {seconds:.2f} s, "
        f"and a worker asks every {_SECONDS_BETWEEN_CHECKS} s."
    )
    if not workers:
        click.echo('That is too slow for one worker. Suggested: editor.saliency = "original".')
    elif workers >= _LARGEST_CROWD:
        click.echo("That is fast enough for any crowd, so saliency needs no editor.max_active.")
    else:
        now = settings.editor.max_active or "no cap"
        click.echo(
            f"Suggested: editor.max_active = {workers} (now {now}). With more workers at once, "
            "verdicts still come first and the colours lag."
        )
