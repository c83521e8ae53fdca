"""Matching labels with a victim's classes, for the commands and the Python functions alike."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from wordfoil.datasets.row import quoted, some
from wordfoil.errors import WordfoilError

_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d*)?(e[+-]?\d{1,2})?")
#: As a class in a map of labels: leave those rows out.
SKIP = "skip"
#: How data sets mark a row that has no label. -1 is such a mark only sometimes.
_MARKS = ("-", "", "unsup")
_SHORT = {"pos": "positive", "neg": "negative", "neu": "neutral"}
#: As a share of the accuracy of guessing.
_FAR_BELOW_CHANCE = 0.7


class UnknownLabel(WordfoilError):
    """A label is none of the victim's classes."""


def label_key(label: object) -> str:
    """A label in the form in which labels are compared.

    ``1``, ``1.0`` and ``LABEL_1`` have one key, and so have ``pos`` and ``Positive``.
    """
    key = unicodedata.normalize("NFKC", str(label)).strip().casefold()
    digits = key.removeprefix("label_")
    if _NUMBER.fullmatch(digits) and (number := float(digits.replace(",", "."))).is_integer():
        return str(int(number))
    return _SHORT.get(key, key)


def is_number(label: object) -> bool:
    """Whether the label is a whole number, however that is written."""
    return label_key(label).removeprefix("-").isdecimal()


def are_unnamed(names: Sequence[str]) -> bool:
    """Whether classes have only numbers, as ``0`` or ``LABEL_0``."""
    return all(re.fullmatch(r"(label|class)?[ _]?\d+", name, re.IGNORECASE) for name in names)


def in_natural_order(names: Collection[str]) -> list[str]:
    """The names sorted by their numbers if they are numbered, and else by the alphabet."""
    if all(map(is_number, names)):
        return sorted(names, key=lambda name: int(label_key(name)))
    if are_unnamed(list(names)):
        return sorted(names, key=lambda name: int(re.sub(r"\D", "", name)))
    return sorted(names)


def can_name(own: Sequence[str], given: Sequence[str]) -> bool:
    """Whether ``given`` can rename the classes ``own``: as many names, and none in a new place."""
    keys, own_keys = list(map(label_key, given)), list(map(label_key, own))
    moved = any(key in own_keys and own_keys[i : i + 1] != [key] for i, key in enumerate(keys))
    return len(given) == len(own) and (not moved or are_unnamed(own))


def class_names(
    own: Sequence[str],
    given: Sequence[str],
    whose: str = "the victim's classes",
    of_data: Sequence[str] = (),
) -> list[str]:
    """What the victim's classes are to be called: the names ``given``, or else its ``own``.

    If it only numbers its classes, the names that the data set has for those numbers are taken.
    """
    if not given:
        names = of_data if are_unnamed(own) and len(of_data) == len(own) else own
        return [label_key(name) if label_key(name) in _SHORT.values() else name for name in names]
    if not can_name(own, given):
        raise WordfoilError(
            f"--labels names {', '.join(given)}, but {whose} are {', '.join(own)}. "
            "Give one name for each, in that order."
        )
    return list(given)


