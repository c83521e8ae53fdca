"""How often each attacker succeeds within a budget of queries."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from wordfoil.analysis.data.verdicts import UNRATED
from wordfoil.analysis.stats.rates import flip_costs, success_by_budget
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns, plots
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics.queries import on_assumed_probes, on_probes
from wordfoil.wording import counted, listed, percent

KEYS = ("budgets",)

_BUDGETS = (3, 10, 30, 100, 300, 1000, 10_000)
#: The two ways of counting probes, each with its value of ``charge_probes``.
_PROBES = {"free": False, "charged": True}


def add(data: ReportData, document: Document) -> None:
    shown = data.shown
    if shown.empty:
        return
    within = {way: success_by_budget(shown, _BUDGETS, charged) for way, charged in _PROBES.items()}
    document.results["budgets"] = {way: shares.to_dict() for way, shares in within.items()}
    keys = within["free"].columns
    if uncounted := document.names(set(shown["attacker"]) - set(keys)):
        document.add_gap(
            f"Success by query budget for {uncounted}",
            "the imported results do not say how many queries they took.",
        )
    if keys.empty:
        return
    examples, assumed = shown[shown["attacker"].isin(keys)], on_assumed_probes(document, shown)
    notes = on_probes(examples) + assumed + _on_limits(data, document)
    _add_curves(data, document, examples, notes, valid=False)
    if (rated := examples["verdict"] != UNRATED).any():
        estimated = data.rates["estimated"].any()
        _add_curves(data, document, examples if estimated else examples[rated], notes, valid=True)
    reading = f"The percentage of examples whose first flip came within so many queries. {notes}"
    document.add_table(
        Caption("budget", "Success within a budget of queries", data.size(examples), reading),
        [
            {"attacker": key, "probes": way, "n": (examples["attacker"] == key).sum()}
            | {f"within_{budget}": share for budget, share in shares[key].items()}
            for way, shares in within.items()
            for key in keys
        ],
        columns.text("Probes", "probes"),
        columns.number("n", "n"),
        *(replace(columns.percent("", f"within_{n}"), header=f"≤ {n:,}") for n in _BUDGETS),
    )
    if not data.shared.empty and examples["human"].nunique() > 1:
        _add_finding(data, document, examples, assumed=bool(assumed))


def _on_limits(data: ReportData, document: Document) -> str:
    """The sentences that name the runs with a budget, beyond which their curves say nothing."""
    limited: dict[int, list[str]] = {}
    for run in data.runs.to_dict("records"):
        keys = ("attacks.budget", f"attacks.{run['name']}.budget")
        checks = run["settings"].get("editor", {}).get("max_iterations")
        limits = (checks, *map(run["settings"].get, keys))
        if budgets := [limit for limit in limits if isinstance(limit, int) and limit]:
            limited.setdefault(min(budgets), []).append(run["attacker"])
    return "".join(
        f" {document.opening_names(attackers)} had to stop at {counted(budget, 'query')}."
        for budget, attackers in sorted(limited.items())
    )


def _add_curves(
    data: ReportData, document: Document, examples: pd.DataFrame, notes: str, valid: bool
) -> None:
    """Add the figure of success, or of valid success, at every budget at which it changes."""
    successes = examples[examples["success"]]
    costs = [flip_costs(successes, charged, valid) for charged in _PROBES.values()]
    steps = pd.concat(costs).dropna().clip(lower=1).to_numpy()
    budgets = np.unique([1, *steps, max(10, 1.5 * steps.max(initial=0))]).tolist()
    curves = {
        f"Probes {way}": success_by_budget(examples, budgets, charged, valid)
        for way, charged in _PROBES.items()
    }
    if not (attackers := document.among(curves["Probes free"].columns)):
        return
    name, what = "budget", "Success"
    reading = "The share of examples whose first flip came within so many queries."
    if valid:
        name, what = "budget-valid", "Valid success"
        rated = "" if data.rates["estimated"].any() else "rated "
        reading = (
            f"The share of {rated}examples that were valid successes within so many queries. An "
            "algorithm pays for all of its search for that text."
        )
    title = f"{what} against the query budget"
    document.add_figure(
        Caption(name, title, data.size(examples), f"{reading} {notes}"),
        partial(plots.budget_curves, attackers=attackers, curves=curves, y=what),
        examples["attacker"],
    )


def _add_finding(
    data: ReportData, document: Document, examples: pd.DataFrame, assumed: bool
) -> None:
    """Compare people with algorithms within a worker's budget, on examples with known costs."""
    people = set(examples["attacker"][examples["human"]])
    budget = data.settings.editor.min_iterations
    uncounted = set(data.shown["attacker"][~data.shown["human"]]) - set(examples["attacker"])
    said = []
    for charged in _PROBES.values():
        shares = success_by_budget(examples, [budget], charged).iloc[0]
        machines = shares.drop(list(people))
        theirs = (f"{a.name} flipped {percent(shares[a.key])}" for a in document.among(people))
        who = document.names(machines.index) if uncounted else "the algorithms"
        most = f"at most {percent(machines.max())}" if machines.max() else "none"
        said.append(listed([*theirs, f"{who} {most}"]))
    free, paid = said
    told = f"Within {counted(budget, 'query')}, {free}"
    if paid != free:
        told += f" if saliency is free for all; if all pay for it, {paid}"
    told += " (some probes are assumed)." if assumed else "."
    if uncounted:
        told += f" This leaves out {document.names(uncounted)}, for want of a count of queries."
    document.add_finding(told, Weight.MAIN, tested=False)
