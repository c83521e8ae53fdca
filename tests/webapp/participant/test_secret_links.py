"""On a way out, links follow its address and carry a secret, and people can go on at a new one."""

import logging
import os
import re
import shutil
import socket
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import numpy as np
import pytest
import zxingcpp
from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel

from tests.crowd.forms import fill, mistakes
from tests.crowd.people import Browser, Rater, Worker
from tests.crowd.prolific import on_prolific, url
from wordfoil.cli._links import print_links
from wordfoil.settings.addresses import is_local, is_quick_tunnel
from wordfoil.study.storage.tables import Participant
from wordfoil.webapp import links, logs, qr
from wordfoil.webapp.dashboard import prolific
from wordfoil.webapp.way import VISITOR, Way

TUNNEL, NEXT = "https://first-one.trycloudflare.com", "https://next-one.trycloudflare.com"
ADDRESSES = {"lan": "http://192.168.1.23:8000", "share": TUNNEL, "domain": "https://a.example.org"}
PUBLIC = "server.public_url=https://study.example.org"


def on_way(study, option="share"):
    study.stop()
    study.way = Way(option, ADDRESSES.get(option))
    return study


def visitor(study):
    browser = Browser(study.app)
    browser.client.environ_base[VISITOR] = True
    return browser


def shown(study, page="/admin"):
    """The paths of the links on a page of the dashboard, which must all be at the address."""
    found = re.findall(r'class="copy">(.*?)<', study.researcher().get(page).text)
    assert all(link.startswith(f"{study.way.address}/") for link in found)
    return [link.removeprefix(study.way.address) for link in found]


def code_of(person):
    return re.search(r'data-code="(.*?)"', person.reload().text)[1]


def resume(study, proof):
    browser = visitor(study)
    browser.get("/resume")
    return browser.submit("/resume", proof=proof)


@pytest.mark.parametrize("option", ADDRESSES)
def test_only_the_secret_lets_in_and_cookies_fit_each_listener(sqlite_lab, option):
    study = on_way(sqlite_lab(PUBLIC, "recruitment.edit.open_to_all=true"), option)
    edit, sentiment, naturalness, _ = shown(study)
    keys = [link.partition("?")[2] for link in (edit, sentiment)]
    bare = ["/", "/edit", "/rate", "/rate/sentiment", "/edit?key=", "/edit?key=é", "/resume/a.b"]
    for path in (*bare, edit[:-1], f"/rate?{keys[0]}", f"/edit?{keys[1]}", "/edit?preview"):
        for browser in (visitor(study), Browser(study.app)):
            reply = browser.get(path)
            assert reply.status in (403, 404), path
            assert not any(key[4:] in f"{reply.text}{reply.headers}" for key in keys)
    assert visitor(study).request("HEAD", "/edit").status == 403
    assert not study.rows(Participant)

    for path in (edit, naturalness, f"/rate?{keys[1]}"):
        assert visitor(study).get(path).path.startswith("/p/")
    headers = visitor(study).client.get(edit).headers
    assert ("Secure" in headers["Set-Cookie"]) == (option != "lan")
    assert headers["Referrer-Policy"] == "no-referrer"
    own = study.app.test_client().get("/admin/login").headers
    assert "Secure" not in own["Set-Cookie"]
    assert "Strict-Transport-Security" not in own

    admin = study.researcher()
    assert admin.get("/edit?preview").status == 200
    admin.client.environ_base[VISITOR] = True
    assert admin.get("/edit?preview").status == (200 if option == "domain" else 403)


def test_a_platforms_link_needs_no_secret_and_is_not_offered_on_a_tunnel(sqlite_lab):
    study = on_way(sqlite_lab(*on_prolific("edit")))
    assert visitor(study).get(url("ann")).status == 200
    assert visitor(study).get("/edit").status == 403
    assert not any(link.startswith("/edit") for link in shown(study))
    assert "so paid people would be lost" in study.researcher().get("/admin").text
    assert shown(on_way(study, "domain"))[0].startswith("/edit?PROLIFIC_PID=")


def test_a_pilot_behind_a_secret_does_not_open_the_link_to_strangers(sqlite_lab):
    study = on_way(sqlite_lab(PUBLIC))
    worker = Worker(visitor(study), shown(study)[0])
    assert "Set up this link" not in study.researcher().get("/admin").text
    study.way.option = None
    Worker(worker.browser).begin()
    assert (worker.browser.get("/edit").path, visitor(study).get("/edit").status) == (
        worker.home,
        403,
    )


