"""Which texts raters were given, and how a panel worked."""

from typing import Any

import pandas as pd

from wordfoil.analysis.data.batches import is_partial
from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.study.storage.tables import ORIGINAL
from wordfoil.wording import counted, listed

KEYS = ("batches",)

_ESTIMATE = (
    "A failure is no valid success whatever raters say. So valid success is an attacker’s success "
    "rate on all its examples, times the valid share of its rated successes. Its interval and its "
    "tests allow for both the texts and the sampling. The other results from raters describe the "
    "rated examples. An example that was not drawn counts as unrated, even if another attacker’s "
    "drawn example is the same text."
)
_REPEATED = (
    "A member is a repeated rater. Each example has one verdict however many members rated it, the "
    "versions of one original count as dependent, and a mixed model of ratings has an intercept "
    "for each member. The intervals of rates say what these members would find on other texts, and "
    "not what another panel would."
)
_IN_CLASS = (
    "These raters had seen the task, and were not independent. They were students who had just "
    "attacked the same texts, so they may have known an original and its label, and they shared a "
    "room. Nobody rated a text of their own."
)


def add(data: ReportData, document: Document) -> None:
    batches = data.frames.batches
    document.results["batches"] = [
        {"panel": pd.notna(batch["panel_id"]), "items": len(batch["item_ids"])}
        | {key: batch[key] for key in ("sample_size", "seed", "successes_only", "originals")}
        for batch in batches.astype({"sample_size": "Int64", "seed": "Int64"}).to_dict("records")
    ]
    if sampled := on_samples(data, document):
        document.add_method("Raters", f"{sampled} {_ESTIMATE if data.deciders else ''}".strip())
    if in_class := on_class(data):
        document.cautions.insert(0, in_class)
        document.add_method("Raters", in_class)
    if hidden := data.frames.hidden:
        told = (
            f"A teacher hid the text of {counted(hidden, 'example')}. Such work enters no result."
        )
        document.add_method("Exclusions", told)
    if not panel_ratings(data).empty:
        document.add_method(
            "Raters", " ".join(filter(None, (on_panel(data), on_settling(data), _REPEATED)))
        )


def panel_ratings(data: ReportData) -> pd.DataFrame:
    """The ratings that members of a panel gave."""
    return data.frames.ratings.dropna(subset="panel_id")


def on_class(data: ReportData) -> str:
    """The sentences that say what is peculiar to a class's ratings; empty if there are none."""
    in_class = data.frames.ratings["in_class"]
    if not in_class.any():
        return ""
    share = f"A class gave {in_class.sum():,} of the {len(in_class):,} ratings."
    return f"{'The ratings come from a class.' if in_class.all() else share} {_IN_CLASS}"


def on_samples(data: ReportData, document: Document) -> str:
    """The sentences that say how the batches were chosen; empty if none left anything out."""
    batches, runs = data.frames.batches, data.runs.set_index("run_id")["attacker"]
    if data.frames.ratings.empty or not is_partial(batches).any():
        return ""
    told: list[str] = []
    for batch in batches.to_dict("records"):
        if not (keys := [runs[run_id] for run_id in batch["run_ids"] if run_id in runs]):
            continue
        whose = "each attacker" if len(runs) == len(keys) > 1 else document.names(keys)
        whose = f"each of {whose}" if 1 < len(keys) < len(runs) else whose
        also = " also" if told else ""
        told.append(f"Raters were{also} given {_choice(batch, whose)}.")
    if told and data.frames.ratings["source"].eq(ORIGINAL).any() and not batches["originals"].any():
        told.append("Some originals were rated even so, as controls or as unchanged examples.")
    return " ".join(dict.fromkeys(told))


def _choice(batch: dict[Any, Any], whose: str) -> str:
    """The words for what one batch took, as in "all successes of PWWS, with their originals"."""
    noun = "success" if batch["successes_only"] else "example"
    chosen = f"the {'successes' if batch['successes_only'] else 'examples'} of {whose}"
    if pd.notna(size := batch["sample_size"]):
        chosen = (
            f"a simple random sample of up to {counted(size, noun)} of {whose} "
            f"(seed {batch['seed']:.0f})"
        )
    if batch["originals"]:
        return f"{chosen}, and the originals too"
    return f"{chosen}, without their originals as texts to rate"


def on_panel(data: ReportData) -> str:
    """The sentences that say who the panel was, what it was asked, and how."""
    ratings, known = panel_ratings(data), data.settings.known_criteria
    asked = [known[name] for name in known if name in set(ratings["criterion"])]
    panels, members = ratings["panel_id"].nunique(), ratings["rater"].nunique()
    texts = counted(ratings["item_id"].nunique(), "text")
    if members == 1:
        told = [f"One rater judged {texts} in a random order, blind to their source."]
    else:
        who = "A panel of" if panels == 1 else f"{panels} panels with a total of"
        told = [
            f"{who} {members} raters judged {texts}, blind to their source. Every member of "
            f"{'the' if panels == 1 else 'a'} panel was given the same texts, in an order of their "
            "own."
        ]
    if questions := listed(f"“{criterion.text}”" for criterion in asked):
        told.append(f"The question{'s were' if len(asked) > 1 else ' was'} {questions}.")
    if len({criterion.paired for criterion in asked}) > 1:
        told.append(
            "Raters first judged each text alone, and those answers were locked before any text "
            "was shown beside its original."
        )
    versions = ratings.groupby(["rater", "text_id"])["item_id"].nunique().max()
    if versions > 1:
        itself = ", the original included" if (ratings["source"] == ORIGINAL).any() else ""
        told.append(
            f"A rater saw up to {versions} versions of one text{itself}, spaced apart in the list."
        )
    rounds = data.frames.batches["panel_id"].value_counts().max()
    is_original = ratings["source"] == ORIGINAL
    if ratings["text_id"][is_original].isin(ratings["text_id"][~is_original]).any():
        within = " of the same round" if rounds > 1 else ""
        told.append(f"An original always came after its edited versions{within}.")
    if rounds > 1:
        told.append(
            f"The work came in {rounds} rounds, so in a later one a rater may have known the "
            "original."
        )
    return " ".join(told).replace("?”.", "?”")


def on_settling(data: ReportData) -> str:
    """The sentence that says how many disagreements the panel settled."""
    if panel_ratings(data)["rater"].nunique() == 1:
        return "With one rater, agreement cannot be measured."
    settled, differing = settled_disagreements(data)
    if not settled:
        return "No disagreement was settled afterwards." if differing else ""
    return (
        f"The panel then settled {settled:,} of its {counted(differing, 'disagreement')}. Settled "
        "answers decide verdicts and scores, and agreement is that of the first answers."
    )


def settled_disagreements(data: ReportData) -> tuple[int, int]:
    """How many questions about a text were settled, and how many were settled or still differ.

    Guesses at whether a text is an original are never settled, and count as neither.
    """
    guesses = [name for name, one in data.settings.known_criteria.items() if one.needs_originals]
    ratings = panel_ratings(data)
    questions = ratings[~ratings["criterion"].isin(guesses)].groupby(["item_id", "criterion"])
    settled = questions["agreed"].count() > 0
    return int(settled.sum()), int((settled | (questions["value"].nunique() > 1)).sum())
