"""A study as a Hugging Face data set: Parquet files, and a card made from the study's facts."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import pandas as pd
import pyarrow as pa
from pyarrow import parquet
from sqlalchemy.orm import Session

from wordfoil.analysis.data.frames import Frames, frames_of
from wordfoil.analysis.stats.agreement import agreement
from wordfoil.analysis.stats.rates import success_rates
from wordfoil.public_names import with_revision
from wordfoil.study.design.documents import read_documents
from wordfoil.study.design.money import payable, rate_text
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.exchange.manifest import Manifest
from wordfoil.study.folder import Study
from wordfoil.study.questions.kinds import SCORED
from wordfoil.version import __version__
from wordfoil.wording import capital, counted, listed, number, percent

_CARD, _NEW_CARD = "README.md", "README.new.md"
_BEFORE_CHECKSUM = "\n\n<!-- as exported: "
_BLANK = "**[To be filled in by the researcher: {}]**"
_EDITS = pa.list_(
    pa.struct({"span": pa.int64(), "index": pa.int64(), "old": pa.string(), "new": pa.string()})
)
#: A column has one type whatever a study holds, so that exports of several studies can be joined.
_TYPES = {
    **dict.fromkeys(("example_id", "text_id", "item_id", "label", "queries"), pa.int64()),
    **dict.fromkeys(("human", "success", "valid"), pa.bool_()),
    **dict.fromkeys(("substitution_rate", *SCORED, "value", "agreed"), pa.float64()),
    "edits": _EDITS,
}
_TEXTS = ["text_id", "text", "context", "label"]
_RATINGS = ["item_id", "text_id", "source", "label", "criterion", "value", "rater", "agreed"]
_EXAMPLES = [
    *("example_id", "text_id", "item_id", "attacker", "human", "worker", "condition", "label"),
    *("original", "original_context", "text", "context", "edits", "success", "verdict", "valid"),
    *("queries", "substitution_rate", *SCORED),
]


def write_data_set(
    study: Study, out: Path, _session: Session, folder: Path, _: Manifest
) -> dict[str, int]:
    """Write the Parquet files and the card into ``folder``, and return each file's count of rows.

    The files are to replace those in ``out``, so a card that was edited there gets another name.
    """
    frames = frames_of(study)
    if frames.examples.empty:
        return {}
    examples = frames.examples[_EXAMPLES]
    edits = [[{"span": 1, **edit} for edit in own] for own in examples["edits"]]
    examples = examples.assign(
        edits=pd.Series(edits, examples.index),
        valid=examples["valid"].astype("boolean").mask(examples["verdict"] == "unrated"),
    )
    tables = {
        "examples": _typed(examples),
        "texts": _with_other_columns(_typed(frames.texts[_TEXTS]), frames.texts["columns"]),
        "ratings": _typed(frames.ratings[_RATINGS]),
        "model_labelled": _typed(frames.judgments),
    }
    tables = {name: table for name, table in tables.items() if len(table)}
    for name, table in tables.items():
        _write(table, folder / f"{name}.parquet", study.settings.task.labels)
    configs = [{"config_name": name, "data_files": f"{name}.parquet"} for name in tables]
    configs[0] |= {"default": True}  # type: ignore[dict-item]
    # JSON is YAML too.
    language = study.settings.task.language
    named = "" if language.is_default else f"language: {json.dumps([language.primary])}\n"
    opening = (
        f"---\n{named}task_categories: [text-classification]\nconfigs: {json.dumps(configs)}\n---"
    )
    card = "\n\n".join([opening, *_card(study, frames, list(tables))])
    name = _NEW_CARD if _was_edited(out / _CARD) else _CARD
    (folder / name).write_text(_with_checksum(card), encoding="utf-8")
    return {f"{name}.parquet": len(table) for name, table in tables.items()} | {name: 0}


def _with_checksum(card: str) -> str:
    """The card with a checksum at its end, by which a later export can tell if it was edited."""
    return f"{card}{_BEFORE_CHECKSUM}{sha256(card.encode()).hexdigest()[:12]} -->\n"


def _was_edited(path: Path) -> bool:
    """Whether the researcher has changed this card since it was exported, as to fill its blanks."""
    text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else None
    return text is not None and text != _with_checksum(text.partition(_BEFORE_CHECKSUM)[0])


def _typed(frame: pd.DataFrame) -> pa.Table:
    """A frame as an Arrow table. A column that is not in ``_TYPES`` holds strings."""
    return pa.table(
        {
            name: pa.array(frame[name], _TYPES.get(name, pa.string()), from_pandas=True)
            for name in map(str, frame.columns)
        }
    )


def _with_other_columns(table: pa.Table, rows: pd.Series) -> pa.Table:
    """The texts with the other columns of the researcher's file."""
    others = pd.DataFrame([own or {} for own in rows])
    for name in others:
        column = pa.array(others[name], from_pandas=True)
        table = table.append_column(
            f"{name}_input" if name in _TEXTS else name,
            column.cast(pa.string()) if column.null_count == len(column) else column,
        )
    return table


