"""A study's language, and the translations that a lab keeps in the study's folder."""

import pytest

from tests.crowd.pseudo import CODE
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import load_language
from wordfoil.messages import _, ngettext, translated_to
from wordfoil.settings.overrides import overridden
from wordfoil.settings.task import TaskSettings
from wordfoil.study.design.documents import has_default_consent, read_documents, write_defaults
from wordfoil.study.design.language_cautions import language_cautions
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.translations import load_catalogue

PAGES_LANGUAGE = TaskSettings.pages_language
NATURAL = "How natural does this {noun} sound?"
WELCOME = "Welcome, {name}"
LEFT = "{count} check left", "{count} checks left"
NAMES = """
title."Can you fool the computer?" = "Kan du lura datorn?"
label.positive = "positiv"
noun.review = {name = "recension", this = "den här recensionen"}
noun."*".this = "den här texten ({})"
"""


def po(english, translation):
    return f'msgid "{english}"\nmsgstr "{translation}"\n\n'


def add(study, code, encoding="utf-8", **files):
    (folder := study / "locales" / code).mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        stem, _dot, ending = name.rpartition("_")
        (folder / f"{stem.replace('_', '-')}.{ending}").write_text(text, encoding)


def in_languages(texts, pages=""):
    return overridden(Settings(), {"task.language": texts, "task.participants_language": pages})


def cautions(folder, settings):
    found = language_cautions(folder, settings, read_documents(folder, settings))
    return " ".join(one.text for one in found)


@pytest.fixture
def shipped(pseudo_locale, monkeypatch):
    """The made-up translation, which only studies that ask for it get."""
    monkeypatch.setattr(TaskSettings, "pages_language", PAGES_LANGUAGE)
    (study := pseudo_locale.parents[1] / "study").mkdir()
    return study


def test_nouns_take_their_forms_and_a_researchers_own_still_fits(tmp_path):
    both = po(NATURAL, "{noun.This}: låter {noun.this} som en {noun}?")
    add(tmp_path, "sv", messages_po=both, names_toml=NAMES)
    with translated_to(catalogue := load_catalogue(load_language("sv-FI"), tmp_path)):
        review = "Den här recensionen: låter den här recensionen som en recension?"
        assert _(NATURAL, noun="review") == review
        assert _(NATURAL, noun="dikt").startswith("Den här texten (dikt): låter den här texten")
        assert _(WELCOME, name="نور") == "Welcome, \u2068نور\u2069"
    assert [catalogue.label(name) for name in ("Positive", "sport")] == ["positiv", "sport"]
    assert _("Write a {noun}", noun="essay") == "Write an essay"


def test_a_region_and_a_lab_correct_only_what_they_have(shipped):
    add(shipped, CODE, messages_po=po("Back", "lab") + po("Next", "lab") + po("Gone", "old"))
    # As Notepad saves it, and with no header.
    add(shipped, f"{CODE}-EG", "utf-8-sig", messages_po=po("Next", "مصر").replace("\n", "\r\n"))
    with translated_to(load_catalogue(load_language(f"{CODE}-EG"), shipped)):
        assert [_("Back"), _("Next"), ngettext(*LEFT, 11)[-1]] == ["lab", "مصر", "4"]
    assert load_catalogue(load_language(CODE)).message("Back") not in ("lab", "Back")
    said = cautions(shipped, in_languages(CODE))
    assert "model-written" in said and "consent" in said and "“Gone”" in said


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("messages_po", po(WELCOME, "Hej {namn}"), r"line 1.*Welcome.*\{namn\}"),
        ("messages_po", po(WELCOME, "{name.__class__}"), "only nouns and subjects"),
        ("messages_po", po(WELCOME, "{name:>9}"), "brace"),
        ("messages_po", po(NATURAL, "{noun.those}"), "no such form"),
        ("messages_po", po("Back", "<script>alert(1)</script>"), "“<”"),
        ("messages_po", po("Back", "<img src=x onerror=alert(1) "), "“<”"),
        ("messages_po", po("<kbd>Enter</kbd> finishes", "<kbd onclick=x>a</kbd>"), "“<”"),
        ("messages_po", po("<kbd>Enter</kbd> finishes", "<kbd>a"), "each of the English"),
        ("messages_po", 'msgid "{}"\nmsgid_plural "{}"\nmsgstr[0] "a"'.format(*LEFT), "2 plural"),
        ("messages_po", po("", "Plural-Forms: nplurals=2; plural=n;\\n"), "Plural-Forms"),
        ("messages_po", "Back = Tillbaka", "line 1 is not in gettext's PO format"),
        ("names_toml", 'noun.review = "recension"', "noun.review"),
        ("names_toml", "[labels]", "labels"),
    ],
)
def test_a_faulty_translation_is_refused_by_name(tmp_path, name, text, complaint):
    add(tmp_path, "sv", **{name: text})
    with pytest.raises(WordfoilError, match=f"{name.replace('_', '.')}.*{complaint}"):
        load_catalogue(load_language("sv"), tmp_path)


