"""A user's own table of results is read as its author means it."""

import json
import tomllib
from contextlib import closing

import pandas as pd
import pytest

from tests.crowd import tiny
from tests.study.exchange.test_outcomes import CLAIMS, MOODS
from tests.study.exchange.test_textattack import HEADER
from wordfoil.study.folder import open_study
from wordfoil.webapp.app import create_app

SLOW = ("grammar", "bodega", "perplexity", "parts_of_speech")
LONG = """\
id,attack,original,adversarial,label,queries,similarity
1,Swap,a good cafe,a bad cafe,1,12,0.9
2,Swap,a bad bar,,0,40,
3,Swap,a slow spa,a bad spa,1,3,0.8
1,Para Phrase,a good cafe,"What a cafe! Good, but awful.",1,2,0.7
2,Para Phrase,a bad bar,a bad bar,0,9,1.0
3,Para Phrase,a slow spa,a slow spa!,1,1,0.6
"""
PAIR = (
    "[[[[Premise]]]]: it rains{0}[[[[Hypothesis]]]]: a [[wet]] day,"
    "[[[[Premise]]]]: it rains{0}[[[[Hypothesis]]]]: a [[damp]] day,0,1,1,0,1,5,Successful\n"
)
WIDE = """\
text,label,textfooler,textfooler_success,adv_bae,bae_pred,notes
the match went to extra time,Sport,the game went to extra time,True,,,looked odd to me at first
shares fell on the news,Business,shares fell on the news,False,shares sank on the news,World,
the summit ended in a row,World,the summit ended in a fight,no,the summit closed in a row,World,
"""


@pytest.fixture
def table(tmp_path, bring):
    def run(content, *options, name="results.csv", **more):
        (path := tmp_path / name).write_text(content)
        return bring(path, "table", *options, **more)

    return run


def results(data, *keys):
    return [tuple(row[key] for key in keys) for row in data["examples"]]


def settings_of(study):
    return tomllib.loads((study / "study.toml").read_text())


def test_the_victim_decides_a_long_table(table, study, contents):
    said = table(LONG, "--victim", tiny.NAME)
    assert "3 texts, 2 runs, 6 examples" in said and "swap: 1 success, 1 failure, 1 skipped" in said
    data = contents(study)
    assert results(data, "attacker", "text", "outcome", "queries") == [
        ("swap", "a bad cafe", "success", 12),
        ("swap", "a bad bar", "failure", 40),
        ("swap", "a bad spa", "skipped", 3),
        ("para-phrase", "What a cafe! Good, but awful.", "success", 2),
        ("para-phrase", "a bad bar", "failure", 9),
        ("para-phrase", "a slow spa!", "skipped", 1),
    ]
    assert data["examples"][0]["edits"] == [{"index": 1, "old": "good", "new": "bad"}]
    assert data["examples"][3]["details"]["columns"] == {"similarity": "0.7"}
    assert [text["columns"] for text in data["texts"]] == [{"id": n} for n in "123"]
    settings = settings_of(study)
    assert (settings["participants"], settings["victim"]["name"]) == ("raters", tiny.NAME)
    assert settings["rating"]["criteria"] == ["sentiment", "naturalness", "meaning"]
    assert "Nothing was added" in table(LONG)
    assert "Leave --victim out" in table(LONG, "--victim", MOODS, exit_code=2)
    successes = "original,adversarial,label\na good cafe,an awful cafe,1\n"
    assert "no failure" not in said and "no failure of won" in table(successes, name="won.csv")


def test_a_wide_table_speaks_for_itself(table, study, contents):
    said = table(WIDE)
    assert "the table's own" in said and "column 'notes' was not used" in said
    assert results(contents(study), "attacker", "outcome") == [
        *(("textfooler", outcome) for outcome in ("success", "failure", "failure")),
        *(("bae", outcome) for outcome in ("failure", "success", "failure")),
    ]
    settings = settings_of(study)
    assert settings["task"]["labels"] == ["Business", "Sport", "World"]
    assert settings["rating"]["criteria"] == ["meaning", "naturalness"]
    assert settings["victim"]["name"] == ""


