"""A new experiment with the real victim: three conditions, a criterion of its own and a survey."""

import json

import pytest
from playwright.sync_api import expect

from tests.crowd.hands import (
    accessible,
    button,
    check,
    enter,
    expect_the_end,
    rate,
    sign_in,
    swap,
    word,
)
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.storage.tables import Example, Iteration, Participant, Rating

TEXT = "The actors were wonderful and the story was very moving"
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
DESIGN = (
    "victim.name=distilbert/distilbert-base-uncased-finetuned-sst-2-english",
    "editor.min_iterations=1",
    "conditions.plain.editor.saliency=off",
    "conditions.helped.editor.suggestions=guided",
    'conditions.phrases.editor={edits="phrase", max_changed=0.6}',
    'rating.custom.rudeness={question="How rude is it?", scale=["Not", "", "Very"], valid=[1, 2]}',
    'rating.criteria=["rudeness"]',
    "rating.ratings_per_text=1",
    'survey.how={question="What worked?", ask="workers"}',
)


def plain(page):
    swap(page, 3, "dreadful")


def helped(page):
    word(page, 3).click()
    page.locator("#suggestions button").first.click()
    word(page, 9).focus()
    word(page, 9).click()
    expect(page.locator("#suggestions button").first).to_be_visible()
    accessible(page)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".word.changed")).to_have_count(2)


def phrases(page):
    word(page, 8).click()
    page.click("#swap-later")
    accessible(page)
    page.fill("#swap-word", "dull")
    page.keyboard.press("Enter")
    word(page, 3).click()
    page.click("#swap-insert")
    page.keyboard.type("far from\n")
    expect(page.locator("#allowance")).to_have_text("Words changed: 4 of 6")


@pytest.mark.long
def test_three_conditions_and_a_custom_criterion_end_up_side_by_side(sqlite_lab, visit):
    study = sqlite_lab(*DESIGN, texts=[LabelledText(TEXT, 1)])
    address = study.serve().url
    for _ in range(3):
        enter(page := visit(f"{address}/edit"))
        button(page, "Start this task").click()
        {"plain": plain, "helped": helped, "phrases": phrases}[
            study.rows(Participant)[-1].condition
        ](page)
        check(page)
        button(page, "Finish task").click()
        page.get_by_label("What worked?").fill("Opposites")
        accessible(page)
        button(page, "Send and finish").click()
        expect_the_end(page)
    texts = {example.text for example in study.rows(Example)}
    assert "The actors were far from wonderful and the story was dull" in texts

    for _ in texts | {TEXT}:
        enter(page := visit(f"{address}/rate/rudeness"))
        expect(page.locator("#heading")).to_have_text("How rude is it?")
        expect(page.locator("#place")).to_have_text("Text 1 of 1")
        rate(page, 1)
    sign_in(page := visit(f"{address}/admin"), study)
    page.get_by_role("link", name="Report", exact=True).click()
    rudeness = page.locator("table", has_text="Score, mean")
    for name in ("plain", "helped", "phrases"):
        expect(rudeness).to_contain_text(f"People ({name})")
    results = json.loads((study.folder / "report" / "results.json").read_bytes())
    assert results["shared"]["attacks"]["human:phrases"]["valid_successes"] == 1
    assert results["suggestions"]["human:helped"]["taken"] == 2


def test_phrases_are_picked_by_keyboard_shift_click_and_drag_and_undone(editor):
    study, page = editor(
        "editor.edits=phrase", "editor.max_changed=1", text="The film was good, I say", readable=6
    )
    words = page.locator("#words")
    word(page, 0).focus()
    for key in ("ArrowRight", *["Shift+ArrowRight"] * 4):  # the comma ends the selection
        page.keyboard.press(key)
    page.keyboard.type("show is awful\n")
    expect(words).to_have_text("The show is awful, I say", use_inner_text=True)
    for key in ("ArrowRight", "Shift+ArrowRight", "Delete"):
        page.keyboard.press(key)
    check(page)
    assert study.rows(Iteration)[-1].text == "The show is awful"

    for _ in range(2):
        page.keyboard.press("Control+z")
    expect(page.locator(".changed, .removed")).to_have_count(0)
    word(page, 2).click()
    word(page, 0).click(modifiers=["Shift"])
    expect(page.locator("#swap-old")).to_have_text("The film was")
    page.keyboard.press("Escape")
    word(page, 1).drag_to(word(page, 3))
    expect(page.locator("#swap-old")).to_have_text("film was good")


