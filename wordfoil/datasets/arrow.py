"""Parquet files and Hugging Face data sets, with the names of their classes."""

import json
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any

from wordfoil.datasets.row import Line
from wordfoil.errors import WordfoilError
from wordfoil.reading import check_size
from wordfoil.settings.limits import Limits


def parquet(path: Path, data: bytes, limits: Limits) -> Any:
    """The table in a Parquet file, or None if the file is something else."""
    import pyarrow
    from pyarrow.parquet import ParquetFile

    try:
        file = ParquetFile(BytesIO(data))
    except (pyarrow.ArrowException, OSError):
        return None
    groups = list(map(file.metadata.row_group, range(file.num_row_groups)))
    chunks = [(g.column(i), c) for g in groups for i, c in enumerate(file.schema)]
    sizes = (c.total_uncompressed_size + c.num_values * max(4, of.length) for c, of in chunks)
    check_size(path, sum(sizes), limits)
    # A value that is stored once can stand in any number of rows. Dictionaries are therefore
    # measured before they are expanded, and values with a shared start come a few at a time.
    prefixed = [c for c, _ in chunks if "DELTA_BYTE_ARRAY" in c.encodings]
    coded = {c.path_in_schema for c, _ in chunks} - {c.path_in_schema for c in prefixed}
    longest = max((c.total_uncompressed_size for c in prefixed), default=1)
    batches, size = [], 0
    file = ParquetFile(BytesIO(data), read_dictionary=list(coded))
    for batch in file.iter_batches(max(1, limits.file_megabytes * 1_000_000 // longest)):
        check_size(path, size := size + sum(map(_decoded_size, batch.columns)), limits)
        batches.append(batch)
    return pyarrow.Table.from_batches(batches, file.schema_arrow)


def _decoded_size(array: Any) -> int:
    """About how many bytes an Arrow array takes once each row has its own copy of its value."""
    from pyarrow import compute, types

    if types.is_dictionary(array.type):
        sizes = [len(str(value)) for value in array.dictionary.to_pylist()]
        return compute.sum(compute.take(sizes or [0], array.indices)).as_py() or 0
    if types.is_struct(array.type):
        return sum(map(_decoded_size, array.flatten()))
    return _decoded_size(array.values) if hasattr(array, "values") else array.nbytes


def is_saved(folder: Path) -> bool:
    """Whether the folder holds a data set that ``datasets``' ``save_to_disk`` wrote."""
    return any((folder / file).is_file() for file in ("dataset_dict.json", "state.json"))


def data_set(name: str, split: str, subset: str | None, limits: Limits) -> Any:
    """The table of one split of a data set that the ``datasets`` library loads."""
    try:
        import datasets

        if not is_saved(Path(name)):
            found = datasets.load_dataset(name, subset, split=split)
        elif isinstance(found := datasets.load_from_disk(name), dict):
            if split not in found:
                raise ValueError(f"its splits are {', '.join(found)}. Name one with --split.")
            found = found[split]
    except ImportError as error:
        raise WordfoilError("A data set needs: pip install datasets") from error
    except Exception as error:  # The library and its HTTP client have many.
        part = f"the split {split} of {name}" if split else name
        raise WordfoilError(f"Cannot load {part}: {str(error).strip():.400}") from error
    arrays = (array for column in found.data.columns for array in column.chunks)
    check_size(name, sum(map(_decoded_size, arrays)), limits)
    return found.with_format("arrow")[:]


def lines_of(table: Any) -> Iterator[Line]:
    """An Arrow table's column names as row 0, and then its rows."""
    rows = (row.values() for batch in table.to_batches(10_000) for row in batch.to_pylist())
    for number, cells in enumerate(chain([table.column_names], rows)):
        yield number, list(map(_as_cell, cells))


def _as_cell(value: object) -> object:
    if isinstance(value, bytes):  # as Spark and Hive may store a text
        return value.decode(errors="surrogateescape")
    return value if isinstance(value, list | dict | None) else str(value)


def class_names(table: Any) -> dict[int, list[str]]:
    """The class names that the ``datasets`` library stored with a table, by column."""
    stated = json.loads((table.schema.metadata or {}).get(b"huggingface", "{}"))
    features = stated.get("info", {}).get("features", {})
    kinds = enumerate(features.get(name) for name in table.column_names)
    return {at: kind["names"] for at, kind in kinds if isinstance(kind, dict) and "names" in kind}
