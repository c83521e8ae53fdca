"""Changes that would give stored data another meaning are refused, in a form and by hand."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from tests.crowd.forms import fill, mistakes
from tests.crowd.people import Rater, Worker
from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings.saving import save, with_values
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Participant, now
from wordfoil.webapp.app import create_app

RUDE = (
    'rating.custom.rude={question="Rude?", scale=["No", "A bit", "Very"]}',
    'rating.criteria=["sentiment", "rude"]',
)


def by_hand(study, values):
    """Edit study.toml, and give the reason why the study no longer opens, if there is one."""
    path = study.folder / "study.toml"
    before = path.read_text()
    save(path, with_values(path, values))
    try:
        with open_study(study.folder):
            return ""
    except WordfoilError as error:
        save(path, before)
        return str(error)


def test_a_rated_question_stays_as_it_was_asked(sqlite_lab):
    study = sqlite_lab(*RUDE)
    admin = study.researcher()
    study.add_run("beam", "show", 1)
    assert not by_hand(study, {"rating.custom.rude.question": "Is it rude?"})
    Rater(study.app, "/rate/rude").begin().rate_all(lambda text: 3)
    for key, value, was in (
        ("scale", ["Very", "A bit", "No"], '["No", "A bit", "Very"]'),
        ("scale", ["No", "A bit", "Never"], '["No", "A bit", "Very"]'),
        ("question", "Is it polite?", '"Is it rude?"'),
        ("show_original", True, "false"),
    ):
        assert f"{key} = {was}. Put those back" in by_hand(
            study, {f"rating.custom.rude.{key}": value}
        )
    key = "rating.custom.rude.scale"
    page = fill(admin, admin.get("/admin/settings/rating.custom.rude"), {key: "Very\nA bit\nNo"})
    assert "Put those back" in mistakes(page)[key]
    assert not by_hand(
        study, {"rating.custom.rude.valid": ["No"], "rating.criteria": ["sentiment"]}
    )
    assert "Put those back" in by_hand(study, {"rating.custom.rude": None})


def test_an_edit_made_while_the_server_starts_is_what_raters_are_asked(sqlite_lab):
    study = sqlite_lab(*RUDE)
    study.add_run("beam", "show", 1)
    study.edit_settings("rating.custom.rude.question=Is it rude?")
    assert "Is it rude?" in Rater(study.app, "/rate/rude").begin().page.text


def test_a_scale_cannot_turn_round_on_the_screen_of_its_first_rater(sqlite_lab):
    study = sqlite_lab(*RUDE)
    study.add_run("beam", "show", 1)
    Rater(study.app, "/rate/rude").begin()
    assert by_hand(study, {"rating.custom.rude.scale": ["Very", "A bit", "No"]})


def test_an_answered_survey_question_can_go_but_its_name_cannot_get_another(sqlite_lab):
    asked = {"question": "Hard?", "choices": ["Yes", "No"]}
    study = sqlite_lab('survey.q={question="Hard?", choices=["Yes", "No"]}')
    (worker := Worker(study.app).begin()).flip_all()
    worker.reload()
    worker.browser.submit(f"{worker.home}/survey", **{"q-q": "Yes"})
    assert "a new name" in by_hand(study, {"survey.q.question": "Easy?"})
    assert "a new name" in by_hand(study, {"survey.q.choices": ["No", "Yes"]})
    assert not by_hand(study, {"survey.q": None})
    assert "Hard?" not in study.researcher().get("/admin/settings").text
    assert "a new name" in by_hand(study, {"survey.q": asked | {"question": "Easy?"}})
    assert not by_hand(study, {"survey.q": asked})


@pytest.mark.parametrize(
    ("labels", "moved"),
    [
        (["negative", "positive"], ["positive", "negative"]),
        (["negative", "positive"], ["Pos", "bad"]),
        (["0", "1"], ["1", "0"]),
        (["LABEL_0", "LABEL_1"], ["1", "0"]),
    ],
)
def test_labels_can_be_renamed_but_never_reordered(sqlite_lab, labels, moved):
    study = sqlite_lab(f"task.labels={labels}", 'rating.criteria=["label"]')
    assert "keep their number and their order" in by_hand(study, {"task.labels": moved})
    admin = study.researcher()
    page = fill(admin, admin.get("/admin/settings/task"), {"task.labels": "\n".join(moved)})
    assert "their order" in mistakes(page)["task.labels"]
    assert "Saved" in fill(admin, page, {"task.labels": "sad\nglad"}).text
    assert "their order" in by_hand(study, {"task.labels": moved})


def test_names_cannot_differ_only_in_capitals(sqlite_lab):
    study = sqlite_lab("conditions.a={}")
    assert "capitals" in by_hand(study, {"conditions.A.weight": 1})
    assert "capitals" in by_hand(
        study, {"rating.custom.Edit": {"question": "?", "scale": ["", ""]}}
    )


def test_a_condition_is_not_removed_under_a_worker(sqlite_lab):
    study = sqlite_lab("conditions.a={editor={max_iterations=1}}")
    admin, worker = study.researcher(), Worker(study.app)
    worker.browser.submit(f"{worker.home}/consent", answer="yes")
    removal = {"conditions.a.weight": "1"}
    page = fill(admin, admin.get("/admin/settings/conditions.a"), removal, remove="yes")
    assert "set its weight to 0" in mistakes(page)[""]

    by_hand(study, {"conditions.a": None, "conditions.b.weight": 1})
    assert "set its weight to 0" in admin.get("/admin/").text
    with open_study(study.folder) as stopped, pytest.raises(WordfoilError, match="weight to 0"):
        create_app(stopped, None)

    # Once they have been away for long, it may go, and they begin again under another.
    study.execute(update(Participant).values(seen_at=now() - timedelta(days=1)))
    by_hand(study, {"title": "Saved again"})
    worker.reload()
    worker.begin()
    assert [(p.condition, p.status) for p in study.rows(Participant)] == [("b", "working")]

    study.execute(update(Participant).values(seen_at=now() - timedelta(days=1)))
    by_hand(study, {"conditions.b": None})
    assert "may come back" in admin.get("/admin/").text
