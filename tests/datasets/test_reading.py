import csv
import io
import json
import re

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordfoil.datasets.texts import read_texts
from wordfoil.errors import WordfoilError
from wordfoil.reading import reading
from wordfoil.settings.limits import Limits

ROWS = [
    ('Well, "fine"; a café’s charm', "1"),
    ("Dull.\nReally dull.", "0"),
    ('"Great" is too kind', "0"),
    ("NA", "1"),
    ("null", "0"),
    ("007", "1"),
    ("1e3", "0"),
    ("=SUM(A1) <script> 50% & $5_{x}", "1"),
    (" spaced  out ", "1"),
]
FRAME = pd.DataFrame([(text, int(label)) for text, label in ROWS], columns=["text", "label"])
TWO = [("A fine film", "1"), ("A dull film", "0")]


def delimited(rows, **options):
    out = io.StringIO()
    csv.writer(out, **options).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        *(FRAME.to_csv(sep=separator, index=False) for separator in ",;\t|"),
        *(FRAME.to_csv(sep=separator, index=False, header=False) for separator in ",;\t"),
        *(FRAME.to_json(orient=o) for o in ("records", "columns", "index", "split", "table")),
        FRAME.to_json(orient="values"),
        FRAME.to_json(orient="records", lines=True, force_ascii=False),
        FRAME.to_json(orient="records", indent=2),
        json.dumps(FRAME.to_dict("list")),
        FRAME.to_csv(),
        FRAME.set_axis([0, 1], axis=1).to_csv(),
        FRAME.set_axis([0, 1], axis=1).to_csv(index=False),
        FRAME.to_csv(sep="\t", quoting=csv.QUOTE_NONNUMERIC),
        FRAME[["label", "text"]].to_csv(index=False, header=False),
        "sep=;\n" + FRAME.to_csv(sep=";", index=False),
        "Reviews, March\n\n" + FRAME.to_csv(index=False),
        "Reviews of March\n\n" + FRAME.to_csv(index=False, sep="\t"),
        delimited([("", "Reviews", "", ""), ("", " Review ", "", "Sentiment"), ("",) * 4])
        + delimited([("", text, "", label) for text, label in ROWS] + [("",) * 4]),
        delimited([("SENTENCE", "Label"), *ROWS]),
        delimited([("Export",), ("kritik", "note"), *ROWS]),
        delimited([("text", "label"), *ROWS[:3], ("text", "label"), *ROWS[3:]]),
    ],
    ids=lambda content: repr(content[:24]),
)
def test_every_layout_gives_the_same_texts_under_any_extension(content, saved, read):
    assert read(saved(content, "texts.xlsx")) == ROWS


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(encoding, line_end, saved, read):
    content = FRAME.to_csv(index=False).replace("\n", line_end)
    assert read(saved(content.encode(encoding))) == ROWS


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_read_by_its_name(encoding, saved):
    path = saved("text,label\nFine,1\nDull,0\n".encode(encoding))
    with pytest.raises(WordfoilError, match="--encoding"):
        read_texts(path, Limits())
    assert read_texts(path, reading(Limits(), encoding)).rows[1].text == "Dull"


@pytest.mark.parametrize(("text", "name"), [("Хороший фильм", "cp1251"), ("A café", "mac-roman")])
def test_another_encoding_is_read_by_its_name(text, name, saved):
    path = saved(f"text,label\nFine,1\n{text},0\n".encode(name))
    assert read_texts(path, reading(Limits(), name)).rows[1].text == text


def test_a_workbook_with_a_notes_sheet_and_a_wrong_extension(tmp_path, read):
    book = openpyxl.Workbook()
    book.active.append(["Collected in March", "by the team"])
    sheet = book.create_sheet("Data")
    for row in (["Reviews"], [], [None, "Review", "Sentiment"]):
        sheet.append(row)
    for text, label in ROWS:
        sheet.append([None, text, float(label)])
    book.save(tmp_path / "texts.csv")
    assert read(tmp_path / "texts.csv") == ROWS
    assert "sheet 'Data'" in read_texts(tmp_path / "texts.csv", Limits()).notes[0]


