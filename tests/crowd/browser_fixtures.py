import pytest
from playwright.sync_api import expect, sync_playwright
from sqlalchemy import update

from tests.crowd.hands import button, enter
from tests.programs import chromium
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.storage.tables import Original

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)
#: The pages give up some requests after two seconds, which a busy machine can take.
PATIENT_REQUESTS = f"AbortSignal.timeout = AbortSignal.timeout.bind(AbortSignal, {PATIENCE_MS})"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium(playwright)


@pytest.fixture
def visit(browser):
    """Opens an address in a new person's browser. Any script error or policy breach fails."""
    contexts, problems = [], []

    def on_message(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def open_page(address, **options):
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].add_init_script(PATIENT_REQUESTS)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", on_message)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def editor(sqlite_lab, visit):
    """A study, and a page on which a worker has its one text before them."""

    def start(*settings, text="The film was good", readable=4, **options):
        study = sqlite_lab(*settings, texts=[LabelledText(text, 1)])
        study.execute(update(Original).values(readable_words=readable))
        page = visit(f"{study.serve().url}/edit", **options)
        enter(page)
        button(page, "Start this task").click()
        expect(page.locator("#check")).to_be_visible()
        return study, page

    return start
