"""From a CSV with two attacks, through a panel of three, to the LaTeX table for a paper."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.crowd import tiny
from tests.crowd.hands import button
from tests.crowd.server import Server

RESULTS = """\
original,label,mine,baseline
a good cafe,positive,a slow cafe,an awful cafe
a bad bar,negative,a bad but great bar,
"""
#: The one text on which the members differ.
DISPUTED = "a slow cafe"
WITH_A_MODEL = ("grammar", "bodega", "perplexity", "parts_of_speech")


@pytest.fixture
def serve():
    servers = []
    yield lambda folder: servers.append(Server(folder)) or servers[-1]
    for server in servers:
        server.kill()


def opinion(name, question, text):
    """The place of this member's answer among the buttons."""
    if "mean the same" in question:
        return int("awful" in text)
    if "natural" in question:
        return 3
    is_negative = "bar" in text or "awful" in text or (text == DISPUTED and name != "Ann")
    return 0 if is_negative else 4


def answer_all(page, name, until):
    """Answer each question until that button appears. Returns what stood above each text."""
    firsts = set()
    while True:
        expect(page.locator(f"#next:visible, {until}:visible")).to_have_count(1)
        if page.locator(until).is_visible():
            return firsts
        question, text = page.inner_text("#heading"), page.inner_text("#text")
        firsts.add(page.inner_text("#first") if page.is_visible("#first") else None)
        page.locator("#scale input").nth(opinion(name, question, text)).check()
        button(page, "Next").click()
        expect(page.locator("#scale input:checked:visible")).to_have_count(0)


@pytest.mark.long
def test_from_a_csv_to_the_table_for_a_paper(wordfoil, serve, visit, tmp_path):
    study, sheet = tmp_path / "study", tmp_path / "results.csv"
    sheet.write_text(RESULTS)
    quick = [f"--set=report.{measure}=false" for measure in WITH_A_MODEL]
    wordfoil("import", study, sheet, "--format=table", f"--victim={tiny.NAME}", *quick)
    settings = (study / "study.toml").read_text()
    printed = wordfoil("panel", study, "Ann", "Bo", "Chidi").output
    links = dict(re.findall(r"(\w+) +http://127.0.0.1:8000(\S+)", printed))
    assert list(links) == ["Ann", "Bo", "Chidi"]
    server = serve(study)

    for name, link in links.items():
        page = visit(server.url + link)
        button(page, "Start").click()
        assert answer_all(page, name, "#lock") == {None}
        page.click("#lock")
        expect(page.locator("#first")).to_be_visible()
        assert answer_all(page, name, "#finish") == {"a good cafe", "a bad bar"}
        page.click("#finish")
        expect(page.get_by_role("heading", name="Thank you")).to_be_visible()

    page.get_by_role("link", name="Settle the disagreements").click()
    expect(page.get_by_text("Disagreement 1 of 1")).to_be_visible()
    expect(page.locator("#text")).to_have_text(DISPUTED)
    page.get_by_label("Very positive").check()
    button(page, "Settle").click()
    expect(page.get_by_text("Nothing is left to settle.")).to_be_visible()

    wordfoil("report", study)
    latex = (study / "report" / "tables" / "paper.tex").read_text()
    rows = {
        cells[1]: [cell.split()[0] for cell in cells[2:4]]
        for line in latex.splitlines()
        if len(cells := [cell.strip() for cell in line.split(" & ")]) > 3
    }
    assert [name.lower() for name in rows["Measure"]] == ["baseline", "mine"]
    assert rows[r"Success, \%"] == ["50.0", "100.0"]
    # By their first answers, two of the three would have made the disputed example invalid.
    assert rows[r"Valid success, \%"] == ["0.0", "100.0"]
    results = json.loads((study / "report" / "results.json").read_text())
    assert "Chidi" not in latex + json.dumps(results)
    assert (study / "study.toml").read_text() == settings
