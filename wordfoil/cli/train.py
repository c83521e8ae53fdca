"""wordfoil train"""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from wordfoil.cli._options import count_option, finite, labels_option, set_option
from wordfoil.cli._output import progress_bar
from wordfoil.cli._texts import TextsSource, label_map_option, texts_options
from wordfoil.errors import WordfoilError
from wordfoil.languages.detection import OtherLanguage, check_language
from wordfoil.languages.language import Language, load_language
from wordfoil.models.training.options import ARCHITECTURES, default_options
from wordfoil.settings.overrides import Overrides
from wordfoil.wording import counted

_BILSTM, _TRANSFORMER = (default_options(arch, load_language()) for arch in ARCHITECTURES)
_LANGUAGE = "task.language"


@click.command("train")
@click.argument("out", type=click.Path(path_type=Path))
@texts_options
@click.option(
    "--arch",
    required=True,
    type=click.Choice(ARCHITECTURES),
    help="BODEGA's BiLSTM from scratch, or a transformer fine-tuned.",
)
@click.option(
    "--base",
    metavar="NAME",
    help=f"The transformer, by name or folder ({_TRANSFORMER.base}), or the model whose word "
    f"pieces the BiLSTM reads ({_BILSTM.base}). Other languages get multilingual ones.",
)
@count_option(
    "--epochs",
    f"Passes over the texts (BiLSTM {_BILSTM.epochs}, transformer {_TRANSFORMER.epochs}).",
)
@click.option(
    "--learning-rate",
    metavar="R",
    type=click.FloatRange(0, 1, min_open=True),
    callback=finite,
    help=f"BiLSTM {_BILSTM.learning_rate:g}, transformer {_TRANSFORMER.learning_rate:g}.",
)
@count_option("--batch-size", f"Texts in a step ({_BILSTM.batch_size}).")
@click.option(
    "--held-out",
    metavar="SHARE",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    callback=finite,
    help=f"The share of texts that is kept for measuring ({_BILSTM.held_out}).",
)
@click.option(
    "--seed",
    metavar="S",
    type=click.IntRange(0, 2**31 - 1),
    help=f"Seeds the split, the first weights and the order of the texts ({_BILSTM.seed}).",
)
@labels_option("The classes in order: the file's labels, or names for its numbers.")
@label_map_option
@click.option(
    "--adversarial",
    "studies",
    metavar="DIR",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Also learn from this study's successful attacks. Repeat it for several studies.",
)
@click.option(
    "--attacker",
    "attackers",
    metavar="NAME",
    multiple=True,
    help="Only this attacker's, such as human, beam or beam#2. Repeat it for several.",
)
@click.option("--valid-only", is_flag=True, help="Only those that raters found valid.")
@set_option(
    "Name the texts' language, as in task.language=de, or raise a limit on the file, such as "
    "limits.text_characters=200000."
)
def command(
    out: Path,
    arch: str,
    labels: list[str],
    label_map: dict[str, str],
    studies: tuple[Path, ...],
    attackers: tuple[str, ...],
    valid_only: bool,
    overrides: Overrides,
    **flags: Any,
) -> None:
    """Train a victim that --victim OUT loads."""
    from wordfoil.analysis.data.training_samples import examples_of, repeats, samples_of
    from wordfoil.datasets.classes import classes_of, relabelled
    from wordfoil.datasets.stray_labels import without_odd_labels
    from wordfoil.models.training.data import split
    from wordfoil.settings.overrides import overridden
    from wordfoil.study.design.settings import Settings
    from wordfoil.study.folder import open_study
    from wordfoil.study.setting_up import classes_in_words

    if (attackers or valid_only) and not studies:
        raise WordfoilError("--attacker and --valid-only need a study. Add --adversarial DIR.")
    if other := [key for key in overrides if not key.startswith(("limits.", _LANGUAGE))]:
        raise WordfoilError(
            f"--set {other[0]}: train reads only the limits.* keys and {_LANGUAGE}. Leave it out."
        )
    source = TextsSource.taken_from(flags)
    given = {key: value for key, value in flags.items() if value is not None}
    settings = overridden(Settings(), overrides)
    with progress_bar() as progress:
        found = source.read(settings, progress)
    found = relabelled(source, found.labelled(len(labels) or 3, label_map), label_map)
    click.echo("\n".join(found.notes))

    language = _language_of([row.text for row in found.rows], settings.task.language, overrides)
    options = replace(default_options(arch, language), **given)

    examples = []
    for folder in studies:
        with open_study(folder) as study:
            labels = labels or study.settings.task.labels
            paired = found.rows[0].context is not None
            examples += examples_of(study, labels, paired, attackers, valid_only)
    labels = labels or found.class_names
    found = without_odd_labels(found, labels).usable(source.drop_unusable)
    labels, classes = classes_of(source, found, labels)
    click.echo("\n".join([*found.left_out, *classes_in_words(found, classes, labels)]))
    samples = samples_of(found, classes)
    if warning := repeats(found, samples):
        click.echo(f"Warning: {warning}")
    # Two attackers often find the same example.
    data = split(labels, samples, list(dict.fromkeys(examples)), options.held_out, options.seed)
    learned = counted(len(data.texts), "text")
    if data.adversarial:
        learned += f" and {counted(len(data.adversarial), 'adversarial example')}"
    click.echo(f"Training on {learned}; {len(data.held_out):,} held out.")
    if data.withheld:
        left_out = counted(data.withheld, "adversarial example")
        click.echo(f"Left out {left_out} made from held-out texts.")

    from wordfoil.models.training.trainer import train

    sources = {
        "file": str(source),
        "studies": list(map(str, studies)),
        "attackers": attackers,
        "valid_only": valid_only,
    }
    with progress_bar() as progress:
        record = train(out, data, options, sources, progress)
    _print_scores(record["held_out"])
    click.echo(f"Wrote {out}. To attack it, on texts that it was not trained on:")
    setting = "" if language.is_default else f" --set {_LANGUAGE}={language}"
    click.echo(f"  wordfoil init DIR --texts FILE --victim {shlex.quote(str(out))}{setting}")


def _language_of(texts: list[str], named: Language, overrides: Overrides) -> Language:
    """The named language. If none was named, the one that the texts are clearly in."""
    try:
        check_language(texts, named)
    except OtherLanguage as other:
        if _LANGUAGE in overrides:
            raise
        click.echo(f"{other.finding} Going on with {_LANGUAGE}={other.tag}.")
        return load_language(other.tag)
    return named


def _print_scores(scores: dict[str, Any]) -> None:
    each = ", ".join(f"{label} {f1:.3f}" for label, f1 in scores["f1"].items())
    click.echo(
        f"Held out: accuracy {scores['accuracy']:.1%}, macro F1 {scores['macro_f1']:.3f} ({each})."
    )
    if scores["accuracy"] <= scores["majority_accuracy"]:
        click.echo(
            f"Warning: always answering the commonest class gets {scores['majority_accuracy']:.1%}"
            ", so this victim is no more accurate than that. Try more texts, other --epochs or "
            "another model."
        )
