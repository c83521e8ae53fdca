"""JSON and JSON Lines as values, and as the rows of a table."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from wordfoil.datasets.row import Broken, Line, quoted
from wordfoil.errors import WordfoilError
from wordfoil.languages.scripts import roughly_counted
from wordfoil.reading import check_size, read_text
from wordfoil.settings.limits import Limits

#: One of several values in a file: a line, with any lines after it that are indented or close it.
_RECORD = re.compile(r"\S.*(?:\n(?:[ \t]+[^\s{]|[ \t]+\{$|[]}]).*)*", re.MULTILINE)


def read_json(path: Path, limits: Limits) -> Any:
    """The one value in a file."""
    if isinstance(value := _value(path, read_text(path, limits), limits), Broken):
        raise WordfoilError(f"{path}, line {value[1]}: {value.problem}")
    return value


def json_rows(path: Path, text: str, limits: Limits) -> Iterator[tuple[int, Any]]:
    """Each row of a JSON or JSON Lines file, with its number."""
    values = _values(path, text, limits)
    for number, row in _rows_within(values[0][1]) if len(values) == 1 else values:
        if isinstance(row, Broken):
            raise WordfoilError(f"{path}, line {number}: {row.problem}")
        yield number, row


def json_tables(path: Path, text: str, limits: Limits) -> dict[str, list[Line]]:
    """The file's tables by name, each with its keys as row 0 and its numbers as text."""
    if len(values := _values(path, text, limits, number=str)) != 1:
        return {"": _lines(path, values, limits)}
    tables = dict(_tables_within(values[0][1])) or {"": values[0][1]}
    return {name: _lines(path, _rows_within(table), limits) for name, table in tables.items()}


def _values(path: Path, text: str, limits: Limits, number: Any = None) -> list[tuple[int, Any]]:
    """The values in a text, each with its line. In JSON Lines, an invalid one is a broken row."""
    if not isinstance(whole := _value(path, text, limits, number), Broken):
        return [(1, whole)]
    values, line, start = [], 1, 0
    for found in _RECORD.finditer(text):
        line, start = line + text.count("\n", start, found.start()), found.start()
        values.append((line, _value(path, found[0], limits, number)))
    objects = sum(isinstance(value, dict) for _, value in values)
    if any(isinstance(value, Broken) for _, value in values) and objects < len(values) / 2:
        raise WordfoilError(f"{path}, line {whole[1]}: {whole.problem}")
    return values


def _value(path: Path, text: str, limits: Limits, number: Any = None) -> Any:
    """The JSON value in a text, or else a ``Broken`` row with the faulty line's number."""
    try:
        value = json.loads(text, object_pairs_hook=_object, parse_float=number, parse_int=number)
        level, depth = [value], 0
        while level := [part for part in level if isinstance(part, dict | list)]:
            if (depth := depth + 1) > limits.json_depth:
                raise RecursionError
            level = [
                c for part in level for c in (part.values() if isinstance(part, dict) else part)
            ]
    except RecursionError:
        cure = "Flatten it, or raise limits.json_depth."
        raise WordfoilError(f"{path} nests more than {limits.json_depth} deep. {cure}") from None
    except ValueError as error:
        problem = f"this is not valid JSON ({getattr(error, 'msg', error)}). Correct it."
        return Broken([text, getattr(error, "lineno", 1)], problem)
    return value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON object as a dictionary. A key that occurs twice is an error."""
    if len(values := dict(pairs)) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {quoted(repeated)} occurs twice")
    return values


def _tables_within(value: Any, within: str = "") -> Iterator[tuple[str, Any]]:
    """The tables in an object, each under the keys that lead to it, such as ``glue.rte``."""
    for key, part in value.items() if isinstance(value, dict) and "text" not in value else ():
        is_rows = isinstance(part, list) and part and isinstance(part[0], dict)
        kinds = [type(inner) for inner in part.values()] if isinstance(part, dict) else []
        if is_rows or (kinds[1:] and set(kinds) <= {list, dict}):
            yield from list(_tables_within(part, f"{within}{key}.")) or [(within + key, part)]


def _rows_within(value: Any) -> list[tuple[int, Any]]:
    """The numbered rows of a table in any of the shapes that pandas, R and web services write."""
    rows, parts = [value], list(value.values()) if isinstance(value, dict) else []
    if isinstance(value, list) and all(isinstance(row, dict | list) for row in value[:1]):
        rows = value
    elif parts and all(isinstance(value.get(key), list) for key in ("columns", "data")):
        rows = [value["columns"], *value["data"]]
    elif parts and all(isinstance(part, list) for part in parts):
        rows = [dict(zip(value, cells, strict=True)) for cells in zip_longest(*parts)]
    elif parts and all(isinstance(part, dict) for part in parts):
        rows = parts
        if all(key.isdigit() for key in parts[0]):  # columns, with their cells by row number
            by_number = defaultdict[str, dict[str, Any]](dict)
            for name, column in value.items():
                for key, cell in column.items():
                    by_number[key][name] = cell
            rows = list(by_number.values())
    return list(enumerate(rows, 1))


def _lines(path: Path, rows: list[tuple[int, Any]], limits: Limits) -> list[Line]:
    """JSON rows as a table's lines. An inner object's keys become columns such as ``data.text``."""
    objects = {n: _annotated(row) for n, (_, row) in enumerate(rows) if isinstance(row, dict)}
    cells = (cell for row in islice(objects.values(), 20) for cell in row.values())
    # Without prose among them, it lies deeper.
    if not any(isinstance(cell, str) and roughly_counted(cell) > 1 for cell in cells):
        objects = {n: dict(_leaves(row)) for n, row in objects.items()}
    keys = list(dict.fromkeys(key for row in objects.values() for key in row))
    check_size(path, 8 * len(keys) * len(rows), limits)
    lines: list[Line] = [(0, keys)]
    for n, (number, row) in enumerate(rows):
        if n in objects:
            row = list(map(objects[n].get, keys))
        elif not isinstance(row, Broken) and (keys or not isinstance(row, list)):
            row = Broken([row], 'this is no object. Write it as {"text": "...", "label": 1}.')
        lines.append((number, row))
    return lines


def _leaves(row: dict[str, Any], within: str = "") -> Iterator[tuple[str, Any]]:
    """Each value in nested objects, under its dotted key."""
    for key, cell in row.items():
        yield from (
            _leaves(cell, f"{within}{key}.") if isinstance(cell, dict) else [(within + key, cell)]
        )


def _annotated(row: Any) -> Any:
    """A Label Studio task as a row, with its annotators' majority label. Other rows stay."""
    if not (isinstance(row.get("data"), dict) and "annotations" in row):
        return row
    try:
        results = (result for one in row["annotations"] for result in one["result"])
        votes = Counter(c for result in results for c in result["value"].get("choices", []))
    except (AttributeError, KeyError, TypeError):
        return row
    winners = [choice for choice, count in votes.items() if count == max(votes.values())]
    return {"id": row.get("id"), **row["data"], "label": winners[0] if len(winners) == 1 else "-"}
