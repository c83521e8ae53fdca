"""Takes pictures of the participants' screens in one language, with no real model.

Run ``python -m tests.screens de FOLDER``. The folder gets each screen, sheets with several screens
side by side, ``screens.txt`` with their wording, and ``nouns.txt`` with every sentence that has a
noun in it.
"""

import logging
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

import click
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.crowd.tours import LAPTOP, PHONE, SAMPLES, Tour
from tests.programs import chromium
from wordfoil.languages.language import load_language
from wordfoil.messages import PLACEHOLDER
from wordfoil.study.design.translations import english_messages, load_catalogue

CRITERIA = "sentiment", "meaning", "naturalness", "detection", "label"
PARTS = "worker", "rater", "panel", "other"
SURVEY = 'survey.how={question="…?"}', 'survey.fun={question="…?", scale=["1", "2", "3"]}'
SHEET_WIDTH = 2400


def show_workers(start, screen):
    tasks = "editor.texts_per_task=[1, 1, 1, 1]", "editor.edits=phrase", "editor.max_iterations=9"
    with start(*tasks, *SURVEY) as tour:
        tour.work(screen)


def show_raters(start, screen):
    with start(f"rating.criteria={list(CRITERIA)}", "rating.texts_per_rater=1") as tour:
        tour.lab.add_run("beam", tour.sample.fair)
        for criterion in CRITERIA:
            tour.rate(screen, criterion)


def show_a_panel(start, screen):
    with start('rating.criteria=["sentiment", "meaning"]') as tour:
        tour.lab.add_run("beam", tour.sample.fair, count=1)
        tour.judge_as_a_panel(screen)


def show_the_rest(start, screen):
    """Free rewriting of a pair, the queue, and the ways out."""
    with start("editor.edits=free", "editor.max_active=1", pair=True) as tour:
        tour.enter(worker := tour.open("/edit", screen), "pair")
        tour.enter(waiting := tour.open("/edit", screen), "pair")
        tour.expect_heading(waiting, "All places are in use just now", "waiting")
        tour.press(waiting, "I cannot wait")
        tour.expect_heading(waiting, "You have left the queue", "left")
        tour.write(worker, "pair")
        tour.finish(worker, "pair")
        worker.goto(worker.url.partition("/p/")[0] + "/rate")
        tour.expect_heading(worker, "You cannot go on from here", "turned-away")
        tour.press(declining := tour.open("/edit", screen), "No, thank you")
        tour.expect_heading(declining, "Thank you for looking", "declined")
        tour.expect_heading(tour.open("/nowhere", screen), "There is nothing here", "not-found")


class Album:
    """Keeps a picture of each screen whose wording is new."""

    def __init__(self, folder):
        self.folder, self.paths, self.wordings = folder, [], {}

    def add(self, page, name):
        wording = page.inner_text("main")
        if wording not in self.wordings.values() and name not in self.wordings:
            self.wordings[name] = wording
            self.paths.append(self.folder / f"{len(self.paths) + 1:02}-{name}.png")
            page.screenshot(path=self.paths[-1], full_page=True, animations="disabled")

    def write(self):
        wordings = (f"===== {name}\n{wording}\n" for name, wording in self.wordings.items())
        (self.folder / "screens.txt").write_text("".join(wordings), "utf-8")
        pictures = [Image.open(path) for path in self.paths]
        width = pictures[0].width + 20
        for number, first in enumerate(range(0, len(pictures), SHEET_WIDTH // width), 1):
            row = pictures[first : first + SHEET_WIDTH // width]
            sheet = Image.new("RGB", (width * len(row), max(one.height for one in row)), "grey")
            for place, picture in enumerate(row):
                sheet.paste(picture, (place * width, 0))
            sheet.save(self.folder / f"sheet{number:02}.png")


def sentences_with_nouns(language):
    catalogue = load_catalogue(load_language(language))
    wordings = [catalogue.message(english[0]) for english in sorted(english_messages())]
    for path in sorted(catalogue.folders[-1].glob("*.md")) if catalogue.folders else ():
        wordings += path.read_text("utf-8").splitlines()
    for wording in wordings:
        if any(catalogue.forms_for(name) is not None for name, _ in PLACEHOLDER.findall(wording)):
            for noun, subject in ("review", "sentiment"), ("text", "category"), ("NOUN", "SUBJECT"):
                values = dict.fromkeys(("noun", "editable_noun", "judged_noun"), noun)
                values |= {"subject": subject, "context_noun": "background"}
                yield catalogue.filled(wording, values | {"label": catalogue.label("positive")})
            yield ""


@click.command(help=__doc__)
@click.argument("language")
@click.argument("folder", type=Path)
@click.option("--texts", type=click.Choice(list(SAMPLES)), help="The texts' language, if another.")
@click.option("--laptop", is_flag=True, help="A laptop's screen, and not a phone's.")
@click.option("--only", type=click.Choice([*PARTS, "nouns"]), multiple=True, help="Just this part.")
def main(language, folder, texts, laptop, only):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "nouns.txt").write_text("\n".join(sentences_with_nouns(language)), "utf-8")
    shows = dict(zip(PARTS, (show_workers, show_raters, show_a_panel, show_the_rest), strict=True))
    if not (chosen := [show for part, show in shows.items() if part in only or not only]):
        return
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    expect.set_options(timeout=60_000)
    album, numbers = Album(folder), count()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as studies:
        browser = chromium(playwright)

        def visit(address, **screen):
            page = browser.new_context(**screen).new_page()
            page.set_default_timeout(60_000)
            page.goto(address)
            return page

        def start(*settings, pair=False):
            study, pages = (
                Path(studies, str(next(numbers))),
                f"task.participants_language={language}",
            )
            return closing(
                Tour(study, visit, texts or language, pages, *settings, seen=album.add, pair=pair)
            )

        for show in chosen:
            show(start, LAPTOP if laptop else PHONE)
            for context in browser.contexts:
                context.close()
    album.write()
    click.echo(f"{len(album.paths)} screens are in {folder}.")


if __name__ == "__main__":
    main()
