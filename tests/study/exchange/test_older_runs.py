"""Format 2 miscounted the words of imported examples, and hid masked-lm in attackers' names."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.release.scenario import restore
from wordfoil.study.folder import open_study
from wordfoil.study.runs.stored_runs import request_of

FORMAT_2 = Path(__file__).parents[2] / "formats" / "2"
#: Run 2 is deepwordbug's, and example 6 its change of "The film was good to me, 1."
SPLIT = "The film was go od to me, 1."
MISCOUNTED = [{"index": 2, "old": "was", "new": "was go"}, {"index": 3, "old": "good", "new": "od"}]


def change(folder, table, row, **values):
    with closing(sqlite3.connect(folder / "study.db")) as database, database:
        for column, value in values.items():
            database.execute(f"UPDATE {table} SET {column} = ? WHERE id = ?", (value, row))


@pytest.mark.parametrize(
    ("source", "stored", "rate"),
    [("textattack", 2 / 6, 1 / 6), ("wordfoil", 2 / 6, 1 / 6), ("mozes", 0.25, 0.25)],
)
def test_guessed_edits_are_counted_again_and_stated_rates_stay(
    source, stored, rate, study, contents
):
    restore(FORMAT_2, study)
    change(study, "runs", 2, version=None, imported_from=source)
    change(study, "examples", 6, text=SPLIT, edits=json.dumps(MISCOUNTED), substitution_rate=stored)
    [example] = (row for row in contents(study)["examples"] if row["text"] == SPLIT)
    assert example["edits"] == [{"index": 3, "old": "good", "new": "go od"}]
    assert example["substitution_rate"] == pytest.approx(rate)


def test_a_run_on_a_masked_models_words_is_renamed_and_resumes_by_choosing_them(study, contents):
    restore(FORMAT_2, study)
    stand_in = {"name": "masked-LM candidates filtered by similarity", "stands_in_for": "WordNet"}
    change(study, "runs", 2, attacker="pwws", resources=json.dumps({"wordnet": stand_in}))
    change(study, "items", 10, source="pwws")
    data = contents(study)
    assert data["runs"][1]["attacker"] == "pwws-masked-lm"
    assert {"pwws", "pwws-masked-lm"} & {row["source"] for row in data["items"]} == {
        "pwws-masked-lm"
    }
    with open_study(study) as opened, opened.session() as session:
        attack, settings, _ = request_of(session, 2)
    assert (attack, settings["resources.wordnet"]) == ("pwws", "masked-lm")


@pytest.mark.parametrize("unanswered", [0, 1])
def test_an_original_that_the_victim_refused_loses_its_made_up_answer(unanswered, study, contents):
    restore(FORMAT_2, study)
    details = json.dumps({"unanswered_queries": unanswered})
    change(study, "examples", 6, text=SPLIT, outcome="skipped", queries=1, details=details)
    [example] = (row for row in contents(study)["examples"] if row["text"] == SPLIT)
    assert (example["prediction"] is None) == (example["probabilities"] is None) == bool(unanswered)
