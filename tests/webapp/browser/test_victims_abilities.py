"""What a worker sees of a victim that can estimate its saliency, or that gives only a label."""

import re
from threading import Thread

import numpy as np
import pytest
from playwright.sync_api import expect
from sqlalchemy import select
from werkzeug.serving import make_server

from tests.crowd import tiny
from tests.crowd.guessing import Guessing
from tests.crowd.hands import accessible, button, check, enter, expect_the_end, swap, word
from tests.crowd.server import until
from tests.models.chat.stand_in import chat_server, last_said
from wordfoil.datasets.texts import LabelledText
from wordfoil.models.victims.loading import victim_of
from wordfoil.settings.overrides import overridden, parsed
from wordfoil.study.design.settings import Settings
from wordfoil.study.storage.tables import Attempt, Example, Iteration, Original

TEXTS = [LabelledText("A slow but great film", 1)]


@pytest.fixture
def address_of():
    """Serves a study from this process, where the test can hold its victim back."""
    servers = []

    def serve(study):
        servers.append(make_server("127.0.0.1", 0, study.app, threaded=True))
        Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].port}"

    yield serve
    for server in servers:
        server.shutdown()


def seen(study):
    columns = Iteration.saliency_seen, Iteration.saliency_fresh, Iteration.saliency_estimated
    with study.study.session() as session:
        return session.execute(select(*columns).where(Iteration.number > 0).order_by("id")).all()


def earn_trust(page):
    """Check one version, by whose exact values the server judges the estimate."""
    swap(page, 4, "story")
    with page.expect_response(lambda r: "/saliency" in r.url and r.json()["done"]):
        check(page)


def test_exact_colours_replace_the_estimate_and_each_check_says_which_was_seen(
    sqlite_lab, address_of, visit
):
    victim = Guessing()
    study = sqlite_lab(texts=TEXTS, victim=victim)
    victim.go.set()
    enter(page := visit(f"{address_of(study)}/edit"))
    until(lambda: study.rows(Original)[0].saliency)
    button(page, "Start this task").click()
    earn_trust(page)
    victim.go.clear()
    swap(page, 4, "movie")
    check(page)
    expect(page.locator("#freshness")).to_be_empty()
    expect(word(page, 3)).to_have_class("word level3")
    swap(page, 4, "play")
    check(page)

    with page.expect_response(lambda r: "/saliency" in r.url and r.json()["done"]):
        victim.go.set()
    swap(page, 4, "show")
    check(page)

    _, _, (guessed, fresh, estimated), (exact, still_fresh, none) = seen(study)
    assert (fresh, estimated, still_fresh, none) == (1, [0, 1, 2, 3, 4], 1, [])
    assert [guessed[3], exact[3]] == pytest.approx([0.881 - 0.332, 0.881 - 0.269], abs=1e-3)


def test_faint_effects_look_faint_and_only_exact_ones_say_that_no_word_matters(
    sqlite_lab, address_of, visit, monkeypatch
):
    def barely_moved(texts):
        odds = np.exp([2 + 0.08 * ("great" in text) + ("superb" in text) for text in texts])
        return [[1 / (1 + one), one / (1 + one)] for one in odds]

    monkeypatch.setattr(tiny, "victim", barely_moved)
    victim = Guessing()
    study = sqlite_lab(texts=TEXTS, victim=victim)
    victim.go.set()
    enter(page := visit(f"{address_of(study)}/edit"))
    until(lambda: study.rows(Original)[0].saliency)
    button(page, "Start this task").click()
    note = page.get_by_text("No single word matters")
    expect(note).to_be_visible()
    expect(word(page, 3)).to_have_class("word level1")

    earn_trust(page)
    victim.go.clear()
    swap(page, 4, "movie")
    check(page)
    expect(page.locator("#freshness")).to_be_empty()
    expect(note).to_be_hidden()  # every word has an estimate, and none an exact value
    victim.go.set()
    expect(note).to_be_visible()

    swap(page, 1, "superb")
    with page.expect_response(lambda r: "/saliency" in r.url and r.json()["done"]):
        check(page)
    expect(word(page, 1)).to_have_class(re.compile("level3"))
    expect(note).to_be_hidden()


def test_a_victim_that_gives_only_a_label_shows_no_points_or_colours(sqlite_lab, visit):
    with chat_server() as chat:
        chat.usual = lambda asked: "negative" if "dull" in last_said(asked) else "positive"
        named = ["victim.name=llm", *(f"{key}={value}" for key, value in chat.settings.items())]
        victim = victim_of(overridden(Settings(), parsed(named)))
        study = sqlite_lab(*named, "editor.keep=confirmed", texts=TEXTS, victim=victim)
        enter(page := visit(f"{study.serve().url}/edit"))

        def expect_no_scores():
            shown = page.inner_text("body")
            assert not re.search(r"point|colour|orange|%|best", shown, re.IGNORECASE), shown
            expect(page.locator("#gauge-box:visible, #chart:visible")).to_have_count(0)
            expect(page.locator("#words .word:not(.level0)")).to_have_count(0)

        expect(button(page, "Start this task")).to_be_visible()
        expect_no_scores()
        button(page, "Start this task").click()
        for new, step in (
            ("fine", "Not fooled yet."),
            ("dull", "You fooled it!"),
            ("good", "Not fooled yet."),
        ):
            swap(page, 3, new)
            check(page)
            expect(page.locator("#step")).to_have_text(step)
            expect_no_scores()
        accessible(page)
        button(page, "Instructions").click()
        expect_no_scores()
        button(page, "Back to the task").click()
        button(page, "Go back to check 2, which fooled it").click()
        button(page, "Submit this version").click()
        expect_the_end(page)

    [example] = study.rows(Example)
    assert (example.text, example.queries, example.probes) == ("A slow but dull film", 3, 0)
    assert study.rows(Attempt)[0].rules["saliency"] == "off"
    assert seen(study) == [(None, None, None)] * 3
    assert not any("[UNK]" in last_said(asked) for asked in chat.requests)
