"""A rater's list while the study changes under it."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import delete, select, update

from tests.crowd.people import Rater, Worker
from tests.crowd.prolific import on_prolific, url
from tests.crowd.studies import number_of, reviews
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.rating import leases, quotas
from wordfoil.study.storage.tables import Item, Original, Participant, Rating, Slot, now
from wordfoil.study.storage.tables.rating import Quota


def test_deleting_a_worker_lets_no_rater_see_a_second_version(lab):
    study = lab("rating.ratings_per_text=1")
    (worker := Worker(study.app).begin()).flip_all()
    Rater(study.app).begin().rate_all()  # leaves one version of each text
    rater = Rater(study.app).begin()
    seen = [rater.view["text"], rater.answer(3)["text"]]
    study.add_run("beam", "show")

    name = study.rows(Participant)[0].pseudonym
    study.researcher().submit(f"/admin/people/{worker.uid}/withdraw", pseudonym=name)
    later = [text for text in rater.resume().rate_all() if text != seen[1]]
    assert later and not set(map(number_of, seen)) & set(map(number_of, later))


def test_a_second_id_in_one_browser_sees_no_second_version(lab):
    study = lab(*on_prolific("sentiment"), "rating.texts_per_rater=7")
    study.add_run("beam", "show")
    study.researcher().submit("/admin/rating/open", run=1, texts="all")
    first = Rater(study.app, url("ann", "sentiment")).begin()
    texts = first.rate_all() + Rater(first.browser, url("bob", "sentiment")).begin().rate_all()
    assert sorted(map(number_of, texts)) == list(range(12))


def test_closing_a_batch_leaves_no_two_checks_in_a_row(lab):
    study = lab("rating.attention_checks=2")
    study.add_run("beam", "show")
    admin = study.researcher()
    admin.submit("/admin/rating/open", run=1, texts="all")
    rater = Rater(study.app).begin()
    admin.submit("/admin/rating/1/close")
    checks = ["checks that you" in text for text in rater.resume().rate_all()]
    assert checks == [False, True]


def test_someone_who_rated_nothing_is_told_so_and_gets_work_when_there_is_some(lab):
    study = lab("rating.practice=true")
    study.add_run("beam", "show")
    admin = study.researcher()
    admin.submit("/admin/rating/open", run=1, texts="all")
    rater = Rater(study.app).begin()
    admin.submit("/admin/rating/1/close")
    assert pass_practice(rater) == {"ended": True}
    assert "nothing left" in rater.reload().text

    admin.submit("/admin/rating/open", run=1, texts="all")
    assert "There is work for you now" in rater.reload().text
    rater.browser.submit(f"{rater.home}/again")
    assert pass_practice(rater.begin())["count"] == 12


def pass_practice(rater):
    for value in (5, 1):
        rater.answer(value)
        rater.resume()
    return rater.view


def test_starting_on_an_open_link_does_not_keep_the_texts_from_others(lab):
    study = lab("rating.practice=true", "rating.ratings_per_text=1")
    study.add_run("beam", "show")
    for _ in range(5):
        Rater(study.app).begin()
    assert study.rows(Slot, kind="item") == []

    for _ in range(2):
        pass_practice(Rater(study.app).begin())
    assert "nothing left" in Rater(study.app).page.text
    study.execute(update(Participant).values(seen_at=now() - timedelta(minutes=3)))
    assert pass_practice(Rater(study.app).begin())["count"] == 12


@pytest.mark.parametrize(("answers", "minutes"), [(0, 3), (1, 600)])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_late_answer_keeps_no_text_that_went_to_others(sqlite_lab, answers, minutes, reloads):
    study = sqlite_lab("rating.ratings_per_text=1")
    study.add_run("beam", "show")
    slow = Rater(study.app).begin()
    for _ in range(answers):
        slow.answer(3)
    study.execute(update(Participant).values(seen_at=now() - timedelta(minutes=minutes)))
    for _ in range(2):
        Rater(study.app).begin().rate_all()

    assert len((slow.resume() if reloads else slow).rate_all()) == 1
    given = Counter(rating.item_id for rating in study.rows(Rating))
    assert Counter(given.values()) == {1: 23, 2: 1}


def test_a_last_answer_does_not_wait_for_others_to_draw_their_texts(sqlite_lab):
    study = sqlite_lab("rating.texts_per_rater=1")
    study.add_run("beam", "show")
    rater = Rater(study.app).begin()
    with ThreadPoolExecutor(1) as pool, leases._drawing:
        assert pool.submit(rater.answer, 3).result(30)["token"] is None


def test_next_after_back_goes_one_text_on(sqlite_lab):
    study = sqlite_lab()
    study.add_run("beam", "show")
    rater = Rater(study.app).begin()
    first = rater.view["token"]
    for value in (1, 2, 3):
        rater.answer(value)
    assert [rater.answer(5, token=first, went_back=True)[key] for key in ("place", "value")] == [
        2,
        2,
    ]


def test_differences_are_marked_whatever_the_case_and_html_is_read_as_meant(sqlite_lab):
    texts = [LabelledText("The Film was good,<br />fun &amp; &lt;x&gt;", 1)]
    study = sqlite_lab('rating.criteria=["meaning"]', texts=texts)
    study.add_run("beam", "show")
    assert study.app
    study.execute(
        update(Item).filter_by(source="beam").values(text="the show was good , fun & <x>")
    )
    view = Rater(study.app, "/rate").begin().view
    assert view["first"] == "The Film was good,\nfun & <x>"
    assert [[part for part, differs in side if differs] for side in view["marks"]] == [
        ["Film"],
        ["show"],
    ]
    assert Worker(study.app).begin().text == view["first"]
    assert study.rows(Original)[0].text == texts[0].text


def test_a_small_window_still_fills_every_list_and_every_quota(lab, monkeypatch):
    monkeypatch.setattr(leases, "_WINDOW", 3)
    study = lab("rating.ratings_per_text=1", "rating.texts_per_rater=12")
    study.add_run("beam", "show")
    lists = [Rater(study.app).begin().rate_all() for _ in range(3)]
    assert list(map(len, lists)) == [12, 12, 0]


def test_the_index_of_quotas_is_what_a_rebuild_gives(lab):
    study = lab("editor.texts_per_task=[0, 1, 0, 2]", "rating.written_texts=true", texts=reviews(4))
    for _ in range(3):
        worker = Worker(study.app).begin()
        worker.check("This one is great and also awful, great.")
        worker.check("This one is awful and also great, awful.")
        worker.move_on()
        worker.flip_all()
        Rater(study.app).begin().rate_all()

    def stored():
        with study.study.session() as session:
            return sorted(session.execute(select(Quota.__table__)).all())

    kept = stored()
    study.execute(delete(Quota))
    with study.study.session() as session:
        quotas.rebuild(session)
    assert kept == stored() and any(row.given for row in kept)
    assert {row.source for row in kept} == {"original", "human", "written"}
