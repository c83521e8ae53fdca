"""Examples that are finished after a batch was opened."""

from tests.crowd.people import Rater, Worker
from wordfoil.study.status import study_status
from wordfoil.study.storage.tables import Batch

ONE_RATING = ("rating.ratings_per_text=1", 'rating.criteria=["sentiment"]')


def unbatched(study):
    with study.study.session() as session:
        return study_status(session, study.study.settings).unbatched


def test_they_are_shown_and_one_click_offers_them(lab, wordfoil):
    study = lab(*ONE_RATING)
    admin = study.researcher()
    Worker(study.app).begin().flip_all()
    admin.submit("/admin/rating/open", run=[1, study.add_run("beam", "show")], texts="worked_on")
    while Rater(study.app).begin().rate_all():
        pass
    assert unbatched(study) == 0 and "no more wanted" in admin.get("/admin").text

    # Two originals, each with the worker's version and the attack's.
    Worker(study.app).begin().flip_all()
    overview = admin.get("/admin").text
    assert "6 newer texts are in no batch" in overview and "no more wanted" not in overview
    assert "6 newer texts" in wordfoil("status", study.folder).output
    assert "6 texts are in no batch" in admin.get("/admin/rating").text
    assert 'value="late"' in admin.submit("/admin/rating/plan", texts="late").text
    for _ in range(2):
        assert admin.submit("/admin/rating/open", texts="late").status == 200
    assert [(len(b.item_ids), b.run_ids) for b in study.rows(Batch)] == [(6, [1, 2])] * 2
    assert unbatched(study) == 0 and Rater(study.app).begin().rate_all()


def test_a_later_run_counts_and_one_that_was_left_out_does_not(sqlite_lab):
    study = sqlite_lab(*ONE_RATING)
    admin = study.researcher()
    chosen, _ = study.add_run("beam", "show", 2), study.add_run("bae", "play", 2)
    admin.submit("/admin/rating/open", run=chosen, texts="all")
    assert unbatched(study) == 0
    study.add_run("pwws", "story", 3)
    assert unbatched(study) == 4
    admin.submit("/admin/rating/1/close")
    assert unbatched(study) == 4
