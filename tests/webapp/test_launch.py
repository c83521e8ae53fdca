"""What ``wordfoil serve`` says when it starts, and when it cannot."""

import pytest

from wordfoil.errors import WordfoilError
from wordfoil.webapp import server
from wordfoil.webapp.launch import LOOPBACK, listen


def test_the_cure_for_a_busy_port_is_another_port():
    with listen(LOOPBACK, 0) as taken, pytest.raises(WordfoilError, match=r"another --port\.$"):
        listen(LOOPBACK, taken.getsockname()[1])


def test_preview_is_offered_only_where_the_dashboard_has_one(sqlite_lab, wordfoil, monkeypatch):
    study = sqlite_lab("participants=raters")
    study.add_run("beam", "show")
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setattr(server, "serve", lambda *given: given[-1]("http://127.0.0.1"))

    def offers():
        said = wordfoil("serve", study.folder, "--port=0").output
        return "use Preview" in said, ">Preview<" in study.researcher().get("/admin/").text

    assert offers() == (True, True)
    wordfoil("panel", study.folder, "Ann", "Bo")
    assert offers() == (False, False)