def map_labels(
    source: str,
    found: Mapping[str, str],
    names: Sequence[str],
    own: Sequence[str],
    chosen: Mapping[str, str],
) -> dict[str, int]:
    """The class of each label. A label that the user has chosen to skip has none.

    ``found`` gives each label's first place in ``source``. A label is looked up in the user's
    ``chosen`` pairs, then among the study's ``names`` and the victim's ``own``, then as an index.
    """
    picked = checked_map(source, found, chosen)
    keys = {label: label_key(picked.get(label_key(label), label)) for label in found}
    if SKIP not in map(label_key, names):
        skipped = {label for label, name in picked.items() if label_key(name) == SKIP}
        keys = {label: key for label, key in keys.items() if label_key(label) not in skipped}
    classes = _classes_by_key(names, own, keys.values())
    # TREC writes a finer class after the class, as in LOC:city.
    coarse = {key: key.partition(":")[0] for key in keys.values() if key not in classes}
    classes |= {key: classes[c] for key, c in coarse.items() if c in classes and not c.isdecimal()}
    listed = ", ".join(f"{i} = {name}" for i, name in enumerate(names))
    # Beside a negative label, numbers are a scale. 0 is then no index of that label's class.
    below_zero = {classes.get(key) for label, key in keys.items() if _is_negative(label)}
    for label, key in keys.items():
        is_picked = label_key(label) in picked
        if key not in classes and is_picked:
            raise WordfoilError(
                f"--label-map names the class {quoted(picked[label_key(label)])}, but the victim "
                f"has {listed}. Write one of those, or {SKIP}."
            )
        if key not in classes:
            problem = "is none of the victim's classes"
        elif key.isdecimal() and not is_picked and classes[key] in below_zero:
            problem = "would share a class with a negative label"
        else:
            continue
        raise UnknownLabel(
            f"{found[label]}: the label {quoted(label)} {problem}. "
            f"The file has {some(sorted(keys))}; the victim has {listed}. {_cure(keys, names)}"
        )
    return {label: classes[key] for label, key in keys.items()}


def _classes_by_key(
    names: Sequence[str], own: Sequence[str], keys: Collection[str]
) -> dict[str, int]:
    """Each class under its names, and under its index if the labels' ``keys`` are indices."""
    classes = {label_key(name): i for both in (own, names) for i, name in enumerate(both)}
    # Classes named 1 to 5 take numbers as names, unless the file counts from 0.
    if any(key.isdecimal() and key not in classes for key in keys):
        numbered = any(key.isdecimal() and int(key) != i for key, i in classes.items())
        if not numbered or "0" in keys:
            classes = {key: i for key, i in classes.items() if not key.isdecimal()}
            classes |= {str(i): i for i in range(len(names))}
    return classes


def _is_negative(label: str) -> bool:
    return is_number(label) and label_key(label).startswith("-")


def checked_map(
    source: object, found: Collection[str], chosen: Mapping[str, str]
) -> dict[str, str]:
    """The user's ``--label-map`` by label key. A label that the file lacks is an error."""
    picked = {label_key(label): name for label, name in chosen.items()}
    if unused := [label for label in picked if label not in map(label_key, found)]:
        raise WordfoilError(
            f"--label-map names {quoted(unused[0])}, but {source} has the labels "
            f"{some(sorted(found))}. Write the file's label first: --label-map LABEL=CLASS."
        )
    return picked


def _cure(found: Collection[str], names: Sequence[str]) -> str:
    """The sentences that tell a user how to match these labels with the classes."""
    keys = set(map(label_key, found))
    cure = (
        "Say which class each label stands for with --label-map, as pairs of LABEL=CLASS between "
        f"commas. Several labels may share a class, and the class {SKIP} leaves a label's rows out."
    )
    if "-1" in keys:
        cure += f" If -1 only marks the rows that have no label, add --label-map=-1={SKIP}."
    if are_unnamed(names) and len(keys) == len(names) and not any(map(is_number, keys)):
        cure += " Or name the victim's classes, in its order, with --labels."
    if not 1 < len(keys) <= max(10, len(names)):
        cure += " If these are not the labels, name their column with --label-column."
    return cure


def is_unlabelled(label: str, labels: Collection[str], classes: int = 3) -> bool:
    """Whether the label marks a row that has no label. ``labels`` are all that occur.

    -1 is a class on many scales. It is a mark only beside labels that are names, or beside numbers
    that cover all of three or more ``classes``, as in SNLI.
    """
    if label_key(label) != "-1":
        return label.strip() in _MARKS
    others = set(map(label_key, labels)) - {"-1", *_MARKS}
    if not any(map(is_number, others)):
        return True
    return len(others) >= classes >= 3 and not any(map(_is_negative, others))


def is_far_below_chance(accuracy: float, classes: int) -> bool:
    """Whether a victim is so often wrong that labels and classes are probably swapped."""
    return accuracy < _FAR_BELOW_CHANCE / classes
