"""One message lists the rows that cannot be used, and one option leaves them out."""

import json
import re

import pytest

from tests.datasets.test_init import classify, stored
from wordfoil.datasets.texts import read_texts
from wordfoil.settings.limits import Limits

GOOD = [
    (f"A {word} film {n}", label) for n in range(8) for label, word in enumerate(["dull", "fine"])
]
#: From row 18 on.
BAD = [
    ",1",
    "No label,",
    'Two labels,"0,1"',
    "A gap,NA",
    "A slip,positve",
    "Holds a \0,0",
    '"Never closed,0',
    "Cut, at a comma,0",
    "Twice,0",
    "Twice,1",
]


@pytest.fixture
def init(wordfoil, tmp_path, monkeypatch):
    monkeypatch.setattr(classify, "labels", ("negative", "positive"), raising=False)

    def run(path, *options, exit_code=0):
        options = ("--texts", path, "--victim", "tests.datasets.test_init:classify", *options)
        return wordfoil("init", tmp_path / "study", *options, exit_code=exit_code).output

    return run


def table(*more):
    return "\n".join(["text,label", *(f"{text},{label}" for text, label in GOOD), *more])


def listed(message):
    return sorted(map(int, re.findall(r"row (\d+)", message)))


def test_every_kind_is_listed_at_once_and_left_out_by_one_option(init, saved, tmp_path):
    path = saved(table(*BAD))
    assert listed(init(path, exit_code=2)) == list(range(18, 18 + len(BAD)))
    assert f"Left out {len(BAD)} rows that cannot be used" in init(path, "--drop-unusable")
    assert stored(tmp_path)[1] == GOOD


def test_bad_lines_of_json_spoil_only_themselves(init, saved, tmp_path):
    lines = [json.dumps({"text": text, "label": [label]}) for text, label in GOOD]
    bad = ['{"text": "Cut', '{"text": 7, "label": [0, 1]}', '{"text": null, "label": [0]}', "7"]
    path = saved("\n".join([*lines, *bad]), "texts.jsonl")
    assert listed(init(path, exit_code=2)) == [17, 18, 19, 20]
    init(path, "--drop-unusable")
    assert stored(tmp_path)[1] == GOOD


@pytest.mark.parametrize(("bad", "good"), [(1, 2), ("none", "positive"), ("rotten", "fresh")])
def test_a_class_under_another_name_is_never_dropped(bad, good, init, saved):
    rows = "".join(f"{text},{(bad, good)[label]}\n" for text, label in GOOD)
    assert "--label-map" in init(saved(f"text,label\n{rows}"), "--drop-unusable", exit_code=2)


def test_training_lists_odd_labels_with_the_other_rows(wordfoil, saved, tmp_path):
    path = saved(table(",1", "A gap,NA", "Sum,Total"))
    message = wordfoil(
        "train", tmp_path / "model", "--arch=bilstm", "--texts", path, exit_code=2
    ).output
    assert listed(message) == [18, 19, 20]


@pytest.mark.parametrize(
    ("one", "several"),
    [("[1]", "[0 1]"), ("['joy']", "['fear', 'rage']"), ("joy", "joy;rage"), ("1", "0, 1")],
)
def test_lists_of_labels_as_a_csv_file_holds_them(one, several, saved):
    path = saved(f'text,label\nA fine film,"{one}"\nA mixed film,"{several}"\nAny film,[]\n')
    found = read_texts(path, Limits()).labelled()
    assert [row[1:3] for row in found.rows] == [("A fine film", one.strip("[]'"))]
    assert listed(str(found.unusable)) == [3]
    assert "mark for no label" in found.left_out[0]


def test_a_nul_spoils_only_its_row_even_the_first(saved):
    found = read_texts(saved("1,A \0 film\n0,A dull film\n1,A fine film\n"), Limits(), strict=False)
    assert (len(found.rows), listed(str(found.unusable))) == (2, [1])
