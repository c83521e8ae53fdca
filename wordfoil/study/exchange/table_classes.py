"""The classes of a table of results, and the settings of a study that is made for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from wordfoil.datasets.classes import relabelled
from wordfoil.datasets.columns import PAIRS
from wordfoil.datasets.labels import (
    UnknownLabel,
    are_unnamed,
    is_number,
    label_key,
    map_labels,
)
from wordfoil.datasets.stray_labels import without_strays
from wordfoil.datasets.table import column_key
from wordfoil.datasets.texts import Texts
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.label_fit import LabelFit
from wordfoil.models.victims.victim import Victim
from wordfoil.progress import Progress
from wordfoil.settings.overrides import Overrides
from wordfoil.study.creation import new_settings
from wordfoil.study.design.presets import DESIGNS, EVALUATION
from wordfoil.study.design.settings import Settings
from wordfoil.study.exchange.formats.table import ResultTable, refuse_without_outcomes
from wordfoil.study.exchange.outcomes import load_checking_victim
from wordfoil.study.questions.meaning import Meaning
from wordfoil.study.setting_up import Trial, label_warnings, matched, tried

#: A table with more is taken to have something else than labels in their column.
_MOST_CLASSES = 10_000


@dataclass(frozen=True)
class Classes:
    """A table's labels, matched with the classes of a study."""

    names: list[str]
    #: The rows that have a class, and those that cannot be used.
    found: Texts
    of_label: dict[str, int]
    #: Whether it is known which number each class has. The order of the alphabet says nothing.
    are_numbered: bool = True
    victim: Victim | None = None
    warnings: Sequence[str] = ()

    def of_prediction(self, written: str | None) -> int | None:
        """The class that a prediction names, or None if it names none."""
        if written is None:
            return None
        by_key = {label_key(name): index for index, name in enumerate(self.names)}
        own = {label_key(label): index for label, index in self.of_label.items()}
        are_indices = all(not is_number(key) or int(key) == index for key, index in own.items())
        if self.are_numbered and are_indices:
            by_key = {str(index): index for index in range(len(self.names))} | by_key
        return (by_key | own).get(label_key(written))


def classes_in_study(
    table: ResultTable, settings: Settings, label_map: Mapping[str, str], progress: Progress
) -> Classes:
    """Match a table's labels with the classes of a study that exists."""
    names = settings.task.labels
    found = table.found.labelled(len(names), label_map)
    if not settings.victim.name:
        refuse_without_outcomes(table)
        return _matched_by_name(table, found, names, label_map)
    progress("Loading the victim", 0, None)
    victim = load_checking_victim(settings)
    trial = Trial(str(table.path), found, victim, LabelFit.of(found, victim, progress), names)
    return matched_by_victim(trial, label_map)


def new_classes(
    table: ResultTable,
    labels: Sequence[str],
    label_map: Mapping[str, str],
    overrides: Overrides,
    progress: Progress,
) -> Classes:
    """The classes of a new study: its victim's, or those given, or else the table's own."""
    if new_settings(["negative", "positive"], {"victim.name": "", **overrides}).victim.name:
        trial = tried(str(table.path), table.found, labels, overrides, progress, label_map)
        return matched_by_victim(trial, label_map)
    refuse_without_outcomes(table)
    found = table.found.labelled(len(labels) or 3, label_map)
    if given := list(labels) or ([] if label_map else found.class_names):
        return _matched_by_name(table, found, given, label_map)
    names = _own_names(table, relabelled(table.path, found, label_map), label_map)
    classes = _matched_by_name(table, found, names, label_map)
    if are_unnamed(names) or all(map(is_number, names)):
        said = "the table does not name its classes. To name them, import anew with --labels."
        return replace(classes, warnings=[said])
    return replace(classes, are_numbered=False)


def matched_by_victim(trial: Trial, label_map: Mapping[str, str]) -> Classes:
    """The classes of a victim that has been tried on a table's originals."""
    found, classes = matched(trial, label_map)
    warnings = label_warnings(trial, classes, "import")
    return Classes(trial.names, found, classes, victim=trial.victim, warnings=warnings)


def _matched_by_name(
    table: ResultTable, found: Texts, names: list[str], label_map: Mapping[str, str]
) -> Classes:
    found = without_strays(found, names, label_map)
    try:
        classes = map_labels(str(table.path), found.labels(), names, names, label_map)
    except UnknownLabel as error:
        message = str(error).replace("the victim's classes", "the study's classes")
        raise UnknownLabel(message.replace("the victim has", "the study has")) from None
    found = found.without(found.labels().keys() - classes.keys(), "were to be skipped")
    return Classes(names, found.agreeing(classes), classes)


def _own_names(table: ResultTable, found: Texts, label_map: Mapping[str, str]) -> list[str]:
    """The classes that a table's labels and predictions name."""
    keys = [label_key(row.label) for row in found.rows]
    numbered = sum(map(is_number, keys)) > len(keys) / 2
    if not label_map:
        results = (result for own in table.results.values() for result in own)
        keys += [label_key(result.prediction) for result in results if result.prediction]
    # A label of the other kind, or one that stands for a gap, is listed with its row later.
    names = {key for key in keys if is_number(key) == numbered and key not in ("na", "nan", "n/a")}
    if numbered and min(numbers := sorted(map(int, names))) >= 0 and numbers[-1] < _MOST_CLASSES:
        return [f"class {number}" for number in range(max(numbers[-1] + 1, 2))]
    if not 2 <= len(names) <= _MOST_CLASSES:
        raise WordfoilError(
            f"{table.path} has {len(names):,} different labels, which does not show what the "
            "classes are. Name them all with --labels, or choose with --label-column."
        )
    written = {label_key(row.label): row.label for row in reversed(found.rows)}
    if numbered or names == {"negative", "positive"}:
        return sorted(names, key=int) if numbered else sorted(names)
    return [written.get(key, key) for key in sorted(names)]


def settings_for_table(table: ResultTable, classes: Classes, overrides: Overrides) -> Settings:
    """The settings of a study without workers, whose questions and words suit the table."""
    usual = new_settings(classes.names, {}).rating.criteria
    chosen: dict[str, object] = {
        **DESIGNS[EVALUATION].settings,
        "victim.name": "",
        # Papers on attacks also report how often the meaning is kept.
        "rating.criteria": list(dict.fromkeys([*usual, Meaning.name])),
    }
    if _changes_only_context(table):
        chosen["task.editable"] = "context"
    layout = table.layout.originals
    if "context" in layout.columns:
        text, context = (column_key(layout.name(layout.columns[h])) for h in ("text", "context"))
        for first, second in PAIRS[1:3]:  # the others are no words for participants
            if first in context and second in text:
                chosen |= {"task.noun": second, "task.context_noun": first}
    return new_settings(classes.names, {**chosen, **overrides})


def _changes_only_context(table: ResultTable) -> bool:
    """Whether the table's attacks changed the first halves of pairs, and no second half."""
    pairs = [(row, one) for row in table.found.rows for one in table.results[row.place]]
    return all(one.text == row.text for row, one in pairs) and any(
        one.context != row.context for row, one in pairs
    )
