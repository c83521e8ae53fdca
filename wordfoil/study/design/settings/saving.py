"""Changing the study's files from the browser, with their comments kept."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AoT, InlineTable, Null, Table, Whitespace

from wordfoil.errors import os_errors_as
from wordfoil.leftovers import replace_file
from wordfoil.reading import read_text

#: Stands for a space above a heading, where tomlkit would take it for the table's indentation.
_SPACE = "\0"


def version_of(path: Path) -> str:
    """A short hash of the file, by which a form notices an edit that was made meanwhile."""
    return sha256(path.read_bytes() if path.exists() else b"").hexdigest()[:16]


def with_values(path: Path, values: Mapping[str, Any]) -> str:
    """The text of the TOML file with new values by dotted key. None removes a key."""
    return text_with_values(read_text(path), values)


def text_with_values(text: str, values: Mapping[str, Any]) -> str:
    document = tomlkit.parse(text)
    _tie_comments_to_headings(document, [])
    for key, value in values.items():
        *tables, name = key.split(".")
        table: Any = document
        for part in tables:
            if part not in table and value is None:
                table = {}
                break
            if part not in table:
                is_inline = isinstance(table, InlineTable)
                table[part] = tomlkit.inline_table() if is_inline else tomlkit.table()
            table = table[part]
        if value is None:
            table.pop(name, None)
        else:
            table[name] = value
    return tomlkit.dumps(document).replace(_SPACE, " ")


def _tie_comments_to_headings(container: Container, loose: list[tuple[Container, int]]) -> None:
    """Move each comment above a heading into that heading's table, so the two stay together.

    tomlkit counts such a comment as part of the table before.
    """
    for place, (key, item) in enumerate(container.body):
        if isinstance(item, Whitespace):
            loose.clear()
        if key is None:
            loose.append((container, place))
        elif isinstance(item, Table | AoT) and not key.is_dotted():
            for table in item.body if isinstance(item, AoT) else [item]:
                while loose and not table.is_super_table():
                    owner, at = loose.pop()
                    line, owner.body[at] = owner.body[at][1].as_string(), (None, Null())
                    table.trivia.indent = line.replace(" ", _SPACE) + table.trivia.indent
                _tie_comments_to_headings(table.value, loose)
        else:
            loose.clear()


def save(path: Path, text: str) -> None:
    """Write a file in one step, so that a running server never reads half of it."""
    with os_errors_as(f"Cannot save {path.name}"):
        replace_file(path, text.encode())
