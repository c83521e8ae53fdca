"""The slices of the texts in which the victim is clearly less accurate, or more easily flipped."""

from dataclasses import dataclass
from functools import partial
from textwrap import shorten
from typing import Any

import pandas as pd

from wordfoil.analysis.data.slices import Slice, Slicing, slice_texts
from wordfoil.analysis.data.verdicts import UNRATED
from wordfoil.analysis.stats.weak_slices import Weakness, weak_slices, without_repeats
from wordfoil.analysis.stats.weighted import Share
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.render import columns, slice_plot
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital, counted, listed, percent, plural

KEYS = ()

_EXAMPLES = 3
#: How many slices a finding names, and how many the figure shows.
_NAMED, _DRAWN = 3, 6
#: The most characters of a text that a finding quotes.
_QUOTED = 120


def add(data: ReportData, document: Document) -> None:
    search = _Search.of(data)
    outcomes = {key: own.to_numpy(float) for key, own in search.errors.items()}
    found, tests = weak_slices(search.slicing.slices, outcomes)
    if not tests:
        return
    inaccurate = [one for one in found if one.outcome is None]
    flipped = without_repeats([one for one in found if one.outcome], len(search.texts))
    weak = {"accuracy": inaccurate, "flips": flipped}
    rows = {measure: [search.described(one) for one in own] for measure, own in weak.items()}
    document.results["victim"]["slices"] = {
        "tests": tests,
        "columns": search.slicing.columns,
        "columns_left_out": search.slicing.left_out,
        **rows,
    }
    _add_method(document, search.slicing, tests)
    if inaccurate:
        _add_inaccurate(data, document, rows["accuracy"])
    if flipped:
        _add_flipped(data, document, rows["flips"], is_first=not inaccurate)
    if not found:
        by = listed(["class", "length", *search.slicing.columns[:5]])
        document.add_finding(
            f"No slice of the {plural(data.settings.task.noun)} is clearly weaker than the rest, "
            f"in {counted(tests, 'test')} by {by}. A small weakness may need more texts to show.",
            tested=True,
        )


