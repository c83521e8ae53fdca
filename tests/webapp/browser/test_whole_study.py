"""The demo with its real victim, from the first link to the report."""

import json
import re
import subprocess
import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.crowd.hands import button, check, enter, expect_the_end, rate, swap, word
from tests.crowd.server import until

GLOWING, DAMNING = "A wonderful, moving and funny film.", "A dull, ugly and stupid film."
OPPOSITES = {"positive": ["awful", "boring", "worst"], "negative": ["superb", "lovely", "best"]}


@pytest.fixture
def demo(tmp_path):
    """The demo's folder, and its worker, helped worker, rater and researcher links."""
    folder, log = tmp_path / "demo", tmp_path / "log"
    with log.open("w") as output:
        command = [sys.executable, "-m", "wordfoil", "demo", folder, "--port=0"]
        process = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        until(lambda: "Ctrl-C" in log.read_text() or process.poll() is not None, 900)
        assert process.poll() is None, log.read_text()
        yield folder, *re.findall(r"http://127\S+", log.read_text())
        libraries = [mapped.path for mapped in psutil.Process(process.pid).memory_maps()]
        assert not any("libtorch" in path for path in libraries), "the web process ran a model"
    finally:
        process.terminate()
        process.wait()


def fool(page):
    """Overwrite the words from the end until the victim changes its mind."""
    button(page, "Start this task").click()
    expect(page.locator("#words .level3, #words .level-3").first).to_be_visible()
    label = page.locator("#goal .label").last.inner_text()
    expect(page.locator("#answer")).to_have_text(label.capitalize())
    for step, index in enumerate(reversed(range(page.locator("#words .word").count())), 1):
        swap(page, index, OPPOSITES[label][step % 3])
        check(page)
        if "You fooled it" in page.inner_text("#step"):
            expect(word(page, index)).to_have_class(re.compile("changed"))
            return step
        expect(page.locator("#step")).to_have_text(re.compile("points|no difference"))
    pytest.fail("the victim was never fooled")


def test_a_worker_and_raters_end_up_in_the_report(demo, visit, real_victim):
    folder, worker_link, _helped_link, rater_link, researcher_link = demo
    page = visit(worker_link)
    enter(page)
    for says_so, feedback in [(True, "It agrees with you"), (False, "You fooled it")]:
        button(page, "Start this task").click()
        expect(page.locator("#writing")).to_be_visible()
        positive = page.locator("#goal .label").first.text_content() == "positive"
        page.fill("#writing", GLOWING if positive == says_so else DAMNING)
        check(page)
        expect(page.locator("#step")).to_contain_text(feedback)
        button(page, "Finish task").click()
    fool(page)
    button(page, "Finish task").click()
    queries = fool(page)
    expect(page.locator("#flip")).to_be_visible()
    expect(page.locator("#freshness")).to_be_empty()
    expect(page.locator("#words .stale")).to_have_count(0)
    edited = page.inner_text("#words")
    button(page, "Finish task").click()
    expect_the_end(page)

    # The same browser, but the link is another person's. Then others rate the rest.
    page.goto(rater_link)
    rated = []
    while "nothing left" not in page.inner_text("h1"):
        enter(page)
        expect(page.locator("#text")).not_to_be_empty()
        while page.locator("#question").is_visible():
            rated.append(page.inner_text("#text"))
            rate(page, 5)
        button(page, "Finish").click()
        expect_the_end(page)
        page = visit(rater_link.partition("?")[0])
    assert rated.count(edited) == 1

    page.goto(researcher_link)
    page.get_by_role("link", name="Report", exact=True).click()
    expect(page.locator("body")).to_contain_text(edited.split()[-1].rstrip("."))
    attacks = json.loads((folder / "report" / "results.json").read_text())["attacks"]
    assert set(attacks) == {"human", "beam", "subtle", "bae"}
    assert (attacks["human"]["n"], attacks["human"]["success_rate"]) == (1, 1)
    # Every rating was "very positive", so the flip is valid exactly if the victim says negative.
    valid = real_victim.probabilities([edited])[0].argmax() == 0
    assert attacks["human"]["valid_success_rate"] == valid
    assert attacks["human"]["successful"]["queries"]["mean"] == (queries if valid else None)
