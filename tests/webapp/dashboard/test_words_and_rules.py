"""The dashboard's offer to find the victim's words and rules."""

from tests.crowd.server import ROOT, until


def test_the_report_has_the_words_and_rules_once_the_dashboard_has_run_them(
    sqlite_lab, monkeypatch
):
    monkeypatch.chdir(ROOT)
    study = sqlite_lab()
    admin = study.researcher()
    before = admin.get("/admin/report/").text
    assert "/admin/attacks#probe" in before and "relies most" not in before

    for _ in range(2):
        admin.submit("/admin/attacks/probe")
    until(lambda: not study.app.extensions["wordfoil"].commands.probe.running, 300)
    page = admin.get("/admin/attacks").text
    assert "Open the report" in page and "may cost money" not in page
    after = admin.get("/admin/report/").text
    assert "on “bad” for negative" in after and "/admin/attacks#probe" not in after
