"""From a spreadsheet to drafts on Prolific in Chromium, with one command and the real victim."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.crowd import prolific
from tests.crowd.hands import accessible, button, check, enter, sign_in
from tests.crowd.people import Worker
from tests.crowd.server import ROOT
from tests.programs import free_port
from wordfoil.study.design.settings.file import read_settings

PHONE = {"width": 360, "height": 740}


@pytest.fixture
def link(tmp_path, prolific_api):
    """What ``wordfoil new`` prints."""
    command = [sys.executable, "-m", "wordfoil", "new", tmp_path / "study", f"--port={free_port()}"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(line.strip() for line in process.stdout if "http://" in line)
        finally:
            process.kill()


def reach(target):
    """Go to it with Tab alone."""
    page = target.page
    expect(target).to_be_visible()
    page.wait_for_load_state()
    for _ in range(80):
        if target.evaluate("(node) => node === document.activeElement"):
            return page.keyboard
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")


def press(page, name):
    reach(button(page, name)).press("Enter")


def follow(page, name):
    with page.expect_navigation():
        reach(page.get_by_role("link", name=name, exact=True).first).press("Enter")


def write(field, text):
    keyboard = reach(field)
    keyboard.press("ControlOrMeta+a")
    keyboard.insert_text(text)


def shows(page, text):
    """The page has come, fits its window, and passes axe."""
    expect(page.get_by_text(text).first).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    accessible(page)


@pytest.mark.long
def test_from_a_csv_to_a_first_check_and_three_drafts(link, visit, prolific_api, tmp_path):
    sheet = ROOT / "docs" / "reviews.csv"
    assert re.match(r"review;rating\n.*;2\n.*;1\n", sheet.read_text(encoding="utf-8"))
    page = visit(link)
    shows(page, "Drop a file here")
    with page.expect_file_chooser() as chooser:
        reach(page.locator("#file")).press("Space")
    chooser.value.set_files(sheet)
    shows(page, "The story takes a while")
    press(page, "Use these columns")
    press(page, "Try it on my texts")
    shows(page, "The victim gets 37 of 40 texts right")

    reach(page.get_by_label("The class of 1")).press("ArrowDown")
    page.reload()
    expect(page.locator("#accuracy")).to_contain_text("17 of 40 texts right (43%). It does far")
    reach(page.get_by_label("The class of 1")).press("ArrowUp")
    press(page, "These are right")
    shows(page, "The published design")
    write(page.get_by_label("The study's name"), "Fool the critic")
    page.go_back()
    expect(page.locator("#accuracy")).to_contain_text("37 of 40")
    page.go_forward()
    expect(page.get_by_label("The study's name")).to_have_value("Fool the critic")
    press(page, "See what it takes")
    shows(page, "That costs about")
    laptop = page.viewport_size
    page.set_viewport_size(PHONE)
    assert page.locator(".scroll").evaluate("(costs) => costs.scrollWidth <= costs.clientWidth")
    page.set_viewport_size(laptop)
    press(page, "Create the study")
    shows(page, "Next step: Write your consent forms")
    expect(page.locator("h1")).to_have_text("Fool the critic")

    follow(page, "Prolific")
    write(page.get_by_label("This server's public address"), "https://study.example.org")
    shows(page, "Draft the studies")
    button(page, "Make the drafts").dblclick()
    shows(page, "Made 3 drafts on Prolific")
    recruitment = read_settings(tmp_path / "study" / "study.toml").recruitment
    assert [(draft["id"], draft["status"]) for draft in prolific_api.studies] == [
        (recruitment.link(name).study_id, "UNPUBLISHED")
        for name in ("edit", "sentiment", "naturalness")
    ]

    # The draft's own link, filled in as Prolific would, and passed on as a proxy would.
    draft = prolific_api.studies[0]
    url = draft["external_study_url"].replace("https://study.example.org", link.split("/setup")[0])
    for name, value in prolific.parameters("ann", STUDY_ID=draft["id"]).items():
        url = url.replace("{{%" + name + "%}}", value)
    worker = visit(url)
    enter(worker)
    button(worker, "Start this task").click()
    worker.get_by_role("textbox").fill("A warm and clever film that I loved.")
    check(worker)
    expect(worker.locator("#answer")).to_have_text("Positive")

    prolific_api.submit(draft["id"], "ann", "ACTIVE")
    follow(page, "Compare the submissions")
    shows(page, "At work")


@pytest.mark.long
def test_the_dashboard_by_keyboard_on_a_phone(sqlite_lab, visit):
    study = sqlite_lab()
    Worker(study.app).begin().flip_all()
    page = visit(f"{study.serve().url}/admin/settings", viewport=PHONE)
    sign_in(page, study)
    follow(page, "Settings")
    write(page.get_by_label("Workers at once"), "some")
    page.keyboard.press("Enter")
    shows(page, "Give a whole number.")
    expect(page.get_by_label("Workers at once")).to_be_focused()
    write(page.get_by_label("Workers at once"), "4")
    page.keyboard.press("Enter")
    shows(page, "This study has data")
    press(page, "Save it anyway")
    expect(page.get_by_text("Saved, and in force now.")).to_be_visible()
    assert read_settings(study.folder / "study.toml").editor.max_active == 4
    follow(page, "Victim")
    shows(page, "Only study.toml on the server")

    follow(page, "Wording")
    write(page.locator("#text"), "**Ours**, for a {noun}.")
    expect(page.locator("#preview")).to_have_text("Ours, for a review.")
    press(page, "Save")
    shows(page, "Participants read this from now on")
    page.goto(page.url.partition("/wording")[0] + "/wording/practice/sentiment")
    write(page.locator("#why-0"), "Our feedback.")
    expect(page.locator("#preview")).to_contain_text("Our feedback.")
    press(page, "Save")
    shows(page, "Participants read this from now on")

    follow(page, "Try it")
    write(page.locator("#text"), "A great but slow film")
    press(page, "Ask the victim")
    shows(page, "The victim says positive")
    reach(page.locator("#attack")).type("deep")
    press(page, "Attack it")
    shows(page, "deepwordbug made it say negative")
    follow(page, "Prolific")
    shows(page, "Connect your account")
