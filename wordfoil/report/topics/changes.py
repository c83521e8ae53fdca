"""What the researcher changed while the study ran, and what that means for the results."""

from itertools import pairwise

import pandas as pd

from wordfoil.report.document import Document
from wordfoil.report.render.columns import flat
from wordfoil.report.report_data import ReportData
from wordfoil.study.design.rules import Rules

KEYS = ()

_SUBJECTS = {
    "instructions": "The instructions",
    "editor": "The editor’s settings",
    "conditions": "The conditions",
    "rating": "The rating settings",
    "victim": "The victim or its labels",
}
#: The kinds of record to which a researcher can add keys. In others, only a newer wordfoil does.
_OPEN_ENDED = ("conditions", "instructions")


def add(data: ReportData, document: Document) -> None:
    for kind, records in data.frames.records.groupby("kind"):
        if kind not in _SUBJECTS:
            continue
        states = [flat(content, joint=".") for content in records["content"]]
        arrivals = _those_affected(data, str(kind))["created_at"]
        for (old, new), time in zip(pairwise(states), records["created_at"][1:], strict=True):
            if not (arrivals < time).any():
                continue
            keys = [k for k in old | new if old.get(k) != new.get(k)]
            if keys := [k for k in keys if kind in _OPEN_ENDED or (k in old and k in new)]:
                document.add_method(
                    "Changes during the study",
                    f"{_SUBJECTS[str(kind)]} changed on {time:%Y-%m-%d at %H:%M} UTC "
                    f"({', '.join(f'`{key}`' for key in keys)}). {_consequence(str(kind), keys)}",
                )


def _those_affected(data: ReportData, kind: str) -> pd.DataFrame:
    """The counted participants to whom a kind of record applies. Earlier changes are set-up."""
    people = data.frames.participants
    people = people[~people["preview"] & ~people["excluded"]]
    if kind in ("editor", "conditions"):
        return people[people["role"] == "editor"]
    if kind == "rating":  # by their answers, since a student is an editor who also rates
        return people[people["pseudonym"].isin(data.frames.ratings["rater"])]
    return people


def _consequence(kind: str, keys: list[str]) -> str:
    """The sentence that says how results from before and after a change are reported."""
    names = {key.rpartition(".")[2] for key in keys}
    if kind in ("editor", "conditions") and names & (Rules.model_fields.keys() - {"min_words"}):
        return "Workers under different rules are reported as different attackers."
    return "Results from before and after are pooled."