def test_a_renewal_outlasts_restarts_and_restores(lab, wordfoil, tmp_path):
    study = on_way(lab())
    study.add_run("bae", "nice")
    wordfoil("panel", study.folder, "Ann", "Bo")
    study.edit_settings("recruitment.sentiment.open_to_all=true")
    old, old_members = shown(study)[0], shown(study, "/admin/panel")
    wordfoil("backup", study.folder, "--to", backup := tmp_path / "backup")
    worker = Worker(visitor(study), old).begin()
    admin = study.researcher()
    admin.submit("/admin/links/renew")
    admin.submit("/admin/panel/renew", name="Ann")
    new, members = shown(study)[0], shown(study, "/admin/panel")
    assert [worker.browser.get(path).path for path in (old, "/edit")] == [worker.home] * 2
    worker.flip()
    wordfoil("export", study.folder, tmp_path / "export")
    for path in (*(tmp_path / "export").iterdir(), *study.folder.glob("study.*")):
        assert new[-16:].encode() not in path.read_bytes()

    def statuses():
        return [visitor(study).get(path).status for path in (old, new, old_members[0], *members)]

    assert statuses() == [403, 200, 404, 200, 200]
    study.stop()
    assert statuses() == [403, 200, 404, 200, 200]
    study.stop()
    wordfoil("restore", study.folder, backup)
    assert statuses() == [403, 200, 404, 200, 200]
    study.stop()
    if (study.folder / "study.db").exists():  # nothing is left to carry a renewal over from
        (study.folder / "study.db").unlink()
        wordfoil("restore", study.folder, backup)
        assert statuses() == [403, 200, 404, 200, 200]
        study.stop()
        shutil.rmtree(study.folder)
        wordfoil("restore", study.folder, backup)
        assert statuses()[:2] == [403, 403]


def test_commands_and_the_dashboard_follow_the_address(sqlite_lab, wordfoil, capfd, monkeypatch):
    study = on_way(sqlite_lab(PUBLIC))
    study.add_run("bae", "nice")
    edit = shown(study)[0]
    study.way.move_to(NEXT)
    printed = wordfoil("status", study.folder).output
    assert NEXT + edit in printed
    member = re.search(rf"Ann  {NEXT}/resume/\S+", wordfoil("panel", study.folder, "Ann").output)[0]
    print_links(study.study, NEXT, has_way_out=True)
    assert member in capfd.readouterr().out
    admin = study.researcher()
    assert admin.submit("/admin/downloads/links", link="edit", count=1).text.startswith(NEXT)
    assert "no promise of uptime" in admin.get("/admin").text

    study.way.trouble = "cloudflared has stopped."
    study.way.move_to(None)
    assert shown(study) == shown(study, "/admin/panel") == []
    assert "cloudflared has stopped." in admin.get("/admin/settings").text
    assert admin.get(f"/admin/people/{study.rows(Participant)[0].uid}").status == 200
    assert admin.submit("/admin/downloads/links", link="edit", count=1).status == 400
    assert "has no address" in wordfoil("status", study.folder).output
    assert "has no address" in wordfoil("panel", study.folder, exit_code=2).output
    study.stop()
    assert wordfoil("status", study.folder).output.startswith("Victim:")
    assert not list(study.folder.glob(".serving*"))

    output = os.fstat(sys.stdout.fileno())
    monkeypatch.setenv("JOURNAL_STREAM", f"{output.st_dev}:{output.st_ino}")
    print_links(study.study, NEXT, has_way_out=True)
    journal = capfd.readouterr().out
    assert "wordfoil status" in journal
    assert not re.search("key=|/resume/|Ann", journal)
    assert "█" not in journal


def test_people_go_on_with_whatever_they_still_have(sqlite_lab):
    study = on_way(sqlite_lab())
    study.add_run("bae", "nice")
    edit, sentiment, *_ = shown(study)
    invited = links.private_path(study.study.secrets(), "edit")
    worker, guest = (Worker(visitor(study), link).begin() for link in (edit, invited))
    rater = Rater(visitor(study), sentiment).begin()
    code, own_link = code_of(worker), shown(study, f"/admin/people/{rater.uid}")[0]
    eastern = code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    for proof, person in [
        (code, worker),
        (f" {code.upper().replace('-', ' ').replace('0', 'O').replace('1', 'l')}\n", worker),
        (eastern, worker),
        (f"{TUNNEL}{worker.home}#code={code}", worker),
        (f"{urlsplit(TUNNEL).hostname}{rater.home}#code={code_of(rater)}", rater),
        (TUNNEL + invited, guest),
        (TUNNEL + own_link, rater),
    ]:
        assert resume(study, proof).path == person.home, proof
    pseudonym = study.rows(Participant)[0].pseudonym
    forged = (rater.uid[:4] + code[4:], code[:-1] + "ab"[code[-1] == "a"], TUNNEL + invited[:-4])
    for proof in (*forged, TUNNEL + worker.home, pseudonym, TUNNEL + edit, "", "http://[", "\0é"):
        assert resume(study, proof).status == 403, proof
    assert len(study.rows(Participant)) == 3
    assert 'href="/resume"' in visitor(study).get(edit).text
    assert 'href="/resume"' in visitor(study).get(worker.home).text


