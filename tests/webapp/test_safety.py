"""The guards, and honest answers when something fails."""

import pytest
from sqlalchemy import event

from tests.crowd.people import Browser, Rater, Worker
from wordfoil.study.storage.tables import Iteration, Participant


def test_a_write_needs_the_pages_token(sqlite_lab):
    study = sqlite_lab()
    worker = Worker(study.app).begin()
    for token in ("", Worker(study.app).browser.csrf):
        worker.browser.csrf = token
        assert "expired" in worker.check({0: "one"}, 400)["error"]
        assert worker.browser.submit(f"{worker.home}/start").status == 400
    assert study.rows(Iteration, number=1) == []


def test_no_participant_reaches_anothers_work(sqlite_lab):
    study = sqlite_lab()
    study.add_run("beam", "show")
    owner, other, rater = (who(study.app).begin() for who in (Worker, Worker, Rater))
    attempt = owner.flip()["attempt"]

    rules = [rule for rule in study.app.url_map.iter_rules() if rule.rule.startswith("/p/")]
    assert len(rules) > 10
    for rule in rules:
        path = rule.rule.replace("/p/<uid>", owner.home)
        assert other.browser.send(path, None if "GET" in rule.methods else {}).status == 403
    other.check({0: "mine"}, 409, attempt=attempt)
    other.call(f"/editor/saliency?attempt={attempt}&number=1", status=409)
    rater.write("/editor/check", 403, attempt=attempt, text="Free queries for raters, please")
    other.call("/rating/next", {}, 403)


def test_consent_cannot_be_skipped(sqlite_lab):
    study = sqlite_lab()
    worker = Worker(study.app)

    assert "take part" in worker.browser.submit(f"{worker.home}/start").text
    worker.call("/editor", status=409)
    assert study.rows(Participant)[0].started_at is None


@pytest.mark.parametrize("public_url", ["", "https://study.example"])
def test_cookies_and_pages_are_locked_down(sqlite_lab, public_url):
    study = sqlite_lab(f"server.public_url={public_url}", "recruitment.edit.open_to_all=true")
    headers = study.app.test_client().get("/edit").headers

    assert "HttpOnly" in headers["Set-Cookie"]
    assert "SameSite=Lax" in headers["Set-Cookie"]
    assert ("Secure" in headers["Set-Cookie"]) == bool(public_url)
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (study.folder / "secrets.toml").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [
        (b'{"text": "' + b"a" * 1_100_000 + b'"}', 413, "limits.request_kilobytes"),
        (b"[" * 51 + b"]" * 51, 400, "limits.json_depth"),
        (b"[" * 50 + b"]" * 50, 400, "could not be read"),
        (b"[" * 500_000, 400, "limits.json_depth"),
        (b'{"text": "' + b"[" * 60 + b'"}', 400, "request_id"),
        (b'{"text": "\\ud800"}', 400, "could not be read"),
        (b"\xff\xfe", 400, "could not be read"),
    ],
    ids=["large", "deep", "at the limit", "very deep", "brackets in text", "surrogate", "not JSON"],
)
def test_a_bad_request_is_refused_by_name(sqlite_lab, data, status, message):
    worker = Worker(sqlite_lab().app).begin()
    headers = {"X-CSRFToken": worker.browser.csrf, "Content-Type": "application/json"}
    reply = worker.browser.request(
        "POST", f"{worker.home}/editor/check", data=data, headers=headers
    )

    assert reply.status == status
    assert message in reply.json["error"]


def test_odd_characters_in_an_address_find_nothing(lab):
    study = lab()
    study.add_run("beam", "show")
    rater, admin = Rater(study.app).begin(), study.researcher()

    rater.write("/rating/answer", 400, token="\x00", value=1)
    assert rater.browser.get(f"{rater.home}/rating/text/%00").status == 404
    for path in ("/admin/people/%00", f"/admin/attempts/{10**30}", "/admin/report/../secrets.toml"):
        assert admin.get(path).status == 404
    assert Browser(study.app).get("/resume/x").status == 404


def test_a_failing_victim_stores_nothing_and_says_so(sqlite_lab):
    study = sqlite_lab()
    worker = Worker(study.app).begin()

    assert "not saved" in worker.check({0: "kaput"}, 503)["error"]
    assert study.rows(Iteration, number=1) == []
    assert worker.flip()["checked"] == 1


def test_a_full_disk_is_never_reported_as_saved(sqlite_lab):
    study = sqlite_lab("editor.texts_per_task=[1, 0, 0, 0]")
    worker = Worker(study.app).begin()
    engine, researcher = study.app.extensions["wordfoil"].study.engine, study.researcher()

    def fill(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite then reports a full disk

    event.listen(engine, "checkout", fill)
    text = "A good film. " * 2000
    refusal = worker.check(text, 503, request_id="try-again")
    assert ("not saved" in refusal["error"], refusal["retry"]) == (True, True)
    assert study.rows(Iteration) == []
    assert Browser(study.app).get("/healthz").status == 503
    assert "work can be saved" in researcher.get("/admin/").text

    event.remove(engine, "checkout", fill)
    engine.dispose()
    assert Browser(study.app).get("/healthz").status == 200
    assert "work can be saved" not in researcher.get("/admin/").text
    assert worker.check(text, request_id="try-again")["checked"] == 1
