"""--split picks a table from a file, an archive or a folder, and other forms of many rows."""

import json
import shutil

import openpyxl
import pytest

from wordfoil.datasets.labels import map_labels
from wordfoil.datasets.texts import read_texts
from wordfoil.errors import WordfoilError
from wordfoil.settings.limits import Limits

SETS = {
    "train": [("A fine film", "pos"), ("A dull film", "neg")],
    "test": [("A good play", "pos"), ("A poor play", "neg")],
}


def as_json(saved):
    tables = {n: [{"text": t, "label": c} for t, c in rows] for n, rows in SETS.items()}
    return saved(json.dumps({"version": 2, **tables}), "all.json")


def as_json_columns(saved):
    tables = {n: {"text": [t for t, _ in r], "label": [c for _, c in r]} for n, r in SETS.items()}
    return saved(json.dumps(tables), "all.json")


def as_nested_json(saved):
    tables = {n: {t: {"text": t, "label": c} for t, c in rows} for n, rows in SETS.items()}
    return saved(json.dumps({"reviews": tables}), "all.json")


def as_files(saved):
    for name, rows in SETS.items():
        saved("text,label\n" + "".join(f"{t},{c}\n" for t, c in rows), f"all/reviews_{name}.csv")
    return saved("About these", "all/README.md").parent


def as_lines(saved):
    for name, rows in SETS.items():
        saved("\n".join(label for _, label in rows), f"all/{name}_labels.txt")
        path = saved("\n".join(text for text, _ in rows), f"all/{name}_text.txt")
    return path.parent


def as_folders(saved):
    for name, rows in SETS.items():
        saved("http://example.org", f"all/{name}/urls.txt")
        for text, label in rows:
            path = saved(text, f"all/{name}/{label}/1.txt")
    return path.parents[2]


def pairs(path, split=""):
    return sorted(row[1:3] for row in read_texts(path, Limits(), split=split).rows)


@pytest.mark.parametrize(
    ("form", "packing"),
    [
        (as_json, None),
        (as_json_columns, None),
        (as_nested_json, None),
        (as_json, "zip"),
        *((f, p) for f in (as_files, as_lines, as_folders) for p in (None, "zip", "gztar")),
    ],
)
def test_the_tables_are_named_and_one_is_picked(form, packing, saved, tmp_path):
    path = form(saved)
    if packing:
        (tmp_path / "out").mkdir()
        path = tmp_path / shutil.make_archive(tmp_path / "out/set", packing, tmp_path, path.name)
    for split in ("", "dev"):
        with pytest.raises(WordfoilError, match=r"(?=.*train)(?=.*test).*--split"):
            pairs(path, split)
    for split, rows in SETS.items():
        assert pairs(path, split) == sorted(rows)


def test_a_workbook_gives_its_first_sheet_or_the_named_one(tmp_path):
    book = openpyxl.Workbook()
    for name, rows in SETS.items():
        sheet = book.create_sheet(name.title())
        for row in [("text", "label"), *rows]:
            sheet.append(row)
    book.save(path := tmp_path / "all.xlsx")
    assert "not read: 'Test'. To take one, add --split" in read_texts(path, Limits()).notes[-1]
    assert (pairs(path), pairs(path, "test")) == (sorted(SETS["train"]), sorted(SETS["test"]))


def test_a_split_that_a_single_table_is_not(saved):
    with pytest.raises(WordfoilError, match="only one table"):
        pairs(saved("text,label\nFine,1\n", "train.csv"), "test")


@pytest.mark.parametrize("labels", [("LOC:city", "NUM:date"), ("ham", "spam"), ("SPAM", "HAM")])
def test_any_label_can_be_a_lines_first_word(labels, saved, read):
    rows = [(f"Is it number {n}{', or not' if n % 3 else ''} ?", labels[n % 2]) for n in range(8)]
    assert read(saved("".join(f"{label} {text}\n" for text, label in rows))) == rows


@pytest.mark.parametrize("title", ["", "Survey of meals\n"])
def test_the_question_rows_of_a_qualtrics_export_are_skipped(title, saved, read):
    ids = ",".join(f'"{{""ImportId"":""QID{n}""}}"' for n in range(3))
    rows = [(f"I ate meal number {n}", ("good", "bad")[n % 2]) for n in range(6)]
    body = "".join(f"R_{n},{text},{label}\n" for n, (text, label) in enumerate(rows))
    assert (
        read(saved(f"{title}ResponseId,Q1,Q2\nResponse ID,Text,Sentiment\n{ids}\n{body}")) == rows
    )


@pytest.mark.parametrize(
    "names", [("claim", "gold_evidence"), ("statement", "source_passage"), ("a", "b")]
)
def test_the_suggested_context_is_the_evidence_wherever_it_stands(names, saved, refusal):
    row = dict(zip(names, ["It has two doors", "The old barn " * 4], strict=True))
    assert "--context-column 3 --text-column 2" in refusal(saved(json.dumps([{"label": 1, **row}])))


def test_evidence_text_is_the_context_of_a_claim(saved):
    path = saved("label,claim,evidence_text\n1,It is red,The barn is red\n")
    assert read_texts(path, Limits()).rows[0][1:4] == ("It is red", "1", "The barn is red")


def test_evidence_in_a_list_of_sentences_is_the_context(saved):
    row = {"label": 1, "claim": "It is red", "evidence": ["A barn stands there.", "It is red."]}
    [found] = read_texts(saved(json.dumps([row])), Limits()).rows
    assert found.context == "A barn stands there. It is red."


def test_the_first_word_of_a_sentence_is_no_label(saved, refusal):
    assert "the label" in refusal(saved("The film was fine\nA poor film here\n" * 6))


def test_a_finer_class_stands_for_its_class():
    found = dict.fromkeys(["LOC:city", "HUM:ind", "LOC:other"], "")
    assert list(map_labels("f", found, ["HUM", "LOC"], [], {}).values()) == [1, 0, 1]
