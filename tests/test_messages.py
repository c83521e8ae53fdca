"""The message catalogue: it is complete and current, and a translation is one folder."""

import ast
import re

from tests.crowd.pseudo import pseudo, pseudo_catalogue
from tests.messages import PACKAGE, template
from wordfoil.languages.language import load_language
from wordfoil.messages import _, current_catalogue, language_name, ngettext, translated_to
from wordfoil.study.design.translations import TEMPLATE, for_scripts

TOO_FEW = "Please write at least {count} word.", "Please write at least {count} words."
#: Where the messages made in Python are for participants.
FOR_PARTICIPANTS = (
    "languages/word_rules.py",
    "study/**/*.py",
    "webapp/participant/*.py",
    "webapp/bodies.py",
    "webapp/visitors.py",
)
REFUSING = {"Refused", "Outdated", "TooFast", "TurnedAway", "abort", "turned_away", "_start_again"}


def test_the_template_has_the_messages_that_the_code_has():
    assert TEMPLATE.read_text("utf-8") == template(), "Run make messages."


def test_no_refusal_of_a_participant_bypasses_the_catalogue():
    bare = [
        f"{path}:{call.lineno}"
        for pattern in FOR_PARTICIPANTS
        for path in PACKAGE.glob(pattern)
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in REFUSING
        for argument in call.args
        for part in (argument.values if isinstance(argument, ast.JoinedStr) else [argument])
        if isinstance(part, ast.Constant) and isinstance(part.value, str) and part.value.strip()
    ]
    assert bare == []


def test_no_template_puts_a_space_of_its_own_between_two_sentences():
    sentence_then_space = re.compile(r"[.!?]\"[^{}]*\) }}(?:{%[^{}]*%}|</?span[^>]*>)*\s+[<{]")
    for path in PACKAGE.glob("templates/**/*.html"):
        for paragraph in re.findall(r"(?s)<p[ >].*?(?=</p>)", path.read_text("utf-8")):
            assert "in_turn" in paragraph or not sentence_then_space.search(paragraph), path


def test_a_new_folder_translates_and_only_inside_the_block(pseudo_locale):
    with translated_to(pseudo_catalogue()):
        assert _("Please leave at least one word.") == pseudo("Please leave at least one word.")
        forms = [ngettext(*TOO_FEW, count)[-1] for count in (0, 1, 2, 3, 11, 100)]
        assert forms == list("012345")
        assert current_catalogue().language.direction == "rtl"
        assert language_name(load_language("en")) == "الإنجليزية"
    assert ngettext(*TOO_FEW, 1) == "Please write at least 1 word."
    assert ngettext(*TOO_FEW, 0) == "Please write at least 0 words."


def test_what_a_translation_lacks_or_doubts_stays_english(pseudo_locale):
    (pseudo_locale / "messages.po").write_text(
        'msgid "Back"\nmsgstr ""\n\n#, fuzzy\nmsgid "Next"\nmsgstr "Last"\n\n'
        'msgid "Undo"\nmsgstr "Redo"\n'
    )
    with translated_to(pseudo_catalogue()):
        assert [_("Back"), _("Next"), _("Undo")] == ["Back", "Next", "Redo"]
        assert ngettext(*TOO_FEW, 2) == "Please write at least 2 words."


def test_the_researcher_reads_english_and_users_words_stay_text(pseudo_locale, sqlite_lab):
    study = sqlite_lab()
    browser = study.app.test_client()
    consent = browser.get("/edit", follow_redirects=True)
    assert '<html lang="ar" dir="rtl">' in consent.text
    assert pseudo("There is nothing here") in browser.get("/nowhere").text
    assert "There is nothing here" in browser.get("/admin/nowhere").text
    assert '<html lang="en" dir="ltr">' in browser.get("/admin/", follow_redirects=True).text

    with study.app.app_context(), translated_to(pseudo_catalogue()):
        page = study.app.jinja_env.from_string("""{{ _('<b class="x">"{a}"</b>', a=a) }}""")
        assert page.render(a="<1>{a}") == '<b class="x">&#34;\u2068&lt;1&gt;{a}\u2069&#34;</b>'


def test_a_raters_page_carries_none_of_the_editors_messages(pseudo_locale):
    def carried(*folders):
        return " ".join(for_scripts(pseudo_catalogue(), *folders)["translations"])

    assert "fool" in carried("static", "static/editor")
    assert "fool" not in carried("static")