def test_a_folder_for_each_label(saved, read, tmp_path):
    saved("A café’s charm\r\n".encode("cp1252"), "pos/1.txt")
    saved("Dull.\r\nReally dull.".encode("utf-16"), "neg/1.txt")
    saved(b"\0\1", "neg/.DS_Store")
    saved("About this data", "README")
    saved("Who knows", "unsup/1.txt")
    found = read_texts(tmp_path, Limits()).labelled()
    assert found.left_out == ["Left out 1 row that had the mark for no label ('unsup')."]
    assert [row[1:3] for row in found.rows] == [
        ("Dull.\nReally dull.", "neg"),
        ("A café’s charm", "pos"),
    ]


@pytest.mark.parametrize(
    "texts",
    [
        ['"Great start', "plain words", 'a poor end"'],
        ['"Never closed', "plain words"],
        ['"All of it is a quote"', "plain words"],
        ['"Great" is too kind', "one, two; three"],
        ["text", "a, b", "c, d"],
    ],
)
@pytest.mark.parametrize("header", ["", "text\tlabel\n"])
def test_a_tsv_without_quoting_swallows_nothing(texts, header, saved, read):
    path = saved(header + "".join(f"{text}\t1\n" for text in texts))
    assert read(path) == [(text, "1") for text in texts]


def test_tables_as_r_writes_them(saved, read):
    content = '"text"\t"label"\n"Well, \\"fine\\""\t1\n"A dull film"\t0\n'
    assert read(saved(content)) == [('Well, "fine"', "1"), ("A dull film", "0")]
    named_rows = '"text"\t"label"\n"1"\t"A fine film"\t1\n"2"\t"A dull film"\t0\n'
    assert read(saved(named_rows)) == TWO


def test_a_space_after_each_comma(saved, read):
    path = saved('label, text\n1, "Fine, really"\n0, A dull film\n')
    assert read(path) == [("Fine, really", "1"), ("A dull film", "0")]
    assert read(saved('label, text\n1,"A fine film"\n0, A dull film\n')) == TWO


def test_bodega_tasks_with_escapes_and_pairs(saved):
    single = saved('1\tsite-1\t"Odd\\nnews \\\\n here\n0\tsite-2\tPlain news\\there\n')
    assert [row[1:4] for row in read_texts(single, Limits()).rows] == [
        ('"Odd\nnews \\n here', "1", None),
        ("Plain news\there", "0", None),
    ]
    pairs = saved("1\tf-1\tCats are small .\tCats are huge .\n0\tf-2\tIt rains .\tIt is wet .\n")
    assert read_texts(pairs, Limits()).rows[0][1:4] == ("Cats are huge .", "1", "Cats are small .")


def test_pairs_by_their_usual_names_unless_declined(saved):
    path = saved("hypothesis,premise,label\nIt is wet,It rains,0\n")
    assert read_texts(path, Limits()).rows[0][1:4] == ("It is wet", "0", "It rains")
    alone = read_texts(path, Limits(), {"text": "premise", "context": ""})
    assert alone.rows[0][1:4] == ("It rains", "0", None)


def test_columns_that_cannot_be_told_apart_are_asked_for(saved, read, refusal):
    path = saved("a,b,c\nSeen it last night,A fine film,1\nSeen it last week,A dull film,0\n")
    assert "--text-column" in refusal(path)
    assert read(path, text="B") == read(path, text="2", label="3") == TWO
    assert "'a', 'b', 'c'" in refusal(path, {"text": "body"})


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("text,label\nFine,1\n\n ,0\n", "row 4: the text is missing"),
        ("text,label\nFine,1\nDull,\n", "row 3: the label is missing"),
        ("A film with no label\nA fine film\t1\nA dull film\t0\n", "row 1: the label is missing"),
        ('{"text": "Fine", "label": 1}\n{"text": "Dull"}\n', "row 2: the label is missing"),
        ("text,label\nFine,1\nWell, dull,0\nGood,1\n", "row 3: there are more cells"),
        ('text,label\nFine,1\n"Dull,0\nGood,1\n', "row 3: a quote"),
        ("text,label\nFine,1\nDull\0,0\n", "row 3: the character U+0000"),
        ('[{"text": "Dull \\ud83c", "label": 0}]', "row 1: the character U+D83C"),
        ('[{"text": ["Dull"], "label": 0}]', "must be a text"),
        ('{"text": "Fine", "label": 1}\n{"text": "Dull, "label": 0}\n', "row 2: this is not"),
        ('{"text": "Fine", "label": 1, "label": 0}', "'label' occurs twice"),
        ("text,label,Label\nFine,1,0\n", "two columns named label"),
        ("context,text,label\nIt rains,It is wet,0\n,It is dry,1\n", "row 3: the context"),
        ("text,label\n", "no rows"),
        ("", "empty"),
        (b"PK\x03\x04\x14\0\0\0 cut short", "nor xlsx or Parquet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "nor xlsx or Parquet"),
    ],
)
def test_a_fault_is_named_with_its_row(content, expected, saved, refusal):
    assert expected in refusal(saved(content))


