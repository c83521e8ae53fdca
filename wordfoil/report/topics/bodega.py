"""The BODEGA score (Przybyła et al.) and its three parts."""

import pandas as pd

from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.stats.rates import successes_by_text, whole_texts
from wordfoil.attacks.bodega_score import character_score
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted

KEYS = ("bodega",)


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    examples, measured = with_similarities(data, data.shown)
    scored, successes = int(examples["semantic"].count()), int(examples["success"].sum())
    document.add_measure("BODEGA’s semantic part", measured, scored, counted(successes, "success"))
    model = measured.model if scored else None
    reading = (
        "The mean of confusion × semantic × character, from 0 to 1, with failures as 0. "
        f"Semantic and character similarity are means over the successes. {on_similarity(model)}"
    )
    if 0 < scored < successes:
        examples = whole_texts(examples, examples["semantic"].notna() | ~examples["success"])
        reading += " Only the texts that it has finished count."
    found = {key: bodega_parts(own) for key, own in examples.groupby("attacker")}
    document.results["bodega"] = measured.summary | {"model": model, "attacks": found}
    if not found:
        return
    document.add_table(
        Caption("bodega", "The BODEGA score", data.size(examples), reading),
        [{"attacker": key, **row, "similarity_model": model} for key, row in found.items()],
        columns.number("n", "n"),
        columns.number("BODEGA", "score", 3),
        *(columns.number(part.title(), part, 3) for part in ("confusion", "semantic", "character")),
    )


def with_similarities(data: ReportData, examples: pd.DataFrame) -> tuple[pd.DataFrame, Measured]:
    """The examples, with each success's ``semantic`` and ``character`` similarity to its original.

    The second result says which model measured them, and whether it finished.
    """
    successes = successes_by_text(examples)
    versions = successes[["original", "original_context", "text", "context"]].to_dict("records")
    pairs = [
        (_joined(row["original"], row["original_context"]), _joined(row["text"], row["context"]))
        for row in versions
    ]
    measured = data.measures.take(models.semantic(data.settings), pairs)
    return examples.assign(
        semantic=pd.Series(measured.values("score"), successes.index, float),
        character=pd.Series([character_score(*pair) for pair in pairs], successes.index, float),
    ), measured


def bodega_parts(examples: pd.DataFrame) -> dict[str, float]:
    """The BODEGA ``score`` of examples that have their similarities, with its three parts."""
    successes, confusion = successes_by_text(examples), examples["success"].mean()
    quality = (successes["semantic"] * successes["character"]).mean() if len(successes) else 0
    return {
        "n": len(examples),
        "score": confusion * quality,
        "confusion": confusion,
        "semantic": successes["semantic"].mean(),
        "character": successes["character"].mean(),
    }


def on_similarity(model: str | None) -> str:
    """The sentence that names the similarity model beside its scores."""
    if not model:
        return "The semantic part was not measured."
    if "bleurt-20" in model.lower():
        return f"The similarity model is {model}."
    return (
        f"The similarity model is {model}, a stand-in for BLEURT-20, so the scores do not compare "
        "with published ones."
    )


def _joined(text: str, context: str | None) -> str:
    """A text as BODEGA compares it. A pair is joined with a tilde, which ends a sentence."""
    return text if pd.isna(context) else f"{context} ~\n{text}"
