"""The page in a real browser, the LaTeX in a real compiler, and hostile text in both."""

import codecs
import csv
import json
import re
import subprocess
from base64 import b64encode
from hashlib import sha256

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.programs import chromium, program
from tests.report.builder import building, written
from wordfoil.report.render.latex_text import escape
from wordfoil.text_diff import marked

SCRIPT = "</script><script>document.title='hacked'</script><img src=x onerror=alert(1)>"
WORDS = ["=SUM(A1)", "50%&$5_{x}", r"\input{/none}", "[*^~#", "cliché🎬漢\x07", "(x" * 3000]


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    with building(folder, f"title={SCRIPT}", "task.noun=50%_{text}]") as study:
        study.run("beam", settings={"set": "=SUM(A1)"})
        named = study.run("beam", settings={"set": "<script>$%&"})
        for n, word in enumerate(WORDS):
            text = study.text(f"A great film.<br /><i>Go</i> &amp; {SCRIPT}", naturalness=[5])
            ratings = {"sentiment": [4 if n % 2 else 2], "naturalness": [n % 5 + 1]}
            study.attempt(study.person(), text, [({1: word}, 0.2)], ratings=ratings)
            study.example("beam", text, "failure" if n else "success", ratings=ratings, queries=n)
            study.example(named, text, ratings=ratings, queries=n)
            study.example('=$x^{"<b>🎬', text, swaps={2: word}, ratings=ratings, queries=2 * n)
    written(folder)
    return folder / "report"