def test_attacks_that_keep_few_words_are_found_or_named(table, study, contents):
    said = table(
        "text,label,leet,loose,remark\n"
        "a good cafe,1,4 g0od c4fe,an awful cafe,ask Bo about it\n"
        "the bad bar,0,th3 b4d b4r,such a great bar,seen it twice\n",
        f"--victim={tiny.NAME}",
    )
    assert [run["attacker"] for run in contents(study)["runs"]] == ["leet"]
    assert "column 'loose' was not used" in said and "column 'remark' was not used" in said


def test_without_a_victim_the_table_must_say(table):
    assert "does not say which examples fooled" in table(LONG, exit_code=2)


def test_unusable_rows_are_listed_together(table, study, contents):
    rows = (
        "original,adversarial,label,success,pred,orig_pred,queries\n"
        "a good cafe,a nice cafe,1,1,0,1,5\n"
        "a bad bar,a poor bar,0,maybe,,,5\n"
        "a bad pub,,0,1,,,5\n"
        ",a poor inn,0,1,,,5\n"
        "a bad zoo,a poor zoo,0,,,,5\n"
        "a bad spa,a poor spa,0,1,0,0,5\n"
        "a bad gym,a poor gym,0,1,1,0,many\n"
        "a bad deli,a poor deli,0,1,1,1,5\n"
        "a bad park,a bad park,0,1,,,1\n"
    )
    said = table(rows, exit_code=2)
    assert "6 rows cannot be used" in said
    assert all(f"row {number}:" in said for number in range(3, 9))
    assert "Left out 6 rows" in table(rows, "--drop-unusable")
    # The victim was wrong about the last two before any attack.
    assert results(contents(study), "outcome") == [("success",), ("skipped",), ("skipped",)]


def test_a_later_table_continues_a_run_unless_it_contradicts_it(table, study, contents):
    head, first = "original,adversarial,label,success\n", "a good cafe,a nice cafe,positive,1\n"
    second = "a bad bar,a poor bar,negative,1\n"
    table(head + first, "--labels=negative,positive")
    assert "Nothing was added" in table(head + first, name="renamed.csv")
    assert f"{study}: 1 text, 1 example." in table(head + second + first)
    assert "results#2" in table(head + first.replace("nice", "neat"))
    assert f"{study}: 1 run, 1 example." in table(head + first, "--attacker=other")
    assert "none of the study's classes" in table(head + "a pub,an inn,spam,1\n", exit_code=2)
    pair = "context," + head + "it rains," + first
    assert "holds pairs, but the study has single texts" in table(pair, exit_code=2)
    data = contents(study)
    assert len(data["texts"]) == 2
    assert [run["attacker"] for run in data["runs"]] == ["results", "results", "other"]


@pytest.mark.parametrize("half", ["hypothesis", "premise"])
def test_pairs_keep_the_half_that_was_changed(table, study, contents, half):
    pair = {"premise": "a man plays a guitar on stage", "hypothesis": "someone makes loud music"}
    edited = pair[half].replace("man", "guy").replace("loud", "noisy")
    table(
        "premise,hypothesis,adversarial,gold_label,prediction\n"
        f"{pair['premise']},{pair['hypothesis']},{edited},entailment,neutral\n"
    )
    data, side = contents(study), "text" if half == "hypothesis" else "context"
    [example], task = data["examples"], settings_of(study)["task"]
    assert (example[side], example["outcome"]) == (edited, "success")
    assert [edit["new"] for edit in example["edits"]] == ["noisy" if side == "text" else "guy"]
    assert data["runs"][0]["editable"] == task["editable"] == side
    assert (task["noun"], task["context_noun"]) == ("hypothesis", "premise")


@pytest.mark.parametrize("rows", [CLAIMS, PAIR.format("<SPLIT>") + PAIR.format(">>>>")])
def test_a_textattack_log_is_a_table_too(table, bring, tmp_path, study, contents, rows):
    table(HEADER + rows)
    bring(tmp_path / "results.csv", "textattack", into=tmp_path / "other")
    keys = ("original", "text", "label", "outcome", "queries", "edits")
    assert results(contents(study), *keys) == results(contents(tmp_path / "other"), *keys)


