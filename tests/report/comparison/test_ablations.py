"""One grid with every ablation: its numbers, its page in a browser and its LaTeX."""

import subprocess

import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.programs import chromium, program
from tests.report.comparison.conftest import EASY, HARD, make_study, results

LABEL = "<b>[red]50% & $_{x}"


@pytest.fixture(scope="module")
def ablated(wordfoil, fakes_throughout, tmp_path_factory):
    study = make_study(tmp_path_factory.mktemp("ablated") / "study")
    victims = ("--victim", f"{LABEL}={EASY}", "--victim", f"@hard={HARD}")
    varied = ("--vary", "attacks.beam.k,attacks.beam.b=1,4", "--vary", "attacks.beam.h=1,3")
    attacks = ("--attack", "beam", "--attack", "beam-lime")
    assert LABEL in wordfoil("grid", study, *victims, *attacks, *varied).output
    return study


@pytest.mark.parametrize("name", ["k-b", "h", "importance"])
def test_an_ablation_averages_over_the_other_settings(ablated, name):
    table = pd.read_csv(ablated / f"grid/tables/ablation-{name}.csv", dtype={2: str})
    axis, cells = table.columns[2], results(ablated)["cells"]
    assert len(table) == (4 if name == "importance" else 8)
    for row in table.to_dict("records"):
        wanted = {"victim": row["victim"].removeprefix("'"), "attacker": row["attacker"]}
        if name == "importance":
            wanted["attacker"] = {"logit": "beam", "LIME": "beam-lime"}[row[axis]]
        else:
            wanted[axis] = row[axis]
        own = pd.DataFrame(cell for cell in cells if cell.items() >= wanted.items())
        assert len(own) == (4 if name == "importance" else 2)
        for measure in ("bodega", "success_rate", "queries"):
            assert row[measure] == pytest.approx(own[measure].mean())
    assert table["queries"].nunique() > 2
    assert (ablated / f"grid/figures/ablation-{name}.pdf").read_bytes().startswith(b"%PDF")


def test_the_page_shows_labels_as_text_and_fits_a_phone(ablated):
    with sync_playwright() as playwright:
        page = chromium(playwright).new_page(viewport={"width": 375, "height": 700})
        page.goto((ablated / "grid/index.html").as_uri())
        assert page.locator("#table-comparison tbody th").first.inner_text() == LABEL
        assert page.evaluate("[...document.images].filter(i => i.naturalWidth && i.x).length") == 3
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []


def test_the_tables_compile(ablated, tmp_path):
    tables = sorted(ablated.glob("grid/tables/*.tex"))
    body = "".join(table.read_text() for table in tables)
    start = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    (tmp_path / "paper.tex").write_text(f"{start}\n{body}\\end{{document}}")
    command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1500:]
    assert (tmp_path / "paper.aux").read_text().count(r"\newlabel{tab:") == len(tables) == 7
