"""Changing one criterion's entries in ``practice.toml``, and leaving the rest as it is written."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from wordfoil.reading import read_text
from wordfoil.study.design.settings.saving import with_values

_HEADING = re.compile(r"^(?:[ \t]*#.*\n)*[ \t]*\[\[", re.MULTILINE)
#: The comments that follow an entry after an empty line. They are about what comes next.
_TRAILING_COMMENTS = re.compile(r"\n[ \t]*\n((?:[ \t]*(?:#.*)?\n)*)\Z")


class Entry(NamedTuple):
    values: dict[str, Any]
    #: Which of the criterion's entries in the file this is a version of; None for a new one.
    origin: int | None


def with_entries(path: Path, criterion: str, entries: Sequence[Entry]) -> str:
    """The text of the practice file, with one criterion's entries replaced by these.

    Each keeps the comments of its origin.
    """
    text = read_text(path).rstrip("\n") + "\n"
    opening, *blocks = _blocks(text)
    if criterion in tomllib.loads(opening):  # written as an inline list, which has no headings
        return with_values(path, {criterion: [entry.values for entry in entries] or None})
    own = [place for place, block in enumerate(blocks) if criterion in tomllib.loads(block)]
    edited: dict[int, str] = {}
    added: dict[int, str] = {}
    previous = own[0] - 1 if own else len(blocks) - 1
    for values, origin in entries:
        if origin is not None and origin in range(len(own)) and own[origin] not in edited:
            previous = own[origin]
            edited[previous] = _edited(blocks[previous], criterion, values)
        else:
            added[previous] = added.get(previous, "") + "\n" + tomlkit.dumps({criterion: [values]})
    parts = [_with_entries(opening, added.get(-1, ""))]
    for place, block in enumerate(blocks):
        if place in own:
            block = edited.get(place) or _trailing_comments(block)
        parts.append(_with_entries(block, added.get(place, "")))
    return "".join(parts).strip("\n") + "\n"


def _blocks(text: str) -> list[str]:
    """The file in pieces: what precedes the first entry, then each entry with its comments."""
    blocks, start = [], 0
    for heading in _HEADING.finditer(text):
        # Comments that open the file describe the file, even with no empty line below them.
        end = heading.start() or heading.end() - len("[[")
        try:
            tomllib.loads(text[start:end])
        except tomllib.TOMLDecodeError:
            continue  # it only looks like a heading, inside a string of several lines
        blocks.append(text[start:end])
        start = end
    return [*blocks, text[start:]]


def _edited(block: str, criterion: str, values: dict[str, Any]) -> str:
    """An entry's text with these values, keeping its comments and what did not change."""
    document: Any = tomlkit.parse(block)
    [table] = document[criterion]
    for key in table.keys() - values.keys():
        del table[key]
    for key, value in values.items():
        old = table.unwrap().get(key)
        if value != (old.strip() if isinstance(old, str) else old):
            table[key] = value
    return tomlkit.dumps(document)


def _trailing_comments(block: str) -> str:
    found = _TRAILING_COMMENTS.search(block)
    return found[1] if found else ""


def _with_entries(block: str, entries: str) -> str:
    """The block with new entries at its end, before any trailing comments."""
    if not entries:
        return block
    afterword = _trailing_comments(block)
    body = block.removesuffix(afterword).rstrip("\n")
    return f"{body}\n{entries}\n{afterword}" if body else f"{entries.lstrip()}\n{afterword}"
