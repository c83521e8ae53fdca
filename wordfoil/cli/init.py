"""wordfoil init"""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wordfoil.cli import study_argument
from wordfoil.cli._options import absolute_if_folder, labels_option, new_settings_option
from wordfoil.cli._output import progress_bar, show_tokens
from wordfoil.cli._texts import TextsSource, label_map_option, texts_options
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides
from wordfoil.wording import counted

if TYPE_CHECKING:
    from wordfoil.study.design.settings import Settings
    from wordfoil.study.editing.pool import Pool


@click.command("init")
@study_argument
@texts_options
@click.option(
    "--victim",
    "victim_name",
    metavar="NAME",
    help="A Hugging Face classifier by name or folder, a folder from train, module:function, "
    "an endpoint's URL, or llm. The default is DistilBERT, trained on SST-2.",
)
@labels_option("Names for the victim's classes, in its order, such as negative,positive.")
@label_map_option
@new_settings_option
def command(
    folder: Path,
    victim_name: str | None,
    labels: list[str],
    label_map: dict[str, str],
    overrides: Overrides,
    **flags: Any,
) -> None:
    """Create a study from labelled texts and a victim."""
    from wordfoil.languages.detection import check_language
    from wordfoil.models.victims.loading import check_named
    from wordfoil.study.creation import create_study, new_settings
    from wordfoil.study.new_folder import check_free

    check_free(folder)
    if victim_name is not None:
        overrides = {"victim.name": absolute_if_folder(victim_name), **overrides}
    early = new_settings(labels or ["negative", "positive"], overrides)
    check_named(early)
    if not early.victim.name:
        raise WordfoilError("init needs a victim. Name one with --victim, or leave that out.")
    source = TextsSource.taken_from(flags)
    with progress_bar() as progress:
        found = source.read(early, progress)
    click.echo("\n".join(found.notes))
    check_language([row.text for row in found.rows], early.task.language)
    # Among two labels the victim can find no stray one, so the list need not wait for it to load.
    if len(found.labels()) <= 2 and not (label_map or source.drop_unusable):
        found.refuse_early()

    from wordfoil.study.setting_up import contents_of, tried

    with progress_bar() as progress:
        trial = tried(str(source), found, labels, overrides, progress, label_map)
    contents = contents_of(trial, label_map, overrides, source.drop_unusable)
    click.echo("\n".join([*contents.left_out, *contents.notes]))
    with progress_bar() as progress:
        pool = create_study(folder, contents.texts, contents.settings, trial.victim, progress)
    click.echo(f"Created {folder} with {counted(len(contents.texts), 'text')}.")
    _print_pool(pool, contents.settings)
    show_tokens(contents.settings.llm)
    for warning in contents.warnings:
        click.echo(f"Warning: {warning}")
    _print_language_cautions(folder, contents.settings)
    _print_next_steps(folder, contents.settings)


def _print_language_cautions(folder: Path, settings: "Settings") -> None:
    from wordfoil.study.design.documents import read_documents
    from wordfoil.study.design.language_cautions import language_cautions

    for caution in language_cautions(folder, settings, read_documents(folder, settings)):
        click.echo(f"Note: {caution.text}")


def _print_next_steps(folder: Path, settings: "Settings") -> None:
    click.echo(f"\nNext, look through {folder / 'study.toml'}.")
    task, place = settings.task, shlex.quote(str(folder))
    if task.positive is None and settings.open_links:
        click.echo(
            f"Participants now read {task.noun!r} and {task.subject!r}: put your own words in "
            "task.noun and task.subject."
        )
    steps = {f"attack {place} --sample 200": "attack 200 texts, drawn evenly from the classes"}
    if settings.participants == "all":
        steps = {
            f"serve {place}": "open the study to workers and raters",
            f"attack {place} --worked-on": "attack the workers' texts; --sample 10 takes any ten",
        }
    elif settings.is_class:
        steps = {f"serve {place} --lan": "run the lesson, with the students' phones"}
    elif settings.participants == "raters":
        steps[f"serve {place}"] = "open the study to raters"
    steps[f"report {place}"] = "see where the victim breaks, and compare attackers"
    for step, purpose in steps.items():
        click.echo(f"  wordfoil {step:{len(place) + 20}} # {purpose}")


def _print_pool(pool: "Pool", settings: "Settings") -> None:
    accuracy, has_workers = pool.correct / pool.read, settings.participants == "all"
    click.echo(
        f"{settings.victim.name} gets {pool.correct:,} of the {pool.read:,} drawn "
        f"{'for the editor' if has_workers else 'at random'} right (accuracy {accuracy:.1%})."
    )
    if has_workers:
        workers = counted(pool.workers, "worker") if pool.workers else "no worker"
        click.echo(
            f"Task 3 gets {pool.practice:,} of those and task 4 gets {pool.main:,}, which serves "
            f"{workers} in full before any is used again."
        )
