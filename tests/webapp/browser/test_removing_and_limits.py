"""Removing words, running out of checks, and the narrowest phone."""

from playwright.sync_api import expect

from tests.crowd.hands import accessible, button, check, expect_the_end, rate, swap, word
from tests.crowd.server import until
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.storage.tables import Example, Iteration
from wordfoil.study.storage.tables.participants import SurveyAnswer

PHRASES = "editor.edits=phrase", "editor.max_changed=1"
NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
ADDRESS = "https://ethics.example.org/" + "approvals" * 8
TABLE = f"""Write to {ADDRESS} with any question.

| Information | Purpose | Retention | Recipients | Justification |
|---|---|---|---|---|
| Identifier | Compensation | Indefinitely | Administrators | Contract |
"""


def standing(page):
    """The words on screen that are not struck out."""
    return page.locator("#words").evaluate(
        """(words) => {
            const copy = words.cloneNode(true);
            copy.querySelectorAll(".removed, [hidden]").forEach((node) => node.remove());
            return copy.textContent.replace(/ +/g, " ").replace(/ ([.,])/g, "$1").trim();
        }"""
    )


def remove(page, index):
    word(page, index).click()
    button(page, "Remove").click()


def test_the_page_shows_what_a_removal_takes_along(editor):
    text = "Well, the <i>film</i> was (very) good, short, and fun, really."
    study, page = editor(*PHRASES, text=text, readable=10)
    word(page, 1).click()
    expect(page.locator("#swap-later")).to_be_disabled()
    page.keyboard.press("Escape")
    for index in (0, 4, 6, 9):
        remove(page, index)
    tidied = "The film was good, and fun."
    until(lambda: standing(page) == tidied)
    check(page)
    assert study.rows(Iteration)[-1].text == "The <i>film</i> was good, and fun."
    page.reload()
    until(lambda: standing(page) == tidied)
    accessible(page)
    button(page, "Put back “Well”").click()
    until(lambda: standing(page) == "Well, the film was good, and fun.")


def test_with_the_checks_spent_every_step_on_offer_works(editor):
    study, page = editor("editor.keep=confirmed", "editor.max_iterations=3")
    for new in ("awful", "bad"):
        swap(page, 3, new)
        check(page)
    swap(page, 1, "show")
    swap(page, 3, "fine")
    check(page)
    expect(page.locator("#tally")).to_contain_text("Go back to check 2")
    expect(page.locator("#changes button:visible")).to_have_count(0)
    expect(page.locator("#best")).to_be_hidden()
    button(page, "Back to check 2").click()
    expect(page.locator("#words")).to_have_text("The film was bad")
    said = page.inner_text("#work")
    assert "repair" not in said and "Pick a" not in said
    for text in ("The show was fine", "The film was bad", "The film was awful"):
        button(page, "Undo").click()
        expect(page.locator("#words")).to_have_text(text)
    button(page, "Submit this version").click()
    expect_the_end(page)
    assert study.rows(Example)[0].text == "The film was awful"


def test_a_tab_learns_that_another_has_spent_the_checks(editor):
    _, page = editor("editor.max_iterations=1")
    other = page.context.new_page()
    other.goto(page.url)
    swap(other, 3, "fine")
    swap(page, 3, "okay")
    check(page)
    check(other)
    expect(other.locator("#words")).to_have_text("The film was okay")
    button(other, "Finish task").click()
    expect_the_end(other)


def test_no_suggestion_can_undo_an_insertion(editor):
    _, page = editor(*PHRASES)

    def offer_help(route):
        route.fulfill(json=route.fetch().json() | {"suggestions": "plain"})

    page.route("**/editor", offer_help)
    page.route("**/suggestions", lambda route: route.fulfill(json={"words": ["fine"]}))
    page.reload()
    word(page, 3).click()
    expect(button(page, "fine")).to_be_visible()
    page.click("#swap-insert")
    page.keyboard.type("far from")
    expect(page.locator("#suggestions")).to_have_text("Suggestions are for single words.")
    page.keyboard.press("Enter")
    expect(page.locator("#words")).to_have_text("The film was far from good")


def fits(page):
    """Nothing widens the page, and no button hangs over the edge of its box."""
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert (
        page.evaluate(
            """[...document.querySelectorAll("button")].filter((button) => {
            const box = (button.closest(".swap, .card") ?? document.body).getBoundingClientRect();
            return button.getBoundingClientRect().right > box.right;
        }).map((button) => button.textContent)"""
        )
        == []
    )


def test_every_page_fits_a_narrow_phone_and_enter_sends_no_survey(sqlite_lab, visit):
    study = sqlite_lab(
        *PHRASES,
        "editor.keep=confirmed",
        "editor.max_active=1",
        "editor.max_iterations=5",
        f'survey.fun={{question="Was {ADDRESS} fun?", scale=["No", "", "Yes"], ask="workers"}}',
        'survey.why={question="Why?", ask="workers"}',
        texts=[LabelledText(f"The film was good, see {ADDRESS}", 1)],
    )
    for name in ("consent/edit", "consent/sentiment", "instructions/task4"):
        (study.folder / f"{name}.md").write_text(TABLE)
    address = study.serve().url

    def go_through(page, *buttons):
        for name in buttons:
            expect(button(page, name)).to_be_visible()
            fits(page)
            button(page, name).click()
        return page

    way_in = "I agree to take part", "Start"
    page = visit(f"{address}/edit", **NARROW)
    accessible(page)
    go_through(page, *way_in, "Start this task")
    waiting = go_through(visit(f"{address}/edit", **NARROW), *way_in, "I cannot wait")
    expect(waiting.locator("h1")).to_have_text("You have left the queue")
    fits(waiting)
    go_through(page, "Instructions", "Back to the task")
    word(page, 4).click()
    go_through(page, "Remove")
    swap(page, 3, "awful")
    check(page)
    go_through(page, "Submit this version")

    page.get_by_label("Yes").check()
    page.wait_for_load_state()
    page.keyboard.press("Enter")
    page.get_by_label("Why?").fill("It was short")
    go_through(page, "Send and finish")
    expect_the_end(page)
    assert len(study.rows(SurveyAnswer)) == 2

    rater = go_through(visit(f"{address}/rate/sentiment", **NARROW), *way_in)
    expect(rater.locator("#text")).to_contain_text("The film")
    fits(rater)
    rate(rater, 2)
    fits(rater)
