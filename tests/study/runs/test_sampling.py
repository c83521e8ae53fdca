"""Which texts an attack gets."""

from collections import Counter

import pytest

from tests.crowd.people import Worker
from tests.crowd.server import until
from tests.crowd.studies import reviews
from wordfoil.study.runs.selection import Selection, choose_texts, one_class_warnings
from wordfoil.study.storage.tables import Example, Original

ATTACK = ("--attack", "deepwordbug")


@pytest.fixture
def study(sqlite_lab):
    """Its file is sorted by label, with 15 texts of one class and 5 of the other."""
    return sqlite_lab(texts=sorted(reviews(30), key=lambda text: text.label)[:20])


def classes(study):
    labels = {text.id: text.label for text in study.rows(Original)}
    return Counter(labels[example.text_id] for example in study.rows(Example))


def test_a_sample_is_seeded_and_grows_without_changing(study):
    with study.study.session() as session:
        six, all_ = (choose_texts(session, Selection(sample=n)) for n in (6, 99))
        assert six == all_[:6] != choose_texts(session, Selection(sample=6), seed=1)
        assert sorted(all_) == choose_texts(session, Selection())


def test_a_sample_is_balanced_as_far_as_it_can_be_whatever_the_attacks_seed(study, wordfoil):
    assert "Warning" not in wordfoil("attack", study.folder, *ATTACK, "--sample", 6).output
    assert classes(study) == {0: 3, 1: 3}
    wordfoil("attack", study.folder, *ATTACK, "--sample", 14)
    assert classes(study) == {0: 9, 1: 5}
    wordfoil("attack", study.folder, *ATTACK, "--sample", 6, "--seed", 7)
    texts = [example.text_id for example in study.rows(Example)]
    assert set(texts[-6:]) == set(texts[:6])


def test_a_limit_that_gives_one_class_is_warned_of(study, wordfoil):
    assert "use --sample 4" in wordfoil("attack", study.folder, *ATTACK, "--limit", 4).output
    assert "Warning" not in wordfoil("attack", study.folder, *ATTACK, "--limit", 16).output
    both = wordfoil("attack", study.folder, "--limit", 4, "--sample", 4, exit_code=2)
    assert "not both" in both.output


def test_the_warning_looks_at_the_chosen_texts_and_not_at_those_between(sqlite_lab):
    with sqlite_lab().study.session() as session:
        assert one_class_warnings(session, Selection(limit=2, worked_on=True), [1, 3])


def test_a_sample_can_be_drawn_from_the_workers_texts(study):
    had = {text for _ in range(2) for text in Worker(study.app).begin().flip_all()}
    with study.study.session() as session:
        drawn = choose_texts(session, Selection(worked_on=True, sample=3))
    assert len(drawn) == 3 and {t.text for t in study.rows(Original) if t.id in drawn} < had


def test_grid_takes_a_sample(study, wordfoil):
    wordfoil("grid", study.folder, *ATTACK, "--sample", 4, "--set", "report.bodega=false")
    assert classes(study) == {0: 2, 1: 2}


def test_the_dashboard_takes_a_sample(study):
    study.researcher().submit("/admin/attacks", attack="deepwordbug", sample="4")
    until(lambda: not study.app.extensions["wordfoil"].commands.attack.running, 300)
    assert classes(study) == {0: 2, 1: 2}