@pytest.mark.parametrize(
    ("name", "count", "paired"),
    [
        ("sst2/dev.tsv", 872, False),
        ("bodega_tasks/FC/attack.tsv", 400, True),
        ("bodega_tasks/HN/attack.tsv", 128, False),
        ("bodega_tasks/PR2/train.tsv", 12_675, False),
        ("bodega_tasks/RD/attack.tsv", 388, False),
        ("bodega_tasks/C19/attack.tsv", 400, False),
        ("mozes2021/collected_adversarial_examples.csv", 1020, False),
    ],
)
def test_public_data(name, count, paired, shared_data):
    found = read_texts(shared_data / name, Limits())
    assert (len(found.rows), set(found.labels())) == (count, {"0", "1"})
    assert {row.context is not None for row in found.rows} == {paired}


@pytest.mark.parametrize("separator", [",", ";", "json"])
@settings(max_examples=40)
@given(
    texts=st.lists(
        st.text(
            st.characters(codec="utf-8", exclude_characters="\0\r") | st.sampled_from('",;\t\n\\')
        ).filter(str.strip),
        min_size=1,
    )
)
def test_any_text_is_read_as_it_was_written(separator, texts, tmp_path_factory):
    rows = [(text, "1") for text in texts]
    content = json.dumps([{"text": text, "label": 1} for text in texts])
    if separator != "json":
        content = delimited([("text", "label"), *rows], delimiter=separator)
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes(content.encode())
    # Named, since a file of two bytes beyond ASCII can be as good in Windows-1252.
    assert [row[1:3] for row in read_texts(path, reading(Limits(), "utf-8")).rows] == rows


@pytest.mark.parametrize(
    "ending", ["csv.gz", "csv.bz2", "csv.xz", "csv.zip", "csv.tar.gz", "parquet"]
)
def test_compressed_files_by_their_extension_and_parquet(ending, tmp_path, read):
    save = FRAME.to_parquet if ending == "parquet" else FRAME.to_csv
    save(path := tmp_path / f"texts.{ending}", index=False)
    assert read(path) == ROWS
    if ending in ("parquet", "csv.zip"):
        assert read(path.rename(tmp_path / "texts")) == ROWS


@pytest.mark.parametrize(
    "content",
    [
        "1 A fine film\n0 A dull film\n",
        "__label__1 A fine film\n__label__0 A dull film",
        "__label__1\tA fine film\n__label__0\tA dull film\n",
        "1,A fine film\nlabel,text\n0,A dull film\n1,A fine film\n",
        '{"text": "A fine film", "label": [1]}\n{"text": "A dull film", "label": [0]}',
        json.dumps(
            [
                {
                    "data": {"text": t},
                    "annotations": [{"result": [{"value": {"choices": [label]}}]}],
                }
                for t, label in TWO
            ]
        ),
        "".join(
            json.dumps({"claim": t, "label": n, "evidence": [[1, "a"]]}) + "\n" for t, n in TWO
        ),
    ],
)
def test_the_forms_of_the_fields_tools(content, saved, read):
    assert list(dict.fromkeys(read(saved(content)))) == TWO


def test_texts_and_labels_in_two_files(saved, read, refusal, tmp_path):
    saved("A fine film\nA dull film\n", "val_text.txt")
    labels = saved("1\n0\n", "val_labels.txt")
    assert read(tmp_path) == read(tmp_path / "val_text.txt") == TWO
    labels.write_text("1\n")
    assert "has 2 lines" in refusal(tmp_path / "val_text.txt")


def test_cells_under_unnamed_columns_are_refused_or_joined(saved, refusal):
    path = saved("label,text,,\n1,Fine,,\n0,Slow, dull, long\n")
    assert re.search("(?s)row 3: .* --join-cells", refusal(path))
    assert read_texts(path, Limits(), join_cells=True).rows[1].text == "Slow, dull, long"