@dataclass(frozen=True)
class _Search:
    """The texts that the study's victim was tested or attacked on, with their slices and errors."""

    data: ReportData
    #: By ``text_id``.
    texts: pd.DataFrame
    slicing: Slicing
    #: Each attacker's first example of each text.
    examples: pd.DataFrame
    #: For each text, whether the victim is wrong (under the key None) or an attacker flipped it.
    errors: dict[str | None, pd.Series]

    @classmethod
    def of(cls, data: ReportData) -> "_Search":
        examples = data.examples[data.examples["attacker"].isin(data.own_runs["attacker"])]
        examples = examples.drop_duplicates(["attacker", "text_id"]).set_index("text_id")
        originals, texts = (own.set_index("text_id") for own in (data.originals, data.frames.texts))
        texts = texts.loc[originals.index.union(examples.index.unique())]
        texts = texts.assign(answer=originals["answer"])
        # A success that raters rejected is no fault of the victim.
        flips = examples["success"] & (examples["valid"] | (examples["verdict"] == UNRATED))
        errors: dict[str | None, pd.Series] = {None: ~originals["right"]}
        errors |= {str(key): own for key, own in flips.groupby(examples["attacker"].to_numpy())}
        errors = {key: own.astype(float).reindex(texts.index) for key, own in errors.items()}
        task = data.settings.task
        return cls(data, texts, slice_texts(texts, task.labels, task.language), examples, errors)

    def described(self, one: Weakness) -> dict[str, Any]:
        """A weak slice as results.json has it. Its rates are of accuracy, or else of flips."""
        inside = Share(one.errors / one.n, one.n)
        outside = Share(one.other_errors / one.other_n, one.other_n)
        if one.outcome is None:
            inside, outside = inside.opposite(), outside.opposite()
        name = _name(one.slice, plural(self.data.settings.task.noun))
        return {
            **({"attacker": one.outcome} if one.outcome else {}),
            "name": f"{name} (outside the other weak slices)" if one.is_part else name,
            "kind": one.slice.kind,
            "column": one.slice.column,
            "value": one.slice.value,
            "n": one.n,
            "errors": one.errors,
            **inside.interval(),
            "others": {"n": one.other_n, "errors": one.other_errors, **outside.interval()},
            "explained": one.explained,
            "p": one.p,
            "p_adjusted": one.p_adjusted,
            "examples": self._examples(one),
        }

    def _examples(self, one: Weakness) -> list[dict[str, Any]]:
        """A few of a slice's errors, spread over the shorter half of them."""
        errors = self.errors[one.outcome].iloc[one.slice.rows]
        texts = self.texts.loc[errors.index[errors == 1]]
        shorter = texts["text"].str.len().sort_values(kind="stable").index
        shorter = shorter[: max(len(shorter) // 2, _EXAMPLES)]
        chosen = texts.loc[shorter[:: max(len(shorter) // _EXAMPLES, 1)][:_EXAMPLES]]
        labels = dict(enumerate(self.data.settings.task.labels))
        shown = chosen[["text", "context"]].assign(label=chosen["label"].map(labels))
        if one.outcome:
            own = self.examples[self.examples["attacker"] == one.outcome]
            shown = shown.assign(before=own["before"], after=own["after"])
        else:
            shown = shown.assign(answer=chosen["answer"].map(labels))
        return [
            {str(k): v for k, v in row.items()} for row in shown.reset_index().to_dict("records")
        ]


def _name(one: Slice, many: str) -> str:
    """A slice in words, as in "reviews whose topic is “food”"."""
    if one.kind == "class":
        return f"{many} of the class “{one.value}”"
    if one.kind == "length":
        return f"{many} of {one.value} words"
    return f"{many} whose {one.column} is {one.value if one.is_range else f'“{one.value}”'}"


def _add_inaccurate(data: ReportData, document: Document, rows: list[dict[str, Any]]) -> None:
    worst, mistakes = rows[0], int((~data.originals["right"]).sum())
    told = (
        f"The victim is clearly less accurate on {worst['name']}: {percent(worst['rate'])} of "
        f"{worst['n']:,}, against {percent(worst['others']['rate'])} of the rest."
    )
    document.add_finding(told + _on_others(rows), Weight.LEAD, tested=True)
    for row in rows[:_NAMED]:
        example = row["examples"][0]
        answer = f"as {example['answer']}" if pd.notna(example["answer"]) else "with no one class"
        document.add_finding(
            f"{capital(row['name'])} hold {row['errors']:,} of the victim’s "
            f"{counted(mistakes, 'mistake')}, {row['explained']:,.0f} more than the rest’s rate "
            "would give. "
            f"For example, {_quoted(document, example['text'])} is "
            f"labelled {example['label']}, and the victim reads it {answer}.",
            tested=True,
        )
    size = f"n = {data.texts(len(data.originals))}"
    _add_table(document, Caption("slices", "Where the victim is less accurate", size, ""), rows)
    reading = (
        "The victim’s accuracy in the slices that explain most mistakes, and on the rest. "
        "The lines are 95% intervals."
    )
    if not document.interim:
        document.add_figure(
            Caption("slices", "Where the victim is less accurate", size, reading),
            partial(slice_plot.slice_bars, slices=rows[:_DRAWN], x="Accuracy"),
            weight=Weight.LEAD,
        )


def _add_flipped(
    data: ReportData, document: Document, rows: list[dict[str, Any]], is_first: bool
) -> None:
    worst, example = rows[0], rows[0]["examples"][0]
    attacker = document.name(worst["attacker"])
    told = (
        f"The victim is clearly easier to flip on {worst['name']}: {attacker} flipped "
        f"{percent(worst['rate'])} of {worst['n']:,}, against "
        f"{percent(worst['others']['rate'])} of the rest."
    )
    # Where the texts were chosen for being right, the study is about the attackers.
    weight = Weight.DETAIL if data.originals.empty else Weight.LEAD if is_first else Weight.MAIN
    document.add_finding(told + _on_others(rows), weight, tested=True)
    if len(example["before"]) <= _QUOTED:
        document.add_finding(
            f"Among {worst['name']}, {attacker} turned {_quoted(document, example['before'])} into "
            f"{_quoted(document, example['after'])}.",
            tested=True,
        )
    size = data.size(data.examples[data.examples["attacker"].isin(data.own_runs["attacker"])])
    rejected = " A success that raters rejected is no flip." if data.is_rated else ""
    _add_table(
        document, Caption("slices-flips", "Where it is easier to flip", size, rejected), rows
    )


def _on_others(rows: list[dict[str, Any]]) -> str:
    """The sentence that names the next weakest slices, if there are any."""
    others = [row["name"] for row in rows[1:_NAMED]]
    if len(rows) > _NAMED:
        others.append(counted(len(rows) - _NAMED, "more slice"))
    return f" Next come {listed(others)}." if others else ""


def _quoted(document: Document, text: str) -> str:
    """A text in quotes, cut short for a sentence."""
    short = shorten(text, _QUOTED, placeholder=" …").removeprefix("…") or f"{text[:_QUOTED]}…"
    return f"“{document.from_texts(short)}”"


def _add_table(document: Document, caption: Caption, rows: list[dict[str, Any]]) -> None:
    of_flips = "attacker" in rows[0]
    reading = (
        "Each slice is compared with the rest of the texts, and brackets hold 95% intervals. Extra "
        "errors are those beyond the rest’s rate, and p is corrected for the number of tests. For "
        "a slice that showed only once the weakest were set aside, the rest leaves those out too."
    )
    shown = [
        {("flipped_by" if key == "attacker" else key): v for key, v in row.items()}
        | {"examples": row["examples"][0]["after" if of_flips else "text"]}
        for row in rows
    ]
    by = columns.Column("Attacker", lambda row: document.label(row["flipped_by"]), numeric=False)
    document.add_table(
        Caption(caption.name, caption.title, caption.n, reading + caption.reading),
        [columns.flat(row) for row in shown],
        columns.Column("Slice", lambda row: capital(row["name"]), numeric=False),
        *([by] if of_flips else []),
        columns.number("n", "n"),
        columns.estimate("Flipped, %" if of_flips else "Accuracy, %", "rate", scale=100, digits=1),
        columns.percent("The rest", "others_rate"),
        columns.number("Extra errors", "explained"),
        columns.p_value("p", "p_adjusted"),
        columns.Column("Example", lambda row: _quoted(document, row["examples"]), numeric=False),
        pools=[row["attacker"] for row in rows if of_flips],
    )


def _add_method(document: Document, slicing: Slicing, tests: int) -> None:
    told = (
        f"The texts were sliced by {listed(['class', 'length', *slicing.columns])}. Each slice was "
        "compared with all other texts by Fisher’s one-sided exact test, for accuracy and for each "
        f"attacker’s flips, with Bonferroni’s correction for {counted(tests, 'test')}. A slice "
        "whose errors other weak slices explain is left out. The texts outside the weak slices "
        "were then searched once more, with twice the correction."
    )
    if slicing.left_out:
        told += f" These columns hold ids or free text, and gave none: {listed(slicing.left_out)}."
    document.add_method("Slices", told)
