import json
from collections import Counter

import pytest

TABLE = """id,text,succ,label,num_queries,sub_rate
0_orig,a fine film,none,1,none,0
1_orig,a fine film,none,1,none,0
0_humanadv,a poor film,1,1,3,0.25
1_humanadv,a good film,0,1,1,0.3
1_alzantot,a okay film,1,1,400.0,0.5
0_my_attack,a fine film,0,1,none,0
"""
RATINGS = {"0_orig": {"sentiment": [5, 4]}, "0_human_adv": {"naturalness": [3]}, "1_orig": {}}


def submission(*steps):
    iterations = [
        {"text": f"a {word} film", "pred": int(percent > 50), "probs": [100 - percent, percent]}
        for word, percent in steps
    ]
    return {"time_needed": 1500, "iterations": iterations}


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "collected_adversarial_examples.csv").write_text(TABLE)
    return folder


def steps(*iterations):
    return json.dumps({"w": {"submissions": [{"iterations": iterations}]}})


def add_the_rest(source):
    first = submission(("fine", 99), ("fair", 70), ("poor", 40), ("bad", 1))
    workers = {"A2WORKERID": {"submissions": [first, submission(("fine", 99), ("good", 98))]}}
    (source / "task_4.json").write_text(json.dumps(workers))
    (source / "ratings.json").write_text(json.dumps(RATINGS))


def test_every_row_comes_with_its_published_figures(source, bring, study, contents):
    add_the_rest(source)
    bring(source, "mozes")
    data = contents(study)
    assert [text["text"] for text in data["texts"]] == ["a fine film"] * 2
    keys = (
        "attacker",
        "outcome",
        "queries",
        "substitution_rate",
        "first_flip",
        "probes",
        "seconds",
    )
    assert [tuple(row[key] for key in keys) for row in data["examples"]] == [
        ("human", "success", 3, 0.25, 2, 3, 1.5),
        ("human", "failure", 1, 0.3, None, 3, 1.5),
        ("genetic", "success", 400, 0.5, None, None, None),
        ("my_attack", "failure", None, 0, None, None, None),
    ]
    assert data["examples"][0]["edits"] == [{"index": 1, "old": "fine", "new": "poor"}]
    assert [row["item_id"] is not None for row in data["examples"]] == [True, False, False, False]
    assert [attempt["kept"] for attempt in data["attempts"]] == [2, 1]
    assert data["iterations"][2]["probabilities"] == [0.6, 0.4]
    assert [(r["attackers"], r["value"]) for r in data["ratings"]] == [
        ([], 5),
        ([], 4),
        (["human"], 3),
    ]
    assert "A2WORKERID" not in json.dumps(data)


def test_files_that_come_later_join_the_examples_once(source, bring, study, contents):
    bring(source, "mozes")
    add_the_rest(source)
    bring(source, "mozes")
    data = contents(study)
    assert len(data["examples"]) == 4
    assert data["ratings"][2]["example_ids"] == [data["examples"][0]["id"]]
    assert data["examples"][0]["worker"] == data["participants"][0]["pseudonym"]
    assert "Nothing was added" in bring(source, "mozes")
    assert contents(study) == data


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("collected_adversarial_examples.csv", TABLE + "7_bae,x,1,1,1,0\n", "row 8: this example"),
        ("collected_adversarial_examples.csv", TABLE + "0_bae,x,1,0,1,0\n", "label differs"),
        ("collected_adversarial_examples.csv", TABLE + "0_bae,x,2,1,1,0\n", "succ is '2'"),
        ("collected_adversarial_examples.csv", TABLE + '0_bae,x,1,1,"1,000",0\n', "separators"),
        ("collected_adversarial_examples.csv", TABLE + "0_orig,x,,1,,\n", "occurs twice"),
        ("collected_adversarial_examples.csv", "id,text\n0_orig,x\n", "succ, label"),
        ("ratings.json", '{"0_orig": {"sentiment": [6]}}', "from 1 to 5"),
        ("ratings.json", '{"0_bae": {"sentiment": [1]}}', "'0_bae'"),
        ("ratings.json", "[1]", "an object"),
        ("task_4.json", '{"w": {"submissions": [{"iterations": []}]}}', "submission 1"),
        ("task_4.json", steps({"pred": 1}), "iteration 0: the text is missing"),
        ("task_4.json", steps({"text": "a", "pred": 1, "probs": [None, 99]}), "two percentages"),
    ],
)
def test_a_fault_is_named_and_leaves_no_study(name, content, expected, source, bring):
    (source / name).write_text(content)
    message = bring(source, "mozes", exit_code=2)
    assert name in message
    assert expected in message


@pytest.mark.long
def test_the_published_study_survives_a_round_trip(
    shared_data, wordfoil, bring, study, contents, tmp_path
):
    bring(shared_data / "mozes2021", "mozes")
    data = contents(study)
    assert [len(data[name]) for name in ("texts", "participants", "items")] == [170, 43, 1020]
    successes = Counter(row["attacker"] for row in data["examples"] if row["outcome"] == "success")
    assert successes == {"human": 83, "genetic": 65, "textfooler": 169, "bae": 73, "sememepso": 170}
    wordfoil("export", study, tmp_path / "out")
    bring(tmp_path / "out", "wordfoil", into=tmp_path / "copy")
    assert contents(tmp_path / "copy") == data
