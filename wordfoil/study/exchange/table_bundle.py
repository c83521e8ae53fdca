"""From a table of results, whose labels have their classes, to the rows that a study stores."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.datasets.row import quoted
from wordfoil.datasets.texts import TextRow, Texts
from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings import Settings
from wordfoil.study.exchange.bundle import Bundle, Values, changed_columns, uid_of
from wordfoil.study.exchange.formats.run_files import attacker_name
from wordfoil.study.exchange.formats.table import Result, ResultTable
from wordfoil.study.exchange.table_classes import Classes
from wordfoil.study.setting_up import classes_in_words
from wordfoil.study.storage.tables import Example, Run
from wordfoil.text import Side, Text
from wordfoil.wording import counted

TABLE = "table"


class _Verdict(NamedTuple):
    """The outcome that a table's row stands for, or else why it stands for none."""

    outcome: str | None
    problem: str | None = None


def table_bundle(
    table: ResultTable,
    classes: Classes,
    settings: Settings,
    attacker: str | None,
    drop_unusable: bool,
    session: Session | None,
) -> Bundle:
    """The table's texts, runs and examples. A study that is still to be made has no ``session``."""
    target = settings.attacks.target_class(settings.task.labels)
    found = usable_rows(table, classes, settings, drop_unusable)
    bundle = Bundle(table.path, TABLE, settings.task.language, classes.names)
    bundle.notes += [*found.notes, *found.left_out]
    bundle.notes += classes_in_words(found, classes.of_label, classes.names)
    by_attacker: dict[str, list[tuple[TextRow, Result]]] = defaultdict(list)
    for row in found.rows:
        for result in table.results[row.place]:
            by_attacker[result.attacker and attacker_name(result.attacker)].append((row, result))
    if attacker and len(by_attacker) > 1:
        raise WordfoilError(
            f"{table.path} holds several attacks, so one name cannot do. Leave --attacker out."
        )
    varying = _varying_columns(found.rows)
    stored = _StoredRuns(session, settings, target)
    for name, own in by_attacker.items():
        side = _changed_half(own, settings.task.editable)
        bundle.begin_run()
        examples = [_example(bundle, *one, classes, target, side, varying) for one in own]
        given = attacker or name
        run = stored.run_for(given or attacker_name(table.path.stem), bool(given), examples, bundle)
        bundle.add(Run, **run, imported_from=TABLE, editable=side, target=target)
        for example in examples:
            uid = uid_of(run["uid"], example["text_id"])
            bundle.add(Example, uid=uid, run_id=run["uid"], **example)
    if empty := sum(result.is_empty for own in by_attacker.values() for _, result in own):
        bundle.notes.append(
            f"The edited text is empty in {counted(empty, 'result')}, so the original stands in."
        )
    if not classes.victim:
        bundle.notes.append("No victim checked the outcomes: they are the table's own.")
    bundle.notes += [f"Warning: {warning}" for warning in classes.warnings]
    return bundle


def usable_rows(table: ResultTable, classes: Classes, settings: Settings, drop: bool) -> Texts:
    """The rows that can be imported. Any others are listed in an error, unless ``drop`` is set."""
    target = settings.attacks.target_class(settings.task.labels)

    def problem_of(row: TextRow) -> str | None:
        verdicts = (_verdict(row, one, classes, target) for one in table.results[row.place])
        return None if classes.victim else next(filter(None, (v.problem for v in verdicts)), None)

    return classes.found.set_aside(problem_of).usable(drop)


def _verdict(row: TextRow, result: Result, classes: Classes, target: int | None) -> _Verdict:
    """What the table says became of an original, under the rules for every attack."""
    label, stated = classes.of_label[row.label], result.outcome
    before, after = map(classes.of_prediction, (result.original_prediction, result.prediction))
    if stated == "skipped" or before not in (None, label) or label == target:
        return _Verdict("skipped")
    fooled = None if after is None else after != label and target in (None, after)
    if result.is_empty and stated == "success":
        return _Verdict(stated, "the attack is said to succeed, but the edited text is empty.")
    if (result.text, result.context) == (row.text, row.context):
        # A victim that is wrong about an unchanged text was wrong before the attack.
        was_wrong = stated == "success" or (after not in (None, label) and not result.is_empty)
        return _Verdict("skipped" if was_wrong else "failure")
    if stated == "success" and fooled is False:
        problem = "the attack is said to succeed, but the prediction shows that it did not."
        return _Verdict(stated, problem)
    if stated or fooled is not None:
        return _Verdict(stated or ("success" if fooled else "failure"))
    if result.prediction is None:
        return _Verdict(None, "the outcome is missing. Fill it in, or name the victim.")
    return _Verdict(
        None,
        f"the prediction {quoted(result.prediction)} is none of the classes. Write it as the "
        "labels are written, or name the classes in the victim's order.",
    )


