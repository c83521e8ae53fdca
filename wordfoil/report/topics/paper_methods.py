"""A paragraph of methods for a paper, of which every sentence is made from this study's data."""

from collections.abc import Iterator
from typing import Any

from wordfoil.report.attackers import STAND_IN
from wordfoil.report.document import Document
from wordfoil.report.provenance import victims_of
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.rating_design import (
    on_class,
    on_panel,
    on_samples,
    on_settling,
    panel_ratings,
)
from wordfoil.report.topics.runs import on_language
from wordfoil.study.exchange.table_bundle import TABLE
from wordfoil.version import __version__
from wordfoil.wording import capital, counted, listed, number, plural

KEYS = ("paper_methods",)


def add(data: ReportData, document: Document) -> None:
    """It reads the results of the topics on models, so it must come after them."""
    if data.shown.empty:
        return
    if doubt := on_missing_failures(data, document):
        document.cautions.append(doubt)
    sentences = (
        *_on_attacks(data, document),
        doubt,
        _on_models(document.results),
        *_on_raters(data, document),
        *_on_statistics(data, document),
    )
    # Names in running text have no footnote to point to.
    paragraph = " ".join(filter(None, sentences)).replace(STAND_IN, "")
    document.results["paper_methods"] = paragraph
    document.add_passage("paper_methods", "A paragraph of methods", paragraph)


def _on_attacks(data: ReportData, document: Document) -> Iterator[str]:
    shown, runs = data.shown, data.runs[data.runs["attacker"].isin(data.shown["attacker"])]
    texts, victims = data.texts(shown["text_id"].nunique()), [*filter(None, victims_of(runs))]
    against = f" against {listed(victims)}" if victims else ""
    if not data.sets_differ:
        where = f"on {'the same ' if len(runs) > 1 else ''}{texts}"
    elif data.shared.empty:
        where = f"on {texts}, of which none was attacked by all"
    else:
        where = f"on the {texts} that all of them attacked"
    yield f"We evaluated {document.names(runs['attacker'])}{against} {where}."
    if not (language := data.settings.task.language).is_default:
        yield on_language(language)
    if workers := shown["worker"].nunique():
        yield f"The people’s examples were made by {counted(workers, 'worker')}."
    yield document.stand_ins(runs["attacker"]).replace(f"{STAND_IN} ", "")
    if data.runs["skipped"].any():
        target = ", or that had the target class already," if runs["target"].notna().any() else ""
        many = plural(data.settings.task.noun)
        yield f"{capital(many)} that the victim already got wrong{target} were skipped."
    foreign = runs["victim"].fillna("") != (data.settings.victim.name or None)
    if stated := document.names(runs["attacker"][runs["imported_from"].notna() & foreign]):
        yield (
            f"Whether an example of {stated} fooled the victim is as the imported results state "
            "it, and was not checked again."
        )


def on_missing_failures(data: ReportData, document: Document) -> str:
    """The sentence on tables without a failure, since many attacks log only their successes."""
    examples, runs = data.examples, data.runs
    failed = examples["attacker"][examples["outcome"] == "failure"]
    flawless = runs["attacker"].isin(data.shown["attacker"]) & ~runs["attacker"].isin(failed)
    if not (names := document.names(runs["attacker"][flawless & (runs["imported_from"] == TABLE)])):
        return ""
    return (
        f"The imported results of {names} hold no failure, so the rates of success are too high "
        "if failed attacks were left out."
    )


def _on_models(results: dict[str, Any]) -> str:
    """The sentence that names the models behind the automatic measures that were taken."""
    measures = {"bodega": "similarity", "perplexity": "perplexity", "grammar": "grammar errors"}
    taken = [
        f"{what} with {found['model']}{'' if found['complete'] else ' (on part of the texts)'}"
        for key, what in measures.items()
        if (found := results.get(key)) and found["model"]
    ]
    return f"We measured {listed(taken)}." if taken else ""


def _on_raters(data: ReportData, document: Document) -> Iterator[str]:
    ratings, known = data.frames.ratings, data.settings.known_criteria
    if ratings.empty:
        yield "No people rated the examples, so a success may also have changed the true label."
        return
    yield on_samples(data, document)
    if has_panel := not panel_ratings(data).empty:
        yield on_panel(data)
    for name, own in ratings[ratings["panel_id"].isna()].groupby("criterion"):
        each = number(len(own) / own["item_id"].nunique(), 1).removesuffix(".0")
        texts = f"{counted(own['item_id'].nunique(), 'text')}, with a mean of {each} a text"
        if own["rater"].isna().any() or name not in known:
            yield f"There are {counted(len(own), 'rating')} of {name} on {texts}."
        else:
            yield (
                f"Blind to the source, {counted(own['rater'].nunique(), 'rater')} gave "
                f"{counted(len(own), 'answer')} to “{known[str(name)].text}” about {texts}."
            )
    yield on_class(data)
    if excluded := document.results["exclusions"]["raters"]:
        yield f"We excluded {counted(excluded, 'further rater')}."
    if alphas := listed(
        f"{number(row['alpha'])} for {name}{_interval(row)}"
        for name, row in data.agreement.dropna(subset="alpha").to_dict("index").items()
    ):
        yield f"Agreement (Krippendorff’s α) was {alphas}."
    if has_panel:
        yield on_settling(data)


def _interval(row: dict[Any, Any]) -> str:
    low, high = number(row["low"]), number(row["high"])
    return f" (95% interval {low} to {high})" if row["low"] <= row["high"] else ""


def _on_statistics(data: ReportData, document: Document) -> Iterator[str]:
    rates, sampled = data.rates, data.is_sampled
    if data.is_rated:
        rules = ", and if ".join(criterion.rule for criterion in data.deciders)
        yield f"A success counts as valid if {rules}."
        if sampled:
            yield (
                "We estimated valid success over all examples, as the success rate times the "
                "valid share of the rated successes."
            )
        elif rates["estimated"].any():
            yield "No failure can be valid, so valid success is a share of all examples."
        if rates["provisional"].any():
            yield "Ratings were still due, so valid success is provisional."
    elif not data.frames.ratings.empty:
        yield "The ratings do not yet say whether a success kept its true label."
    allowed = {"the sampling": sampled, "differences between workers": rates["workers"].any()}
    widened = listed(name for name, applies in allowed.items() if applies)
    yield f"Rates have 95% Wilson intervals{f', adjusted for {widened}' if widened else ''}."
    if tested := data.pairs["success"]["p"].count():
        holm = ", with Holm’s correction" if tested > 1 else ""
        yield f"Attackers were compared by tests that are paired by text{holm}."
        if document.interim:
            yield "Data were still being collected, so these tests are interim."
    yield f"The analysis was made with wordfoil {__version__}."
