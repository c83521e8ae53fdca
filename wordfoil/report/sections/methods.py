"""How this study was run, and what was left out."""

from itertools import pairwise
from typing import Any

import pandas as pd
from pydantic import ValidationError

from wordfoil.analysis.data.verdicts import deciders
from wordfoil.analysis.measures.cache import with_revision
from wordfoil.report import provenance
from wordfoil.report.document import Document
from wordfoil.report.findings import comparability
from wordfoil.report.render.columns import flat
from wordfoil.report.report_data import ReportData
from wordfoil.study.design.rules import Rules
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.storage.tables import HUMAN
from wordfoil.wording import capital, counted, listed, percent

_CHANGES = {
    "instructions": "The instructions",
    "editor": "The editor’s settings",
    "conditions": "The conditions",
    "rating": "The rating settings",
    "victim": "The victim or its labels",
}
_OPEN_ENDED = ("conditions", "instructions")
_SALIENCY = {
    "live": "Saliency was refreshed after each check.",
    "original": "Saliency stayed that of the original.",
    "off": "They were shown no saliency.",
}
_RATES = (
    "A text’s score is the mean of its ratings. Rates have Wilson intervals, on the effective "
    "sample size where examples share a worker or a text. Two attackers’ rates are compared by a "
    "t-test on their shared texts, with a variance that is clustered by text and by worker, and "
    "with Holm’s correction for each outcome. Where both have one example a text, p is never below "
    "that of McNemar’s exact test. A worker’s queries are all their checks, those after a flip "
    "included; an algorithm’s include the original and its probes."
)
_CLUSTERED = (
    "The ANOVA has sequential sums of squares. Its p is that of an F that is adjusted by a "
    "covariance clustered by text and by worker, on Satterthwaite’s degrees of freedom. The "
    "unpaired Cohen’s d uses the pooled SD, and has a noncentral t interval from the same "
    "covariance. Correlations have Fisher’s intervals, widened to their clustered error."
)
_AS_PUBLISHED = (
    "As published by Mozes et al. (2021), the ANOVA, the unpaired Cohen’s d and the correlations "
    "treat examples as independent. The ANOVA has sequential sums of squares. The unpaired d uses "
    "the pooled SD and the standard error of Hedges and Olkin. Correlations have Fisher’s "
    "intervals."
)
_MODELS = (
    "The paired d is the mean difference on shared texts over the SD of those differences, with a "
    "noncentral t interval that is clustered by text and by worker. The mixed model is fitted by "
    "REML, and has F tests and intervals on Satterthwaite’s degrees of freedom. For naturalness it "
    "is fitted on single ratings, and identical texts each have all their shared ratings. A dash "
    "marks what cannot be computed."
)


def add(data: ReportData, document: Document) -> None:
    for part in (
        _texts,
        comparability.add,
        _runs,
        _workers,
        _raters,
        _exclusions,
        _changes,
        _statistics,
    ):
        part(data, document)


def _texts(data: ReportData, document: Document) -> None:
    settings, examples = data.settings, data.examples
    victims = comparability.victims_of(data.runs)
    own = with_revision(settings.victim.name, settings.victim.revision)
    victim = own if examples.empty and not victims else listed(victims)
    document.add_method(
        "Texts and victim",
        f"The study has {data.texts(len(data.frames.texts))} in the classes "
        f"{listed(settings.task.labels)}. Attacked so far: {examples['text_id'].nunique():,}. "
        + (f"Victim: {victim}." if victim else "The victim’s name is not recorded."),
    )


