"""Letting a study's own victim decide the outcomes of the examples that are imported into it."""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.errors import WordfoilError
from wordfoil.models.victims.loading import victim_of
from wordfoil.models.victims.repeatability import check_repeatable
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.verdicts import is_flip, predicted_class, sole_class
from wordfoil.models.victims.victim import Input, Victim, answered, input_of
from wordfoil.progress import Progress
from wordfoil.public_names import with_revision
from wordfoil.study.design.settings import Settings
from wordfoil.study.exchange.bundle import Bundle, Values
from wordfoil.study.exchange.formats.run_files import victim_in_file_name
from wordfoil.study.exchange.formats.textattack import LOGGED
from wordfoil.study.runs.attack_runner import check_classes
from wordfoil.study.runs.same_victim import check_unchanged
from wordfoil.study.storage.tables import Example, Original, Run
from wordfoil.wording import counted, listed

_BATCH = 256
#: What a victim has made of an original.
_READING = ("prediction", "probabilities", "readable_words", "saliency")


def decide_outcomes(
    bundle: Bundle,
    settings: Settings,
    session: Session | None,
    progress: Progress,
    victim: Victim | None = None,
) -> None:
    """Correct the bundle's examples by the study's victim, and note how many disagreed with it.

    Examples that the study has already, and those of other victims, stay as they are. A study that
    is still to be made has no ``session``. ``victim`` is the study's, if it is loaded already.
    """
    if not settings.victim.name:
        return
    # The study would take these for its own victim's, and no source says whose they are.
    for original in bundle.rows[Original]:
        original.update(dict.fromkeys(_READING))
    stored: set[str] = set()
    if session:
        stored.update(session.scalars(select(Example.uid)))
        session.rollback()  # no transaction stays open while the victim runs
    examples = [row for row in bundle.rows[Example] if row["uid"] not in stored]
    wanted = {example["run_id"] for example in examples}
    runs = [run for run in bundle.rows[Run] if run["uid"] in wanted]
    own = {run["uid"]: run for run in runs if _may_be_against(run, settings.victim)}
    if own:
        victim = victim or load_checking_victim(settings)
        if session:
            check_unchanged(session, victim.name, victim.revision, victim.probabilities)
        own = {u: r for u, r in own.items() if r.get("victim_revision") in (None, victim.revision)}
        for run in own.values():
            run.update(victim=victim.name, victim_revision=victim.revision)
            run.setdefault("target", settings.attacks.target_class(settings.task.labels))
        if judged := [example for example in examples if example["run_id"] in own]:
            claims = sum(example["outcome"] is not None for example in judged)
            changes = _decide(bundle, judged, own, victim, progress)
            bundle.notes.append(_disagreement(victim, claims, changes))
    others = (run for run in runs if run["uid"] not in own)
    if names := dict.fromkeys(with_revision(r["victim"], r.get("victim_revision")) for r in others):
        bundle.notes.append(
            f"The outcomes against {listed(names)} are kept as given, because the study has "
            "another victim or revision."
        )


def _may_be_against(run: Values, victim: VictimSettings) -> bool:
    """Whether a run may have attacked this victim: it names none, or this one in full or short."""
    if run.get("settings", {}).get("victim.label", victim.label) != victim.label:
        return False
    stated = run.get("victim") or victim.name
    if "/" in stated:
        return bool(stated == victim.name)
    return victim_in_file_name(stated).lower() == victim_in_file_name(victim.name).lower()


def load_checking_victim(settings: Settings) -> Victim:
    """The study's victim, which is to check an import."""
    try:
        victim = victim_of(settings)
    except WordfoilError as error:
        raise WordfoilError(
            f"The study's victim has to check the imported examples, but cannot be loaded. {error} "
            "To keep the outcomes as given, add --set victim.name="
        ) from error
    check_classes(victim, settings.task.labels)
    return victim


def _decide(
    bundle: Bundle,
    examples: list[Values],
    runs: dict[str, Values],
    victim: Victim,
    progress: Progress,
) -> Counter[tuple[str, str]]:
    """Give each example the victim's outcome. Returns how often one outcome became another."""
    originals = {row["uid"]: row for row in bundle.rows[Original]}
    shown = []
    for example in examples:
        original = originals[example["text_id"]]
        context = original.get("context")
        after = context if example.get("context") is None else example["context"]
        shown.append((input_of(original["text"], context), input_of(example["text"], after)))
    answers = _answers(victim, (one for pair in shown for one in pair), progress)
    changes: Counter[tuple[str, str]] = Counter()
    for example, (before, after) in zip(examples, shown, strict=True):
        original, target = originals[example["text_id"]], runs[example["run_id"]]["target"]
        label, given, row = original["label"], example["outcome"], answers[after]
        original.update(prediction=sole_class(answers[before]))
        original.update(probabilities=answers[before] if answered(answers[before]) else None)
        # A text that the attacker never tried is no failure of theirs.
        if given == "skipped" or original["prediction"] != label or label == target:
            outcome = "skipped"
        else:
            outcome = "success" if is_flip(row, label, target) else "failure"
        if given not in (None, outcome):
            changes[given, outcome] += 1
        if outcome != given or not example.get("probabilities"):
            _overrule(example, outcome, predicted_class(row, label, target), row, original)
    return changes


def _answers(
    victim: Victim, inputs: Iterable[Input], progress: Progress
) -> dict[Input, list[float]]:
    """The victim's probabilities for each distinct input."""
    distinct = list(dict.fromkeys(inputs))
    if not victim.spends_tokens:
        check_repeatable(victim.name, victim.probabilities, distinct)
    answers: dict[Input, list[float]] = {}
    for start in range(0, len(distinct), _BATCH):
        progress("Asking the victim", start, len(distinct))
        batch = distinct[start : start + _BATCH]
        answers.update(zip(batch, victim.probabilities(batch).tolist(), strict=True))
    return answers


def _overrule(
    example: Values, outcome: str, prediction: int, row: list[float], original: Values
) -> None:
    """Put the victim's answer in the example. What the source said moves into its details."""
    details = dict(example.get("details") or {})
    given = {key: details.pop(key) for key in LOGGED if key in details}
    given |= {key: example.get(key) for key in ("outcome", "prediction")}
    example.update(
        outcome=outcome,
        prediction=prediction,
        probabilities=row if answered(row) else None,
        details={**details, "original_output": original["prediction"], "as_imported": given},
    )
    if outcome != "success":
        example["first_flip"] = None


def _disagreement(victim: Victim, rows: int, changes: Counter[tuple[str, str]]) -> str:
    """A note for the user on how many imported outcomes the victim changed."""
    if not rows:
        return f"The victim {victim.name} decided the outcomes."
    told = (
        f"The victim {victim.name} decided the outcomes, and {changes.total():,} of "
        f"{counted(rows, 'row')} disagreed with it."
    )
    moved = [f"{count:,} from {old} to {new}" for (old, new), count in changes.most_common()]
    return f"{told} They changed: {listed(moved)}." if moved else told
