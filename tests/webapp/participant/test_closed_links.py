"""A public address closes the links that nobody has set up, and those alone."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.crowd.people import Browser, Rater, Worker
from tests.crowd.prolific import on_prolific, url
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.saving import with_values
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Participant

ADDRESS = "https://study.example.org"
PUBLIC = f"server.public_url={ADDRESS}"
LINKS = ("edit", "sentiment", "naturalness")


def statuses(study):
    paths = ("/edit", "/rate/sentiment", "/rate/naturalness", "/rate")
    return [Browser(study.app).get(path).status for path in paths]


def test_a_link_is_closed_until_it_is_set_up(sqlite_lab, wordfoil):
    study = sqlite_lab(PUBLIC)
    admin = study.researcher()
    assert Worker(admin, "/edit?preview").page.status == 200
    invited = admin.submit("/admin/downloads/links", link="edit", count=1).text.strip()
    assert Browser(study.app).get(invited.removeprefix(ADDRESS)).status == 200
    assert (statuses(study), len(study.rows(Participant))) == ([403] * 4, 2)
    assert admin.get("/admin").text.count("Set up this link") == 3
    assert "Closed to strangers: edit, sent" in wordfoil("status", study.folder).output

    study.edit_settings(*on_prolific("edit"), "recruitment.naturalness.open_to_all=true")
    assert Browser(study.app).get(url("ann")).status == 200
    assert statuses(study)[1:] == [403, 200, 200]
    assert not study.rows(Participant, criterion="sentiment")


def test_a_link_in_use_outlasts_a_new_address(lab):
    study = lab()
    Worker(study.app).begin().flip_all()
    rater = Rater(study.app).begin()
    study.edit_settings(PUBLIC)
    study.researcher().submit(f"/admin/people/{rater.uid}/exclude", excluded="yes")
    assert statuses(study) == [200, 403, 403, 403]
    assert rater.browser.get("/rate/sentiment").path == rater.home


def test_a_mere_look_at_a_link_does_not_keep_it_open(sqlite_lab):
    study = sqlite_lab()
    assert statuses(study) == [200] * 4
    study.edit_settings(PUBLIC)
    assert statuses(study) == [403] * 4


def upgraded(folder, values, *statements):
    """The settings of the stored study of format 2, changed like this and then opened."""
    shutil.copytree(Path(__file__).parents[2] / "formats/2", folder)
    with closing(sqlite3.connect(folder / "study.db")) as connection:
        connection.executescript((folder / "study.sql").read_text("utf-8") + ";".join(statements))
    (folder / "study.toml").write_text(with_values(folder / "study.toml", values), "utf-8")
    with open_study(folder) as study:
        return study.settings


@pytest.mark.parametrize(
    ("address", "workers", "statement", "kept_open"),
    [
        (ADDRESS, "open", "DELETE FROM batches", LINKS),
        (ADDRESS, "private", "UPDATE batches SET closed_at = NULL", LINKS[1:]),
        (ADDRESS, "private", "DELETE FROM batches", ()),
        (ADDRESS, "open", "UPDATE participants SET preview = 1", ()),
        ("", "open", "", ()),
    ],
)
def test_the_upgrade_keeps_a_running_study_open(tmp_path, address, workers, statement, kept_open):
    values = {"server.public_url": address, "recruitment.edit.platform": workers}
    recruitment = upgraded(tmp_path / "study", values, statement).recruitment
    assert tuple(name for name in LINKS if recruitment.link(name).open_to_all) == kept_open


ADDRESS_KEYS = (
    *("server.public_url", "report.grammar_server", "recruitment.prolific_keys"),
    *("recruitment.edit.return_url", "recruitment.sentiment.early_return_url"),
    *("llm.url", "llm.judge.url"),
)
NO_ADDRESSES = ("https://", "http://not a url", "http://[x", "https://a.org:port", "https:///a")


@pytest.mark.parametrize("key", ADDRESS_KEYS)
def test_an_address_must_name_a_host(key):
    for value in (*NO_ADDRESSES, "example.org", "https://a.org\n", "https://a.org:99999"):
        with pytest.raises(WordfoilError, match="is not a web address"):
            overridden(Settings(), {key: value})
    for value in ("", ADDRESS, "http://[::1]:8000/", "https://bücher.example", "http://lab_pc:80"):
        overridden(Settings(), {key: value})


@pytest.mark.parametrize(
    ("value", "public"), [*((bad, "") for bad in NO_ADDRESSES), (f"{ADDRESS}/a?b ", f"{ADDRESS}/")]
)
def test_an_old_study_with_a_bad_address_opens(tmp_path, value, public):
    settings = upgraded(tmp_path / "study", dict.fromkeys(ADDRESS_KEYS, value))
    assert settings.server.public_url == public
    assert settings.recruitment.edit.return_url == (value if public else "")
    assert settings.llm.judge.url == (value if public else "local")
