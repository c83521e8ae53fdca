"""wordfoil compare."""

import json

import pytest
from pytest import approx

from tests.report.builder import TEXT, building
from wordfoil.models.training.options import RECORD_FILE
from wordfoil.report.render import publishing


@pytest.fixture
def compare(wordfoil, tmp_path):
    def run(*arguments):
        wordfoil("compare", *arguments, "--out", tmp_path / "out")
        return json.loads((tmp_path / "out" / "results.json").read_bytes())

    return run


@pytest.fixture
def undrawn(monkeypatch):
    """Figures take seconds, and one test draws them."""
    monkeypatch.setattr(publishing, "render", lambda *_: {"svg": b""})


def made(folder, *victims, text=TEXT, swaps=None, ratings=None):
    """Each victim is (name, revision, successes of 4)."""
    with building(folder, "report.parts_of_speech=true") as study:
        texts = [study.text(text) for _ in range(4)]
        for name, revision, successes in victims:
            run = study.run("beam", victim=str(name), victim_revision=revision)
            for n, one in enumerate(texts):
                study.example(run, one, "success" if n < successes else "failure", swaps, ratings)
    return folder


def trained(folder, *studies):
    folder.mkdir()
    (folder / RECORD_FILE).write_text(json.dumps({"data": {"studies": list(map(str, studies))}}))
    return folder


def test_tasks_victims_and_attacks_share_a_table_and_four_figures(compare, tmp_path):
    news = made(tmp_path / "news", ("a/bert", None, 4), ("lstm", None, 2))
    swaps, rated = {1: "slowly", 5: "bad"}, {"sentiment": [5]}
    films = made(tmp_path / "films", ("b/bert", None, 1), swaps=swaps, ratings=rated)
    found = compare(news, films)
    assert [(c["task"], c["victim"], c["attacker"], c["success_rate"]) for c in found["cells"]] == [
        ("news", "bert", "beam", 1),
        ("news", "lstm", "beam", 0.5),
        ("films", "bert", "beam", 0.25),
    ]

    def shares(key, by):
        return {row[by]: row["share"] for row in found[f"{key}_by_{by}"]}

    assert shares("substitution_rate", "task") == approx({"news": 0.1, "films": 0.2})
    assert shares("substitution_rate", "victim") == approx({"bert": 0.12, "lstm": 0.1})
    assert shares("parts_of_speech", "task") == {"news": 0, "films": 0.5}
    assert sum(name.endswith("-column.pdf") for name in found["files"]) == 4
    assert "Valid success is provisional in films: ratings are still due." in found["cautions"]
    assert found["rounds"] == []


def test_hardened_victims_find_their_order_and_a_reused_text_is_named(compare, tmp_path, undrawn):
    one, two, three = (tmp_path / name for name in ("one", "two", "three"))
    made(one, (trained(tmp_path / "plain"), None, 4))
    made(two, (trained(tmp_path / "hard", one), None, 3), text=f"{TEXT} too")
    made(three, (trained(tmp_path / "harder", one, two), None, 1))
    found = compare(three, one, two)
    line = [(row["round"], row["victim"], row["success_rate"]) for row in found["rounds"]]
    assert line == [(1, "plain", 1), (2, "hard", 0.75), (3, "harder", 0.25)]
    [reused] = [caution for caution in found["cautions"] if "fresh texts" in caution]
    assert reused.startswith("Round 3 attacks 1 text ")


def test_a_retrained_victim_in_one_study_is_a_round_of_its_own(compare, tmp_path, undrawn):
    study = made(tmp_path / "study", ("mine:model", None, 4), ("mine:model", "june", 2))
    rounds = compare(study, "--rounds")["rounds"]
    assert [(row["victim"], row["attacker"]) for row in rounds] == [
        ("mine:model", "beam"),
        ("mine:model (june)", "beam"),
    ]


def test_two_runs_of_one_attack_on_one_victim_are_told_apart(compare, tmp_path, undrawn):
    with building(tmp_path / "study") as study:
        text = study.text()
        for model, outcome in (("small", "failure"), ("large", "success")):
            resources = {"masked_lm": {"name": model, "stands_in_for": "RoBERTa-large"}}
            study.example(study.run("beam", victim="bert", resources=resources), text, outcome)
    cells = compare(tmp_path / "study")["cells"]
    assert [(c["attacker"], c["success_rate"]) for c in cells] == [("beam", 0), ("beam#2", 1)]
    page = (tmp_path / "out" / "index.html").read_text(encoding="utf-8")
    assert "BeamAttack #2 used stand-ins: large for RoBERTa-large" in page


def test_a_mistake_is_named(wordfoil, tmp_path):
    with building(tmp_path):
        pass
    assert "named twice" in wordfoil("compare", tmp_path, tmp_path, exit_code=2).output
    assert "no examples to compare" in wordfoil("compare", tmp_path, exit_code=2).output
