"""How often raters noticed that a success was changed, beside their false alarms on originals."""

from math import hypot
from typing import Any

import pandas as pd

from wordfoil.analysis.stats.clustered import Outcomes, rate_interval
from wordfoil.analysis.stats.design_matrix import codes_of
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.study.questions.detection import CHANGED, Detection
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import counted, listed, percent

KEYS = (Detection.name,)

#: False alarms rest on the originals that raters saw at first sight, if there are this many.
_FEWEST_UNSEEN = 10


def add(data: ReportData, document: Document) -> None:
    criterion = data.settings.known_criteria[Detection.name]
    if criterion.is_own or not data.asks(Detection.name):
        return
    ratings = data.ratings_of(Detection.name)
    successes = data.shown.query("success and drawn")[["attacker", "worker", "item_id"]]
    answers = successes.merge(ratings[ratings["source"] != ORIGINAL], on="item_id")
    if answers.empty:
        document.add_gap("Detection", "no success has been rated for it.")
        return
    originals, remark = answers_on_originals(ratings)
    alarms = flagged(originals.assign(worker=None))
    found = {key: flagged(own) for key, own in answers.groupby("attacker")}
    found = {key: own | excess(own, alarms) for key, own in found.items()}
    document.results[Detection.name] = {"false_alarms": alarms, "attacks": found}
    document.add_table(
        Caption(
            Detection.name,
            "Did raters notice the changes?",
            f"n = {counted(answers['rating'].nunique() + len(originals), 'answer')}",
            f"The share of answers that call a text changed, with 95% intervals. Raters were asked "
            f"“{criterion.text}” about successes mixed with originals. A false alarm is a yes "
            f"about an original, so an attack that nobody can notice has no excess.{remark}",
        ),
        columns.attacker_rows({key: own | {"alarm": alarms} for key, own in found.items()}),
        columns.number("Successes", "texts"),
        columns.estimate("Detected, %", "rate", scale=100, digits=1),
        columns.estimate("False alarms, %", "alarm_rate", "alarm_", scale=100, digits=1),
        columns.estimate("Excess, points", "excess", "excess_", scale=100, digits=1),
    )
    each = listed(
        f"{percent(found[a.key]['rate'])} for {a.name}" for a in document.among(map(str, found))
    )
    beside = f"against {percent(alarms['rate'])} for untouched originals"
    if originals.empty:
        beside = "but no original has been rated yet, so the false alarms are unknown"
    told = f"The share of answers that called a success changed was {each}, {beside}."
    document.add_finding(told, Weight.MAIN, tested=False)


def answers_on_originals(ratings: pd.DataFrame) -> tuple[pd.DataFrame, str]:
    """The answers that false alarms rest on, and a sentence if those need explaining.

    A rater who has seen an edited version of an original can tell the two apart by comparing.
    """
    is_original = ratings["source"] == ORIGINAL
    versions = ratings.groupby(["rater", "text_id"])["item_id"].transform("nunique")
    originals, unseen = ratings[is_original], ratings[is_original & ~(versions > 1)]
    if len(unseen) == len(originals):
        return originals, ""
    if unseen["item_id"].nunique() >= _FEWEST_UNSEEN:
        return unseen, " Only originals of which the rater saw no edited version count."
    return originals, (
        " Raters also saw edited versions of these originals, which may have helped them to "
        "recognise an original."
    )


def flagged(answers: pd.DataFrame) -> dict[str, Any]:
    """The share of these answers that call their text changed, with its interval.

    A crowd's raters are a sample of people, and count as one. A panel's members are given.
    """
    found = {"texts": answers["item_id"].nunique(), "answers": len(answers)}
    if answers.empty:
        return found | dict.fromkeys(("rate", "low", "high"), float("nan"))
    hits = (answers["value"] == CHANGED).to_numpy().astype(float)
    workers, raters = (
        codes_of(who) if who.notna().any() else None
        for who in (answers["worker"], answers["rater"].where(answers["panel_id"].isna()))
    )
    low, high = rate_interval(Outcomes(hits, codes_of(answers["text_id"]), workers, raters=raters))
    return found | {"rate": hits.mean(), "low": low, "high": high}


def excess(detected: dict[str, Any], alarms: dict[str, Any]) -> dict[str, float]:
    """The rate of detection less that of false alarms, with Newcombe's (1998) interval."""
    gap = detected["rate"] - alarms["rate"]
    down = hypot(detected["rate"] - detected["low"], alarms["high"] - alarms["rate"])
    up = hypot(detected["high"] - detected["rate"], alarms["rate"] - alarms["low"])
    return {"excess": gap, "excess_low": gap - down, "excess_high": gap + up}
