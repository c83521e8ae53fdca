"""From a user's texts and victim to a study's contents, for ``init`` and for the guided set-up."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from wordfoil.datasets.classes import classes_of, relabelled
from wordfoil.datasets.labels import (
    UnknownLabel,
    are_unnamed,
    class_names,
    is_far_below_chance,
    map_labels,
)
from wordfoil.datasets.stray_labels import without_odd_labels, without_strays
from wordfoil.datasets.texts import LabelledText, Texts
from wordfoil.errors import WordfoilError
from wordfoil.languages.detection import language_warning
from wordfoil.models.victims.label_fit import LabelFit
from wordfoil.models.victims.loading import CHAT, victim_of
from wordfoil.models.victims.victim import Victim, input_of
from wordfoil.progress import Progress, silent
from wordfoil.settings.overrides import Overrides
from wordfoil.study.creation import new_settings
from wordfoil.study.design.settings import Settings
from wordfoil.wording import counted


@dataclass(frozen=True)
class Contents:
    settings: Settings
    texts: list[LabelledText]
    notes: list[str]
    #: The notes on rows that are not among the texts.
    left_out: list[str]
    warnings: list[str]
    #: The victim's, on the sample.
    accuracy: float


@dataclass(frozen=True)
class Trial:
    """A victim that has been tried on the texts."""

    source: str
    found: Texts
    victim: Victim
    fit: LabelFit
    #: What the classes are called, unless the user names them.
    names: list[str]

    def classes(self, names: Sequence[str], label_map: Mapping[str, str]) -> dict[str, int]:
        """Each label's class. A label that is to be left out has none."""
        try:
            return map_labels(
                self.source, self.found.labels(), names, self.victim.labels, label_map
            )
        except UnknownLabel as error:
            if best := self.fit.best():
                raise UnknownLabel(
                    f"{error}\nIf it helps, {self.fit.as_flag(best, names)}"
                ) from None
            raise


def tried(
    source: str,
    found: Texts,
    labels: Sequence[str],
    overrides: Overrides,
    progress: Progress = silent,
    label_map: Mapping[str, str] | None = None,
    load: Callable[[Settings], Victim] = victim_of,
) -> Trial:
    """Load the victim that ``overrides`` name, and try it on a sample of the texts."""
    label_map = label_map or {}
    settings = new_settings(list(labels) or ["negative", "positive"], overrides)
    if settings.victim.name == CHAT and not labels:  # it has no classes of its own
        own = relabelled(source, found.labelled(mapped=label_map), label_map)
        own = without_odd_labels(own, own.class_names)
        settings = new_settings(classes_of(source, own, own.class_names)[0], overrides)
    progress("Loading the victim", 0, None)
    victim = load(settings)
    victim.probabilities([input_of(found.rows[0].text, found.rows[0].context)])
    found = found.labelled(len(victim.labels), label_map)
    names = class_names(victim.labels, labels, of_data=found.class_names)
    return Trial(source, found, victim, LabelFit.of(found, victim, progress), names)


def contents_of(
    trial: Trial, label_map: Mapping[str, str], overrides: Overrides, drop_unusable: bool
) -> Contents:
    """The new study's settings and texts, with each label matched to a class of the victim."""
    settings = new_settings(trial.names, overrides)
    found, classes = matched(trial, label_map)
    found = found.usable(drop_unusable)
    texts, repeats = found.distinct(classes)
    language = language_warning([row.text for row in found.rows], settings.task.language)
    return Contents(
        settings,
        texts,
        classes_in_words(found, classes, trial.names),
        [*found.left_out, *repeats],
        [*filter(None, [language]), *label_warnings(trial, classes, "init")],
        trial.fit.accuracy(classes),
    )


def matched(trial: Trial, label_map: Mapping[str, str]) -> tuple[Texts, dict[str, int]]:
    """The texts that are not to be skipped, and each label's class. Odd rows are set aside."""
    accepted = [*trial.victim.labels, *label_map]
    trial = replace(trial, found=without_strays(trial.found, trial.names, accepted))
    classes = trial.classes(trial.names, label_map)
    if not label_map and (other := trial.fit.in_other_order(classes)):
        raise WordfoilError(
            f"{trial.source} seems to number its classes in another order than the victim, which "
            f"has {', '.join(trial.names)} and gets only {trial.fit.accuracy(classes):.0%} right "
            "in that order. Say which class each label stands for with --label-map, even if that "
            f"order is right.\nIf it helps, {trial.fit.as_flag(other, trial.names)}"
        )
    found = trial.found.without(trial.found.labels().keys() - classes.keys(), "were to be skipped")
    return found.agreeing(classes), classes


def label_warnings(trial: Trial, classes: Mapping[str, int], command: str) -> list[str]:
    """Warnings that labels seem swapped or classes have no names, for the user of ``command``."""
    warnings = []
    if better := trial.fit.far_better(classes):
        warnings.append(
            f"the labels may be swapped or shifted: the victim gets only "
            f"{trial.fit.accuracy(classes):.0%} right as they stand. If so, delete the study and "
            "make it again, since "
            + trial.fit.as_flag(better, trial.names, given=are_unnamed(trial.victim.labels))
        )
    elif is_far_below_chance(trial.fit.accuracy(classes), len(trial.names)):
        warnings.append(
            "the victim is far below chance, so the labels may be swapped. If they are, delete the "
            f"study and run {command} again with --label-map."
        )
    if are_unnamed(trial.names):
        warnings.append(
            f"participants would see the classes as {', '.join(trial.names)}. To name them, delete "
            f"the study and run {command} again with --labels."
        )
    return warnings


def classes_in_words(found: Texts, classes: Mapping[str, int], names: Sequence[str]) -> list[str]:
    rows = Counter(row.label for row in found.rows)
    return [
        f"  Label {label!r} is class {index}, {names[index]}: {counted(rows[label], 'row')}."
        for label, index in sorted(classes.items(), key=lambda pair: pair[::-1])
    ]
