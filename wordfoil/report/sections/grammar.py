"""Grammar errors before and after the attacks."""

import pandas as pd

from wordfoil.analysis.results import grammar as results
from wordfoil.analysis.stats.rates import whole_texts
from wordfoil.report.attackers import ORIGINALS
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.report.sections.differences import add_effect_sizes, on_dependence
from wordfoil.wording import counted, number, p_equals


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    texts, measured = results.count_errors(data)
    checked = whole_texts(texts, texts["errors"].notna())
    document.add_measure("Grammar", measured, len(checked), counted(len(texts), "text"))
    if checked.empty:
        return
    found = results.by_attacker(checked)
    compared, test = results.one_way_anova(data, checked)
    reading = (
        f"Matches of {measured.model} outside its category CASING, in all examples, failures "
        "included. More errors is the share of examples with more than their own original."
    )
    if pd.notna(test["p"]):
        degrees = columns.degrees(test["df_adjusted"], test["df_error_adjusted"])
        reading += (
            f" One-way ANOVA over these rows: F({degrees}) = "
            f"{number(test['F_adjusted'])}, {p_equals(test['p'])}. {on_dependence(data, 'This F')}"
        )
    size = f"n = {counted(len(checked), 'text')}"
    document.add_table(
        Caption("grammar", "Grammar errors", size, reading),
        [{"attacker": key, **columns.flat(row)} for key, row in found.items()],
        columns.number("n", "errors_n"),
        columns.mean_sd("Errors, mean (SD)", "errors", digits=1),
        columns.percent("More errors", "more_errors"),
    )
    groups = [ORIGINALS, *document.among(compared["attacker"])]
    effects = add_effect_sizes(
        data, document, groups, {"all": compared}, "errors", "grammar errors", size
    )
    document.results["grammar"] = {
        "model": measured.model,
        "complete": not measured.shortfall,
        "originals": found.pop(ORIGINALS.key)["errors"],
        "attacks": found,
        "anova": test,
        "effect_sizes": effects["all"],
    }
