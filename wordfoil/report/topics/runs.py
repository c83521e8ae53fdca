"""The texts, the victim and each run's settings, with cautions where the runs are not alike."""

import pandas as pd

from wordfoil.attacks.engine.screening import FEWEST_WORDS
from wordfoil.languages.language import Language
from wordfoil.public_names import with_public_names, with_revision
from wordfoil.report import provenance
from wordfoil.report.document import Document
from wordfoil.report.provenance import victims_of
from wordfoil.report.render.columns import Row
from wordfoil.report.report_data import ReportData
from wordfoil.study.exchange.table_bundle import TABLE
from wordfoil.wording import counted, listed, plural

KEYS = ("runs",)


def add(data: ReportData, document: Document) -> None:
    settings, examples, victims = data.settings, data.examples, victims_of(data.runs)
    own = with_revision(settings.victim.name, settings.victim.revision)
    victim = own if examples.empty and not victims else listed(victims)
    document.add_method(
        "Texts and victim",
        f"The study has {data.texts(len(data.frames.texts))} in the classes "
        f"{listed(settings.task.labels)}. Attacked so far: {examples['text_id'].nunique():,}. "
        + (f"Victim: {victim}." if victim else "The victim’s name is not recorded."),
    )
    if not settings.task.language.is_default:
        document.add_method("Texts and victim", on_language(settings.task.language))
    runs = data.runs.set_index("attacker").to_dict("index")
    document.results["runs"] = {key: with_public_names(run) for key, run in runs.items()}
    for key, run in runs.items():
        document.add_method("Attackers", _description(data, document, str(key), run))
    if unchecked := [document.label(str(key)) for key, run in runs.items() if _is_unchecked(run)]:
        document.cautions.append(
            f"The successes of {listed(unchecked)} are as the imported file states them. No victim "
            "has checked them here."
        )
    if inside := [document.label(str(key)) for key, run in runs.items() if _looked_inside(run)]:
        document.cautions.append(
            f"{listed(inside)} looked inside the victim, to estimate the effects of edits. An "
            "attacker who gets only the victim’s answers cannot do that."
        )
    if data.sets_differ:
        _caution_about_texts(data, document)
    if len(victims) > 1:
        document.cautions.append(
            f"The runs attacked different victims: {listed(victims)}. Methods says which."
        )
    if not settings.report.attackers and len(others := data.frames.runs.drop(data.runs.index)):
        document.cautions.append(
            f"This report leaves out the runs against {listed(victims_of(others))}. `wordfoil "
            "compare` sets victims side by side. To report on another, name its runs in "
            f"`report.attackers`: {listed(f'`{key}`' for key in others['attacker'])}."
        )
    for column, what in (("target", "aim at the same class"), ("editable", "change the same half")):
        if data.runs[column].nunique(dropna=False) > 1:
            document.cautions.append(
                f"The attackers did not all {what}, so their tasks differ. Methods says how."
            )


def on_language(language: Language) -> str:
    """The sentence that names the texts' language."""
    return f"The texts are in {language.name} (language tag {language.code})."


def _is_unchecked(run: Row) -> bool:
    """Whether a run's outcomes have only the word of the file that it was imported from."""
    return bool(run["imported_from"]) and not run["victim"]


def _looked_inside(run: Row) -> bool:
    """Whether a run used the estimate, which reads the victim's layers and gradients."""
    return bool(run["settings"].get("attacks.estimate"))


def _description(data: ReportData, document: Document, key: str, run: Row) -> str:
    """The paragraph that says how one run was made."""
    task, examples = data.settings.task, (data.examples["attacker"] == key).sum()
    facts = [f"{document.label(key)} (`{key}`): {counted(examples, 'example')}"]
    if run["victim"]:
        facts.append(f"against {with_revision(run['victim'], run['victim_revision'])}")
    if run["imported_from"]:
        facts.append(f"imported from the format `{run['imported_from']}`")
    if run["version"]:
        facts.append(f"made with wordfoil {run['version']}")
    if pd.notna(run["seed"]):
        facts.append(f"seed {run['seed']}")
    if pd.notna(target := run["target"]):
        facts.append(f"aiming at {dict(enumerate(task.labels)).get(target, target)}")
    if data.frames.texts["context"].notna().any():
        half = task.context_noun if run["editable"] == "context" else task.noun
        facts.append(f"changing the {half}")
    sentences = [", ".join(facts)]
    if _is_unchecked(run):
        sentences.append("Its outcomes are those that the file states")
    elif run["imported_from"] == TABLE:
        sentences.append("That victim read every example here, and decided its outcome")
    if settings := run["settings"].items():
        each = (provenance.assignment(name, value) for name, value in settings)
        sentences.append(f"Settings: {', '.join(each)}")
    if used := run["resources"].items():
        each = (f"{role}: {provenance.resource(value)}" for role, value in used)
        sentences.append(f"Resources: {'; '.join(each)}")
    if _looked_inside(run):
        sentences.append(
            "It looked inside the victim: an estimate from the victim’s layers and gradients "
            f"ranked words and screened candidates in texts of {FEWEST_WORDS} words or more. Each "
            "estimate counts as a query, and the victim itself decided every outcome"
        )
    return ". ".join(sentences) + "."


def _caution_about_texts(data: ReportData, document: Document) -> None:
    """Say on which texts attackers are compared, given that they did not all have the same."""
    many = plural(data.settings.task.noun)
    if shared := data.shared["text_id"].nunique():
        document.cautions.append(
            f"The attackers worked on different {many}. They are compared on the "
            f"{data.texts(shared)} that all of them share; one table gives each on all its "
            "own. `report.attackers` can leave a small run out."
        )
    else:
        document.cautions.append(
            f"The attackers worked on different {many}, and none is shared by all, so the tables "
            "give each on its own, and those figures are not comparable. Run `wordfoil attack "
            "--worked-on`, or choose runs with `report.attackers`."
        )
    if data.pairs["success"]["p"].notna().any():
        document.cautions.append(
            f"Success is tested for each pair of attackers on all the {many} that both have."
        )
