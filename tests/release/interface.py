"""The commands and the exported names, and what would break a caller of theirs."""

import inspect
from functools import reduce
from importlib import import_module

import click

from tests.release.pins import differences

PACKAGES = ("wordfoil", "wordfoil.attacks", "wordfoil.analysis")
#: Of a class, only the members that the manual names are public.
MEMBERS = {
    "wordfoil:Result": "outcome original text edits label prediction labels original_probabilities "
    "probabilities queries probes first_flip attack seconds resources details",
    "wordfoil:Victim": "name labels probabilities",
    "wordfoil.attacks:Constraint": "holds",
    "wordfoil.attacks:Job": "ask any_flip",
    "wordfoil.attacks:Kit": "masked_words synonyms wordnet sememes tagger similarity",
    "wordfoil.attacks:Recipe": "candidates constraints search protected similarity deletes "
    "options editable",
    "wordfoil.attacks:Version": "edits score",
    "wordfoil.analysis:Frames": "texts examples ratings attempts iterations runs participants "
    "records criterion",
}
#: A program is handed these, and never makes one.
NOT_CONSTRUCTED = {"Result", "Job", "Kit", "Version", "Frames", "MixedModel", "WordfoilError"}
#: Optional parameters that the manual leaves out.
UNNAMED = {"paper", "model_name", "misspells", "at_a_time", "to_original"}
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def commands():
    """For each command, its parameters under every spelling; an argument under its position."""
    from wordfoil.cli import main

    with main.make_context("wordfoil", ["status"]) as context:
        found = {name: main.get_command(context, name) for name in main.list_commands(context)}
        return {name: _parameters(c, context) for name, c in {"": main, **found}.items()}


def _parameters(command, context):
    found, position = {}, 0
    for parameter in command.get_params(context):
        info = parameter.to_info_dict()
        described = {key: info.get(key) for key in ("required", "nargs", "multiple", "is_flag")}
        described["default"] = _plain(info["default"])
        for key in ("choices", "min", "max"):
            if info["type"].get(key) is not None:
                described[key] = _plain(info["type"][key])
        if isinstance(parameter, click.Argument):
            position += 1
            found[f"argument {position}"] = described
        else:
            found |= dict.fromkeys(parameter.opts + parameter.secondary_opts, described)
    return found


def _plain(value):
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int | float | None) else str(value)


def command_breaks(pinned, today):
    """What a command no longer accepts, or takes in another sense."""
    found = [f"{name} is gone" for name in pinned if name not in today]
    for name, new in today.items():
        old = pinned.get(name)
        if new["required"] and not (old and old["required"]):
            found.append(f"{name} has become required")
        if old is None:
            continue
        fixed = ["nargs", "is_flag"] + ["multiple"] * old["multiple"]
        fixed += ["default"] * (not old["required"])
        found += differences({key: old[key] for key in fixed}, new, path=name)
        if "choices" in new and not set(old.get("choices", [None])) <= set(new["choices"]):
            found.append(f"{name} has fewer choices")
        low, high = float("-inf"), float("inf")
        if new.get("min", low) > old.get("min", low) or new.get("max", high) < old.get("max", high):
            found.append(f"{name} has a narrower range")
    return found


def names():
    """Each public name and member, with its parameters if a program may call it."""
    found = {}
    for package in PACKAGES:
        module = import_module(package)
        for name in module.__all__:
            called = callable(value := getattr(module, name)) and name not in NOT_CONSTRUCTED
            found[f"{package}:{name}"] = _named(signature(value)) if called else None
    for owner, members in MEMBERS.items():
        package, name = owner.split(":")
        cls = getattr(import_module(package), name)
        fields = reduce(set.union, (set(inspect.get_annotations(c)) for c in cls.__mro__))
        for member in members.split():
            if inspect.isfunction(method := getattr(cls, member, None)):
                found[f"{owner}.{member}"] = _named(signature(method)[1:])
            elif hasattr(cls, member) or member in fields:
                found[f"{owner}.{member}"] = None
    return found


def _named(parameters):
    return [p for p in parameters if p[0] not in UNNAMED or len(p) < 3]


def signature(function):
    """``[name, kind]`` for each parameter, and its default third if it has one."""
    return [
        [p.name, p.kind.name, *([] if p.default is p.empty else [repr(p.default)])]
        for p in inspect.signature(function).parameters.values()
    ]


def signature_breaks(pinned, today):
    """The calls that the pinned signature took and today's does not, or reads differently."""
    found = []
    now = {name: (place, kind, default) for place, (name, kind, *default) in enumerate(today)}
    for place, (name, kind, *default) in enumerate(pinned):
        if name not in now:
            found.append(f"{name} is gone")
            continue
        new_place, new_kind, new_default = now.pop(name)
        if new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
            found.append(f"{name} has become {new_kind}")
        if kind in POSITIONAL and new_place != place:
            found.append(f"{name} has moved")
        if default and new_default != default:
            found.append(f"{name} has another default")
    needed = [name for name, (_, kind, default) in now.items() if not default and "VAR" not in kind]
    return found + [f"{name} is new and required" for name in needed]