def test_unedited_samples_follow_the_language_and_edited_ones_stay(shipped):
    write_defaults(shipped, in_languages("en"))
    (shipped / "instructions/edit.md").write_text("Ours.")
    settings = in_languages("en", CODE)
    pages = read_documents(shipped, settings).pages
    assert pages["instructions/edit"] == "Ours." and "research" not in pages["consent/edit"]
    assert has_default_consent(shipped, settings, "edit")
    add(shipped, CODE, consent_edit_md="Checked.")
    assert read_documents(shipped, settings).pages["consent/edit"] == "Checked."
    assert not has_default_consent(shipped, settings, "edit")


def test_a_language_without_a_catalogue_gets_english_pages_and_no_english_practice(tmp_path):
    write_defaults(tmp_path, settings := in_languages("fa"))
    documents = read_documents(tmp_path, settings)
    assert (documents.catalogue.code, documents.practice) == ("en", {})
    said = cautions(tmp_path, settings)
    assert "no pages in Persian" in said and "no practice texts in Persian" in said
    assert "no pages" not in cautions(tmp_path, in_languages("fa", "en-GB"))
    assert cautions(tmp_path, in_languages("en")) == ""
    other_script = "no pages in Chinese (Traditional), so participants would read Chinese (Simpl"
    for tags in ("zh-TW",), ("zh-HK",), ("en", "zh-Hant"):
        assert other_script in cautions(tmp_path, in_languages(*tags))
    assert "no pages" not in cautions(tmp_path, in_languages("zh-TW", "zh-CN"))
    add(tmp_path, "fa", messages_po=po("Back", "بازگشت"))
    said = cautions(tmp_path, settings)
    assert "messages in English" in said and "model-written" not in said


def test_two_served_studies_keep_their_own_words_through_edits_and_a_restore(sqlite_lab, wordfoil):
    ours, theirs = (sqlite_lab("task.participants_language=sv") for _study in range(2))

    def consent(study):
        return study.app.test_client().get("/edit", follow_redirects=True).text

    assert "no pages in Swedish" in ours.researcher().get("/admin/").text
    add(ours.folder, "sv", messages_po=po("No, thank you", "Nej tack"), names_toml=NAMES)
    assert all(part in consent(ours) for part in ('lang="sv"', "Nej tack", "Kan du lura"))
    assert 'lang="en"' in consent(theirs) and "No, thank you" in consent(theirs)
    wordfoil("backup", ours.folder)

    add(ours.folder, "sv", messages_po=po("No, thank you", "<i>Nej</i>"))
    assert "Nej tack" in consent(ours)
    assert "begins none of the English" in ours.researcher().get("/admin/").text
    ours.stop()
    wordfoil("restore", ours.folder, *(ours.folder / "backups").iterdir())
    assert "Nej tack" in (ours.folder / "locales/sv/messages.po").read_text()