def _runs(data: ReportData, document: Document) -> None:
    runs, task = data.runs.set_index("attacker").to_dict("index"), data.settings.task
    document.results["runs"] = runs
    for key, run in runs.items():
        examples = (data.examples["attacker"] == key).sum()
        facts = [f"{document.label(key)} (`{key}`): {counted(examples, 'example')}"]
        if run["victim"]:
            facts.append(f"against {with_revision(run['victim'], run['victim_revision'])}")
        if run["imported_from"]:
            facts.append(f"imported from the format `{run['imported_from']}`")
        if run["version"]:
            facts.append(f"made with wordfoil {run['version']}")
        if pd.notna(run["seed"]):
            facts.append(f"seed {run['seed']}")
        if pd.notna(run["target"]):
            target = run["target"]
            facts.append(f"aiming at {dict(enumerate(task.labels)).get(target, target)}")
        if data.frames.texts["context"].notna().any():
            half = task.context_noun if run["editable"] == "context" else task.noun
            facts.append(f"changing the {half}")
        sentences = [", ".join(facts)]
        if settings := run["settings"].items():
            each = (provenance.assignment(name, value) for name, value in settings)
            sentences.append(f"Settings: {', '.join(each)}")
        if used := run["resources"].items():
            each = (f"{role}: {provenance.resource(value)}" for role, value in used)
            sentences.append(f"Resources: {'; '.join(each)}")
        if run["settings"].get("attacks.estimate"):
            sentences.append(
                "An estimate of the victim ranked words and screened candidates, each of which "
                "counts as a query; the victim itself decided every outcome"
            )
        document.add_method("Attackers", ". ".join(sentences) + ".")


def _workers(data: ReportData, document: Document) -> None:
    frames = data.frames
    if frames.attempts.empty:
        return
    workers = counted(frames.attempts["worker"].nunique(), "worker")
    by_task = frames.attempts["task"].value_counts().sort_index()
    each = listed(f"{count:,} in task {task}" for task, count in by_task.items())
    document.add_method(
        "Workers", f"{workers} finished {counted(len(frames.attempts), 'attempt')}: {each}."
    )
    for run in data.runs[data.runs["name"] == HUMAN].to_dict("records"):
        own = data.examples[data.examples["attacker"] == run["attacker"]]
        told = _rules(run["settings"].get("editor", {}))
        if fresh := _freshness(frames.iterations, own):
            told.append(fresh)
        if told:
            who = f"{document.label(run['attacker'])}, {counted(own['worker'].nunique(), 'worker')}"
            document.add_method("Workers", f"{who}. {' '.join(told)}")
    fresh_shares = frames.iterations["saliency_fresh"].dropna()
    document.results["saliency_freshness"] = {"n": len(fresh_shares), "mean": fresh_shares.mean()}


def _rules(stored: dict[str, Any]) -> list[str]:
    """As their run stored them. Work that was done elsewhere may have none."""
    try:
        rules = Rules.model_validate({"min_words": 0, **stored})
    except ValidationError:
        return []
    kept = "first flip" if rules.keep == "first_flip" else "text that they confirmed"
    limit = f", and had {rules.max_iterations:,} at most" if rules.max_iterations else ""
    told = [
        f"They could move on after a flip or {counted(rules.checks_to_move_on, 'check')}{limit}.",
        f"Their example is the {kept}, or else the closest try.",
        _SALIENCY[rules.saliency],
    ]
    if rules.saliency_values == "estimated":
        told.append("It was estimated at once, and replaced by exact values as time allowed.")
    if rules.max_changed:
        told.append(
            f"They could change phrases, up to {percent(rules.max_changed)} of the words, rounded "
            "up to a whole word."
        )
    if rules.suggestions != "off":
        told.append(f"They were offered {rules.suggestions} suggestions.")
    return told


def _freshness(iterations: pd.DataFrame, examples: pd.DataFrame) -> str:
    theirs = iterations[iterations["attempt_id"].isin(examples["attempt_id"])]
    if (fresh := theirs["saliency_fresh"].dropna()).empty:
        return ""
    return (
        f"At a check, {percent(fresh.mean())} of the saliency on their screen was up to "
        f"date on average, and all of it in {percent(fresh.eq(1).mean())} of "
        f"{counted(len(fresh), 'check')}."
    ) + _estimated(theirs)


def _estimated(iterations: pd.DataFrame) -> str:
    if not (guesses := iterations["saliency_estimated"].dropna().map(len).sum()):
        return ""
    shown = iterations["saliency_seen"].dropna().explode().count()
    return f" Of the values on those screens, {percent(guesses / shown)} were estimates."


