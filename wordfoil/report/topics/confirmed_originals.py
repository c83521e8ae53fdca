"""How many untouched originals raters found valid, and valid success on only those."""

from typing import Any

import pandas as pd

from wordfoil.analysis.data.frames import Frames
from wordfoil.analysis.data.verdicts import MATCH, MISMATCH, TIE, UNRATED
from wordfoil.analysis.stats.comparisons import hits_of, named_rate
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted, percent

KEYS = ("originals",)

_OUTCOMES = ("valid_success", "natural_valid_success")
_RATES = [f"{outcome}_{part}" for outcome in _OUTCOMES for part in ("rate", "low", "high")]


def add(data: ReportData, document: Document) -> None:
    verdicts = data.shown.drop_duplicates("text_id")["original_verdict"]
    rated, doubted = (verdicts != UNRATED).sum(), verdicts.isin([TIE, MISMATCH]).sum()
    if not rated or not data.is_rated:
        return
    originals = yardstick(data.frames, data.shown)
    rates = {key.replace("_success", ""): originals[key] for key in _RATES}
    document.results["originals"] = {"rated": rated, "doubted": doubted, **rates}
    _add_finding(document, originals)
    if not data.rates["confirmed"].any() and data.rates["estimated"].any():
        return
    document.add_table(
        Caption(
            "success-confirmed",
            "Valid success on the originals that raters confirmed",
            f"n = {counted(data.rates['confirmed'].sum(), 'example')}",
            f"This leaves out {doubted:,} of {counted(rated, 'rated original')}, whose label "
            "raters tied on or contradicted.",
        ),
        data.rates.filter(regex="^confirmed|^provisional").reset_index(names="attacker"),
        columns.number("n", "confirmed"),
        columns.rate("Valid success", "confirmed_valid_success"),
    )


def yardstick(frames: Frames, examples: pd.DataFrame) -> dict[str, Any]:
    """The rates that these examples' originals would have if each, untouched, were a success.

    The keys are those of ``success_rates``. There are none unless both kinds of text are rated.
    """
    texts = frames.texts[frames.texts["text_id"].isin(examples["text_id"])]
    texts = texts.assign(valid=texts["verdict"] == MATCH)
    valid, natural = hits = [hits_of(texts, outcome) for outcome in _OUTCOMES]
    if valid.empty or (examples["verdict"] == UNRATED).all():
        return {}
    row: dict[str, Any] = {"n": len(texts), "rated": len(valid), "natural_rated": len(natural)}
    for outcome, own in zip(_OUTCOMES, hits, strict=True):
        row |= named_rate(outcome, texts, own)
    return row


def _add_finding(document: Document, originals: dict[str, Any]) -> None:
    valid, natural = (originals[f"{outcome}_rate"] for outcome in _OUTCOMES)
    told = (
        f"Of {counted(originals['rated'], 'untouched original')}, {percent(valid)} would count as "
        "valid"
    )
    if originals["natural_rated"]:
        told += f" and {percent(natural)} as valid and natural"
    if falls_short := valid < 1:
        told += ", so no attack can be expected to reach 100%"
    document.add_finding(f"{told}.", Weight.MAIN if falls_short else Weight.DETAIL, tested=False)
