"""Suggestions from lists of substitutes."""

from types import SimpleNamespace

import pytest

from tests.attacks.substitutes.writers import answer, list_file
from tests.crowd.people import Worker
from tests.report.builder import composed
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.editing.suggested_words import adopt_source, texts_without_list
from wordfoil.study.folder import open_study
from wordfoil.webapp.victim import suggestions

TEXTS = [LabelledText(f"The {noun} was good", 1) for noun in ("film", "cast")]
ONLY_MAIN = ("editor.saliency=off", "editor.texts_per_task=[0,0,0,1]")


@pytest.fixture
def loaded(monkeypatch):
    """The plans for which helper models were loaded."""
    plans, helper = [], SimpleNamespace(words=lambda *_: ["helped"])
    monkeypatch.setattr(suggestions, "Suggester", lambda plan: plans.append(plan) or helper)
    return plans


def restarted(study):
    study.stop()
    study.study = open_study(study.folder)
    return Worker(study.app).begin()


def test_a_files_lists_need_no_model_and_outlast_the_file(lab, loaded, tmp_path):
    words = {"good": ["great", "shit", "slow", "okay", "fine", "nice", "awful"]}
    path = list_file(tmp_path / "lists.jsonl", *((text.text, words) for text in TEXTS))
    named = f"resources.substitutes={path}"
    study = lab("editor.suggestions=guided", named, *ONLY_MAIN, texts=TEXTS)
    worker = Worker(study.app).begin()
    ranked = ["slow", "nice", "okay", "fine", "great"]
    assert worker.suggestions(3) == ranked and worker.suggestions(1) == []
    worker.check({3: "slow"})
    worker.move_on()
    path.unlink()
    assert restarted(study).suggestions(3) == ranked and not loaded
    assert "from lists of substitutes, in `lists.jsonl`" in str(
        vars(composed(study.folder, measure=False))
    )


def test_a_study_that_began_with_the_helper_models_keeps_them(sqlite_lab, loaded, tmp_path):
    study = sqlite_lab("editor.suggestions=plain", *ONLY_MAIN, texts=TEXTS)
    assert Worker(study.app).begin().suggestions(3) == ["helped"]
    path = list_file(tmp_path / "lists.jsonl", *((t.text, {"good": ["fine"]}) for t in TEXTS))
    study.edit_settings(f"resources.substitutes={path}")
    assert restarted(study).suggestions(3) == ["helped"]


def test_a_models_lists_serve_once_they_cover_the_editor(sqlite_lab, loaded, chat, wordfoil):
    chat.usual = answer
    model = (f"{key}={value}" for key, value in chat.settings.items())
    study = sqlite_lab("editor.suggestions=plain", *model, *ONLY_MAIN, texts=TEXTS)
    wordfoil("substitutes", study.folder, "--limit=1")
    assert study.app and len(loaded) == 1
    wordfoil("substitutes", study.folder, "--editor")
    assert restarted(study).suggestions(3) == ["okay", "slow"]
    assert (len(loaded), len(chat.requests)) == (1, 2)


def test_the_dashboard_counts_texts_without_a_list_until_they_get_one(sqlite_lab, loaded, tmp_path):
    path = list_file(tmp_path / "lists.jsonl", (TEXTS[0].text, {"good": ["fine"]}))
    named = f"resources.substitutes={path}"
    study = sqlite_lab("editor.suggestions=plain", named, *ONLY_MAIN, texts=TEXTS)
    workers = [Worker(study.app).begin() for _ in TEXTS]
    assert sorted(worker.suggestions(3) for worker in workers) == [[], ["fine"]]
    assert "no suggestions for 1 of" in study.researcher().get("/admin").text
    list_file(path, *((text.text, {"good": ["okay"]}) for text in TEXTS))
    study.edit_settings("title=Again")
    assert "no suggestions for" not in study.researcher().get("/admin").text
    assert sorted(worker.suggestions(3, {1: "plot"}) for worker in workers) == [["fine"], ["okay"]]


def test_a_study_made_from_an_export_keeps_lists_as_its_source(
    sqlite_lab, loaded, wordfoil, tmp_path
):
    path = list_file(tmp_path / "lists.jsonl", *((t.text, {"good": ["slow"]}) for t in TEXTS))
    named = f"resources.substitutes={path}"
    study = sqlite_lab("editor.suggestions=plain", named, *ONLY_MAIN, texts=TEXTS)
    worker = Worker(study.app).begin()
    assert worker.suggestions(3) == ["slow"]
    worker.check({3: "slow"})
    worker.move_on()
    wordfoil("export", study.folder, tmp_path / "export")
    other = sqlite_lab(texts=TEXTS).folder
    for folder in (tmp_path / "new", other):
        wordfoil("import", folder, tmp_path / "export", "--format=wordfoil")
    said = str(vars(composed(other, measure=False)))
    assert "suggestions is unknown" in said and "Suggested words came" not in said
    with open_study(tmp_path / "new") as new, new.session() as session:
        assert adopt_source(session, new.settings)
        assert adopt_source(session, study.study.settings) and not texts_without_list(session)