def _raters(data: ReportData, document: Document) -> None:
    for criterion, own in data.frames.ratings.groupby("criterion"):
        raters = own["rater"].nunique()
        texts = counted(own["item_id"].nunique(), "text")
        told = f"{counted(len(own), 'rating')} of {criterion} on {texts}"
        if anonymous := own["rater"].isna().sum():
            told += f", {f'{anonymous:,}' if raters else 'all'} of them without a rater’s id"
        if raters and criterion in data.settings.known_criteria:
            question = data.settings.known_criteria[str(criterion)].text
            told += (
                f". {counted(raters, 'rater')} answered “{question}” for "
                f"{_range(own['rater'], 'text')} each, blind to their source. A text has "
                f"{_range(own['item_id'], 'rating')}"
            )
        document.add_method("Raters", f"{told}.")


def _exclusions(data: ReportData, document: Document) -> None:
    people, runs, unfinished = data.frames.participants, data.runs, data.frames.unfinished_tasks
    excluded = people[people["excluded"] & ~people["preview"]]["role"]
    found = document.results["exclusions"] = {
        "workers": (excluded == "editor").sum(),
        "raters": (excluded == "rater").sum(),
        "trial_runs": people["preview"].sum(),
        "skipped": runs["skipped"].sum(),
        "unfinished_attempts": len(unfinished),
        "unfinished_in_main_task": unfinished.count(MAIN_TASK.number),
    }
    told = (
        f"The researcher excluded {counted(found['workers'], 'worker')} and "
        f"{counted(found['raters'], 'rater')}, and made "
        f"{counted(found['trial_runs'], 'trial run')}. Such work enters no result. An attack "
        "skips a text that the victim already gets wrong, or that has the target class. That "
        f"happened {counted(found['skipped'], 'time')} over all runs, and counts in no rate."
    )
    if unfinished:
        told += (
            f" Workers began {counted(len(unfinished), 'attempt')} that they have not ended "
            f"({found['unfinished_in_main_task']:,} in the main task). Such an attempt gives no "
            "example, and counts neither as a success nor as a failure."
        )
    if others := sorted(set(data.frames.runs["attacker"]) - set(runs["attacker"])):
        told += f" `report.attackers` leaves out {listed(others)}."
    document.add_method("Exclusions", told)


def _range(keys: pd.Series, noun: str) -> str:
    least, most = keys.value_counts().agg(["min", "max"])
    return f"{least:,} to {counted(most, noun)}" if least < most else counted(most, noun)


def _changes(data: ReportData, document: Document) -> None:
    for kind, records in data.frames.records.groupby("kind"):
        if kind not in _CHANGES:
            continue
        states = [flat(content, joint=".") for content in records["content"]]
        for (old, new), time in zip(pairwise(states), records["created_at"][1:], strict=True):
            # A key that only one of them has came with a newer wordfoil, or with a new condition.
            keys = [k for k in old | new if old.get(k) != new.get(k)]
            keys = [k for k in keys if kind in _OPEN_ENDED or (k in old and k in new)]
            if keys:
                document.add_method(
                    "Changes during the study",
                    f"{_CHANGES[str(kind)]} changed on {time:%Y-%m-%d at %H:%M} UTC "
                    f"({', '.join(f'`{key}`' for key in keys)}). {_consequence(str(kind), keys)}",
                )


def _consequence(kind: str, keys: list[str]) -> str:
    names = {key.rpartition(".")[2] for key in keys}
    if kind in ("editor", "conditions") and names & (Rules.model_fields.keys() - {"min_words"}):
        return "Workers under different rules are reported as different attackers."
    return "Results from before and after are pooled."


def _statistics(data: ReportData, document: Document) -> None:
    if criteria := deciders(data.settings, data.frames.criterion):
        tests, ties = [one.rule for one in criteria], dict.fromkeys(one.tie for one in criteria)
        document.add_method(
            "Statistics",
            f"A text {data.kept('its')} if {', and if '.join(tests)}. {capital(' or '.join(ties))} "
            "is a tie, which is no valid success and leaves the tables of means.",
        )
    published = document.results["as_published"] = data.settings.report.as_published
    for paragraph in (_RATES, _AS_PUBLISHED if published else _CLUSTERED, _MODELS):
        document.add_method("Statistics", paragraph)
    if published:
        document.cautions.append(
            "The ANOVA, the unpaired Cohen’s d and the correlations are computed as published by "
            "Mozes et al. (2021). They treat examples as independent, so their p, intervals and "
            "stars can overstate the evidence. `report.as_published = false` allows for shared "
            "texts and workers."
        )
