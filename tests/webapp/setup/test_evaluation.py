"""The guided set-up of "Evaluate my attack", without a browser."""

import re

import pytest
from werkzeug.test import Client

from tests.crowd import tiny
from tests.crowd.forms import mistakes
from tests.study.exchange.test_table import LONG, WIDE
from tests.webapp.setup.test_guide import Researcher
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Batch, Example
from wordfoil.webapp.setup.app import Guide


@pytest.fixture
def me(tmp_path):
    (tmp_path / "uploads").mkdir()
    guide = Guide(tmp_path / "study", tmp_path / "uploads", {"victim.name": tiny.NAME})
    yield Researcher(guide)
    guide.close()


def choose_results(me):
    me.page = me.submit("/setup/texts/kind", kind="results")


def outcomes(folder):
    with open_study(folder) as study, study.session() as session:
        return [(row.run.attacker, row.outcome) for row in session.query(Example).order_by("id")]


def test_a_victim_decides_and_the_links_answer(me, tmp_path):
    choose_results(me)
    me.upload(LONG)
    assert "No model" not in me.fill({"original": "3"}).text
    assert re.search(r"\d rows\.", me.fill({"which": "given"}).text)
    me.fill({"label-0": "0"})
    assert "would share one link" in me.fill({"names": "Ann\nann"}).text
    assert not (tmp_path / "study").exists()
    design = {"sample": "1", "successes": "yes", "questions": ["meaning"]}
    page = me.fill({"names": "Ann\r\nBo\r\n", **design})
    assert page.path == "/admin/panel", mistakes(page)
    links = re.findall(r"/resume/[^<\s]+", page.text)
    assert len(links) == 2
    assert "Welcome, Bo" in Client(me.target).get(links[1], follow_redirects=True).text
    settings = read_settings(tmp_path / "study" / "study.toml")
    assert (settings.victim.name, settings.rating.criteria) == (tiny.NAME, ["meaning"])
    assert [one for _, one in outcomes(tmp_path / "study")] == ["success", "failure", "skipped"] * 2
    with open_study(tmp_path / "study") as study, study.session() as session:
        assert len(session.query(Batch).one().drawn) == 2


def test_a_wide_table_is_taken_at_its_word(me, tmp_path):
    me.to_design()
    assert "Which results will be judged?" in me.fill({"design": "evaluation"}).text
    me.upload(WIDE + "the vote was put off,World,the vote was put back,,,,\n")
    assert "For bae, took" in me.fill({"original": "1"}).text
    assert "row 5: the outcome is missing" in str(mistakes(me.fill({"which": "none"})))
    me.fill({"which": "none", "drop": "yes"})
    assert me.fill({"names": "Ann"}).path == "/admin/panel"
    assert read_settings(tmp_path / "study" / "study.toml").victim.name == ""
    assert outcomes(tmp_path / "study")[::4] == [("textfooler", "success"), ("bae", "success")]
