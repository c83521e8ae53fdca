"""A scale whose answers are numbers means those numbers."""

import json
import re
import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from pydantic import ValidationError
from sqlalchemy import select, update

from tests.crowd.people import Rater, Worker
from tests.report.builder import composed
from wordfoil.settings.task import TaskSettings
from wordfoil.study.folder import open_study
from wordfoil.study.questions.own import CustomCriterion, OwnCriterion
from wordfoil.study.storage.tables import Example, Judgment, Rating, Slot
from wordfoil.study.storage.tables.participants import SurveyAnswer

ELEVEN = [str(n) for n in range(11)]


def asking(scale, valid="[]"):
    return (
        f'rating.custom.fun={{question="Fun?", scale={json.dumps(scale)}, valid={valid}}}',
        'rating.criteria=["fun"]',
        "rating.ratings_per_text=1",
    )


@pytest.mark.parametrize(
    ("names", "values", "keys"),
    [
        (ELEVEN, range(11), " ".join(ELEVEN)),
        (["-2", "\N{MINUS SIGN}1", "0", "+1", "+2"], range(-2, 3), "-2 -1 0 1 2"),
        (["0 none", "1", "2", "3 very"], range(4), "0 1 2 3"),
        (["None", "1", "2", "Very"], range(4), "0 1 2 3"),
        (["None (0)", "", "", "Very (3)"], range(4), "0 1 2 3"),
        (["0%", "", "50%", "", "100%"], range(0, 101, 25), "0 25 50 75 100"),
        (["1", "1.5", "2.0"], [1, 1.5, 2], "1 1.5 2"),
        (["3 = best", "2", "1 = worst"], [3, 2, 1], "3 2 1"),
        (["Not at all", "", "Very"], [1, 2, 3], "1 2 3"),
        (["18-24", "25 to 34", "3D"], [1, 2, 3], "1 2 3"),
        (["30 minutes", "1 hour", "2 hours"], [1, 2, 3], "A B C"),
        (["No", "Maybe", "100% sure"], [1, 2, 3], "A B C"),
    ],
)
def test_an_answer_is_stored_and_typed_as_the_number_that_it_shows(names, values, keys):
    criterion = OwnCriterion(TaskSettings(), "how", CustomCriterion(question="How?", scale=names))
    assert list(criterion.answers) == list(values)
    assert criterion.keys == keys.split()


@pytest.mark.parametrize(
    ("names", "captions"),
    [
        (["0 none", "1", "2 - some", "3: very"], ["none", "", "some", "very"]),
        (["\N{MINUS SIGN}1", "0", "+1"], ["", "", ""]),
        (["0%", "50%"], ["0%", "50%"]),
        (["1 to 5", "6 to 9"], ["1 to 5", "6 to 9"]),
        (["30 minutes", "1 hour", "2 hours"], ["30 minutes", "1 hour", "2 hours"]),
    ],
)
def test_a_caption_drops_only_the_number_that_its_key_shows(names, captions):
    criterion = OwnCriterion(TaskSettings(), "how", CustomCriterion(question="How?", scale=names))
    assert criterion.captions == captions


@pytest.mark.parametrize(
    ("names", "valid", "meant"),
    [
        (ELEVEN, [1, 2], ["1", "2"]),
        (["0 none", "1", "2", "3 very"], ["0", 3], ["0 none", "3 very"]),
        (["-1", "0", "0.5"], [-1, 0.5], ["-1", "0.5"]),
        (["No", "", "Very"], [1, "2", "Very"], ["No", "2", "Very"]),
        (["30 minutes", "1 hour", "2 hours"], [1], ["1 hour"]),
    ],
)
def test_valid_names_answers_by_the_numbers_that_raters_see(names, valid, meant):
    own = CustomCriterion(question="How?", scale=names, valid=valid)
    assert [own.answers[value] for value in sorted(own.valid_values)] == meant


def test_valid_cannot_name_a_place_on_a_numbered_scale():
    with pytest.raises(ValidationError, match="not one of the answers"):
        CustomCriterion(question="How?", scale=ELEVEN, valid=[11])


@pytest.mark.parametrize(("scale", "given"), [(ELEVEN, 7), (["-0.5", "0", "0.5"], -0.5)])
def test_the_number_reaches_the_report_the_export_and_an_import(
    lab, wordfoil, tmp_path, scale, given
):
    study = lab(
        *asking(scale, f"[{given}]"),
        "rating.attention_checks=1",
        f'survey.liked={{question="Liked it?", scale={json.dumps(scale)}}}',
    )
    study.add_run("beam", "show", 2)
    study.execute(update(Example).values(outcome="success"))

    def judge(text):
        check = re.search("Please choose “(.*)”", text)
        return float(check[1]) if check else given

    while (rater := Rater(study.app, "/rate/fun").begin()).rate_all(judge):
        rater.reload()
        rater.browser.submit(f"{rater.home}/survey", **{"q-liked": str(given)})
    checks = study.rows(Slot, kind="attention")
    assert checks and all(check.content["accept"] == [check.answer] for check in checks)

    wordfoil("export", study.folder, tmp_path / "out")
    for name in ("ratings", "survey"):
        lines = (tmp_path / "out" / f"{name}.jsonl").read_text().splitlines()
        assert {repr(json.loads(line)["value"]) for line in lines} == {repr(given)}
    wordfoil("import", tmp_path / "copy", tmp_path / "out", "--format=wordfoil")
    for folder in (study.folder, tmp_path / "copy"):
        results = composed(folder, measure=False).results
        assert results["criteria"]["fun"]["attacks"]["beam"]["score"]["mean"] == given
        assert results["attacks"]["beam"]["valid_successes"] == 2


