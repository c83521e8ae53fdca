"""How far a panel's members agreed, as a whole and in pairs, and what each of them accepted."""

from itertools import combinations
from typing import Any

import pandas as pd

from wordfoil.analysis.data.verdicts import votes
from wordfoil.analysis.stats.agreement import agreement
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.rating_design import panel_ratings, settled_disagreements
from wordfoil.wording import counted

KEYS = ("panel",)

#: In a larger panel, the pairs would be too many to read.
_MOST_MEMBERS_IN_PAIRS = 10


def add(data: ReportData, document: Document) -> None:
    ratings, scales = panel_ratings(data), data.settings.rating.own_scales
    if ratings.empty:
        return
    # Pseudonyms are random, so their order tells nothing of who is who.
    members = {rater: n for n, rater in enumerate(sorted(ratings["rater"].unique()), 1)}
    whole = agreement(ratings, scales)
    is_small = len(members) <= _MOST_MEMBERS_IN_PAIRS
    pairs = {
        f"{members[a]} and {members[b]}": found[found["texts"] > 0]
        for a, b in combinations(members if is_small else (), 2)
        for found in [agreement(ratings[ratings["rater"].isin([a, b])], scales)]
    }
    settled, disagreements = settled_disagreements(data)
    document.results["panel"] = {
        "members": {number: rater for rater, number in members.items()},
        "agreement": whole.to_dict("index"),
        "pairs": {pair: found.to_dict("index") for pair, found in pairs.items() if len(found)},
        "disagreements": disagreements,
        "settled": settled,
        "accepted": _add_accepted(data, document, members),
    }
    if not is_small:
        reason = f"it is given for panels of up to {_MOST_MEMBERS_IN_PAIRS} members."
        document.add_gap("Agreement between each two members", reason)
    elif whole["texts"].any():
        _add_agreement(document, {"All": whole} | (pairs if len(members) > 2 else {}))


def _add_agreement(document: Document, groups: dict[str, pd.DataFrame]) -> None:
    rows = pd.concat(groups, names=["members", "criterion"]).reset_index()
    document.add_table(
        Caption(
            "agreement-panel",
            "Agreement in the panel, and between each two members",
            f"n = {counted(groups['All']['ratings'].sum(), 'rating')}",
            "Krippendorff’s α of the first answers, with its 95% interval. The interval allows for "
            "several versions of one original. Settling a disagreement changes nothing here.",
        ),
        rows.sort_values("criterion", kind="stable"),
        columns.text("Criterion", "criterion"),
        columns.text("Members", "members"),
        columns.number("Texts", "texts"),
        columns.percent("Same answer", "exact"),
        columns.estimate("α", "alpha"),
    )


def _add_accepted(data: ReportData, document: Document, members: dict[str, int]) -> dict[Any, Any]:
    """Add and return the share of each attacker's successes that each member passed at first."""
    if not data.deciders:
        return {}
    ratings = panel_ratings(data)
    keys = [ratings["item_id"].astype(float), ratings["rater"]]
    cast = pd.concat([votes(ratings, one).groupby(keys).min() for one in data.deciders], axis=1)
    passed = (cast.dropna() > 0).all(axis=1).reset_index(name="passed")
    successes = data.shown.query("success and drawn")
    judged = successes[["attacker", "item_id"]].merge(passed, on="item_id")
    if judged.empty:
        return {}
    judged["member"] = judged["rater"].map(members)
    shares = judged.groupby(["attacker", "member"])["passed"].mean().unstack()
    if 1 < len(members) <= _MOST_MEMBERS_IN_PAIRS:
        document.add_table(
            Caption(
                "panel-members",
                "What each member accepted",
                f"n = {counted(judged['item_id'].nunique(), 'success')}",
                f"The share of the successes that {data.kept()} by one member’s first answers. "
                "A difference between attackers that only one member sees may not hold for "
                "another panel.",
            ),
            shares.add_prefix("member_").reset_index(),
            *(columns.percent(f"Member {number}", f"member_{number}") for number in shares),
        )
    return shares.to_dict("index")
