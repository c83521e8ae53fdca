"""Success for each value of the column of the user's file that ``report.split_by`` names."""

import pandas as pd

from wordfoil.analysis.stats.rates import success_rates
from wordfoil.errors import SettingError
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import listed

KEYS = ("split",)

_MOST_VALUES = 50


def add(data: ReportData, document: Document) -> None:
    column = data.settings.report.split_by
    if data.shown.empty or not column:
        return
    by_value = data.shown.groupby(_values_of(data, column))
    groups = {str(value): success_rates(own) for value, own in by_value}
    document.results["split"] = {
        "column": column,
        "groups": {value: rates.to_dict("index") for value, rates in groups.items()},
    }
    reading = (
        "The main table for each value of that column, with 95% intervals. Differences between "
        "the values are not tested."
    )
    document.add_table(
        Caption("success-split", f"Success by {column}", data.size(data.shown), reading),
        pd.concat(groups, names=["group", "attacker"]).reset_index(),
        columns.text(column, "group"),
        columns.number("n", "n"),
        columns.rate("Success", "success"),
        *([columns.rate("Valid success", "valid_success")] if data.is_rated else []),
    )


def _values_of(data: ReportData, column: str) -> pd.Series:
    """For each shown example, what its original has in this column of the user's file."""
    others = data.frames.texts.set_index("text_id")["columns"].map(lambda own: own or {})
    if column not in (known := dict.fromkeys(name for own in others for name in own)):
        raise SettingError(
            "report.split_by",
            f"the texts have no column {column}. They have {listed(known) or 'none'}.",
        )
    values = data.shown["text_id"].map(others.map(lambda own: own.get(column, "(empty)")))
    if values.nunique() > _MOST_VALUES:
        raise SettingError(
            "report.split_by", f"{column} has over {_MOST_VALUES} values. Name a column with fewer."
        )
    return values
