"""The participants' pages on a slow line, on a phone, and in two tabs."""

import pytest
from playwright.sync_api import expect

from tests.crowd.hands import button, check, enter, rate, swap, word
from tests.crowd.people import Worker
from tests.crowd.server import until
from wordfoil.study.storage.tables import Iteration, Rating

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def hold(page, pattern):
    """Keep requests waiting, as a slow line does. Returns the function that lets them go."""
    waiting = []
    page.route(pattern, lambda route: waiting.append(route))

    def release():
        until(lambda: page.wait_for_timeout(50) or waiting)
        page.unroute(pattern)

    return release


def test_swaps_by_keyboard_land_on_their_words_however_slow_the_line(editor):
    study, page = editor()
    release = hold(page, "**/word")
    word(page, 0).focus()
    for typed in ("my", "two words", "is", "okay"):
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        page.keyboard.press("ArrowRight")
    release()
    expect(page.locator("#words")).to_have_text("My film is okay")
    expect(page.locator("#message")).to_contain_text("“two words” was not put in")

    release = hold(page, "**/check")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#check")).to_have_text("Checking…")
    swap(page, 1, "show")
    release()
    expect(page.locator("#check")).to_have_text("Check (1)")
    assert page.inner_text("#words") == "My show is okay"
    assert study.rows(Iteration)[-1].text == "My film is okay"


@pytest.mark.parametrize(("keep", "invites"), [("first_flip", False), ("confirmed", True)])
def test_a_repair_is_invited_only_where_it_would_count(editor, keep, invites):
    _, page = editor(f"editor.keep={keep}")
    swap(page, 3, "awful")
    check(page)
    said = page.inner_text(".sheet")
    assert ("repair it" in said, "will not replace it" in said) == (invites, not invites)


def test_a_phone_shows_the_points_and_no_win_for_a_text_that_has_changed(editor):
    _, page = editor(text="The film was good. " + "It went on. " * 60, **PHONE)
    expect(page.locator("#brief")).to_contain_text("20 points to go")
    expect(page.locator("#legend")).to_be_in_viewport()
    swap(page, 3, "awful")
    check(page)
    expect(page.locator("#brief")).to_contain_text("You fooled it!")
    assert page.locator(".actions").bounding_box()["height"] < 640 / 5
    swap(page, 3, "fine")
    expect(page.locator("#brief")).to_contain_text("Not checked yet")
    assert "fooled it" not in page.inner_text("#brief") + page.inner_text("#verdict")


def test_unchecked_work_outlasts_another_tab_and_is_not_dropped_in_silence(editor):
    _, page = editor("editor.min_iterations=1")
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(word(tab, 0)).to_be_visible()
    swap(page, 1, "show")
    swap(tab, 3, "fine")
    page.reload()
    expect(page.locator("#words")).to_have_text("The show was good")

    check(page)
    word(page, 3).click()
    page.keyboard.type("okay")
    page.locator("#move-on").dispatch_event("click")
    expect(page.locator("#message")).to_contain_text("not checked")
    assert page.inner_text("#words") == "The show was okay"


def test_going_back_to_the_best_written_text_can_be_undone(sqlite_lab, visit):
    page = visit(f"{sqlite_lab('editor.texts_per_task=[0, 1, 0, 0]').serve().url}/edit")
    enter(page)
    button(page, "Start this task").click()
    strong = "great" if page.inner_text("#goal .label >> nth=1") == "positive" else "awful"
    for text in (f"This one was just {strong}", f"This one was {strong}, {strong}"):
        page.fill("#writing", text)
        check(page)
    page.fill("#writing", "A thought not yet checked")
    page.click("#best")
    expect(page.locator("#writing")).to_have_value(f"This one was just {strong}")
    page.click("#undo")
    expect(page.locator("#writing")).to_have_value("A thought not yet checked")


def test_the_waiting_room_outlasts_a_restart(sqlite_lab, visit):
    study = sqlite_lab("editor.max_active=1")
    server = study.serve()
    first = Worker(server.url).begin()
    enter(page := visit(f"{server.url}/edit"))
    expect(button(page, "Try now")).to_be_visible()
    server.kill()
    button(page, "Try now").click()
    expect(page.locator("#message")).to_contain_text("we keep trying")
    server.start()
    first.flip_all()
    button(page, "Try now").click()
    expect(button(page, "Start this task")).to_be_visible()


def rating_page(study, visit, **options):
    study.add_run("beam", "show")
    enter(page := visit(f"{study.serve().url}/rate", **options))
    expect(page.locator("#question")).to_be_visible()
    return page


def test_an_answer_on_its_way_cannot_be_shown_as_another(sqlite_lab, visit):
    study = sqlite_lab()
    page = rating_page(study, visit)
    page.context.set_offline(True)
    page.keyboard.type("1\n")
    expect(page.locator("#connection")).to_be_visible()
    page.keyboard.press("5")
    page.locator("#scale label").last.click(force=True)
    assert page.input_value("#scale :checked") == "1"
    page.context.set_offline(False)
    expect(page.locator("#place")).to_have_text("Text 2 of 12")
    rate(page, 2)
    assert [rating.value for rating in study.rows(Rating)] == [1, 2]


def test_a_second_enter_keeps_the_practices_feedback(sqlite_lab, visit):
    page = rating_page(sqlite_lab("rating.practice=true", 'rating.criteria=["sentiment"]'), visit)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    for key, feedback in (("1", "Not quite"), ("5", "That's right")):
        page.keyboard.type(f"{key}\n")
        expect(page.locator("#message")).to_contain_text(feedback)
        page.keyboard.press("Enter")
        assert feedback in page.inner_text("#message")
    assert page.inner_text("#place") == "Practice 1 of 2"


@pytest.mark.parametrize(
    ("scale", "keys"),
    [
        ([str(n) for n in range(11)], ["7", "10", "0", "1"]),
        (["-2", "-1", "0", "1", "2"], ["1", "-1", "0", "-2"]),
        (["0 none", "1", "2", "3 very"], ["1", "0", "3"]),
    ],
)
def test_a_key_picks_the_answer_with_that_number(sqlite_lab, visit, scale, keys):
    question = f'rating.custom.fun={{question="Fun?", scale={scale}}}'
    study = sqlite_lab(question, 'rating.criteria=["fun"]')
    page = rating_page(study, visit)
    for place, key in enumerate(keys, 2):
        page.keyboard.type(key)
        assert page.inner_text("#scale label:has(:checked) b") == key
        page.keyboard.press("Enter")
        expect(page.locator("#place")).to_contain_text(f"Text {place} of")
    assert [str(rating.value) for rating in study.rows(Rating)] == keys


def twelve(texts):
    return [[1 / 12] * 12 for _ in texts]


def test_twelve_long_classes_can_be_typed_and_read(sqlite_lab, visit):
    labels = [f"telecommunications_infrastructure_{n}" for n in range(12)]
    task = (f"victim.name={__name__}:twelve", f"task.labels={labels}", 'rating.criteria=["label"]')
    page = rating_page(sqlite_lab(*task), visit)
    page.keyboard.type("12")
    assert page.input_value("#scale :checked") == "11"
    spills = "(labels) => labels.some((label) => label.scrollWidth > label.clientWidth)"
    assert not page.eval_on_selector_all("#scale label", spills)
