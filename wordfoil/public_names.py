"""Models and files by the names that reports and exports give them.

Those are published, and a whole path would show the researcher's user name and folders.
"""

import re
from pathlib import Path
from typing import Any

#: The keys under which a run, a judgment or a log entry names models and files.
_NAMING_KEYS = ("victim", "judge", "model", "name", "settings")


def public_name(name: str) -> str:
    """The name of a model or file, without the path to it on this machine."""
    return Path(name).name if Path(name).is_absolute() else name


def with_revision(model: str, revision: str | None) -> str:
    """A model's public name, with a commit or a checksum as short as people quote it."""
    if not model or not revision:
        return public_name(model)
    short = re.sub("^(?:sha256:)?([0-9a-f]{10})[0-9a-f]{30,}", r"\1", str(revision))
    return f"{public_name(model)} ({short})"


def with_path_elided(message: str, model: str) -> str:
    """A message about a model, in which the path to a local one is cut to "…/NAME"."""
    folder = Path(model).parent
    return message.replace(str(folder), "…") if folder.is_absolute() and folder.name else message


def with_public_names(value: Any, is_name: bool = False) -> Any:
    """Stored JSON with the public name of each model and file in it. Prompts stay as they are."""
    if isinstance(value, dict):
        return {
            key: with_public_names(inner, is_name or key in _NAMING_KEYS)
            for key, inner in value.items()
        }
    if isinstance(value, list):
        return [with_public_names(inner, is_name) for inner in value]
    return public_name(value) if is_name and isinstance(value, str) else value
