"""What a Hugging Face model's outputs stand for: classes, several labels at once, or a rating."""

import shlex
from typing import Any

from wordfoil.errors import SettingError


class NeedsLabel(SettingError):
    """Raised for a model that scores several labels independently, if none of them is chosen."""

    labels: list[str]


def chosen_index(config: Any, name: str, label: str, scale: str = "") -> int | None:
    """The output to judge against its absence, or None if the outputs are classes.

    It refuses a model whose outputs are ratings, or several labels of which none is chosen.
    ``scale`` is the function that a pipeline was told to apply to the outputs.
    """
    if config.problem_type == "regression":
        raise SettingError(
            "victim.name",
            f"{name} is a regression model: it predicts a number, such as a rating, and no class. "
            "Wrap it in a Python function that turns the number into class probabilities, at a "
            "threshold of your choice.",
        )
    labels = [str(config.id2label[index]).lower() for index in sorted(config.id2label)]
    scale = scale or str(getattr(config, "function_to_apply", "")).lower()
    independent = config.problem_type == "multi_label_classification" or scale == "sigmoid"
    if not label and not (independent and len(labels) > 1):
        return None
    if label.lower() not in labels:
        error = NeedsLabel(
            "victim.label",
            f"{name} scores {', '.join(labels)}, each on its own. Name the one to judge against "
            f"its absence, as in: --set {shlex.quote(f'victim.label={labels[0]}')}\nIf an old "
            "study has all these labels as its classes, it still reports and exports, but to "
            "attack you must make a new one.",
        )
        error.labels = labels
        raise error
    return labels.index(label.lower())


def classes_of_outputs(config: Any, chosen: int | None = None) -> tuple[str, ...]:
    """The classes' names. A single or ``chosen`` output has two: its absence, and itself."""
    names = [str(config.id2label[index]).lower() for index in sorted(config.id2label)]
    if names == ["label_0"]:
        return "label_0", "label_1"
    if chosen is not None or len(names) == 1:
        return f"not {names[chosen or 0]}", names[chosen or 0]
    if len(set(names)) < len(names):
        return tuple(f"{name} {index}" for index, name in enumerate(names))
    return tuple(names)


def keep_one_output(model: Any, index: int) -> None:
    """Cut the model's last layer down to that output."""
    from torch import nn

    config = model.config
    *_, head = (
        m
        for m in model.modules()
        if isinstance(m, nn.Linear) and m.out_features == config.num_labels
    )
    for parameter in head.parameters():
        parameter.data = parameter.data[index : index + 1]
    head.out_features, config.problem_type = 1, None
    label = config.id2label[index]
    config.id2label, config.label2id = {0: label}, {label: 0}
