"""Checking settings, and saying in plain words what is wrong with them."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import ValidationError

from wordfoil.errors import WordfoilError
from wordfoil.settings.group import SettingsGroup, described

Group = TypeVar("Group", bound=SettingsGroup)


def validated(shape: type[Group], values: Mapping[str, Any], source: str) -> Group:
    """The values as a checked group of settings. An error names ``source``, a file or a flag."""
    try:
        return shape.model_validate(values)
    except ValidationError as error:
        problems = "; ".join(_explained(shape, problem) for problem in error.errors())
        raise WordfoilError(f"{source}: {problems}.") from error


def _explained(shape: type[SettingsGroup], problem: Mapping[str, Any]) -> str:
    """One of pydantic's errors in plain words."""
    key = ".".join(str(part) for part in problem["loc"])
    if problem["type"] == "extra_forbidden":
        value = problem["input"]
        while isinstance(value, dict) and value:
            name, value = next(iter(value.items()))
            key += f".{name}"
        return no_such_setting(shape, key)
    if problem["type"] == "value_error":
        reason = problem["msg"].removeprefix("Value error, ")
        place = f"[{key}]" if isinstance(problem["input"], Mapping) else key
        return f"in {place}, {reason}" if key else reason
    if problem["type"] == "string_pattern_mismatch":
        return f"{key.removesuffix('.[key]')}: a name is up to 30 letters, digits, - and _"
    if problem["type"] == "missing":
        return f"{key} is missing"
    if problem["type"] == "model_type":
        if len(problem["loc"]) == 2 and not hasattr(
            getattr(shape(), problem["loc"][0]), problem["loc"][1]
        ):
            return no_such_setting(shape, key)
        return f"{key} is a group of settings, [{key}], not one value"
    return f"{key} = {problem['input']!r}: {problem['msg'][0].lower()}{problem['msg'][1:]}"


def no_such_setting(shape: type[SettingsGroup], key: str) -> str:
    """The message for an unknown key, which suggests the nearest known key."""
    known = [name for name, _, _ in described(shape())]
    # A right name in the wrong table is the commonest slip.
    moved = [name for name in known if name.rpartition(".")[2] == key.rpartition(".")[2]]
    close = get_close_matches(key, moved, 1, 0) or get_close_matches(key, known, 1)
    return f"there is no setting {key}" + (f" (did you mean {close[0]}?)" if close else "")