def test_marks_beside_clean_originals_go_and_a_text_keeps_its_own(table, study, contents):
    table(
        "original,a_text,b_text,label,a_success,b_success\n"
        "a good cafe,a [[nice]] cafe,a neat cafe,1,1,1\n"
        "see [[Paris]] now,see [[Paris]] [[soon]],see [[Paris]] today,0,1,1\n"
    )
    assert results(contents(study), "original", "text") == [
        ("a good cafe", "a nice cafe"),
        ("see [[Paris]] now", "see [[Paris]] soon"),
        ("a good cafe", "a neat cafe"),
        ("see [[Paris]] now", "see [[Paris]] today"),
    ]


def test_an_attack_on_characters_is_kept_exactly(table, study, contents):
    edited = ["a go\bod cafe ", "a go\u200bod cafe", "a good, cafe?"]
    rows = "".join(f'{n},a good cafe,"{text}",1,1\n' for n, text in enumerate(edited))
    table("attack,original,adversarial,label,success\n" + rows)
    assert results(contents(study), "text", "outcome") == [(text, "success") for text in edited]


def test_options_name_columns_and_classes(table, study, contents):
    rows = "vorher;nachher;klasse;erfolg\na good cafe;a nice cafe;2;1\na bad bar;a poor bar;1;0\n"
    assert "choose with --original-column" in table(rows, exit_code=2)
    columns = ("--original-column=vorher", "--label-column=3", "--outcome-column=erfolg")
    table(rows, *columns, "--labels=ham,spam", "--label-map=1=ham,2=spam")
    assert results(contents(study), "label", "outcome") == [(1, "success"), (0, "failure")]


@pytest.mark.parametrize("ending", ["xlsx", "parquet", "jsonl"])
def test_every_kind_of_file_gives_the_same(bring, tmp_path, study, contents, ending):
    rows = [
        {"original": "a good cafe", "adversarial": "a nice cafe", "label": 1, "success": True},
        {"original": "a bad bar", "adversarial": None, "label": 0, "success": False},
    ]
    frame, path = pd.DataFrame(rows).assign(queries=[7, None]), tmp_path / f"mine.{ending}"
    if ending == "jsonl":
        path.write_text(frame.to_json(orient="records", lines=True))
    else:
        (frame.to_excel if ending == "xlsx" else frame.to_parquet)(path)
    bring(path, "table")
    assert results(contents(study), "attacker", "text", "outcome", "queries") == [
        ("mine", "a nice cafe", "success", 7),
        ("mine", "a bad bar", "failure", None),
    ]


def test_the_report_says_whose_word_it_has(table, wordfoil, study):
    table(LONG, "--victim", tiny.NAME, *(f"--set=report.{name}=false" for name in SLOW))
    told = "original,adversarial,label,success\na good cafe,a nice cafe,1,1\n"
    table(told, "--attacker=told", "--set=victim.name=")
    tiny.seen.clear()
    wordfoil("report", study)
    page = (study / "report" / "index.html").read_text()
    assert page.count("decided its outcome") == 2 and "as the imported file states them" in page
    assert json.loads((study / "report" / "results.json").read_text())["runs"].keys() == {
        *("swap", "para-phrase", "told")
    }
    assert tiny.seen == []


def test_a_server_loads_the_victim_only_once_it_is_needed(table, study):
    table(LONG, "--victim", tiny.NAME)
    tiny.seen.clear()
    with (
        open_study(study) as opened,
        closing(create_app(opened, None).extensions["wordfoil"]) as site,
    ):
        site.refresh()
        assert site.scheduler is None and tiny.seen == []
        path = study / "study.toml"
        path.write_text(path.read_text().replace('participants = "raters"', 'participants = "all"'))
        site.refresh()
        assert site.scheduler.verdict("a good inn")[1] > 0.5