def _write(table: pa.Table, path: Path, labels: list[str]) -> None:
    features = {"info": {"features": {"label": {"names": labels, "_type": "ClassLabel"}}}}
    parquet.write_table(table.replace_schema_metadata({"huggingface": json.dumps(features)}), path)


def _escaped(text: object) -> str:
    """A text on one line, with the characters escaped that Markdown would act on."""
    return re.sub(r"([\\`*_\[\]<>|#])", r"\\\1", " ".join(str(text).split()))


def _card(study: Study, frames: Frames, tables: list[str]) -> Iterator[str]:
    """The paragraphs of the data set's card."""
    task, examples = study.settings.task, frames.examples
    yield f"# {_escaped(study.settings.title)}"
    yield (
        f"{counted(len(examples), 'example')} from attacks on "
        f"{counted(examples['text_id'].nunique(), 'text')}, "
        f"exported by wordfoil {__version__}. Each text's {_escaped(task.subject)} is one of: "
        f"{_escaped(', '.join(task.labels))}. Its configurations are {listed(tables)}."
    )
    if "model_labelled" in tables:
        yield "`model_labelled` holds a chat model's answers, which are no ratings."
    yield _BLANK.format("where the texts come from, who wrote and labelled them, and their licence")
    yield "## Attackers and victims"
    yield from _attackers(frames, task.labels)
    yield from _people(study, frames)
    if len(agreed := agreement(frames.ratings, study.settings.rating.own_scales)):
        yield "## Agreement"
        yield "\n".join(
            f"- {_escaped(name)}: Krippendorff's α is {number(row['alpha'])} ({row['level']}), "
            f"from {counted(row['ratings'], 'rating')}."
            for name, row in agreed.to_dict("index").items()
        )
    yield "## Use"
    yield _BLANK.format(
        "the licence of this data set, its intended use and risks, and how to cite it"
    )


def _attackers(frames: Frames, labels: list[str]) -> Iterator[str]:
    """The card's table of attackers, and the paragraph that explains it."""
    rates = success_rates(frames.examples).to_dict("index")
    runs = frames.runs[frames.runs["attacker"].isin(rates)]
    lines = [
        "| Attacker | Victim | Target | Examples | Success | Valid success |",
        "|---" * 6 + "|",
    ]
    for run in runs.to_dict("records"):
        own = rates[run["attacker"]]
        cells = (
            run["attacker"],
            with_revision(run["victim"] or "not recorded", run["victim_revision"]),
            "any wrong class" if pd.isna(run["target"]) else labels[run["target"]],
            own["n"],
            percent(own["success_rate"]),
            percent(own["valid_success_rate"]),
        )
        lines.append(f"| {' | '.join(map(_escaped, cells))} |")
    yield "\n".join(lines)
    skipped = "that the victim already got wrong"
    if runs["target"].notna().any():
        skipped += ", or that already had the target class,"
    yield (
        "An example is what an attacker ended with, whether or not it fooled the victim. A success "
        "made the victim answer with the target, and a valid success was also found valid by "
        f"raters. Texts {skipped} have no examples, and only work that the report counts is here."
    )


def _people(study: Study, frames: Frames) -> Iterator[str]:
    """The card's paragraphs on the participants, their pay and their consent."""
    if frames.ratings.empty and not frames.examples["human"].any():
        yield "No people took part."
        return
    recruitment, ratings = study.settings.recruitment, frames.ratings
    counts = {
        EDIT: frames.examples["worker"].nunique(),
        **ratings.groupby("criterion")["rater"].nunique(),
    }
    documents = read_documents(study.folder, study.settings)
    was_served = frames.records["kind"].eq("instructions").any()
    yield "## Participants"
    forms: dict[str, list[str]] = {}
    for name, count in counts.items():
        group = "workers" if name == EDIT else f"raters of {_escaped(name)}"
        if not count:
            if name != EDIT:
                yield f"The data does not say who the {group} were."
            continue
        link, money = recruitment.link(str(name)), _escaped(recruitment.currency)
        pay = _BLANK.format("pay")
        if link.reward:
            pay = f"The study's settings give each {money}{payable(link.reward):.2f}"
        if name == EDIT and recruitment.bonus:
            rule = recruitment.bonus_rule.replace("_", " ")
            pay += f", with {money}{rate_text(recruitment.bonus)} for each {rule}"
        where = ", recruited on Prolific" if link.platform == "prolific" else ""
        yield f"{capital(group)}: {count:,}, under pseudonyms{where}. {pay}."
        if was_served and (consent := documents.pages.get(f"consent/{name}")):
            forms.setdefault(consent.strip(), []).append(group)
    for consent, groups in forms.items():
        yield f"The consent form of the {listed(groups)} now reads:"
        yield "\n".join(f"> {line}".rstrip() for line in consent.splitlines())
    yield _BLANK.format("ethics approval, and whether consent covers publishing these texts")