def _example(
    bundle: Bundle,
    row: TextRow,
    result: Result,
    classes: Classes,
    target: int | None,
    side: Side,
    varying: set[str],
) -> Values:
    """An example's columns, apart from its uid and its run. Its original joins the bundle."""
    cells = row.columns or {}
    shared = {name: cell for name, cell in cells.items() if name not in varying}
    own = {name: cell for name, cell in cells.items() if name in varying}
    label = classes.of_label[row.label]
    text_id = bundle.add_text(row.place, row.text, row.context, label, columns=shared or None)
    outcome = _verdict(row, result, classes, target).outcome
    if classes.victim and result.outcome != "skipped":
        # The victim decides, and is only compared with what the table claims in so many words.
        claims = result.outcome or result.prediction
        outcome = result.outcome or (outcome if claims and outcome != "skipped" else None)
    original = Text.of(row.text, row.context, side, bundle.language)
    halves = (result.text, result.context) if side == "text" else (result.context, result.text)
    return {
        **changed_columns(original, halves[0] or "", halves[1]),
        "text_id": text_id,
        "text": result.text,
        "context": result.context,
        "outcome": outcome,
        "prediction": classes.of_prediction(result.prediction),
        "queries": result.queries,
        "details": {"columns": own} if own else {},
    }


def _changed_half(results: list[tuple[TextRow, Result]], usual: Side) -> Side:
    """The half of a pair to which a run's edits refer."""
    if any(result.text != row.text for row, result in results):
        return "text"
    if any(result.context != row.context for row, result in results):
        return "context"
    return usual if results[0][0].context else "text"


def _varying_columns(rows: list[TextRow]) -> set[str]:
    """The other columns that differ between the rows of one original, such as a score."""
    first: dict[object, dict[str, str]] = {}
    varying: set[str] = set()
    for row in rows:
        cells = row.columns or {}
        earlier = first.setdefault((row.text, row.context), cells)
        varying.update(name for name, _ in cells.items() ^ earlier.items())
    return varying


class _StoredRuns:
    """The runs that earlier tables brought, which a later table may repeat or continue."""

    def __init__(self, session: Session | None, settings: Settings, target: int | None) -> None:
        self._aim = settings.victim.name or None, target
        self._runs: list[tuple[str, str, tuple[str | None, int | None]]] = []
        self._examples: dict[str, tuple[object, ...]] = {}
        self._names: Counter[str] = Counter()
        if session is None:
            return
        for run in session.scalars(select(Run).order_by(Run.id)):
            self._names[run.name] += 1
            if run.imported_from == TABLE:
                self._runs.append((run.uid, run.attacker, (run.victim, run.target)))
        columns = (Example.uid, Example.text, Example.context, Example.queries, Example.outcome)
        rows = session.execute(select(*columns).join(Run).where(Run.imported_from == TABLE))
        self._examples = {uid: tuple(content) for uid, *content in rows}
        session.rollback()

    def run_for(self, name: str, is_given: bool, examples: list[Values], bundle: Bundle) -> Values:
        """The uid and the attacker of the run to which these examples belong.

        That is an earlier run of this name which none of them contradicts, or else a new one. A
        name that is not given, but comes from the file's, yields to any run that has them all.
        """
        for uid, attacker, aim in self._runs:
            agrees = list(self._agreement(uid, examples))
            is_same = attacker == name or (not is_given and len(agrees) == len(examples))
            if is_same and all(agrees) and aim == self._aim:
                return {"uid": uid, "attacker": attacker}
        if earlier := self._names[name]:
            bundle.notes.append(
                f"The study has other results of {name}, so these are a second run, which the "
                f"report calls {name}#{earlier + 1}."
            )
        # The content keeps the uid apart from that of a namesake in another study.
        content = [(one["text_id"], one["text"], one["context"]) for one in examples]
        return {"uid": uid_of(TABLE, name, earlier, content), "attacker": name}

    def _agreement(self, run: str, examples: list[Values]) -> Iterator[bool]:
        """For each example whose original the run has, whether it has the same result for it."""
        keys = ("text", "context", "queries", *(() if self._aim[0] else ("outcome",)))
        for example in examples:
            if held := self._examples.get(uid_of(run, example["text_id"])):
                yield held[: len(keys)] == tuple(example[key] for key in keys)
