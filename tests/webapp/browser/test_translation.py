"""Whole journeys under a made-up translation, in which any English word is a message missed."""

import re
import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.crowd.hands import swap, word
from tests.crowd.pseudo import pseudo, pseudo_catalogue
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.storage.tables import Participant

#: The researcher's own words, which no catalogue translates, are Greek here.
OWN_WORDS = (
    "title=Μελέτη",
    "task.noun=κριτική",
    "task.subject=γνώμη",
    "task.context_noun=πλαίσιο",
    'survey.how={question="Πώς;"}',
    'survey.fun={question="Πόσο;", scale=["Λίγο", "", "Πολύ"]}',
)
TEXT = LabelledText("The film was good", 1)
#: The labels and the words of the texts, which the victim needs in English.
DATA = {"positive", "negative", "the", "film", "was", "good", "fine", "bad", "awful", "grrr", "so"}
#: Reports all text that is ever put on a page: hidden, passing or meant for screen readers.
WATCHER = """
const report = () => {
  const texts = [];
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.parentNode.tagName !== "SCRIPT") texts.push(walker.currentNode.data);
  }
  for (const name of ["aria-label", "placeholder", "title", "alt"]) {
    for (const node of document.querySelectorAll(`[${name}]`)) texts.push(node.getAttribute(name));
  }
  window.saw(texts.map((text) => text.replace(/<[^>]*>/g, "")));
};
new MutationObserver(report).observe(document, {
  subtree: true, childList: true, characterData: true, attributes: true,
});
"""


class Journeys:
    """Opens pages of a study that this process serves, and keeps all that they show."""

    def __init__(self, study, visit):
        self.study, self.visit, self.seen = study, visit, set()
        self.server = make_server("127.0.0.1", 0, study.app, threaded=True)
        threading.Thread(target=self.server.serve_forever).start()

    def open(self, path):
        page = self.visit("about:blank")
        page.expose_function("saw", lambda texts: self.seen.update(texts))
        page.add_init_script(WATCHER)
        page.goto(f"http://127.0.0.1:{self.server.port}{path}")
        return page

    def untranslated(self):
        references = {person.pseudonym for person in self.study.rows(Participant)}
        return {
            text
            for text in self.seen - references
            if set(re.findall("[a-z]+", text.lower())) - DATA or re.search(r"\{\w+\}", text)
        }


@pytest.fixture
def journeys(pseudo_locale, sqlite_lab, visit):
    made = []

    def start(*settings, texts=(TEXT,)):
        made.append(Journeys(sqlite_lab(*OWN_WORDS, *settings, texts=list(texts)), visit))
        return made[-1]

    yield start
    for one in made:
        one.server.shutdown()


def press(page, english):
    page.get_by_role("button", name=pseudo(english), exact=True).click()


def enter(page):
    press(page, "I agree to take part")
    press(page, "Start")
    page.wait_for_load_state()


def check(page):
    with page.expect_response("**/check"):
        page.click("#check")
    expect(page.locator("#check")).not_to_have_text(pseudo("Checking…"))


def answer_the_survey(page):
    press(page, "Send and finish")
    expect(page.locator("h1")).to_have_text(pseudo("All done. Thank you!"))


def test_a_worker_reads_no_english(journeys):
    rules = "editor.edits=phrase", "editor.max_changed=0.5", "editor.max_iterations=5"
    study = journeys(
        "editor.texts_per_task=[1, 1, 1, 1]",
        *rules,
        texts=[TEXT, LabelledText("The film was so good", 1)],
    )
    enter(page := study.open("/edit"))
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")

    press(page, "Start this task")
    for written in ("good", "The film was so good"):  # the first is too short
        page.fill("#writing", written)
        check(page)
    page.click("#move-on")
    press(page, "Start this task")
    press(page, "Give up")

    for _ in ("any words", "under the rules"):
        press(page, "Start this task")
        last = page.locator("#words .word").last
        expect(last).to_have_text("good")
        good = page.locator("#words .word").count() - 1
        word(page, good).click()
        page.fill("#swap-word", "4!")
        page.keyboard.press("Enter")
        expect(page.locator("#swap-problem")).not_to_be_empty()
        page.keyboard.press("Escape")
        page.click("#move-on", force=True)  # too early
        for new in ("fine", "grrr fine good good", "grrr good", "awful"):
            swap(page, good, new)
            check(page)
        expect(page.locator("#verdict")).to_have_class(re.compile("won"))
        page.click("#undo")
        page.click("#best")
        page.click("#move-on")
    answer_the_survey(page)

    page.goto(page.url.partition("/p/")[0] + "/rate")
    expect(page.locator("h1")).to_have_text(pseudo("You cannot go on from here"))
    page.goto(page.url + "/nowhere")
    expect(page.locator("h1")).to_have_text(pseudo("There is nothing here"))
    assert study.untranslated() == set()


@pytest.mark.parametrize(
    ("criterion", "practice"),
    [("sentiment", [4, 0]), ("naturalness", [4, 0]), ("meaning", [0, 1]), ("label", [])],
)
def test_a_rater_reads_no_english(journeys, criterion, practice):
    study = journeys(
        f'rating.criteria=["{criterion}"]', "rating.practice=true", "rating.attention_checks=1"
    )
    study.study.add_run("beam", "awful")
    enter(page := study.open(f"/rate/{criterion}"))
    choices, place, message = (
        page.locator(part) for part in ("#scale input", "#place", "#message")
    )
    expect(page.locator("#question")).to_be_visible()

    def answer(choice, changes):
        before = changes.inner_text()
        if choice is not None:
            choices.nth(choice).check()
        page.click("#next")
        expect(changes).not_to_have_text(before)

    answer(None, message)
    for right in practice:
        answer(2, message)
        answer(right, message)
        answer(None, place)
    while page.locator("#question").is_visible():
        answer(0, place)
    press(page, "Finish")
    answer_the_survey(page)
    assert study.untranslated() == set()


def test_those_who_wait_or_decline_read_no_english(journeys):
    study = journeys("editor.max_active=1", texts=[TEXT, LabelledText("The film was bad", 0)])
    enter(first := study.open("/edit"))
    expect(first.locator("#begin")).to_be_visible()
    enter(waiting := study.open("/edit"))
    press(waiting, "Try now")
    expect(waiting.locator("#message")).not_to_be_empty()
    press(waiting, "I cannot wait")
    expect(waiting.locator("h1")).to_have_text(pseudo("You have left the queue"))
    press(declining := study.open("/edit"), "No, thank you")
    expect(declining.locator("h1")).to_have_text(pseudo("Thank you for looking"))
    first.context.set_offline(True)
    first.click("#begin")
    expect(first.locator("#connection")).to_be_visible()
    assert study.untranslated() == set()

    # The browser picks the same plural forms as the server.
    counts = [*range(230), 1003, 25_011]
    forms = declining.evaluate(
        """async (counts) => {
          const { ngettext } = await import("/static/messages.js");
          return counts.map((count) => ngettext("{count} check left", "", count).at(-1));
        }""",
        counts,
    )
    assert forms == [str(pseudo_catalogue().plural_form(count)) for count in counts]