@pytest.fixture(scope="module")
def page(hostile):
    """The report under the dashboard's kind of policy: only its own inline script and styles."""
    html = (hostile / "index.html").read_text(encoding="utf-8")

    def hashes(tag):
        found = re.findall(rf"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
        return " ".join(
            f"'sha256-{b64encode(sha256(x.encode()).digest()).decode()}'" for x in found
        )

    policy = f"default-src 'none'; img-src data:; script-src {hashes('script')}; "
    headers = {"Content-Security-Policy": f"{policy}style-src {hashes('style')}"}
    with sync_playwright() as playwright:
        browser = chromium(playwright)
        page = browser.new_page(viewport={"width": 375, "height": 700})
        page.events = []
        page.on("console", lambda message: page.events.append(message.text))
        page.on("pageerror", lambda error: page.events.append(str(error)))
        page.on("request", lambda request: page.events.append(request.url))
        page.route(
            "**/*", lambda route: route.fulfill(path=hostile / "index.html", headers=headers)
        )
        page.goto("http://127.0.0.1/report")
        yield page
        browser.close()


def test_the_page_is_self_contained_and_keeps_text_as_text(page):
    assert page.events == ["http://127.0.0.1/report"]
    assert page.locator("h1").inner_text() == SCRIPT
    assert page.evaluate("document.scripts.length") == 1
    assert "BeamAttack (set=<script>$%&)" in page.locator("#table-success").inner_text()
    shown = page.locator(".versions p").all_text_contents()
    assert all(f"A {word} film.\nGo & {SCRIPT}" in shown for word in WORDS[:2])
    page.get_by_role("button", name="Unfold all").click()
    assert page.evaluate("document.images.length > 3")
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []
    page.get_by_role("button", name="Fold all").click()


def test_the_page_opens_with_one_screen_and_has_every_finding_once(page, hostile):
    results = json.loads((hostile / "results.json").read_bytes())
    said = page.locator(".headline, .finding").all_inner_texts()
    assert [told.removesuffix(" More") for told in said] == results["findings"]
    assert 3 <= page.locator("#findings :is(.headline, .finding)").count() <= 6 < len(said)
    assert page.locator("#findings img:visible").count() == 1
    for link in page.locator("a[href^='#']").all():
        assert page.locator(link.get_attribute("href")).count() == 1
    for name in results["files"]:
        if found := re.fullmatch(r"(table|figure)s/(.*)(?<!-column)\.(?:csv|svg)", name):
            assert page.locator(f"#{found[1]}-{found[2]}").count() == 1


def test_a_link_opens_its_fold_and_printing_opens_all(page):
    folded = page.locator("#table-queries table")
    expect(folded).to_be_hidden()
    page.evaluate("location.hash = 'table-queries'")
    expect(folded).to_be_in_viewport()
    page.reload()
    expect(folded).to_be_in_viewport()
    closed = "document.querySelectorAll('details:not([open])').length"
    before = page.evaluate(closed)
    page.evaluate(f"addEventListener('beforeprint', () => window.unprinted = {closed})")
    page.pdf()
    assert page.evaluate("window.unprinted") == 0 < before == page.evaluate(closed)


def test_examples_can_be_filtered(page):
    shown, count = page.locator("article:visible"), page.get_by_role("status")
    expect(count).to_have_text("Showing 5 of 24")
    page.get_by_role("button", name="Show more").click()
    expect(shown).to_have_count(24)
    page.locator("select[name=attacker]").select_option(label="BeamAttack (set==SUM(A1))")
    page.locator("select[name=outcome]").select_option("failure")
    page.locator("select[name=verdict]").select_option(label="Kept its sentiment")
    expect(shown).to_have_count(3)
    expect(shown.first.locator("del")).to_have_text("great")
    expect(shown.first.locator("ins")).to_have_text("good")
    page.get_by_role("searchbox").fill("GOOD FILM")
    expect(shown).to_have_count(3)
    page.get_by_role("searchbox").fill("zebra")
    expect(count).to_have_text("No example fits these filters.")


def test_the_filters_survive_back(page):
    page.get_by_role("searchbox").fill("")
    page.locator("select[name=attacker]").select_option("")
    page.locator("select[name=verdict]").select_option("")
    page.locator("select[name=outcome]").select_option("success")
    page.get_by_role("button", name="Show more").click()
    for leave in (lambda: page.goto("about:blank"), page.get_by_role("link", name="Methods").click):
        leave()
        page.go_back()
        expect(page.locator("select[name=outcome]")).to_have_value("success")
        expect(page.get_by_role("status")).to_have_text("Showing 19 of 19")


def test_only_the_dashboards_copy_links_back(sqlite_lab):
    study = sqlite_lab()
    admin = study.researcher()
    [back] = re.findall('href="([^"]+)">Back to the dashboard', admin.get("/admin/report/").text)
    assert "Overview" in admin.get(back).text
    assert "/admin" not in (study.folder / "report" / "index.html").read_text(encoding="utf-8")


def test_changes_are_marked_and_nothing_else_moves():
    old, new = "🎬 It's a very, very dull film.", "🎬 It's a very, very  film indeed!"
    before, after = marked(old, new)
    assert ["".join(text for text, _ in side) for side in (before, after)] == [old, new]
    assert ([t for t, changed in marked("a b c", "a c")[0] if changed]) == ["b"]
    assert ([t for t, changed in marked("smart art", "smart arts")[1] if changed]) == ["arts"]


def test_no_cell_of_a_spreadsheet_is_a_formula(hostile):
    cells = set()
    for path in hostile.glob("tables/*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            cells.update(cell for row in csv.reader(file) for cell in row)
    assert {"'=sum(a1)", WORDS[1], WORDS[4]} <= cells
    assert path.read_bytes().startswith(codecs.BOM_UTF8)  # or Excel garbles "cliché"
    assert not [cell for cell in cells if re.match(r"[=+@]|-\D", cell)]


def compile_tables(report, folder, packages):
    tables = sorted(report.glob("tables/*.tex"))
    body = "\n".join(path.read_text(encoding="utf-8") for path in tables)
    (folder / "paper.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{{packages}}}\begin{{document}}{body}\end{{document}}"
    )
    command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1500:]
    assert (folder / "paper.aux").read_text().count(r"\newlabel{tab:") == len(tables) > 5
    return done.stdout


@pytest.mark.parametrize("packages", ["booktabs", "booktabs,graphicx"])
def test_latex_compiles_with_hostile_text(hostile, tmp_path, packages):
    compile_tables(hostile, tmp_path, packages)


def test_the_published_studys_tables_fit_the_page(mozes, tmp_path):
    log = compile_tables(mozes / "report", tmp_path, "booktabs,graphicx")
    assert "Overfull" not in log and "too large" not in log


def test_latex_keeps_text_as_text(hostile):
    assert r"50\%\&\$5\_\{x\}" in (hostile / "tables" / "best-edits.tex").read_text()
    assert escape("50% & $5_{x}") == r"50\% \& \$5\_\{x\}"
    assert escape("cliche\u0301 🎬") == r"clich\'{e} [U+1F3AC]"
    assert escape("BAE-R --set") == "BAE-R -{}-set"


def test_a_new_report_drops_its_stale_files_and_keeps_the_users(tmp_path, wordfoil):
    with building(tmp_path) as study:
        study.example("beam", study.text())
        study.example("bae", study.text(), "failure")
    written(tmp_path, "report.attackers=['beam']")
    stale, mine = (tmp_path / "report" / "tables" / n for n in ("words-changed.csv", "mine.csv"))
    assert stale.exists()
    mine.write_text("mine")
    written(tmp_path, "report.attackers=['bae']")
    assert mine.exists() and not stale.exists()


def test_a_report_that_cannot_be_written_is_a_plain_error(tmp_path, wordfoil):
    with building(tmp_path):
        (tmp_path / "report").write_text("a file")
    assert "Cannot write" in wordfoil("report", tmp_path, exit_code=2).output
    wrong = wordfoil("report", tmp_path, "--set", "report.grammar_server=here", exit_code=2)
    assert "in report.grammar_server, 'here' is not a web address" in wrong.output
