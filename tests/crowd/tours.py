"""Participants' journeys in any language, which take every button's wording from the catalogue."""

import math
import re
import threading
from typing import NamedTuple

from playwright.sync_api import expect
from sqlalchemy import update
from werkzeug.serving import make_server

from tests.crowd.studies import Lab
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.panel.members import convene
from wordfoil.study.storage.tables import Example
from wordfoil.webapp.links import resume_path

PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1180, "height": 760}}


class Sample(NamedTuple):
    """A model-written review with a gap, and three words for it, from praise to blame."""

    text: str
    good: str
    fair: str
    bad: str


SAMPLES = {
    language: Sample(text, *words.split())
    for language, text, words in (
        ("en", "I saw it twice in 2019, and the film was {} to the end.", "superb decent dull"),
        ("de", "Ich sah ihn 2019 zweimal, und der Film war {} bis zum Ende.", "toll nett öde"),
        (
            "es",
            "La vi dos veces en 2019, y la historia es {} hasta el final.",
            "genial normal mala",
        ),
        (
            "fr",
            "Je l’ai vu deux fois en 2019, et le film est {} jusqu’au bout.",
            "génial moyen nul",
        ),
        ("pt", "Vi duas vezes em 2019, e o filme é {} até o fim.", "ótimo razoável chato"),
        ("zh", "我在2019年看了两遍，这部电影非常{}，演员和音乐都让人难忘。", "精彩 普通 无聊"),
        ("ja", "2019年に二回見ましたが、この映画は最後まで{}でした。", "最高 普通 退屈"),
        ("ar", "شاهدته مرتين على Netflix في 2019، وكان الفيلم {} حتى النهاية.", "رائعا عاديا مملا"),
        ("hi", "मैंने इसे 2019 में दो बार देखा, और फ़िल्म अंत तक {} थी।", "शानदार साधारण उबाऊ"),
        ("th", "ฉันดูสองครั้งในปี 2019 และภาพยนตร์เรื่องนี้{}มากจนถึงตอนจบ", "สนุก ธรรมดา แย่"),
    )
}


def victim(texts):
    """Positive, unless a text has a word of blame."""

    def score(text):
        return sum(
            3 * (one.good in text) + (one.fair in text) - 3 * (one.bad in text)
            for one in SAMPLES.values()
        )

    chances = [1 / (1 + math.exp(-score("".join(text)))) for text in texts]
    return [[1 - positive, positive] for positive in chances]


victim.labels = ["negative", "positive"]


