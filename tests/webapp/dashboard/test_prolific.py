"""Drafting on the stand-in for Prolific, and comparing its submissions."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from tests.crowd import prolific
from tests.crowd.forms import fill, form_with, mistakes
from tests.crowd.people import Browser, Worker
from tests.crowd.prolific_api import LOST, SLOW, TOKEN, Odd, error, message
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.prolific import client, creating
from wordfoil.study.storage.tables import Participant

PAGE, ADDRESS, STUDIES = "/admin/prolific", "https://study.example.org", ("POST", "/studies/")
LINKS = ["edit", "sentiment", "naturalness"]


def draft(admin, page=None, **changes):
    return fill(admin, page or admin.get(PAGE), {"address": ADDRESS} | changes)


def recruitment(study):
    return read_settings(study.folder / "study.toml").recruitment


def tied(study):
    return [recruitment(study).link(name).study_id for name in LINKS]


def arrival(draft, person):
    url = urlsplit(draft["external_study_url"])
    for name, value in ("PROLIFIC_PID", person), ("STUDY_ID", draft["id"]), ("SESSION_ID", "s1"):
        url = url._replace(query=url.query.replace(f"{{{{%{name}%}}}}", value))
    return f"{url.path}?{url.query}"


def test_one_button_drafts_every_part(sqlite_lab, prolific_api):
    study = sqlite_lab("editor.max_active=6", "recruitment.currency=$", "task.noun=<i>")
    own = {"places-edit": 12, "minutes-edit": 30, "reward-edit": "4.10", "devices": "desktop"}
    assert "Made 3 drafts" in draft(study.researcher(), **own).text
    [group], (workers, *raters) = prolific_api.groups, prolific_api.studies
    assert (workers["total_available_places"], workers["estimated_completion_time"]) == (12, 30)
    assert (workers["reward"], recruitment(study).edit.reward) == (410, 4.1)
    assert workers["submissions_config"] == {"max_concurrent_submissions": 6}
    for name, one in zip(LINKS, prolific_api.studies, strict=True):
        link = recruitment(study).link(name)
        assert (link.platform, link.study_id) == ("prolific", one["id"])
        assert one["external_study_url"].startswith(ADDRESS)
        assert one["device_compatibility"] == ["desktop"]
        assert one["reward"] * 60 >= 800 * one["estimated_completion_time"]
        assert "<i>" not in one["description"]
        assert one["filters"] == [
            {"filter_id": "participant_group_blocklist", "selected_values": [group["id"]]}
        ]
        actions = {code["code"]: code["actions"] for code in one["completion_codes"]}
        assert actions.keys() == {code for key, code in link if key.startswith("code_") and code}
        for code, (first, joins) in actions.items():
            finished = code == link.code_finished
            assert first["action"] == ("MANUALLY_REVIEW" if finished else "REQUEST_RETURN")
            assert joins == {"action": "ADD_TO_PARTICIPANT_GROUP", "participant_group": group["id"]}
    assert not re.search(
        "fool|mislead|change", str([(r["name"], r["description"]) for r in raters])
    )
    assert TOKEN not in (study.folder / "study.toml").read_text()

    worker = Worker(study.app, arrival(workers, "ann")).begin()
    worker.flip_all()
    assert workers["completion_codes"][0]["code"] in worker.reload().text


def test_drafts_are_in_the_participants_language(pseudo_locale, sqlite_lab, prolific_api):
    study = sqlite_lab("title=Μελέτη", "task.noun=κριτική")
    assert "Made 3 drafts" in draft(study.researcher()).text
    for one in prolific_api.studies:
        reasons = [code["actions"][0].get("return_reason", "") for code in one["completion_codes"]]
        shown = " ".join([one["name"], re.sub("</?p>", "", one["description"]), *reasons])
        assert not re.search("[A-Za-z]", shown)


def test_drafts_ask_and_screen_for_the_texts_language(sqlite_lab, prolific_api):
    prolific_api.filters.append("fluent-languages")
    study = sqlite_lab("task.language=de-AT", "task.participants_language=en", "task.noun=<i>")
    assert "Made 3 drafts" in draft(study.researcher()).text
    for one in prolific_api.studies:
        assert one["filters"][1:] == [{"filter_id": "fluent-languages", "selected_values": ["24"]}]
        assert "You need fluent German. The instructions are in English." in one["description"]
        assert "one &lt;i&gt; at a time" in one["description"]


def test_the_offer_has_the_plans_places_and_the_present_tasks_time(sqlite_lab, prolific_api):
    study = sqlite_lab()
    (study.folder / "plan").mkdir()
    (study.folder / "plan/results.json").write_text(
        '{"links": {"edit": {"people": 40, "minutes": 82}, "sentiment": {"people": 30}}}'
    )
    admin, run = study.researcher(), study.add_run("beam", "movie")

    def offered(*names):
        return [form_with(admin.get(PAGE), "address")[1][name][0] for name in names]

    assert offered("places-edit", "minutes-edit", "reward-edit") == ["40", "24", "2.40"]
    assert offered("places-sentiment", "places-naturalness") == ["30", "5"]
    assert "may be outdated" not in admin.get(PAGE).text
    os.utime(study.folder / "plan/results.json", (0, 0))
    assert "“Editing”, “Rating: sentiment” come from a plan" in admin.get(PAGE).text
    admin.submit("/admin/rating/open", run=run, texts="all")
    assert offered("places-sentiment") == ["6"]
    assert "places for “Editing” come from a plan" in admin.get(PAGE).text


def test_clicks_at_once_make_one_set(sqlite_lab, prolific_api):
    study = sqlite_lab()
    tabs = [(admin := study.researcher(), admin.get(PAGE)) for _ in range(3)]
    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(lambda tab: draft(*tab), tabs))
    assert sorted("already had a study" in page.text for page in pages) == [False, True, True]
    assert (len(prolific_api.groups), len(prolific_api.studies)) == (1, 3)


@pytest.mark.parametrize(
    "fault", [LOST, error(400, "No funds."), message(500, "Sorry."), Odd((200, {}))]
)
def test_a_second_try_finishes_the_first(sqlite_lab, prolific_api, fault):
    study = sqlite_lab()
    admin = study.researcher()
    prolific_api.projects.append({"id": "p2", "title": "More", "type": "PRIVATE"})
    prolific_api.studies += [{"id": f"x{n}", "name": "Old", "project": "p1"} for n in range(4)]
    prolific_api.faults["POST", "/participant-groups/"] = [LOST]
    prolific_api.faults["GET", "/workspaces/"] = [None, fault]
    prolific_api.faults[STUDIES] = [error(429, "Slow down."), None, fault]
    page = admin.get(PAGE)
    for _ in range(3):
        page = draft(admin, page, **{"places-naturalness": 77} if page.status == 200 else {})
        assert "Prolific" in mistakes(page)[""]
    assert tied(study) == ["study5", "", ""]
    prolific_api.studies[-1]["status"] = "ACTIVE" if fault == LOST else "UNPUBLISHED"

    assert draft(admin, page, project="w1/p2").status == 200
    assert tied(study) == ["study5", "study6", "study7"]
    assert (len(prolific_api.groups), len(prolific_api.studies)) == (1, 7)
    assert prolific_api.studies[-1]["total_available_places"] == 77
    code = prolific_api.studies[5]["completion_codes"][0]["code"]
    assert recruitment(study).sentiment.code_finished == code


@pytest.mark.parametrize("status", ["ACTIVE", "COMPLETED"])
def test_pressing_again_after_publishing_the_first_draft_keeps_it(sqlite_lab, prolific_api, status):
    study = sqlite_lab()
    admin = study.researcher()
    prolific_api.faults[STUDIES] = [None, error(400, "No funds.")]
    failed = draft(admin)
    prolific_api.studies[0]["status"] = status
    assert "Made 2 drafts" in draft(admin, failed).text
    assert tied(study) == ["study1", "study2", "study3"]
    assert Browser(study.app).get(arrival(prolific_api.studies[0], "ann")).status == 200


@pytest.mark.parametrize("status", ["ACTIVE", "PAUSED", "SCHEDULED"])
def test_no_new_round_takes_the_link_of_a_live_study(sqlite_lab, prolific_api, status):
    study = sqlite_lab(*prolific.on_prolific("edit"))
    by_hand = {"id": "edit-study", "name": "Ours", "project": "p1", "status": status}
    prolific_api.studies.append(by_hand)
    assert "still takes people" in draft(study.researcher(), parts="edit").text
    assert (tied(study)[0], prolific_api.studies) == ("edit-study", [by_hand])


def test_a_retry_after_a_slow_reply_makes_no_twin(sqlite_lab, prolific_api, monkeypatch):
    study = sqlite_lab()
    admin = study.researcher()
    monkeypatch.setattr(client, "_TIMEOUT_SECONDS", 5)
    prolific_api.faults[STUDIES] = [SLOW, None, error(504, "Gateway.")]
    page = draft(admin)
    assert "did not answer" in mistakes(page)[""]
    assert "may still be making it" in mistakes(draft(admin, page))[""]
    assert prolific_api.requests.count(STUDIES) == 1

    prolific_api.wake.set()
    for said in ("504", "may still be making it"):
        assert said in mistakes(draft(admin, page))[""]
    monkeypatch.setattr(creating, "_DOUBT_SECONDS", 0)
    assert draft(admin, page).status == 200
    assert tied(study) == [one["id"] for one in prolific_api.studies]
    assert not list(study.folder.glob(".prolific*"))


def test_settings_can_be_saved_while_prolific_is_slow(sqlite_lab, prolific_api):
    study = sqlite_lab()
    drafter, other = study.researcher(), study.researcher()
    prolific_api.faults[STUDIES] = [SLOW]
    with ThreadPoolExecutor() as pool:
        drafted = pool.submit(draft, drafter)
        assert prolific_api.asleep.wait(30)
        fill(other, other.get("/admin/settings"), {"title": "Saved meanwhile"})
        prolific_api.wake.set()
    assert "Made 3 drafts" in drafted.result().text
    assert read_settings(study.folder / "study.toml").title == "Saved meanwhile"


def test_a_second_try_finds_what_is_on_later_pages(sqlite_lab, prolific_api):
    study = sqlite_lab()
    admin = study.researcher()
    prolific_api.links_to = prolific_api.url
    prolific_api.groups.append({"id": "g0", "name": "Another"})
    prolific_api.projects.append({"id": "p2", "title": "More", "type": "PRIVATE"})
    prolific_api.faults[STUDIES] = [None, LOST]
    assert draft(admin, draft(admin, project="w1/p2")).status == 200
    assert (len(prolific_api.groups), len(prolific_api.studies)) == (2, 3)


def test_a_pilot_is_followed_by_a_new_study_that_blocks_its_people(sqlite_lab, prolific_api):
    study = sqlite_lab()
    admin = study.researcher()
    assert form_with(draft(admin), "parts")[1]["parts"] == []
    pilot = prolific_api.studies[0]
    Worker(study.app, arrival(pilot, "ann")).begin().flip_all()
    pilot["status"] = "COMPLETED"
    for _ in range(2):
        draft(admin, parts="edit")
    assert tied(study) == ["study4", "study2", "study3"]
    [main] = prolific_api.studies[3:]
    assert main["filters"] == pilot["filters"]
    assert main["completion_codes"][0]["code"] != pilot["completion_codes"][0]["code"]
    assert Browser(study.app).get(arrival(main, "ann")).status == 403


def test_a_link_for_another_platform_is_left_alone(sqlite_lab, prolific_api):
    study = sqlite_lab("recruitment.edit.platform=private")
    draft(study.researcher())
    assert (recruitment(study).edit.platform, len(prolific_api.studies)) == ("private", 2)


def test_nothing_is_made_of_a_mistake(sqlite_lab, prolific_api, monkeypatch):
    admin = sqlite_lab().researcher()
    page = admin.get(PAGE)
    for field, values in {
        "address": ["", "http://example.org", "https://localhost", "https://a.org?b", "https://["],
        "project": ["w1/other"],
        "parts": [[]],
        "devices": [[]],
        "places-edit": ["0", "1.5"],
        "minutes-edit": ["-1", "9" * 400],
        "reward-edit": ["0.10", "nan", "inf"],
    }.items():
        for value in values:
            assert list(mistakes(draft(admin, page, **{field: value}))) == [field]
    prolific_api.filters = ["participant_group_allowlist", "custom_blocklist"]
    assert "no filter that blocks" in mistakes(draft(admin, page))[""]
    assert {method for method, _ in prolific_api.requests} == {"GET"}

    monkeypatch.setenv("WORDFOIL_PROLIFIC_TOKEN", "wrong")
    assert "Check WORDFOIL_PROLIFIC_TOKEN" in mistakes(admin.get(PAGE))[""]
    monkeypatch.delenv("WORDFOIL_PROLIFIC_TOKEN")
    assert "Connect your account" in admin.get(PAGE).text


def test_submissions_stand_beside_our_records(lab, prolific_api):
    study = lab(*prolific.on_prolific("edit"), *prolific.on_prolific("sentiment"))
    cases = {
        "ann": (2, "AWAITING REVIEW", "Finished"),
        "bob": (None, "AWAITING REVIEW", "Has a code, but no work"),
        "cem": (1, "TIMED-OUT", "Has work, but timed out"),
        "dee": (1, "APPROVED", "Has a code, but did not finish"),
        "eve": (0, "RETURNED", "Left without work"),
        "fay": (None, "RESERVED", "At work"),
        "gus": (2, "ACTIVE", "Finished here, but not on Prolific yet"),
        "hal": (0, None, "Prolific has no such submission"),
        "ida": (2, "AWAITING REVIEW", "Did the work, but entered a wrong code"),
        "jon": (2, "AWAITING REVIEW", "Did the work, but entered no code"),
    }
    codes = {"ann": "EDIT-finished ", "jon": "NOCODE"}
    for name, (texts, status, _) in cases.items():
        if texts is not None:
            worker = Worker(study.app, prolific.url(name)).begin()
        for _ in range(texts or 0):
            worker.flip()
            worker.move_on()
        if status:
            prolific_api.submit("edit-study", name, status, codes.get(name, "<b>"))
    page = study.researcher().get(f"{PAGE}/submissions")
    rows = re.findall(r'"id"><code>(\w+).*?class="tag (\w*)">(.*?)<', page.text, re.DOTALL)
    assert {name: said for name, _, said in rows} == {name: c[2] for name, c in cases.items()}
    doubtful = [name for name, tone, _ in rows[:6] if tone == "warning"]
    assert doubtful == ["bob", "cem", "dee", "ida", "jon", "hal"]
    assert "no study with the id sentiment-study" in page.text
    assert b"<code><b>" not in page.content


def test_someone_who_withdrew_is_not_said_to_have_done_no_work(sqlite_lab, prolific_api):
    study = sqlite_lab(*prolific.on_prolific("edit"))
    Worker(study.app, prolific.url("ann")).begin().flip_all()
    prolific_api.submit("edit-study", "ann", "AWAITING REVIEW", "edit-finished")
    admin, [ann] = study.researcher(), study.rows(Participant)
    admin.submit(f"/admin/people/{ann.uid}/withdraw", pseudonym=ann.pseudonym)
    page = admin.get(f"{PAGE}/submissions").text
    assert "may be someone whom you deleted" in page and "no work" not in page
