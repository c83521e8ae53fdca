"""Whether the study has reached its planned size, and what that means for its tests."""

from collections.abc import Iterable

from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.study.recruiting import Target
from wordfoil.wording import listed

KEYS = ("interim", "shortfalls")

_COUNTED = {
    "workers": "planned workers",
    "ratings": "planned ratings of {}",
    "answers": "answers by its panel",
}
_TO_STOP = {
    "workers": 'close the editor with `participants = "raters"`',
    "ratings": 'close the raters’ links with `participants = "none"`',
    "answers": "exclude any member of the panel who will not finish",
}


def add(data: ReportData, document: Document) -> None:
    shortfalls = data.frames.shortfalls
    document.results["interim"] = document.interim
    document.results["shortfalls"] = [target.model_dump() for target in shortfalls]
    if ongoing := [target for target in shortfalls if target.open]:
        told = (
            f"The study is still under way, and has {_progress(ongoing)}. Its tests are interim "
            "and the findings claim nothing from them, because stopping at the first clear result "
            "makes a false one more likely."
        )
        ways = listed(dict.fromkeys(_TO_STOP[target.unit] for target in ongoing))
        document.cautions.insert(0, f"{told} To stop short, {ways}.")
        document.add_method("Planned size", told)
    if ended := [target for target in shortfalls if not target.open]:
        told = f"The study stopped short, with {_progress(ended)}."
        document.cautions.append(
            f"{told} If its results had a part in that decision, its tests overstate the evidence."
        )
        document.add_method("Planned size", told)


def _progress(targets: Iterable[Target]) -> str:
    """How far these parts have got, as in "12 of 38 planned workers"."""
    return listed(
        f"{target.done:,} of {target.planned:,} {_COUNTED[target.unit].format(target.link)}"
        for target in targets
    )
