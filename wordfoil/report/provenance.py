"""A run's models and settings in words, and what sets it apart from other runs."""

import json
import re
from collections.abc import Sequence
from typing import Any

import pandas as pd

from wordfoil.public_names import with_public_names, with_revision
from wordfoil.report.render.columns import Row, flat


def resource(used: Any) -> str:
    """The name of a model or word list that a run stored, which in an import may be anything."""
    if not isinstance(used, dict) or "name" not in used:
        return str(used)
    stand_in = f", a stand-in for {used['stands_in_for']}" if used.get("stands_in_for") else ""
    return with_revision(used["name"], used.get("revision")) + stand_in


def victims_of(runs: pd.DataFrame) -> list[str]:
    """The names of the runs' victims, once for each revision that a run recorded."""
    return [
        with_revision(str(name), revision)
        for name, revisions in runs.groupby("victim", sort=False)["victim_revision"]
        for revision in [*revisions.dropna().unique()] or [None]
    ]


def setting(value: Any) -> str:
    """A setting's value, written as study.toml would have it but for the folders of a path."""
    return json.dumps(with_public_names(value, is_name=True), ensure_ascii=False)


def assignment(key: str, value: Any) -> str:
    """A setting as `key = value`, with "(no limit)" after a limit of 0."""
    written = f"`{key} = {setting(value)}`"
    return f"{written} (no limit)" if _is_no_limit(key, value) else written


def differences(runs: Sequence[Row]) -> list[str]:
    """For each run of one attack, the settings that set it apart, as in "k=5, meaning on"."""
    facts = [_facts(run) for run in runs]
    # A switch that a run did not record was off. Other gaps follow from such a switch.
    switches = {key for own in facts for key, value in own.items() if value is True}
    facts = [own | {key: False for key in switches if key not in own} for own in facts]
    keys = [key for key in facts[0] if all(key in own for own in facts)]
    keys = [key for key in keys if any(own[key] != facts[0][key] for own in facts)]
    return [", ".join(_in_brief(key, own[key]) for key in keys) for own in facts]


def _facts(run: Row) -> dict[tuple[str, str], Any]:
    """A run's models and settings, keyed by their kind and name."""
    named = {"victim": run["victim"]} | {
        role: used.get("name") for role, used in run["resources"].items() if isinstance(used, dict)
    }
    settings = {"seed": run["seed"], "editable": run["editable"], "attacks.target": "any"}
    settings |= flat(run["settings"], joint=".")
    return {
        (kind, key): value
        for kind, values in (("model", named), ("setting", settings))
        for key, value in values.items()
        if value is not None
    }


def _is_no_limit(key: str, value: Any) -> bool:
    return key.rpartition(".")[2] in ("budget", "max_iterations") and not value


def _in_brief(key: tuple[str, str], value: Any) -> str:
    """One model or setting in a few words, as in "k=5" or "meaning on"."""
    kind, name = key[0], key[1].rpartition(".")[2]
    if kind == "model":
        return re.split(r"[/\\]", str(value))[-1]
    if _is_no_limit(name, value):
        return "no limit"
    if isinstance(value, bool):
        return f"{name} {'on' if value else 'off'}"
    return f"{name}={with_public_names(value, is_name=True)}"