@pytest.mark.parametrize(
    ("labels", "classes", "kept"),
    [
        ("ab-", 2, "ab"),
        ((0, 1, -1), 2, "01-1"),
        ((0, 1, 2, -1), 3, "012"),
        ((0, 1, -1), 3, "01-1"),
        ((1, -1), 2, "1-1"),
    ],
)
def test_rows_that_are_marked_as_unlabelled_are_counted_out(labels, classes, kept, saved):
    rows = "".join(f"Text {n},{label}\n" for n, label in enumerate(labels))
    found = read_texts(saved(f"text,label\n{rows}"), Limits()).labelled(classes)
    assert "".join(row.label for row in found.rows) == kept
    assert len(found.left_out) == len(labels) - len(found.rows)


@pytest.mark.parametrize(
    "content",
    [
        "A fine film __label__1\nA dull film __label__0\n",
        "__label__1 , A fine film\n\n__label__0 , A dull film\n",
        "sep=;\n1;A fine film\n0;A dull film\n",
        '"text" "label"\n"1" "A fine film" 1\n"2" "A dull film" 0\n',
        "".join(json.dumps({"data": {"text": t}, "meta": {"label": n}}) + "\n" for t, n in TWO),
        "".join(f"{n},Mon Apr 06 22:19:0{i} PDT 2009,{t}\n" for i, (t, n) in enumerate(TWO * 2)),
        pd.DataFrame([(t.encode(), n) for t, n in TWO], columns=["text", "label"]).to_parquet(),
    ],
    ids=["label last", "comma", "sep", "R", "nested", "dates", "bytes"],
)
def test_more_forms_of_the_same_rows(content, saved, read):
    assert list(dict.fromkeys(read(saved(content)))) == TWO


def test_texts_that_start_with_a_number_keep_it(saved, read):
    assert read(saved("10 ways to win,1\n7 dull facts,0\n")) == [
        ("10 ways to win", "1"),
        ("7 dull facts", "0"),
    ]


@pytest.mark.parametrize("above", [3, 20, 40, 300])
@pytest.mark.parametrize("below", [0, 3])
def test_a_header_that_was_sorted_with_its_rows_loses_none(above, below, saved, read):
    rows = [(f"A dull film, part {n}", "bad") for n in range(above)]
    more = [(f"A fine film, part {n}", "nice") for n in range(below)]
    assert read(saved(delimited([*rows, ("text", "label"), *more]))) == rows + more


def test_what_is_not_read_is_told(saved, tmp_path):
    notes = read_texts(saved("From,Jo\ntext,label\nFine,1\n"), Limits()).notes
    assert "Skipped 1 row as titles: 'From Jo'." in notes

    book = openpyxl.Workbook()
    for row in (["label", "text"], [1, "Fine", "seen twice"], [0, "Slow", " dull"]):
        book.active.append(row)
    book.save(path := tmp_path / "texts.xlsx")
    found = read_texts(path, Limits(), strict=False)
    assert [row.columns for row in found.rows] == [{"column 3": "seen twice"}]
    assert [place[-5:] for place, _ in found.unusable] == ["row 3"]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("0,Slow, dull\n1,A fine film\n0,A dull film\n", "--join-cells"),
        (
            "__label__a __label__b Both of them\n__label__a Just one\n",
            "row 1: there are several labels",
        ),
        ("1 A fine film\n" * 9 + "No label here\n", "row 10: the label is missing"),
        (
            "question,passage,label\nIs it a cat,It purrs all day,1\n",
            "--context-column 2 --text-column 1",
        ),
        (
            "context,hypothesis,label,why\nIt rains a lot,It is wet here,0,rain is wet\n",
            "--context-column 1 --text-column 2",
        ),
    ],
)
def test_a_doubtful_file_is_not_guessed_at(content, told, saved, refusal):
    assert told in refusal(saved(content))


@pytest.mark.parametrize("text", ["°ツ*", "\u200b A film ¯", "charset=windows-1252 in a café"])
def test_utf_8_is_never_taken_for_windows_1252(text, saved, read):
    assert read(saved(f"text,label\n{text},1\n")) == [(text, "1")]
