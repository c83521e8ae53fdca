from fractions import Fraction
from math import ceil

import pytest

from tests.crowd.people import Browser, Worker
from tests.crowd.prolific import on_prolific, url
from tests.crowd.prolific_api import error
from wordfoil.analysis.planning.study_plan import plan_for
from wordfoil.settings.overrides import overridden, parsed
from wordfoil.study.design.money import to_cents
from wordfoil.study.design.settings import Settings
from wordfoil.study.storage.tables import Participant

BONUS = ("recruitment.bonus=0.35", "recruitment.bonus_rule=success")


def finish(study, link):
    worker = Worker(study.app, link).begin()
    worker.flip_all()
    return worker


def delete(study, admin, person, **more):
    name = study.rows(Participant, uid=person.uid)[0].pseudonym
    return admin.submit(f"/admin/people/{person.uid}/withdraw", pseudonym=name, **more).text


def test_a_listed_file_outlasts_exclusion_and_deletion_and_the_researcher_is_told(lab):
    study = lab(*on_prolific("edit"), *BONUS)
    ann, bob = (finish(study, url(name)) for name in ("ann", "bob"))
    admin = study.researcher()
    assert "in no bonus file yet" in admin.get(f"/admin/people/{ann.uid}").text
    admin.submit("/admin/downloads/bonuses")

    assert "lists £0.70 for them" in admin.get(f"/admin/people/{ann.uid}").text
    excluded = admin.submit(f"/admin/people/{ann.uid}/exclude", excluded="yes")
    assert "still listed in bonuses-1.csv" in excluded.text
    assert "no longer on the block list" in delete(study, admin, ann)
    assert "stays in bonuses-1.csv" in delete(study, admin, bob, block="on")

    assert admin.get("/admin/downloads/bonuses-1.csv").text == "ann,0.70\nbob,0.70\n"
    assert "£1.40" in admin.get("/admin/downloads").text
    assert admin.get("/admin/downloads/block-list.txt").text == "bob\n"
    assert Browser(study.app).get(url("bob")).status == 403


def test_each_file_is_for_one_study_on_one_platform(lab):
    study = lab(*on_prolific("edit"), *BONUS)
    finish(study, url("ann"))
    study.edit_settings("recruitment.edit.study_id=main")
    finish(study, url("bob", STUDY_ID="main"))
    elsewhere = ("platform=other", "id_parameter=id", "study_id=")
    study.edit_settings(*(f"recruitment.edit.{setting}" for setting in elsewhere))
    finish(study, "/edit?id=cy")

    admin = study.researcher()
    assert "3 new files" in admin.submit("/admin/downloads/bonuses").text
    files = [admin.get(f"/admin/downloads/bonuses-{n}.csv").text for n in (1, 2, 3)]
    assert files == ["ann,0.70\n", "bob,0.70\n", "cy,0.70\n"]


@pytest.mark.parametrize(("currency", "least"), [("£", 6), ("$", 8), ("€", 6)])
def test_prolifics_minimum_pay_depends_on_the_currency(currency, least):
    given = parsed([*on_prolific("edit"), f"recruitment.currency={currency}"])
    recruitment = overridden(Settings(), given).recruitment
    assert (recruitment.least_pay("edit"), recruitment.least_pay("sentiment")) == (least, 6)


def test_cents_are_those_of_exact_arithmetic():
    for thousandths in range(0, 3000, 7):
        for count in range(1, 40):
            exact = ceil(Fraction(thousandths * count, 10))
            assert to_cents(thousandths / 1000 * count) == exact


def test_what_is_shown_as_due_is_listed_however_often_one_lists(sqlite_lab):
    study = sqlite_lab(*on_prolific("edit"), *BONUS, "recruitment.bonus=0.125")
    finish(study, url("ann"))
    bob, admin = Worker(study.app, url("bob")).begin(), study.researcher()
    for number, due, lines in ((1, "0.38", "ann,0.25\nbob,0.13\n"), (2, "0.12", "bob,0.12\n")):
        bob.flip()
        bob.move_on()
        page = admin.get("/admin/downloads").text
        assert "£0.125 for each" in page and f"<b>£{due}</b>" in page
        admin.submit("/admin/downloads/bonuses")
        assert admin.get(f"/admin/downloads/bonuses-{number}.csv").text == lines


def test_a_plan_counts_what_would_be_paid():
    given = ["recruitment.bonus=0.125", "recruitment.edit.reward=2.345", *BONUS[1:]]
    settings = overridden(Settings(), parsed([*given, "editor.texts_per_task=[0, 0, 0, 3]"]))
    workers = plan_for(settings, 2000, 20, 0.3, ["beam"]).parts[0]
    assert (workers.reward, to_cents(workers.bonuses)) == (2.35, 38 * workers.people)


def test_no_file_holds_an_id_that_prolific_does_not_know(sqlite_lab, prolific_api):
    study = sqlite_lab(*on_prolific("edit"), *BONUS)
    for name in ("ann", "made-up"):
        finish(study, url(name))
    prolific_api.submit("edit-study", "ann", "APPROVED")
    prolific_api.faults["GET", "/submissions/"] = [error(500, "Sorry.")]
    admin = study.researcher()
    assert "Nothing was listed" in admin.submit("/admin/downloads/bonuses").text

    page = admin.submit("/admin/downloads/bonuses").text
    assert "no submission from made-up" in page and "<b>£0.70</b>" in page
    assert admin.get("/admin/downloads/bonuses-1.csv").text == "ann,0.70\n"
    prolific_api.submit("edit-study", "made-up", "APPROVED")
    admin.submit("/admin/downloads/bonuses")
    assert admin.get("/admin/downloads/bonuses-2.csv").text == "made-up,0.70\n"