def test_an_export_that_holds_places_is_imported_with_its_meaning(sqlite_lab, wordfoil, tmp_path):
    study = sqlite_lab(*asking(ELEVEN, "[8]"))
    study.add_run("beam", "show", 1)
    Rater(study.app, "/rate/fun").begin().rate_all(lambda text: 8)
    wordfoil("export", study.folder, tmp_path / "out")
    manifest = json.loads((tmp_path / "out/study.json").read_text())
    del manifest["answers_stored_as"]
    (tmp_path / "out/study.json").write_text(json.dumps(manifest))

    wordfoil("import", tmp_path / "copy", tmp_path / "out", "--format=wordfoil")
    with open_study(tmp_path / "copy") as copy, copy.session() as session:
        assert set(session.scalars(select(Rating.value))) == {7}
        assert copy.settings.rating.custom["fun"].valid == [7]


def test_imported_ratings_must_answer_the_studys_own_question(sqlite_lab, wordfoil, tmp_path):
    study, out = sqlite_lab(*asking(["No", "Very"])), tmp_path / "out"
    study.add_run("beam", "show", 1)
    Rater(study.app, "/rate/fun").begin().rate_all(lambda text: 2)
    wordfoil("export", study.folder, out)
    turned = f"--set={asking(['Very', 'No'])[0]}"
    refusal = wordfoil("import", tmp_path / "copy", out, "--format=wordfoil", turned, exit_code=2)
    assert "answered another question" in refusal.output

    ratings = out / "ratings.jsonl"
    ratings.write_text(ratings.read_text().replace('"value": 2', '"value": 3'))
    refusal = wordfoil("import", tmp_path / "copy", out, "--format=wordfoil", exit_code=2)
    assert "the rating 3 for fun, whose answers are 1, 2" in refusal.output


def test_a_stored_study_keeps_its_meaning(tmp_path):
    stored, folder = Path(__file__).parents[2] / "formats/2", tmp_path / "study"
    folder.mkdir()
    shutil.copy(stored / "study.toml", folder)
    with (folder / "study.toml").open("a") as file:
        file.write(f'[rating.custom.fun]\nquestion = "Fun?"\nscale = {ELEVEN}\n')
        file.write('valid = [1, "7"]  # mild\n')
        file.write('[survey.liked]\nquestion = "Liked it?"\nscale = ["-1", "0", "1"]\n')
    (folder / "practice.toml").write_text('[[fun]]\ntext = "A"\naccept = [8]  # ours\nwhy = "B"\n')
    with closing(sqlite3.connect(folder / "study.db")) as database:
        database.executescript((stored / "study.sql").read_text())
        database.executescript(
            """
            UPDATE ratings SET criterion = 'fun', value = 8 WHERE id = 1;
            UPDATE participants SET criterion = 'fun' WHERE role = 'rater';
            UPDATE slots SET answer = 8, content = '{"text": "Choose 7", "accept": [8]}';
            UPDATE survey SET name = 'liked', answer = '-1', value = 1;
            INSERT INTO judgments (uid, item_id, criterion, judge, value, created_at)
            SELECT 'j', item_id, 'fun', 'a model', 11, created_at FROM ratings WHERE id = 1;
            """
        )
        others = database.execute("SELECT value FROM ratings WHERE id > 1 ORDER BY id").fetchall()

    for _ in range(2):
        with open_study(folder) as study, study.session() as session:
            ratings = session.execute(select(Rating.value).order_by(Rating.id)).all()
            assert ratings == [(7,), *others]
            assert session.scalars(select(Judgment.value).filter_by(uid="j")).one() == 10
            assert set(session.scalars(select(SurveyAnswer.value))) == {-1}
            slots = session.scalars(select(Slot)).all()
            assert {(slot.answer, *slot.content["accept"]) for slot in slots} == {(7, 7)}
        assert "valid = [0, 7]  # mild" in (folder / "study.toml").read_text()
        assert tomllib.loads((folder / "practice.toml").read_text())["fun"][0]["accept"] == [7]


def test_a_question_that_is_not_asked_decides_nothing(sqlite_lab):
    study = sqlite_lab(asking(ELEVEN, "[1]")[0], "rating.ratings_per_text=1")
    study.add_run("beam", "show", 2)
    study.execute(update(Example).values(outcome="success"))
    while Rater(study.app).begin().rate_all(lambda text: 5 if "good" in text else 1):
        pass
    assert composed(study.folder, measure=False).results["attacks"]["beam"]["valid_successes"] == 2


def test_a_question_named_like_a_task_has_instructions_of_its_own(sqlite_lab):
    study = sqlite_lab(
        'rating.custom.task4={question="Fun?", choices=["Yes", "No"]}', 'rating.criteria=["task4"]'
    )
    (study.folder / "instructions/task4.md").write_text("For workers only.")
    study.add_run("beam", "show", 1)
    page = Rater(study.app, "/rate/task4").begin().page.text
    assert "answer the question that stands above" in page
    assert "For workers only." not in page
    assert "For workers only." in Worker(study.app).begin().page.text


def test_a_check_that_is_failed_with_a_negative_answer_is_flagged(sqlite_lab):
    study = sqlite_lab(
        'rating.custom.tone={question="Its tone?", scale=["-2", "-1", "0"]}',
        'rating.criteria=["tone"]',
        "rating.attention_checks=2",
    )
    study.add_run("beam", "show")
    rater = Rater(study.app, "/rate/tone").begin()
    rater.rate_all(lambda text: -2 if "-1" in text else -1)
    page = study.researcher().get(f"/admin/people/{rater.uid}").text
    assert "Failed 2 of 2 attention checks" in page
