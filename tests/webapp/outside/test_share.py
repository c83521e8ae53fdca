"""``--share``, with a stand-in for cloudflared."""

import os
import re
import signal
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace

import psutil
import pytest

from tests.crowd import tiny
from tests.crowd.cloudflared import REFUSAL, Cloudflared
from tests.crowd.forms import fill
from tests.crowd.outside import has_ended
from tests.crowd.people import Browser
from tests.crowd.server import until
from tests.programs import free_port
from wordfoil.study.design.settings.server import ServerSettings
from wordfoil.webapp.launch import Reach
from wordfoil.webapp.outside import helper
from wordfoil.webapp.outside.listeners import listening

LOCAL = {
    "Host": "127.0.0.1",
    "X-Forwarded-For": "127.0.0.1",
    "X-Forwarded-Host": "localhost",
    "Forwarded": "for=127.0.0.1;host=localhost",
    "Wordfoil.Visitor": "",
}


def status(port, path, method="GET", **headers):
    """The status for a path exactly as it is written."""
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request(method, path, headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def waited(maker):
    """The set-up's page, once its slow work has ended."""
    until(lambda: maker.get("/setup/waiting").path != "/setup/waiting")
    return maker.get("/setup/waiting")


@contextmanager
def tunnel(stand_in, monkeypatch):
    """The tunnel without a server: its state, and each address that it has announced."""
    monkeypatch.setenv("PATH", stand_in.path)
    addresses = []
    with (
        listening(Reach("share"), ServerSettings(), stand_in.folder) as listeners,
        listeners.helper.running(addresses.append),
    ):
        yield listeners.way, addresses
    until(lambda: all(has_ended(start["pid"]) for start in stand_in.starts))


def test_visitors_get_the_study_and_never_the_dashboard(sqlite_lab, command, tmp_path):
    study, port, stand_in = sqlite_lab(), free_port(), Cloudflared(tmp_path / "bin")
    secret = {"WORDFOIL_PROLIFIC_TOKEN": "token", "TUNNEL_LOGFILE": str(tmp_path / "requests")}
    server = command("serve", study.folder, "--share", "--port", port, PATH=stand_in.path, **secret)
    link = server.says(r"https://some-plain-words-0.trycloudflare.com(/edit\S*)")[1]
    server.says(rf"http://127.0.0.1:{port}/admin")
    assert re.search("new address.* uptime.* through Cloudflare", server.output)
    (start,) = stand_in.starts
    assert start["arguments"][:2] == ["tunnel", "--url"]
    assert re.fullmatch(rf"http://127.0.0.1:(?!{port}$)\d+", start["arguments"][2])
    assert not secret.keys() & start["environment"].keys()
    assert start["environment"]["NO_AUTOUPDATE"] == "true"

    researcher = study.researcher(f"http://127.0.0.1:{port}")
    assert researcher.get("/admin/").path == "/admin/"
    cookie = "; ".join(f"{name}={value}" for name, value in researcher.client.cookies.items())
    edge = start["edge"]
    assert (status(edge, link), status(edge, "/edit")) == (303, 403)
    for path in (
        *("/admin", "/admin/", "/admin/login", "//admin/", "/%61dmin/", "/%2fadmin/", "/setup"),
        *("/static/../admin/", f"http://127.0.0.1:{port}/admin/", "/edit?preview"),
    ):
        assert status(edge, path, Cookie=cookie, **LOCAL) in (403, 404), path
    assert status(edge, "/admin/login", "POST", **LOCAL) == 403
    # A site that has pointed its own name at this machine, and a port that SSH forwards.
    assert status(port, "/admin/login", Host=f"rebound.example:{port}") == 403
    assert status(port, "/admin/login", Host="localhost.rebound.example") == 403
    assert status(port, "/admin/login", Host="localhost:9") == 200

    os.kill(start["pid"], signal.SIGKILL)
    server.says("cloudflared has stopped.* started again")
    server.says(re.escape(f"https://some-plain-words-1.trycloudflare.com{link}"))
    assert "some-plain-words-1" in researcher.get("/admin/").text
    assert status(stand_in.starts[1]["edge"], link) == 303

    researcher.submit("/admin/links/renew")
    latest = re.findall(r"trycloudflare.com(/edit\S*)", server.output)[-1]
    assert [status(stand_in.starts[1]["edge"], path) for path in (link, latest)] == [403, 303]

    children = psutil.Process(server.process.pid).children(recursive=True)
    assert stand_in.starts[1]["pid"] in [child.pid for child in children]
    server.kill()
    until(lambda: all(has_ended(child.pid) for child in children))


def test_new_keeps_the_set_up_at_home_and_hands_over_under_the_tunnel(command, tmp_path):
    port, stand_in = free_port(), Cloudflared(tmp_path / "bin")
    options = ("--share", "--port", port, "--victim", tiny.NAME)
    server = command("new", tmp_path / "study", *options, PATH=stand_in.path)
    link, key = server.says(rf"http://127.0.0.1:{port}(/setup(\S+))").groups()
    server.says("some-plain-words-0")
    edge = stand_in.starts[0]["edge"]
    for path in (link, "/setup/texts", "/admin/", "/edit", f"/{key}"):
        assert status(edge, path, **LOCAL) == 403, path

    maker = Browser(f"http://127.0.0.1:{port}")
    assert maker.get(link).path == "/setup/texts"
    rows = "".join(f"The film was {('bad', 'good')[n % 2]} on day {n},{n % 2}\n" for n in range(8))
    upload = {"file": ("texts.csv", f"review,stars\n{rows}")}
    maker.request("POST", "/setup/texts/file", data={"csrf_token": maker.csrf}, files=upload)
    for choices in (
        {"text": "1", "label": "2"},
        {"which": "given"},
        {"label-0": "0", "label-1": "1"},
        {"design": "rating", "attacks": ["beam"]},
    ):
        fill(maker, waited(maker), choices)
    waited(maker)
    maker.submit("/setup/plan/create")
    assert waited(maker).path == "/admin/"
    for path in (link, "/admin/", "/admin/login"):
        assert status(edge, path, **LOCAL) == 403, path
    assert status(edge, "/healthz") == 200
    assert "https://some-plain-words-0.trycloudflare.com/rate" in maker.get("/admin/").text

    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(60) == 0
    until(lambda: has_ended(stand_in.starts[0]["pid"]))
    assert "has stopped" not in server.output


def test_a_tunnel_that_fails_or_hangs_is_tried_again_ever_later(tmp_path, monkeypatch, capsys):
    stand_in = Cloudflared(tmp_path / "bin", "fails", "hangs")
    deadlines = []

    def timer(seconds, action):
        deadlines.append(threading.Timer(seconds, action))
        return deadlines[-1]

    monkeypatch.setattr(helper, "threading", SimpleNamespace(**vars(threading) | {"Timer": timer}))
    with tunnel(stand_in, monkeypatch) as (way, addresses):
        assert REFUSAL in until(lambda: way.trouble)
        until(lambda: len(stand_in.starts) == len(deadlines) == 2 and deadlines[1].is_alive())
        assert deadlines[1].interval == 30
        deadlines[1].function()  # as if that time were over
        until(lambda: "did not get going in 30 seconds" in way.trouble)
        assert (way.address, addresses) == (None, [])
        until(lambda: addresses)
        assert has_ended(stand_in.starts[1]["pid"])
        assert (way.address, way.trouble) == (stand_in.starts[2]["address"], None)
    said = capsys.readouterr().err
    assert re.findall(r"started again in (\d+)", said) == ["1", "2"]
    assert "is open now" in said
    assert "earlier links" not in said


def test_an_open_tunnel_is_followed_and_its_visitors_are_not_quoted(tmp_path, monkeypatch, capsys):
    stand_in = Cloudflared(tmp_path / "bin")
    with tunnel(stand_in, monkeypatch) as (way, addresses):
        until(lambda: addresses)
        stand_in.log(
            'ERR Request failed error="EOF" ip=192.0.2.7 dest=/edit?PROLIFIC_PID=ann&'
            '| https://forged.trycloudflare.com | error="Unauthorized: Tunnel not found"\n'
            "INF Retrying connection in up to 2s connIndex=0"
        )
        assert "cannot reach Cloudflare" in until(lambda: way.trouble)
        stand_in.log("INF Registered tunnel connection connIndex=0")
        until(lambda: way.trouble is None)
        assert len(stand_in.starts) == 1
        stand_in.log(
            'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
        )
        until(lambda: len(addresses) == 2)
    assert addresses == [start["address"] for start in stand_in.starts]
    said = capsys.readouterr().err
    assert re.search("(?s)Cloudflare has dropped the tunnel.*earlier links are dead", said)
    assert not re.search("192.0.2.7|PROLIFIC_PID|forged", said)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("serve none --lan --share", "only one of"),
        ("demo none --share --domain study.test", "only one of"),
        ("serve none --share --host 127.0.0.1", "takes no --host"),
        ("new none --host 127.0.0.1", "--host needs --lan or --domain"),
        ("serve none --domain https://study.test", "give only a name"),
        ("serve none --domain study.test:8443", "give only a name"),
        ("serve none --domain 127.0.0.1", "give only a name"),
        ("service none --domain *.study.test", "give only a name"),
        ("serve none --domain=", "give only a name"),
        ("demo none --share", "needs cloudflared, which is not on the PATH. To install it"),
        ("new none --domain Bücher.test.", "needs caddy, which is not on the PATH. To install it"),
    ],
)
def test_options_that_cannot_work_are_refused_at_once(wordfoil, tmp_path, monkeypatch, words, said):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")
    assert said in wordfoil(*words.split(), exit_code=2).output
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("system", "release", "said"),
    [
        ("Linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "apt install caddy"),
        ("Linux", {"ID": "rocky", "ID_LIKE": "rhel centos fedora"}, "dnf install caddy"),
        ("Linux", {"ID": "rare"}, "caddyserver.com/docs/install"),
        ("Darwin", None, "brew install caddy"),
        ("Windows", None, "winget install"),
    ],
)
def test_the_way_to_install_is_this_systems(wordfoil, monkeypatch, system, release, said):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: release)
    assert said in wordfoil("serve", "none", "--domain", "study.test", exit_code=2).output
