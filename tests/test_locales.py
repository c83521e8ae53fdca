"""Every translation in the package is complete. ``-k "[de]"`` checks one language."""

import re
import tomllib

import pytest
from markdown_it import MarkdownIt

from wordfoil.languages.language import load_language
from wordfoil.messages import ANY_OTHER, NAME, PLACEHOLDER, SOURCE_CODE
from wordfoil.study.design.documents import PRACTICE, read_practice
from wordfoil.study.design.settings import Settings, settings_for
from wordfoil.study.design.translations import LOCALES, MESSAGES, english_messages, load_catalogue

ENGLISH = LOCALES / SOURCE_CODE
CODES = sorted(path.name for path in LOCALES.iterdir() if path.is_dir() and path != ENGLISH)
DEFAULT_TASKS = Settings().task, settings_for(["sport", "politics"]).task


def placeholders(*wordings):
    return {name for wording in wordings for name, _form in PLACEHOLDER.findall(wording)}


def faults_in_messages(catalogue):
    """Loading has already refused missing plural forms, unknown placeholders and other tags."""
    for english in sorted(english_messages()):
        forms = catalogue.translations.get(english[0])
        if not forms:
            yield f"not translated, or fuzzy: {english[0]}"
            continue
        for place, form in enumerate(forms):
            # A form for one count alone may spell it out, as Arabic's dual does.
            counts = sum(catalogue.plural_form(count) == place for count in range(200))
            spelt_out = {"count", "points", "longest"} if english[1:] and counts == 1 else set()
            if lacking := placeholders(*english) - placeholders(form) - spelt_out:
                yield f"lacks {sorted(lacking)}: {form}"
    yield from (f"no message of wordfoil's: {english}" for english in catalogue.unused)


def faults_in_names(catalogue):
    if Settings().title not in catalogue.titles:
        yield f"no title for {Settings().title}"
    labels = *Settings().task.labels, "neutral"
    yield from (f"no label for {label}" for label in labels if label not in catalogue.labels)
    nouns = {noun for task in DEFAULT_TASKS for noun in task.halves}
    subjects = {task.subject for task in DEFAULT_TASKS}
    for entries, words in (catalogue.nouns, nouns), (catalogue.subjects, subjects):
        forms = {NAME, *entries.get(ANY_OTHER, {})}
        for word in sorted(words):
            if different := forms ^ entries.get(word, {}).keys():
                yield f'{word} and "{ANY_OTHER}" differ in the forms {sorted(different)}'


def faults_in_documents(catalogue, folder):
    for english in sorted(ENGLISH.glob("*.md")):
        if not (path := folder / english.name).exists():
            yield f"{english.name} is missing"
            continue
        text = path.read_text("utf-8")
        if different := placeholders(text) ^ placeholders(english.read_text("utf-8")):
            yield f"{english.name} differs in the placeholders {sorted(different)}"
        for name, form in PLACEHOLDER.findall(text):
            if form and form.lower() not in (catalogue.forms_for(name) or {}).get(ANY_OTHER, {}):
                yield f"{english.name} has the unknown form {name}.{form}"
        filled = catalogue.filled(text, {"noun": "review", "subject": "sentiment"})
        if "**" in MarkdownIt().render(filled):
            yield f"{english.name} has ** that makes nothing bold: move punctuation outside it"


def faults_in_practice(folder):
    def shape(path):
        practice = tomllib.loads(path.read_text("utf-8"))
        return {name: [one["accept"] for one in entries] for name, entries in practice.items()}

    if not (folder / PRACTICE).exists():
        yield f"{PRACTICE} is missing"
    elif read_practice(folder / PRACTICE, Settings()) and (
        shape(folder / PRACTICE) != shape(ENGLISH / PRACTICE)
    ):
        yield f"{PRACTICE} has other entries or answers than English's"


def faults_in(folder):
    catalogue = load_catalogue(load_language(folder.name))
    return [
        *faults_in_messages(catalogue),
        *faults_in_names(catalogue),
        *faults_in_documents(catalogue, folder),
        *faults_in_practice(folder),
    ]


@pytest.mark.parametrize("code", CODES)
def test_a_translation_lacks_nothing_and_says_that_a_model_wrote_it(code):
    faults = faults_in(LOCALES / code)
    assert not faults, "\n".join(faults)
    assert "model-written" in (LOCALES / code / MESSAGES).read_text("utf-8").partition("msgid")[0]


def test_each_kind_of_gap_is_found(pseudo_locale):
    messages = pseudo_locale / MESSAGES
    text = messages.read_text("utf-8")
    text = re.sub(r'(msgid "Undo"\nmsgstr )".*"', r'\1""', text)
    text = re.sub(r'(msgid "Welcome, \{name\}"\nmsgstr )".*"', r'\1"Hello"', text)
    messages.write_text(text, "utf-8")
    (pseudo_locale / "task1.md").unlink()
    (pseudo_locale / "task2.md").write_text("Write.")
    (pseudo_locale / "practice.toml").write_text('[[sentiment]]\ntext="a"\naccept=[1]\nwhy="b"')
    (pseudo_locale / "names.toml").write_text(
        '[title]\n"Can you fool the computer?" = "t"\n[label]\nnegative = "n"\npositive = "p"\n'
        '[noun]\nreview.name = "r"\ntext.name = "t"\nbackground.name = "b"\n'
        '[subject]\nsentiment.name = "s"\n'
    )
    assert faults_in(pseudo_locale) == [
        "not translated, or fuzzy: Undo",
        "lacks ['name']: Hello",
        "no label for neutral",
        "category and \"*\" differ in the forms ['name']",
        "task1.md is missing",
        "task2.md differs in the placeholders ['noun']",
        "practice.toml has other entries or answers than English's",
    ]
