import gzip
import json

import datasets
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from openpyxl.styles import Font

from wordfoil.datasets.texts import read_texts
from wordfoil.settings.limits import Limits

FORMS = {
    "csv": lambda text: f'text,label\nA fine film,1\n"{text}",0\n',
    "tsv": lambda text: f"A fine film\t1\n{text}\t0\n",
    "json": lambda text: json.dumps([{"text": "Fine", "label": 1}, {"text": text, "label": 0}]),
    "jsonl": lambda text: '{"text": "Fine", "label": 1}\n' + json.dumps({"text": text, "label": 0}),
}


def test_a_file_past_the_limit(saved, refusal):
    path = saved("")
    with path.open("r+b") as file:
        file.truncate(500_000_001)
    assert "limits.file_megabytes" in refusal(path)


def test_a_workbook_counts_unpacked(tmp_path, refusal):
    book = openpyxl.Workbook()
    for number in range(50):
        book.active.append([f"{number} {'a' * 30_000}", 1])
    book.save(path := tmp_path / "texts.xlsx")
    assert path.stat().st_size < 100_000
    assert "1 MB once unpacked" in refusal(path, file_megabytes=1)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_text_at_the_limit_and_past_it(form, saved, read, refusal):
    text = "é🎬 a" * 25_000
    assert read(saved(form(text)))[1] == (text, "0")
    assert "limits.text_characters" in refusal(saved(form(text + "a")))


def test_a_long_cell_in_a_column_that_is_not_read_does_no_harm(saved, read):
    assert read(saved(f"text,label,page\nFine,1,{'a' * 100_001}\n")) == [("Fine", "1")]


def test_a_large_file_shows_progress_from_the_start(saved):
    path = saved("text,label\n" + f"{'word ' * 50},1\n" * 20_000)
    shown = []
    read_texts(path, Limits(), progress=lambda stage, done, _: shown.append((stage, done)))
    assert shown == [("Checking the file", 0), ("Reading texts", 10_000), ("Reading texts", 20_000)]


def test_json_depth(saved, read, refusal):
    def nested(depth):
        inner = "[" * (depth - 2) + "]" * (depth - 2)
        return saved(f'[{{"text": "{"[" * 99}\\"", "label": 1, "more": {inner}}}]')

    assert read(nested(50)) == [("[" * 99 + '"', "1")]
    assert "limits.json_depth" in refusal(nested(51))
    assert "limits.json_depth" in refusal(nested(1_000_000))


def test_a_compressed_file_counts_unpacked(saved, refusal):
    path = saved(gzip.compress(b"text,label\n" + b"Fine,1\n" * 200_000), "texts.csv.gz")
    assert "1 MB once unpacked" in refusal(path, file_megabytes=1)


LONG = "a long text " * 1000
ONCE = pa.DictionaryArray.from_arrays([0] * 200, [LONG])


@pytest.mark.parametrize(
    ("column", "options"),
    [
        (ONCE, {}),
        (ONCE, {"store_schema": False}),
        (pa.ListArray.from_arrays([0, 200], ONCE), {"store_schema": False}),
        (pa.StructArray.from_arrays([ONCE], ["inner"]), {"store_schema": False}),
        (pa.array([LONG] * 200), {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}),
        (pa.array([LONG.encode()] * 200, pa.binary(len(LONG))), {}),
        (pa.array([7] * 1_000_000), {}),
    ],
    ids=["typed", "dictionary", "list", "struct", "prefixes", "fixed", "runs"],
)
def test_parquet_counts_decoded(column, options, tmp_path, refusal):
    pq.write_table(pa.table({"text": column}), path := tmp_path / "texts.parquet", **options)
    assert path.stat().st_size < 100_000
    assert "1 MB once unpacked" in refusal(path, file_megabytes=1)


@pytest.mark.parametrize("options", [{}, {"column_encoding": {"text": "DELTA_BYTE_ARRAY"}}])
def test_parquet_below_the_limit_is_read_in_any_encoding(options, tmp_path, read):
    rows = [(f"A film, part {n}", str(n % 2)) for n in range(50)]
    table = pa.table({"text": [text for text, _ in rows], "label": [n % 2 for n in range(50)]})
    table = table.append_column("tags", pa.array([["a", "b"], None] * 25))
    path = tmp_path / "texts.parquet"
    pq.write_table(table, path, row_group_size=20, use_dictionary=not options, **options)
    assert read(path) == rows


def test_a_saved_data_set_counts_decoded(tmp_path, refusal):
    datasets.Dataset.from_dict({"text": ["a"]}).save_to_disk(folder := tmp_path / "set")
    table = pa.table({"text": ONCE})
    with pa.ipc.new_stream(next(folder.glob("*.arrow")), table.schema) as file:
        file.write_table(table)
    assert "1 MB once unpacked" in refusal(folder, file_megabytes=1)


def test_far_cells_that_hold_only_a_style_cost_nothing(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["text", "label"])
    for row in range(2, 52):
        book.active.cell(row, 1, f"Film {row}")
        book.active.cell(row, 2, 1)
        book.active.cell(row, 16_384).font = Font(bold=True)
    book.active.cell(50_000, 1).font = Font(bold=True)
    book.save(path := tmp_path / "texts.xlsx")
    assert len(read_texts(path, Limits(file_megabytes=1)).rows) == 50


def test_far_cells_with_a_value_count_with_the_gap_before_them(tmp_path, refusal):
    book = openpyxl.Workbook()
    for row in range(1, 20):
        book.active.cell(row, 16_384, "far")
    book.save(path := tmp_path / "texts.xlsx")
    assert "1 MB once unpacked" in refusal(path, file_megabytes=1)


def test_messages_about_thousands_of_columns_are_short(saved, refusal):
    names = ",".join(f"c{n}" for n in range(3000))
    rows = "".join(",".join([f"some words of row {n}"] * 3000) + f",{n % 2}\n" for n in range(4))
    assert len(refusal(path := saved(f"{names},label\n{rows}"))) < 600
    assert len("".join(read_texts(path, Limits(), {"text": "c5"}).notes)) < 600
