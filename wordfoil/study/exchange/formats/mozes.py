"""The files of Mozes et al. (2021): examples, their ratings, and the workers' iterations."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordfoil.datasets.json_files import read_json
from wordfoil.datasets.row import Row, quoted
from wordfoil.datasets.table import named_rows, tables_in
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.settings.limits import Limits
from wordfoil.study.design.tasks import MAIN_TASK
from wordfoil.study.exchange.bundle import Bundle, Values, uid_of
from wordfoil.study.storage.tables import (
    HUMAN,
    ORIGINAL,
    Attempt,
    Example,
    Item,
    Iteration,
    Original,
    Participant,
    Rating,
)
from wordfoil.text import Text
from wordfoil.text_diff import guess_changes

_EXAMPLES = "collected_adversarial_examples.csv"
_RATINGS = "ratings.json"
_ITERATIONS = "task_4.json"
_SOURCES = {"orig": ORIGINAL, "humanadv": HUMAN, "human_adv": HUMAN, "alzantot": "genetic"}
_ID = re.compile(r"(\d{1,9})_(\w[\w.\-]*)")
_OUTCOMES = {"1": "success", "true": "success", "0": "failure", "false": "failure"}


@dataclass
class _Review:
    row: Values
    text: Text
    #: Its examples, by attacker.
    examples: dict[str, Values] = field(default_factory=dict)


def read_mozes(source: Path, limits: Limits, language: Language) -> Bundle:
    """Read the folder that holds the files, or a table of examples and the files beside it."""
    table = source / _EXAMPLES if source.is_dir() else source
    reader = _Reader(table, limits, language)
    if (path := table.with_name(_RATINGS)).exists():
        reader.read_ratings(path)
    if (path := table.with_name(_ITERATIONS)).exists():
        reader.read_workers(path)
    return reader.bundle


class _Reader:
    def __init__(self, table: Path, limits: Limits, language: Language) -> None:
        self.bundle = Bundle(table, "mozes", language, labels=["negative", "positive"])
        self._limits = limits
        self._reviews: dict[int, _Review] = {}
        rows: dict[tuple[int, str], Row] = {}
        columns = ("id", "text", "succ", "label")
        for row in named_rows(tables_in(table, limits), columns, ("num_queries", "sub_rate")):
            key = _parsed_id(row.place, row.text("id"))
            if rows.setdefault(key, row) is not row:
                raise row.error(f"the id {row.text('id')} occurs twice. Remove one of the rows.")
        self._dataset = uid_of(
            "mozes", sorted((*key, r.any_text("text")) for key, r in rows.items())
        )
        by_source: dict[str, dict[int, Row]] = {}
        for (number, source), row in rows.items():
            by_source.setdefault(source, {})[number] = row
        for number, row in sorted(by_source.pop(ORIGINAL, {}).items()):
            self.bundle.add_text(row.place, row.text("text"), None, _binary_label(row, "label"))
            original = Text(row.text("text"), language=language)
            self._reviews[number] = _Review(self.bundle.rows[Original][-1], original)
        for attacker, examples in by_source.items():
            run = self.bundle.add_run((self._dataset, attacker), attacker, len(examples))
            for number, row in sorted(examples.items()):
                self._add_example(run, number, row)

    def _uid(self, *parts: object) -> str:
        return uid_of(self._dataset, *parts)

    def _add_example(self, run: Values, number: int, row: Row) -> None:
        review = self._reviews.get(number)
        if review is None:
            raise row.error(f"this example has no original. Add a row with the id {number}_orig.")
        label = review.row["label"]
        if _binary_label(row, "label") != label:
            raise row.error(f"the label differs from that of {number}_orig. Correct one of them.")
        outcome = _OUTCOMES.get(row.text("succ").strip().lower().removesuffix(".0"))
        if outcome is None:
            raise row.error(f"succ is {quoted(row.text('succ'))}. Write 1 for a success, else 0.")
        text = row.any_text("text")
        review.examples[run["attacker"]] = self.bundle.add(
            Example,
            uid=self._uid("example", number, run["attacker"]),
            run_id=run["uid"],
            text_id=review.row["uid"],
            item_id=None,
            text=text,
            edits=guess_changes(review.text, text),
            outcome=outcome,
            prediction=1 - label if outcome == "success" else label,
            queries=row.count("num_queries"),
            probes=len(review.text.words) if run["attacker"] == HUMAN else None,
            substitution_rate=row.number("sub_rate"),
        )

    def read_ratings(self, path: Path) -> None:
        seen = set()
        for name, criteria in _of_type(read_json(path, self._limits), dict, path).items():
            place = f"{path}, {quoted(name)}"
            number, source = key = _parsed_id(place, name)
            review = self._reviews.get(number)
            if review is None or source not in (ORIGINAL, *review.examples) or key in seen:
                raise WordfoilError(
                    f"{place}: these ratings need a row of their own in "
                    f"{self.bundle.source.name}. Add it, or remove them."
                )
            seen.add(key)
            item = self._uid("item", *key)
            before = len(self.bundle.rows[Rating])
            for criterion, values in _of_type(criteria, dict, place).items():
                for position, value in enumerate(_of_type(values or [], list, place)):
                    self._add_rating(item, criterion, position, self._row(place, {"rating": value}))
            if len(self.bundle.rows[Rating]) > before:
                self._add_item(item, review, source)

    def _add_rating(self, item: str, criterion: str, position: int, row: Row) -> None:
        value = row.index("rating")
        if criterion not in ("sentiment", "naturalness") or not 1 <= value <= 5:
            raise row.error(
                f"{quoted(criterion)} is rated {value}. This format holds ratings of sentiment "
                "and naturalness, from 1 to 5."
            )
        uid = uid_of(item, criterion, position)
        self.bundle.add(Rating, uid=uid, item_id=item, criterion=criterion, value=value)

    def _add_item(self, uid: str, review: _Review, source: str) -> None:
        rated = review.row
        if source != ORIGINAL:
            rated = review.examples[source]
            rated["item_id"] = uid
        self.bundle.add(
            Item,
            uid=uid,
            text_id=review.row["uid"],
            source=source,
            text=rated["text"],
            label=review.row["label"],
        )

    def read_workers(self, path: Path) -> None:
        unclaimed = dict(self._reviews)
        number = 0
        for name, worker in _of_type(read_json(path, self._limits), dict, path).items():
            place = f"{path}, worker {quoted(name)}"
            uid = self._uid("worker", name)
            self.bundle.add(
                Participant,
                uid=uid,
                pseudonym=f"worker-{uid[:6]}",
                role="editor",
                status="finished",
            )
            submissions = _of_type(_of_type(worker, dict, place).get("submissions"), list, place)
            for position, values in enumerate(submissions):
                submission = self._row(f"{place}, submission {position + 1}", values)
                steps = [
                    self._row(f"{submission.place}, iteration {step}", iteration)
                    for step, iteration in enumerate(
                        _of_type(values.get("iterations"), list, submission.place)
                    )
                ]
                if not steps:
                    raise submission.error("there are no iterations. The first is the original.")
                review = _claim(unclaimed, number, steps[0])
                self._add_attempt(uid, position, review, submission, steps)
                number += 1

    def _add_attempt(
        self, worker: str, position: int, review: _Review, submission: Row, steps: list[Row]
    ) -> None:
        uid = uid_of(worker, position)
        label = review.row["label"]
        iterations = [
            self.bundle.add(
                Iteration,
                attempt_id=uid,
                number=number,
                text=step.text("text"),
                edits=guess_changes(review.text, step.text("text")),
                prediction=_binary_label(step, "pred"),
                probabilities=self._probabilities(step),
            )
            for number, step in enumerate(steps)
        ]
        review.row.update({key: iterations[0][key] for key in ("prediction", "probabilities")})
        flips = [step for step in iterations if step["prediction"] != label]
        closest = sorted(iterations, key=lambda step: (step["probabilities"] or (1, 1))[label])
        example = review.examples.get(HUMAN, {})
        # The published example is what counts, should it differ from the first flip.
        published = [step for step in flips + closest if step["text"] == example.get("text")]
        milliseconds = submission.number("time_needed")
        seconds = None if milliseconds is None else milliseconds / 1000
        self.bundle.add(
            Attempt,
            uid=uid,
            participant_id=worker,
            position=position,
            task=MAIN_TASK.number,
            text_id=review.row["uid"],
            label=label,
            status=example.get("outcome", "success" if flips else "failure"),
            kept=(published or flips or closest)[0]["number"],
            seconds=seconds,
        )
        example.update(
            attempt_id=uid,
            seconds=seconds,
            first_flip=flips[0]["number"] if flips else None,
            probabilities=published[0]["probabilities"] if published else None,
        )

    def _probabilities(self, step: Row) -> list[float] | None:
        if step.values.get("probs") is None:
            return None
        values = _of_type(step.values["probs"], list, step.place)
        shares = [self._row(step.place, {"probs": value}).number("probs") for value in values]
        known = [share for share in shares if share is not None]
        if len(shares) != 2 or known != shares or not sum(known):
            raise step.error("probs must hold two percentages, negative first.")
        return [share / sum(known) for share in known]

    def _row(self, place: str, values: object) -> Row:
        return Row(place, _of_type(values, dict, place), self._limits)


def _claim(unclaimed: dict[int, _Review], number: int, first: Row) -> _Review:
    """Take the original that a worker's submission attacked out of ``unclaimed``, and return it.

    The Nth submission is text N, unless its first iteration shows it to be another.
    """
    text = first.text("text")
    if number not in unclaimed or unclaimed[number].text.original != text:
        equal = (key for key, review in unclaimed.items() if review.text.original == text)
        number = next(equal, number)
    if number not in unclaimed:
        raise first.error(f"this is no original of {_EXAMPLES}. Add it, or remove the submission.")
    return unclaimed.pop(number)


def _parsed_id(place: str, name: str) -> tuple[int, str]:
    found = _ID.fullmatch(name.strip().lower())
    if found is None:
        raise WordfoilError(f"{place}: the id {quoted(name)} must look like 7_orig or 7_bae.")
    return int(found[1]), _SOURCES.get(found[2], found[2])


def _binary_label(row: Row, name: str) -> int:
    label = row.index(name)
    if label > 1:
        raise row.error(f"the {name} is {label}. Write 0 for negative and 1 for positive.")
    return label


def _of_type(value: object, kind: type, place: object) -> Any:
    """The value, if it is of this type. Otherwise an error names the place."""
    if not isinstance(value, kind):
        wanted = "a list" if kind is list else "an object"
        raise WordfoilError(f"{place}: found {quoted(value)} where the format has {wanted}.")
    return value