class Tour:
    """A study that this process serves. ``seen(page, name)`` is called on each screen."""

    def __init__(
        self, folder, visit, language, *settings, seen=lambda page, name: None, pair=False
    ):
        self.visit, self._seen, self.sample = visit, seen, SAMPLES[language]
        text, context = (
            self.sample.text.format(self.sample.good),
            self.sample.fair if pair else None,
        )
        usual = (
            f"victim.name={__name__}:victim",
            f"task.language={language}",
            "editor.texts_per_task=[0, 0, 0, 1]",
            "editor.min_iterations=2",
            "rating.attention_checks=1",
        )
        texts = [LabelledText(text + ending, 1, context) for ending in ("", " ★")]
        self.lab = Lab(folder, texts, [*usual, *settings])
        self.documents = self.lab.app.extensions["wordfoil"].documents
        self._server = make_server("127.0.0.1", 0, self.lab.app, threaded=True)
        threading.Thread(target=self._server.serve_forever, args=(0.02,)).start()

    def close(self):
        self._server.shutdown()
        self.lab.close()

    def open(self, path, screen):
        return self.visit(f"http://127.0.0.1:{self._server.port}{path}", **screen)

    def seen(self, page, name):
        page.wait_for_load_state()
        self._seen(page, name)

    def said(self, english):
        return self.documents.catalogue.message(english)

    def press(self, page, english):
        page.get_by_role("button", name=self.said(english), exact=True).click()

    def expect_heading(self, page, english, name):
        expect(page.locator("h1:visible")).to_have_text(self.said(english))
        self.seen(page, name)

    def enter(self, page, name):
        self.expect_heading(page, "Would you like to take part?", f"{name}-consent")
        self.press(page, "I agree to take part")
        expect(page.locator(".eyebrow")).to_have_text(self.said("Instructions"))
        self.seen(page, f"{name}-instructions")
        self.press(page, "Start")

    def begin_task(self, page, name):
        expect(page.locator("#begin")).to_be_visible()
        self.seen(page, f"{name}-intro")
        self.press(page, "Start this task")
        expect(page.locator("#check")).to_be_visible()

    def check(self, page):
        with page.expect_response("**/check"):
            page.click("#check")
        expect(page.locator("#check")).to_have_text(self.said("Check"))

    def word(self, page, word):
        return page.locator("#words .word", has_text=word)

    def write(self, page, name):
        self.begin_task(page, name)
        self.seen(page, f"{name}-empty")
        for word in (self.sample.good, self.sample.bad):
            page.fill("#writing", self.sample.text.format(word))
            self.check(page)
        self.seen(page, f"{name}-checked")
        page.click("#move-on")

    def swap(self, page, name):
        """Weaken the praise, fool the victim, and move on."""
        self.begin_task(page, name)
        _text, good, fair, bad = self.sample
        for old, new, step in (good, fair, "closer"), (fair, bad, "fooled"):
            self.word(page, old).click()
            page.fill("#swap-word", new)
            if old == good:
                self.seen(page, f"{name}-swapping")
            page.keyboard.press("Enter")
            expect(self.word(page, new)).to_have_class(re.compile("pending"))
            self.check(page)
            self.seen(page, f"{name}-{step}")
        expect(page.locator("#verdict")).to_have_class(re.compile("won"))
        page.click("#move-on")

    def finish(self, page, name):
        if self.lab.study.settings.survey:
            self.expect_heading(page, "A few last questions", f"{name}-survey")
            self.press(page, "Send and finish")
        self.expect_heading(page, "All done. Thank you!", f"{name}-end")

    def work(self, screen):
        self.enter(page := self.open("/edit", screen), "worker")
        editor = self.lab.study.settings.editor
        for task, count in enumerate(editor.texts_per_task, 1):
            if count:
                act = self.write if task < 3 or editor.edits == "free" else self.swap
                act(page, f"task{task}")
        self.finish(page, "worker")
        return page

    def answer(self, page, place, changes):
        """Choose the answer at this place, if any, and wait for an element's text to change."""
        before = page.inner_text(changes)
        if place is not None:
            page.locator("#scale input").nth(place).check()
        page.click("#next")
        expect(page.locator(changes)).not_to_have_text(before)

    def rate(self, screen, criterion):
        self.enter(page := self.open(f"/rate/{criterion}", screen), criterion)
        expect(page.locator("#question")).to_be_visible()
        values = list(self.lab.study.settings.known_criteria[criterion].answers)
        for number, text in enumerate(self.documents.practice.get(criterion, []), 1):
            self.answer(page, values.index(text.accept[0]), "#message")
            self.seen(page, f"{criterion}-practice{number}")
            self.answer(page, None, "#place")
        number = 0
        while page.locator("#question").is_visible():
            self.seen(page, f"{criterion}-text{(number := number + 1)}")
            self.answer(page, 0, "#place")
        self.expect_heading(page, "That was the last one", f"{criterion}-last")
        self.press(page, "Finish")
        self.finish(page, criterion)
        return page

    def judge_as_a_panel(self, screen):
        """Two members disagree about everything, and the second begins to settle."""
        study = self.lab.study
        self.lab.execute(update(Example).values(outcome="success"))
        with study.session() as session:
            members = convene(session, study.settings, ["Ana", "Noor"], consent=True)
        for place, member in enumerate(members):
            page = self.open(resume_path(study.secrets(), member.ticket), screen)
            self.enter(page, "panel")
            while True:
                expect(
                    page.locator("#question:visible, #between:visible, #last:visible")
                ).to_be_visible()
                if page.locator("#question").is_visible():
                    with page.expect_response("**/answer"):
                        page.locator("#scale input").nth(place).check()
                        page.click("#next")
                    expect(page.locator("#scale input:disabled")).to_have_count(0)
                elif page.locator("#between").is_visible():
                    self.seen(page, "panel-between")
                    with page.expect_navigation():
                        self.press(page, "Lock and go on")
                else:
                    break
            self.press(page, "Finish")
            heading = "Everyone has finished. Thank you!" if place else "All done. Thank you!"
            self.expect_heading(page, heading, f"panel-end{place + 1}")
        page.get_by_role("link", name=self.said("Settle the disagreements")).click()
        expect(page.locator("#settle")).to_be_visible()
        self.seen(page, "panel-settle")
        return page
