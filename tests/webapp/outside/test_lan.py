"""``--lan``, between two network namespaces that lead nowhere else."""

import os
import socket
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from tests.crowd.hands import button, check, enter, expect_the_end, rate, swap
from tests.crowd.outside import Network
from tests.crowd.server import until
from tests.programs import chromium
from wordfoil.datasets.texts import LabelledText
from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings.server import ServerSettings
from wordfoil.study.storage.tables import Rating
from wordfoil.webapp.launch import Reach
from wordfoil.webapp.outside import lan
from wordfoil.webapp.outside.listeners import listening

LAPTOP, PHONE = "192.168.77.1", "192.168.77.2"
SMALL = {"viewport": {"width": 390, "height": 750}}


@pytest.fixture
def room():
    """The phones' network."""
    yield (made := Network())
    os.close(made.descriptor)


@pytest.fixture
def browser(network, room):
    """It starts once the room is wired, since a change of network makes it drop its requests."""
    network.wire("wlan0", LAPTOP, room, PHONE)
    with room.entered():
        playwright = sync_playwright().start()
    yield chromium(playwright)
    playwright.stop()


def taken(host=None, port=0):
    return listening(Reach("lan", port, host), ServerSettings(), Path())


@pytest.mark.long
def test_a_worker_and_a_rater_get_through_on_plain_http(network, room, sqlite_lab, command, visit):
    texts = [LabelledText("The film was good", 1)]
    study, address = sqlite_lab("rating.ratings_per_text=1", texts=texts), f"http://{LAPTOP}:8000"
    server = command("serve", study.folder, "--lan")
    link, rater_link = (server.says(rf"{address}/{part}\S*")[0] for part in ("edit", "rate"))
    page = visit(link, **SMALL)
    withheld = "[isSecureContext, crypto.randomUUID, navigator.clipboard, navigator.locks]"
    assert not any(page.evaluate(withheld))
    enter(page)
    button(page, "Start this task").click()
    swap(page, 3, "fine")
    check(page)

    server.kill()
    swap(page, 3, "awful")
    page.click("#check")
    expect(page.locator("#connection")).to_contain_text("not saved yet")
    server = command("serve", study.folder, "--lan")
    assert server.says(rf"{address}/edit\S*")[0] == link
    button(page, "Finish task").and_(page.locator(".primary")).click()
    expect_the_end(page)

    page = visit(rater_link, **SMALL)
    enter(page)
    expect(page.locator("#text")).not_to_be_empty()
    while page.locator("#question").is_visible():
        rate(page, 5)
    button(page, "Finish").click()
    expect_the_end(page)
    assert study.rows(Rating)

    page = visit(f"{address}/healthz")
    for path in ("/admin", "/admin/login", "/edit", "/rate"):
        assert page.goto(address + path).status == 403, path
    with room.entered():
        forged = {"Host": "127.0.0.1:8000", "X-Forwarded-For": "127.0.0.1"}
        assert requests.get(f"{address}/admin/login", headers=forged, timeout=60).status_code == 403
    assert link in study.researcher("http://127.0.0.1:8000").get("/admin/").text
    assert PHONE not in server.output


def test_the_rooms_address_is_chosen_and_watched(network, room, monkeypatch, capsys):
    with pytest.raises(WordfoilError, match="found no network"), taken():
        pass
    for number, name in enumerate(("docker0", "eth0", "tun0", "wlan0", "wlan1")):
        network.wire(name, f"10.0.{9 - number}.1", room, f"10.0.{9 - number}.2")
    network.ip("link set wlan0 down")
    for host in ("0.0.0.0", "127.0.0.1", "10.0.6.1"):
        with pytest.raises(WordfoilError, match=r"10.0.5.1 \(wlan1\), 10.0.8.1"), taken(host):
            pass
    with taken("10.0.8.1", 8000) as listeners:
        assert listeners.way.address == "http://10.0.8.1:8000"
        assert listeners.own.getsockname() == ("127.0.0.1", 8000)
    with (
        socket.create_server(("10.0.5.1", 8000)),
        pytest.raises(WordfoilError, match=r"10.0.5.1:8000: Address already in use"),
        taken(port=8000),
    ):
        pass

    monkeypatch.setattr(lan, "LOOK_EVERY_SECONDS", 0.05)
    with taken() as listeners, listeners.helper.running(lambda _address: None):
        assert listeners.visitors.getsockname()[0] == "10.0.5.1"
        network.ip("link set wlan1 down")
        assert "lost its address 10.0.5.1" in until(lambda: listeners.way.trouble)
        network.ip("link set wlan1 up")
        until(lambda: listeners.way.trouble is None)
    said = capsys.readouterr().err
    assert "--host another address: 10.0.8.1 (eth0), " in said
    assert "VPN" not in said

    for name in ("eth0", "wlan1"):
        network.ip(f"link set {name} down")
    with taken() as listeners, listeners.helper.running(lambda _address: None):
        pass
    assert "10.0.9.1 seems to belong to a VPN or a container" in capsys.readouterr().err
