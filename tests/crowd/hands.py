"""What a person does on a page.

A new page's elements can be found before its styles and scripts have come. So whatever measures
a page, or needs its script, first waits for it to load.
"""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def enter(page):
    button(page, "I agree to take part").click()
    button(page, "Start").click()
    page.wait_for_load_state()


def word(page, index):
    return page.locator("#words .word").nth(index)


def swap(page, index, new):
    word(page, index).click()
    page.fill("#swap-word", new)
    page.keyboard.press("Enter")
    expect(page.locator("#swap")).to_be_hidden()


def check(page):
    with page.expect_response("**/check"):
        page.click("#check")
    expect(page.locator("#check")).to_have_text("Check")


def rate(page, value):
    place = page.inner_text("#place")
    page.locator("#scale input").nth(value - 1).check()
    button(page, "Next").click()
    expect(page.locator("#place")).not_to_have_text(place)


def expect_the_end(page):
    expect(page.get_by_role("heading", name="All done. Thank you!")).to_be_visible()


def sign_in(page, study):
    page.fill("#password", study.study.secrets().admin_password)
    button(page, "Sign in").click()
    page.wait_for_load_state()


def accessible(page):
    page.wait_for_load_state()
    page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def press(page, name):
    """Reach a button with Tab alone, and press Enter."""
    target = button(page, name)
    expect(target).to_be_visible()
    page.wait_for_load_state()
    for _ in range(25):
        if target.evaluate("(node) => node === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")
