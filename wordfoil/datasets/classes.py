"""A file's classes, where there is no victim to take them from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from wordfoil.datasets.labels import (
    SKIP,
    checked_map,
    in_natural_order,
    is_number,
    label_key,
    map_labels,
)
from wordfoil.datasets.texts import Texts
from wordfoil.errors import WordfoilError


def relabelled(path: object, found: Texts, label_map: Mapping[str, str]) -> Texts:
    """The texts with their labels renamed, merged or left out as the user's map says."""
    if not (picked := checked_map(path, found.labels(), label_map)):
        return found
    new = {label: picked.get(label_key(label), label).strip() for label in found.labels()}
    found = found.without([old for old in new if new[old].lower() == SKIP], "were to be skipped")
    return replace(
        found, rows=[row._replace(label=new[row.label]) for row in found.rows], class_names=[]
    )


def classes_of(
    path: object, found: Texts, names: Sequence[str]
) -> tuple[list[str], dict[str, int]]:
    """The classes' names, and the class of each label. Numbers take ``names`` in rising order."""
    own = in_natural_order(set(map(label_key, found.labels())))
    numbered = all(map(is_number, own))
    if not 2 <= len(own) <= len(found.rows) / 2:
        raise WordfoilError(
            f"{path} has {len(found.rows):,} rows and {len(own):,} different labels. Training "
            "needs two or more classes, with several texts each. Add texts, or name the labels' "
            "column with --label-column."
        )
    if sorted(map(label_key, names)) == sorted(own):
        own = list(map(label_key, names))
    elif names and not (numbered and len(names) == len(own)):
        raise WordfoilError(
            f"{path} has the labels {', '.join(own)}, but the classes are to be "
            f"{', '.join(names)}. Say which class each label stands for with --label-map, as "
            f"pairs of LABEL=CLASS between commas. The class {SKIP} leaves a label's rows out."
        )
    return list(names or own), map_labels(str(path), found.labels(), own, own, {})
