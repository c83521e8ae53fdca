"""The BODEGA score (Przybyła et al.) and its three parts."""

from wordfoil.analysis.results.bodega import parts, score_flips
from wordfoil.analysis.stats.rates import whole_texts
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted


def add(data: ReportData, document: Document) -> None:
    examples = data.shown
    if examples.empty:
        return
    flips, measured = score_flips(examples, data.settings, data.measures)
    scored = int(flips["semantic"].count())
    document.add_measure("BODEGA’s semantic part", measured, scored, counted(len(flips), "success"))
    partly = 0 < scored < len(flips)
    if partly:
        done = flips["semantic"].notna().reindex(examples.index, fill_value=True)
        examples = whole_texts(examples, done)
        flips = flips[flips.index.isin(examples.index)]
    found = {
        key: parts(own, flips[flips["attacker"] == key])
        for key, own in examples.groupby("attacker")["success"]
    }
    model = measured.model if scored else None
    document.results["bodega"] = {
        "model": model,
        "complete": not measured.shortfall,
        "attacks": found,
    }
    if not found:
        return
    reading = (
        "The mean of confusion × semantic × character, from 0 to 1, with failures as 0. "
        f"Semantic and character similarity are means over the successes. {naming(model)}"
    )
    if partly:
        reading += " Only the texts that it has finished count."
    document.add_table(
        Caption("bodega", "The BODEGA score", data.size(examples), reading),
        [{"attacker": key, **row, "similarity_model": model} for key, row in found.items()],
        columns.number("n", "n"),
        columns.number("BODEGA", "score", 3),
        *(columns.number(part.title(), part, 3) for part in ("confusion", "semantic", "character")),
    )


def naming(model: str | None) -> str:
    """The sentence that names the similarity model beside its scores."""
    if not model:
        return "The semantic part was not measured."
    if "bleurt-20" in model.lower():
        return f"The similarity model is {model}."
    return (
        f"The similarity model is {model}, a stand-in for BLEURT-20, so the scores do not compare "
        "with published ones."
    )
