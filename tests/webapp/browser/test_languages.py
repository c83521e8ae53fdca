"""Studies in German, Chinese and Arabic from consent to the end, and typing in their scripts."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.crowd.tours import LAPTOP, PHONE, Tour

#: Each word's text and edges, in the order of the text.
WORDS = """[...document.querySelectorAll("#words .word")].map((word) => {
  const { left, right, top } = word.getBoundingClientRect();
  return { text: word.textContent, left, right, top };
})"""
LANGUAGE_OF = "(node) => [node.closest('[lang]').lang, getComputedStyle(node).direction]"
#: An Enter that confirms a composition as Chromium sends it, and after its end as Safari does.
CONFIRMING = {"type": "keyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}


@pytest.fixture
def tour(tmp_path, visit):
    made = []

    def start(*settings, **options):
        made.append(Tour(tmp_path / str(len(made)), visit, *settings, **options))
        return made[-1]

    yield start
    for one in made:
        one.close()


def at_the_text(study, screen=LAPTOP):
    study.enter(page := study.open("/edit", screen), "worker")
    study.begin_task(page, "task4")
    return page


@pytest.mark.long
@pytest.mark.parametrize(("code", "direction"), [("de", "ltr"), ("zh", "ltr"), ("ar", "rtl")])
def test_a_worker_and_a_rater_reach_the_end_on_a_phone(tour, code, direction):
    def seen(page, name):
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
        assert not re.search(r"\{[\w.]*\}|\*\*", page.inner_text("main")), name
        own_words = page.inner_text("main").replace(" ★", "")
        assert not re.search("[。！？] ", own_words), name
        pages = study.documents.catalogue.language
        assert page.locator("main").evaluate(LANGUAGE_OF) == [pages.code, pages.direction]
        if name.startswith("task4") and name != "task4-intro":
            assert page.locator("#words").evaluate(LANGUAGE_OF) == [code, direction]
        if name.startswith("meaning-text"):
            marks.update(page.locator("#question .passage mark").all_inner_texts())

    marks = set()
    settings = 'rating.criteria=["meaning"]', "rating.practice=true", "editor.max_iterations=9"
    study = tour(code, *settings, seen=seen)
    study.work(PHONE)
    study.rate(PHONE, "meaning")
    assert marks == {study.sample.good, study.sample.bad}


def test_arabic_runs_from_the_right_on_an_english_page(tour):
    study = tour("ar", "task.participants_language=en", "editor.edits=phrase")
    page = at_the_text(study)
    assert page.locator("main").evaluate(LANGUAGE_OF) == ["en", "ltr"]
    words = page.evaluate(WORDS)
    assert [one["text"] for one in sorted(words, key=lambda one: -one["left"])] == [
        one["text"] for one in words
    ]
    page.locator("#words .word").first.focus()
    for key, index in ("ArrowLeft", 1), ("ArrowLeft", 2), ("ArrowRight", 1):
        page.keyboard.press(key)
        expect(page.locator("#words .word").nth(index)).to_be_focused()
    page.keyboard.press("Enter")
    assert page.locator("#swap-word").evaluate(LANGUAGE_OF) == ["ar", "rtl"]
    leftwards, rightwards = (page.locator(".tools button", has_text=arrow) for arrow in "←→")
    assert leftwards.bounding_box()["x"] < rightwards.bounding_box()["x"]
    leftwards.click()
    phrase = f"{words[1]['text']} {words[2]['text']}"
    expect(page.locator("#swap-old")).to_have_text(phrase)
    page.fill("#swap-word", "مع")
    page.keyboard.press("Enter")
    old, new = page.evaluate(
        "[...document.querySelectorAll('#changes :is(del, ins)')].map((one) => one.offsetLeft)"
    )
    assert new < old and "←" in page.inner_text("#changes")
    label = page.get_attribute("#changes button", "aria-label")
    assert label == f"Put back “\u2068{phrase}\u2069”"


def test_english_runs_from_the_left_on_a_mirrored_page(pseudo_locale, tour):
    page = at_the_text(tour("en"))
    assert page.locator("main").evaluate(LANGUAGE_OF) == ["ar", "rtl"]
    assert page.locator("#words").evaluate(LANGUAGE_OF) == ["en", "ltr"]
    places = [page.locator(part).bounding_box()["x"] for part in ("#verdict", "#move-on", "#undo")]
    assert places == sorted(places) and places[2] - places[1] > 400
    page.locator("#words .word").first.focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#words .word").nth(1)).to_be_focused()


def test_chinese_gets_no_spaces_and_its_input_method_keeps_its_keys(tour):
    study = tour("zh", "task.participants_language=en", "editor.edits=phrase")
    page = at_the_text(study, PHONE)
    good, fair = study.sample.good, study.sample.fair
    assert page.inner_text("#words").startswith(study.sample.text.format(good))
    words = page.evaluate(WORDS)
    assert len({one["top"] for one in words}) > 1
    place = [one["text"] for one in words].index(good)
    gaps = [
        after["left"] - before["right"]
        for before, after in pairwise(words)
        if before["text"] + after["text"] in study.sample.text and before["top"] == after["top"]
    ]
    assert max(map(abs, gaps)) < 0.5

    study.word(page, good).click()
    page.keyboard.press("Escape")
    page.keyboard.press("p")
    expect(page.locator("#swap-word")).to_have_value("")
    page.click("#swap-earlier")
    expect(page.locator("#swap-old")).to_have_text(words[place - 1]["text"] + good)
    keyboard = page.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "hen", "selectionStart": 3, "selectionEnd": 3}
    )
    keyboard.send("Input.dispatchKeyEvent", CONFIRMING | {"key": "Escape", "code": "Escape"})
    keyboard.send("Input.dispatchKeyEvent", CONFIRMING | {"text": "\r"})
    keyboard.send("Input.insertText", {"text": f"比较{fair}"})
    for modifiers in 0, 2:  # the second is with Ctrl, which checks
        keyboard.send("Input.dispatchKeyEvent", CONFIRMING | {"text": "\r", "modifiers": modifiers})
    expect(page.locator("#swap-word")).to_have_value(f"比较{fair}")
    assert page.is_visible("#swap") and page.locator("#changes li").count() == 0
    page.keyboard.press("Enter")
    expect(page.locator("#allowance")).to_contain_text("Words changed: 2 of")
    study.check(page)
    assert f"电影比较{fair}，" in page.inner_text("#words")

    page.goto(page.url.partition("/p/")[0] + "/admin")
    page.fill("#password", "密码")
    page.evaluate("addEventListener('submit', (event) => event.preventDefault(window.sent = 1))")
    keyboard.send("Input.dispatchKeyEvent", CONFIRMING | {"text": "\r"})
    assert page.evaluate("window.sent") is None
    keyboard.send(
        "Input.dispatchKeyEvent", CONFIRMING | {"text": "\r", "windowsVirtualKeyCode": 13}
    )
    assert page.evaluate("window.sent") == 1
