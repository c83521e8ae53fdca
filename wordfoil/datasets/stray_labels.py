"""Labels that spoil only their own rows, such as ``NA``, a typo or a row of totals."""

from collections import Counter
from collections.abc import Collection, Sequence

from wordfoil.datasets.labels import is_number, label_key
from wordfoil.datasets.row import is_missing
from wordfoil.datasets.texts import Texts


def without_strays(found: Texts, names: Sequence[str], accepted: Collection[str]) -> Texts:
    """The texts, with the rows set aside whose labels are neither classes nor ``accepted``.

    If the file seems to name or number its classes differently, all rows stay, so that the user is
    asked for a map. Leaving out the 2 of labels 1 and 2 would give the 1 the wrong class.
    """
    rows = Counter(map(label_key, (row.label for row in found.rows)))
    known = {*map(label_key, [*names, *accepted]), *map(str, range(len(names)))} & rows.keys()
    strays = rows.keys() - known
    are_few = len(known) > 1 and sum(rows[key] for key in strays) <= len(found.rows) / 5
    are_extra = len(known) >= len(names)
    if numbers := [int(key) for key in strays if is_number(key)]:
        is_safe = are_few and are_extra and min(numbers) > len(names)
    else:
        is_safe = are_few or are_extra
    cure = f"is none of the classes ({', '.join(names)}). Give its class with --label-map."
    odd = {label for label in found.labels() if label_key(label) in strays}
    return found.set_aside_labels({label: cure for label in odd if is_safe or _is_gap(label)})


def without_odd_labels(found: Texts, names: Sequence[str]) -> Texts:
    """The texts, with the rows set aside whose labels look like mistakes.

    This is for training, where there is no victim and every remaining label becomes a class.
    """
    rows = Counter(map(label_key, (row.label for row in found.rows)))
    numbered = is_number(rows.most_common(1)[0][0])
    if len(rows) > len(found.rows) / 2 or (all(map(is_number, rows)) and len(names) == len(rows)):
        return found  # These are no labels at all, or the user has named each of them.
    doubts, named = {}, set(map(label_key, names))
    for label in found.labels():
        if (key := label_key(label)) in named:
            continue
        if _is_gap(label):
            doubts[label] = "looks like a missing one"
        elif numbered and not is_number(key):
            doubts[label] = "is no whole number, though the commonest is"
        elif rows[key] == 1:
            doubts[label] = "is in no other row"
    cure = "If it is a class, name all the classes with --labels."
    return found.set_aside_labels({label: f"{doubt}. {cure}" for label, doubt in doubts.items()})


def _is_gap(label: str) -> bool:
    """Whether the label stands for a missing value. "none" is a usual name for a harmless class."""
    return is_missing(label) and label_key(label) != "none"
