"""Arrivals by a signed link while Prolific's key server misbehaves."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from uuid import uuid4

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.crowd.people import Browser
from tests.crowd.server import until
from tests.webapp.participant.test_recruitment import signed, signed_study
from wordfoil.study.prolific import keys

KEY = rsa.generate_private_key(65537, 2048)


def published(key_id):
    public = jwt.algorithms.RSAAlgorithm.to_jwk(KEY.public_key(), as_dict=True)
    return 200, json.dumps({"keys": [public | {"kid": key_id}]})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked += 1
        if self.server.reply == "silence":
            self.server.ended.wait()
            return
        status, body = (200, "") if self.server.reply == "drip" else self.server.reply
        with suppress(OSError):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())
            while self.server.reply == "drip" and not self.server.ended.wait(0.02):
                self.wfile.write(b" ")

    def log_message(self, *_):
        pass


@pytest.fixture
def key_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.reply, server.ended = 0, published("one"), Event()
        server.url = f"http://127.0.0.1:{server.server_port}/{uuid4().hex}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.ended.set()
        server.shutdown()


def arrive(study, person):
    return Browser(study.app).get(signed(KEY, person))


@pytest.mark.parametrize("reply", ["silence", "drip"])
def test_arrivals_share_one_wait(sqlite_lab, key_server, monkeypatch, reply):
    monkeypatch.setattr(keys, "_TIMEOUT_SECONDS", 0.5)
    monkeypatch.setattr(keys, "_REST_SECONDS", 600)
    study, key_server.reply = signed_study(sqlite_lab, key_server.url), reply
    assert Browser(study.app).get("/").status == 200
    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(lambda name: arrive(study, name), "abcd"))
    until(lambda: key_server.asked)
    assert ([page.status for page in pages], key_server.asked) == ([503] * 4, 1)


def test_a_bad_reply_is_not_blamed_on_the_link(sqlite_lab, key_server, monkeypatch):
    monkeypatch.setattr(keys, "_REST_SECONDS", 0)
    study = signed_study(sqlite_lab, key_server.url)
    bodies = ("<html>", "[]", "{}", '{"keys": []}', '{"keys": [7]}', '{"keys": [{"kty": "RSA"}]}')
    huge = published("one")[1] + " " * 2_000_000
    for key_server.reply in (*((200, body) for body in (*bodies, huge)), (500, ""), (302, "")):
        page = arrive(study, "ann")
        assert (page.status, "could not reach Prolific" in page.text) == (503, True)
    key_server.reply = published("an earlier key")
    assert arrive(study, "ann").status == 403
    key_server.reply = published("one")
    assert arrive(study, "ann").status == 200


def test_known_keys_serve_for_a_day_while_the_server_is_down(sqlite_lab, key_server, monkeypatch):
    monkeypatch.setattr(keys, "_REST_SECONDS", 0)
    study = signed_study(sqlite_lab, key_server.url)
    assert (arrive(study, "ann").status, arrive(study, "bob").status) == (200, 200)
    assert key_server.asked == 1
    key_server.reply = 500, ""
    monkeypatch.setattr(keys, "_FRESH_SECONDS", 0)
    assert (arrive(study, "cy").status, key_server.asked) == (200, 2)
    monkeypatch.setattr(keys, "_USABLE_SECONDS", 0)
    assert arrive(study, "di").status == 503