def screen(text, dark_theme):
    """The brightness of each half of each character, as a terminal would draw this text."""
    rows = []
    for line in text.splitlines():
        ink, paper = (255, 0) if dark_theme else (0, 255)
        cells = []
        for codes, sign in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            for layer, colour in re.findall(r"([34])8;5;(\d+)", codes):
                grey = {"16": 0, "231": 255}[colour]
                ink, paper = (grey, paper) if layer == "3" else (ink, grey)
            if sign:
                cells.append([ink if sign in half else paper for half in ("▀█", "▄█")])
        rows.extend(zip(*cells, strict=True))
    return np.pad(np.kron(rows, np.ones((4, 4))), 20, constant_values=255 * (not dark_theme))


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii", "gbk"])
def test_the_terminals_code_scans_on_any_background(encoding):
    for address in ADDRESSES.values():
        link = f"{address}/edit?key=abcdefgh234567zz"
        text = qr.for_terminal(link, encoding).encode(encoding).decode(encoding)
        for dark_theme in (True, False):
            image = screen(text, dark_theme).astype(np.uint8)
            assert [found.text for found in zxingcpp.read_barcodes(image, try_invert=False)] == [
                link
            ]


def test_addresses_that_no_paid_study_may_use():
    tunnels = (TUNNEL, "https://A-B.TryCloudflare.com.:443/", "https://a%2Etrycloudflare。com")
    hosts = "192.168.1.2 10.0.0.1:8443 0xa.1 100.64.0.1 [fd00::1] [::1] localhost pc pc.local"
    local = [f"https://{host}" for host in hosts.split()]
    lasting = ("https://study.example.org", "https://nottrycloudflare.com", "https://local.org")
    everything = (*tunnels, *local, *lasting)
    assert tuple(filter(is_quick_tunnel, everything)) == tunnels
    assert list(filter(is_local, everything)) == local


def test_a_failure_logs_no_address_and_no_link(sqlite_lab, caplog, monkeypatch):
    logs.keep_private()
    study = on_way(sqlite_lab())
    monkeypatch.setattr(links, "resume_ticket", lambda *_: 1 / 0)
    code = "-".join(("some", "ticket"))
    with caplog.at_level(logging.DEBUG):
        assert visitor(study).get(f"/resume/{code}?key={code}").status == 500
        for address in (("192.0.2.7", 4711), ("2001:db8::7", 4711, 0, 0)):
            ours, theirs = socket.socketpair()
            with theirs:
                server = SimpleNamespace(active_channels={})
                channel = HTTPChannel(server, ours, address, Adjustments(), {})
                monkeypatch.setattr(channel, "handle_read", lambda: 1 / 0)
                wasyncore.read(channel)
    assert caplog.text.count("ZeroDivisionError") >= 3
    # The log also has paths and hexadecimal numbers, in which a few letters occur by chance.
    assert not re.search(rf"{code}|192\.0\.2|2001:|db8:|[ :]4711\b", caplog.text)


def test_no_draft_points_to_a_tunnel_or_a_room(sqlite_lab, monkeypatch):
    drafted = []
    monkeypatch.setenv("WORDFOIL_PROLIFIC_TOKEN", "unused")
    monkeypatch.setattr(prolific, "projects", lambda *_: {"w/p": "A project"})
    monkeypatch.setattr(prolific, "_draft", drafted.extend)

    def draft(**changes):
        admin = study.researcher()
        return mistakes(
            fill(
                admin,
                admin.get("/admin/prolific"),
                {"project": "w/p", "places-edit": "5"} | changes,
            )
        )

    study = sqlite_lab(f"server.public_url={TUNNEL}")
    assert "quick tunnel" in draft()["address"]
    assert "own machine or network" in draft(address="https://192.168.1.23")["address"]
    on_way(study).way.move_to("https://lent.example.org")
    assert "quick tunnel" in draft(address=study.way.address)["address"]
    assert drafted == []
    on_way(study, "domain")
    assert draft() == {}
    assert {urlsplit(posting.url).netloc for posting in drafted} == {"a.example.org"}
