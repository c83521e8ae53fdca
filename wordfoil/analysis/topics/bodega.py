"""The BODEGA score (Przybyła et al.) and its three parts."""

from math import nan

import pandas as pd

from wordfoil.analysis import columns, instruments
from wordfoil.analysis.document import Caption, Document
from wordfoil.analysis.evidence import Evidence
from wordfoil.analysis.wording import counted
from wordfoil.attacks.bodega import character_score


def add(evidence: Evidence, document: Document) -> None:
    document.results["bodega"] = None
    examples = evidence.shown
    if examples.empty:
        return
    flips = examples[examples["success"]].sort_values("text_id", kind="stable")
    pairs = [
        (_whole(row["original"], row["original_context"]), _whole(row["text"], row["context"]))
        for row in flips[["original", "original_context", "text", "context"]].to_dict("records")
    ]
    measured = evidence.measures.take(instruments.semantic(evidence.settings), pairs)
    flips = flips.assign(
        semantic=[answer["score"] if answer else nan for answer in measured.answers],
        character=[character_score(*pair) for pair in pairs],
    )
    scored = int(flips["semantic"].count())
    document.add_measure("BODEGA’s semantic part", measured, scored, counted(len(flips), "success"))
    found = {}
    for key, own in examples.groupby("attacker")["success"]:
        won = flips[flips["attacker"] == key]
        quality = (won["semantic"] * won["character"]).mean() if len(won) else 0
        found[key] = {
            "n": len(own),
            "score": own.mean() * quality,
            "confusion": own.mean(),
            "semantic": won["semantic"].mean(),
            "character": won["character"].mean(),
        }
    model = measured.model if scored else None
    document.results["bodega"] = {
        "model": model,
        "complete": not measured.shortfall,
        "attacks": found,
    }
    source = "The semantic part was not measured."
    if model:
        source = f"The similarity model is {model}"
        stand_in = ", a stand-in for BLEURT-20, so the scores do not compare with published ones."
        source += "." if "bleurt-20" in model.lower() else stand_in
    document.add_table(
        Caption(
            "bodega",
            "The BODEGA score",
            evidence.size(examples),
            "The mean of confusion × semantic × character, from 0 to 1, with failures as 0. "
            f"Semantic and character similarity are means over the successes. {source}",
        ),
        [{"attacker": key, **row, "similarity_model": model} for key, row in found.items()],
        columns.number("n", "n"),
        columns.number("BODEGA", "score", 3),
        *(columns.number(part.title(), part, 3) for part in ("confusion", "semantic", "character")),
    )


def _whole(text: str, context: str | None) -> str:
    """BODEGA joins a pair with a tilde, and no sentence runs across it."""
    return text if pd.isna(context) else f"{context} ~\n{text}"
