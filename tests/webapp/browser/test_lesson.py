"""A lesson with three phones, the teacher's page and the projector."""

import pytest
from playwright.sync_api import expect

from tests.crowd.hands import accessible, button, check, rate, sign_in, swap
from tests.crowd.server import until
from tests.crowd.studies import number_of
from wordfoil.study.storage.tables import Example, Run

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def fool(phone, mark):
    swap(phone, 0, mark)
    swap(phone, 3, "awful" if number_of(phone.inner_text("#words")) % 2 else "great")
    check(phone)
    expect(phone.locator("#flip")).to_be_visible()


def rate_share(phone):
    """Give every text its original's sentiment. Returns the texts."""
    expect(phone.locator("#next")).to_be_visible()
    texts = []
    while phone.is_visible("#next"):
        texts.append(phone.inner_text("#text"))
        rate(phone, 5 if number_of(texts[-1]) % 2 else 1)
    button(phone, "Finish").click()
    expect(phone.get_by_text("Keep this page open")).to_be_visible()
    return " ".join(texts).lower()


@pytest.mark.long
def test_a_lesson_on_phones(sqlite_lab, visit):
    study = sqlite_lab(
        "participants=class",
        "lesson.texts=2",
        'lesson.attacks=["no_such_module:attack", "deepwordbug"]',
        "editor.texts_per_task=[0, 0, 0, 1]",
        'rating.criteria=["sentiment"]',
    )
    server = study.serve()
    teacher = visit(f"{server.url}/admin/class")
    sign_in(teacher, study)
    teacher.get_by_role("link", name="Class", exact=True).click()
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Open the projector").click()
    projector = opened.value
    projector.set_viewport_size({"width": 1280, "height": 720})
    for screen in (teacher, projector):
        screen.on("dialog", lambda dialog: dialog.accept())
    link = projector.inner_text(".address")

    def join(name):
        phone = visit(link, **PHONE)
        phone.get_by_label("Your name, or a nickname").fill(name)
        button(phone, "Start").click()
        return phone

    def decide(what, text):
        row = teacher.locator(".moderation li", has_text=text).last
        button(row, what).click()
        expect(button(row, what)).to_have_attribute("aria-pressed", "true")

    ann, bo = join("Annika"), join("بدر")
    assert "worker-" not in ann.inner_text("body")
    fool(ann, "apple")
    ann.click("#move-on")
    expect(ann.get_by_text("Keep this page open")).to_be_visible()
    fool(bo, "berry")  # and never hands it in
    expect(projector.locator(".scores .people")).to_contain_text("2 of 2")
    expect(teacher.locator("#texts li", has_text="berry")).to_contain_text("still on this text")
    # The attacks ran by themselves, and the one that cannot did not stop the other.

    expect(teacher.locator("#phase .warning")).to_contain_text("no_such_module")
    [run] = study.rows(Run, attacker="deepwordbug")
    until(lambda: len(study.rows(Example, run_id=run.id)) == 2)
    expect(projector.locator(".scores .machine")).to_contain_text("of 2")
    assert "Annika" not in projector.content() and "بدر" not in projector.content()
    teacher.locator("#names li", has_text="Annika").get_by_role("button", name="Allow").click()
    expect(projector.locator(".names li")).to_have_count(1)
    expect(projector.locator(".names")).to_contain_text("Annika")

    bo.context.set_offline(True)  # as if asleep
    button(teacher, "Start the rating").click()
    expect(projector.get_by_role("heading", name="Now rate")).to_be_visible()
    read = rate_share(ann)
    assert "berry" in read and "apple" not in read
    bo.context.set_offline(False)
    read = rate_share(bo)
    assert "apple" in read and "berry" not in read

    late = join("Chen")
    expect(late.locator("#next")).to_be_visible()
    while "berry" not in late.inner_text("#text").lower():
        rate(late, 5 if number_of(late.inner_text("#text")) % 2 else 1)
    decide("Hide", "berry")
    expect(late.locator("main")).not_to_contain_text("berry", ignore_case=True)

    button(projector, "Show the results").click()
    for phone in (ann, bo, late):
        expect(phone.get_by_role("heading", name="The results are on")).to_be_visible()
    expect(projector.locator(".scores .people")).to_contain_text(
        "1 of 1 1 of 1", use_inner_text=True
    )
    assert "apple" not in projector.content().lower()
    decide("Allow", "apple")
    expect(projector.locator(".example.people")).to_contain_text("apple", ignore_case=True)
    expect(projector.locator(".example.people")).to_contain_text("Annika")
    assert projector.evaluate("document.documentElement.scrollHeight") == 720
    assert len({bar.bounding_box()["width"] for bar in projector.locator(".bar").all()}) == 1
    for screen in (teacher, projector, ann):
        accessible(screen)