def test_a_phrase_is_mended_without_typing_it_again(editor):
    _, page = editor("editor.edits=phrase", "editor.max_changed=1", text="Good for a film", **PHONE)
    words = page.locator("#words")
    word(page, 2).tap()
    page.fill("#swap-word", "extra")  # it ends with the word that it goes in front of
    page.tap("#swap-insert")
    page.keyboard.type(" long\n")
    expect(words).to_have_text("Good for extra long a film", use_inner_text=True)

    word(page, 2).tap()
    expect(page.locator("#swap-word")).to_have_value("extra long a")
    page.tap("#swap-later")
    expect(page.locator("#swap-word")).to_have_value("extra long a film")
    for key in ("End", "s", "Enter"):
        page.keyboard.press(key)
    expect(words).to_have_text("Good for extra long a films", use_inner_text=True)

    word(page, 2).tap()
    page.keyboard.type("dull\n")
    expect(words).to_have_text("Good for dull", use_inner_text=True)


def test_the_limits_stay_in_view_and_no_edit_is_invited_that_cannot_be_checked(editor):
    limits = "editor.edits=phrase", "editor.max_changed=0.01", "editor.max_iterations=1"
    study, page = editor(*limits, text="The film was good" + " to me" * 90, readable=184, **PHONE)
    allowance, left = page.locator("#allowance"), page.locator("#checks-left")
    swap(page, 100, "far too long")
    expect(allowance).to_have_text("Words changed: 3 of 2. Put some back.")
    expect(left).to_have_text("1 check left")
    for limit in (allowance, left):
        expect(limit).to_be_in_viewport()
    accessible(page)

    swap(page, 100, "for")
    check(page)
    expect(left).to_have_text("0 checks left")
    word(page, 101).tap()
    expect(page.locator("#message")).to_contain_text("You have used all your checks")
    expect(page.locator("#swap")).to_be_hidden()
    button(page, "Undo").tap()
    expect(page.locator("#step")).to_have_text("That is its answer to the original.")
    button(page, "Finish task").click()
    expect_the_end(page)
    assert [example.queries for example in study.rows(Example)] == [1]


def test_each_answer_of_a_scale_shows_one_number_and_that_is_its_key(sqlite_lab, visit):
    study = sqlite_lab(
        'rating.custom.rude={question="How rude?", scale=["Not", "", "Very"]}',
        f'rating.custom.marks={{question="Out of ten?", scale={[str(n) for n in range(11)]}}}',
        'rating.criteria=["rude", "marks"]',
    )
    study.add_run("beam", "show", 1)
    address = study.serve().url
    for name, question, shown, keys in (
        ("rude", "How rude?", ["1 Not", "2", "3 Very"], "2"),
        ("marks", "Out of ten?", [str(n) for n in range(11)], "10"),
    ):
        button(page := visit(f"{address}/rate/{name}"), "I agree to take part").click()
        expect(page.locator("main")).to_contain_text(f"The question is: {question}")
        button(page, "Start").click()
        expect(page.locator("#place")).to_have_text("Text 1 of 1")
        expect(page.locator("#scale label")).to_have_text(shown)
        page.keyboard.type(f"{keys}\n")
        expect(page.locator("#place")).to_have_text("All answered")
    assert [rating.value for rating in study.rows(Rating)] == [2, 10]
