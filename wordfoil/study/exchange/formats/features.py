"""The types of an export's columns, in the form that ``datasets.Features.from_dict`` reads.

That library guesses types from the first 10 MB of a file, and fails if a column is empty there.
"""

from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from sqlalchemy import JSON, Boolean, ColumnElement, Float, Integer, TypeDecorator

from wordfoil.study.storage.tables import Base, Original
from wordfoil.text import Change

FEATURES = "features.json"
_DTYPES: dict[object, str] = {bool: "bool", int: "int64", float: "float64", str: "string"}


def column_feature(model: type[Base], key: str, column: ColumnElement[Any]) -> Any:
    """The type of the column that is exported under ``key`` in the file of ``model``."""
    stored = column.type.impl if isinstance(column.type, TypeDecorator) else column.type
    if isinstance(stored, JSON):  # only the model says what such a column holds
        hints = get_type_hints(Original) | get_type_hints(model)
        return feature(get_args(hints[key])[0])
    kinds = ((Boolean, bool), (Integer, int), (Float, float))
    return feature(next((kind for sql, kind in kinds if isinstance(stored, sql)), str))


def feature(kind: Any) -> Any:
    """A Python type, described as the ``datasets`` library describes a column's type."""
    if get_origin(kind) is UnionType:
        return feature(next(one for one in get_args(kind) if one is not NoneType))
    if get_origin(kind) is list:
        return {"_type": "List", "feature": feature(get_args(kind)[0])}
    if kind is Change:
        return {key: feature(value) for key, value in get_type_hints(Change).items()}
    return {"_type": "Value", "dtype": _DTYPES[kind]} if kind in _DTYPES else {"_type": "Json"}
