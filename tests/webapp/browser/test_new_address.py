"""In Chromium: the dashboard's QR codes scan, and participants follow a change of address."""

import io
from threading import Thread

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.crowd.hands import accessible, button, check, enter, rate, sign_in, swap, word
from wordfoil.study.storage.tables import Iteration, Participant, Rating
from wordfoil.webapp import links
from wordfoil.webapp.way import Way

PHONE = {"viewport": {"width": 360, "height": 740}}


@pytest.fixture
def listen():
    """Serves a study under a host name of this machine, and returns the address."""
    servers = []

    def serve(study, host):
        servers.append(make_server("127.0.0.1", 0, study.app, threaded=True))
        Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://{host}:{servers[-1].port}"

    yield serve
    for server in servers:
        server.shutdown()


def scanned(page):
    picture = Image.open(io.BytesIO(page.locator("#links .qr").first.screenshot()))
    return zxingcpp.read_barcode(picture).text


def test_work_follows_its_owner_to_a_new_address(sqlite_lab, listen, visit):
    study = sqlite_lab("editor.texts_per_task=[0,0,0,2]")
    study.way = Way("share")
    old, new = listen(study, "old.localhost"), listen(study, "new.localhost")
    study.way.move_to(old)
    sign_in(admin := visit(f"{listen(study, '127.0.0.1')}/admin"), study)
    enter(page := visit(scanned(admin), **PHONE))
    button(page, "Start this task").click()
    swap(page, 1, "play")
    in_history = page.url

    page.route(f"{old}/**", lambda route: route.fulfill(status=530, body="Tunnel error"))
    study.way.move_to(new)
    page.click("#check")
    button(page, "I have been sent a new link").click()
    accessible(page)
    expect(admin.locator("#links .copy").first).to_contain_text(new)
    accessible(admin)
    page.keyboard.type(f"Here it is: {scanned(admin)}\n")
    page.wait_for_url(f"{new}/p/**")
    expect(word(page, 1)).to_contain_text("play")
    assert page.url == in_history.replace(old, new)
    swap(page, 2, "seems")
    check(page)
    assert "play seems" in study.rows(Iteration)[-1].text
    assert len(study.rows(Participant)) == 1

    later = visit(scanned(admin), **PHONE)
    later.get_by_role("link", name="Go on where you left off").click()
    accessible(later)
    later.fill("#proof", in_history)
    button(later, "Go on").click()
    expect(word(later, 2)).to_contain_text("seems")


def test_a_rater_types_the_new_link_without_answering_by_it(sqlite_lab, listen, visit):
    study = sqlite_lab()
    study.add_run("bae", "nice")
    study.way = Way("share")
    old, new = listen(study, "old.localhost"), listen(study, "new-12345.localhost")
    study.way.move_to(old)
    enter(page := visit(old + links.private_path(study.study.secrets(), "sentiment"), **PHONE))
    page.locator("#scale input").nth(1).check()
    page.locator("#moving summary").press("Enter")
    expect(page.locator("#new-link")).to_be_visible()
    page.locator("#new-link").press_sequentially(new)
    expect(page.locator("#scale input").nth(1)).to_be_checked()
    page.keyboard.press("Enter")
    page.wait_for_url(f"{new}/p/**")
    assert not study.rows(Rating)
    expect(page.locator("#text")).not_to_be_empty()
    rate(page, 5)
    assert [rating.value for rating in study.rows(Rating)] == [5]
