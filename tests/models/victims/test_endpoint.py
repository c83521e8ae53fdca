"""An HTTP victim, against a real server on loopback."""

import json
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

import pytest

from tests.models.training.conftest import sentences, write
from tests.report.builder import building, composed
from wordfoil.errors import WordfoilError
from wordfoil.models.credentials import key_for
from wordfoil.models.victims.loading import TOKEN_VARIABLE, load_victim
from wordfoil.models.victims.settings import VictimSettings

TOKEN = "made-up-token-4711"


class Classifier(BaseHTTPRequestHandler):
    """Answers properly, unless the server's ``script`` holds something else to do first."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**body, "token": self.headers["Authorization"]})
        rows = [[0.9, 0.1] if "dull" in text else [0.2, 0.8] for text in body["texts"]]
        proper = {"probabilities": rows, **self.server.about}
        status, reply, *headers = self.server.script.pop(0) if self.server.script else (200, proper)
        if status == "hang":
            self.server.over.wait()
        elif status != "drop":
            data = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
            self.send_response(status)
            for name, value in {"Content-Length": len(data), **dict(headers)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv(TOKEN_VARIABLE, raising=False)
    with ThreadingHTTPServer(("127.0.0.1", 0), Classifier) as running:
        running.requests, running.script, running.waits, running.over = [], [], [], Event()
        running.about = {}
        running.url = f"http://127.0.0.1:{running.server_port}/classify"
        running.victim = lambda **more: load_victim(VictimSettings(**{"name": running.url} | more))
        clock = SimpleNamespace(sleep=running.waits.append, time=time.time)
        monkeypatch.setattr("urllib3.util.retry.time", clock)
        Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.over.set()
        running.shutdown()


def test_texts_go_in_batches_and_come_back_in_order(server):
    victim = server.victim(batch=70)
    texts = [f"{'dull' if n % 3 else 'fine'} é🎬 {n}" for n in range(150)]
    assert victim.probabilities(texts).argmax(1).tolist() == [n % 3 == 0 for n in range(150)]
    assert sorted(len(request["texts"]) for request in server.requests[1:]) == [10, 70, 70]
    victim.probabilities([("evidence", "claim")])
    assert server.requests[-1] == {"texts": ["claim"], "contexts": ["evidence"], "token": None}
    assert (victim.labels, victim.revision) == (("0", "1"), None)


def test_passing_faults_are_retried_with_longer_waits(server):
    victim = server.victim(timeout=4, retries=7)
    server.script += [
        (503, "busy"),
        ("drop", ""),
        ("hang", ""),
        (200, "{", ("Content-Length", 99)),
        (429, "", ("Retry-After", 20)),
        (429, "", ("Retry-After", 9999)),
        (429, "", ("Retry-After", "soon")),
    ]
    assert victim.probabilities(["dull"]).tolist() == [[0.9, 0.1]]
    assert server.waits == [0.5, 1, 2, 4, 20, 60, 32]


@pytest.mark.parametrize(
    ("fault", "message"),
    [((502, "x"), "status 502"), (("drop", ""), "broke off"), (("hang", ""), "victim.timeout")],
)
def test_retries_come_to_an_end(server, fault, message):
    server.script += [fault] * 3
    with pytest.raises(WordfoilError, match=f"{message}.*victim.retries = 1"):
        server.victim(timeout=0.5 if fault[0] == "hang" else 30, retries=1)
    assert server.waits == [0.5]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, "who?"), "WORDFOIL_VICTIM_TOKEN"),
        ((404, "gone"), "status 404: 'gone'"),
        ((413, ""), "Lower victim.batch"),
        ((307, "", ("Location", "/elsewhere")), "follows no redirect"),
        ((200, "<html>\x1b[2J"), r"'<html>\\x1b\[2J'. It must reply with JSON"),
        ((200, [[0.5, 0.5]]), "must reply with JSON"),
        ((200, {"probabilities": [[2.5, -1]]}), "not probabilities.*softmax"),
        ((200, {"probabilities": [[None, 1]]}), "not probabilities"),
        ((200, {"probabilities": [0.3]}), r"the shape \(1,\) where \(1, 2\)"),
        ((200, {"probabilities": [["a", "b"]]}), "no table of numbers"),
        ((200, {"probabilities": [[0, 1]], "revision": 2}), "now serves another model"),
        ((200, {"probabilities": [[0, 1]], "labels": ["a", "b"]}), "now serves another model"),
    ],
)
def test_lasting_faults_are_explained_at_once(server, reply, message):
    victim = server.victim()
    server.script.append(reply)
    with pytest.raises(WordfoilError, match=message):
        victim.probabilities(["dull"])
    assert len(server.requests) == 2


def test_https_is_not_retried_against_plain_http(server):
    with pytest.raises(WordfoilError, match="no secure connection"):
        server.victim(name=server.url.replace("http", "https"))
    assert server.waits == []


def test_no_message_shows_a_secret(server, monkeypatch):
    def message(token, **settings):
        monkeypatch.setenv(TOKEN_VARIABLE, token)
        with pytest.raises(WordfoilError) as caught:
            server.victim(**settings)
        assert TOKEN not in str(caught.value)
        return str(caught.value)

    assert "one line" in message(f"{TOKEN}\nmore")
    assert "user or password" in message("", name=server.url.replace("//", f"//me:{TOKEN}@"))
    for name in ("key", "api-key", "access_token", "code"):
        assert "holds a key" in message("", name=f"{server.url}?lang=en&{name}={TOKEN}")
    assert "not a valid URL" in message("", name=f"http://me:{TOKEN}@127.0.0.1:port")
    assert server.requests == []
    server.script.append((403, f"{TOKEN} has expired"))
    assert "<key> has expired" in message(TOKEN)


def test_a_token_never_travels_in_clear(monkeypatch):
    """Only the checks are called, so nothing is sent."""
    monkeypatch.setenv(TOKEN_VARIABLE, TOKEN)
    for url in ("https://model.invalid/", "http://localhost:1/", "http://[::1]:1/"):
        assert key_for(url, TOKEN_VARIABLE, "victim.name") == TOKEN
    with pytest.raises(WordfoilError, match=r"model\.invalid unencrypted"):
        key_for("http://model.invalid/", TOKEN_VARIABLE, "victim.name")


def test_a_whole_study(wordfoil, server, tmp_path, monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, TOKEN)
    server.about = {"labels": ["bad", "great"], "revision": "v1"}
    study, texts = tmp_path / "study", write(tmp_path / "t.csv", sentences(4))
    wordfoil("init", study, "--texts", texts, "--victim", server.url)
    attack = ("attack", study, "--attack", "deepwordbug")
    assert "50.0%" in wordfoil(*attack).output
    wordfoil("export", study, tmp_path / "export")
    assert {request["token"] for request in server.requests} == {f"Bearer {TOKEN}"}
    assert not any(TOKEN.encode() in p.read_bytes() for p in tmp_path.rglob("*") if p.is_file())
    server.about["revision"] = "v2"
    assert "revision v1 is pinned" in wordfoil(*attack, exit_code=2).output


@pytest.mark.parametrize("same_server", [True, False])
def test_the_victims_token_goes_to_no_other_server(server, same_server, tmp_path, monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, TOKEN)
    monkeypatch.setenv("WORDFOIL_SECOND_VICTIM_TOKEN", "its-own")
    first = server.url + "/first" if same_server else "http://127.0.0.1:1/unused"
    with building(tmp_path) as study:
        study.example("beam", study.text())
    composed(tmp_path, f"victim.name={first}", f"report.second_victim={server.url}")
    sent = {request["token"] for request in server.requests}
    assert sent == {f"Bearer {TOKEN if same_server else 'its-own'}"}
