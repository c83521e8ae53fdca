"""editor.edits = "free": the worker rewrites the text in a box."""

from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.crowd import tiny
from tests.crowd.hands import accessible, button, check
from tests.crowd.people import Worker
from tests.crowd.server import until
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.editing.rewrites import as_typed, with_markup
from wordfoil.study.storage.tables import Attempt, Example, Iteration, Original
from wordfoil.text import Text
from wordfoil.text_diff import aligned

FREE = ("editor.edits=free", "editor.texts_per_task=[0, 0, 0, 1]")
STORED = "The <i>film</i> was good.<br />Tom &amp; Ann agree. "
SHOWN = "The film was good.\nTom & Ann agree."
PARTS = st.sampled_from(["good", "film", " ", " ", ".", "\r\n", "<br />", "<i>", "&amp;", "é", "7"])
PASSAGES = st.lists(PARTS, max_size=12).map(lambda parts: "".join(["a ", *parts]))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(PASSAGES, PASSAGES)
def test_an_untouched_box_is_the_original_and_an_alignment_loses_nothing(old, new):
    assert with_markup(old, as_typed(old)) == old
    stretches = aligned(Text(old), Text(new))
    assert "".join(stretch.new for stretch in stretches) == new
    kept_or_lost = as_typed("".join(stretch.old for stretch in stretches))
    assert "".join(kept_or_lost.split()) == "".join(as_typed(old).split())
    words = [stretch.new for stretch in stretches if stretch.index is not None]
    assert words == [word.text for word in Text(new).words]


def test_a_rewrite_keeps_the_markup_and_has_colours_of_its_own(sqlite_lab):
    lab = sqlite_lab(*FREE, "editor.suggestions=plain", texts=[LabelledText(STORED, 1)])
    worker = Worker(lab.app).begin()
    assert (worker.state["iterations"][0]["text"], worker.state["suggestions"]) == (SHOWN, "off")
    assert worker.check(SHOWN)["checked"] == 0
    for hidden in ('<i class="awful">', "&#97;wful", "aw\u200bful", "аwful"):
        assert "Please" in worker.check(f"{SHOWN} {hidden}", 422)["error"]
    assert "at least one word" in worker.check("?!", 422)["error"]

    # A change of punctuation alone has no edits, and is still not the original.
    worker.check(SHOWN.replace("good.", "good!"))
    until(lambda: worker.saliency(1)["done"])
    worker.check("Honestly, the film was good.\nTom & Ann agree. Awful, they say, is the wrod!")
    assert tiny.seen.count(lab.rows(Iteration)[-1].text) >= 1
    values = until(lambda: (answer := worker.saliency(2))["done"] and answer["values"])
    assert (len(values), values.index(min(values)), values.index(max(values))) == (14, 8, 4)
    stored = until(lambda: lab.rows(Original)[0].saliency)
    assert len(stored) == 7

    worker.move_on()
    [example], [attempt] = lab.rows(Example), lab.rows(Attempt)
    assert "film</i> was good.<br />Tom &amp; Ann agree. Awful," in example.text
    assert (example.outcome, example.substitution_rate) == ("success", 1)
    assert example.details == {"unknown_words": ["wrod"]}
    assert "<ins>Awful</ins>" in lab.researcher().get(f"/admin/attempts/{attempt.id}").text


def test_the_researcher_sees_one_space_between_a_word_and_what_replaced_it(sqlite_lab):
    lab = sqlite_lab(*FREE, texts=[LabelledText("A good film, and a fine cast.", 1)])
    Worker(lab.app).begin().check("A good show, and a dull cast!")
    page = lab.researcher().get(f"/admin/attempts/{lab.rows(Attempt)[0].id}").text
    assert "<del>film</del> <ins>show</ins>, and a <del>fine</del> <ins>dull</ins> cast" in page


def test_only_a_study_that_allows_it_takes_a_rewrite(sqlite_lab):
    assert "only swap words" in Worker(sqlite_lab().app).begin().check("Awful", 422)["error"]


def test_the_box_and_its_marked_copy_in_a_browser(editor):
    study, page = editor(*FREE, text=STORED, readable=7)
    expect(page.locator("#writing")).to_have_value(SHOWN)
    expect(page.locator("#marked .level3")).to_have_text("good")
    page.fill("#writing", "The film was good, if slow. Tom agrees.")
    expect(page.locator("#marked ins").last).to_have_text("agrees")
    expect(page.locator("#marked del").last).to_contain_text("Ann agree")
    check(page)
    expect(page.locator("#marked ins.level-2")).to_have_text("slow")
    accessible(page)

    page.fill("#writing", "The film was good, if slow and awful.")
    page.reload()
    expect(page.locator("#marked ins").last).to_have_text("awful")
    button(page, "Go back to the original").click()
    expect(page.locator("#marked ins")).to_have_count(0)
    button(page, "Undo").click()
    expect(page.locator("#marked ins.level-2")).to_have_text("slow")
    check(page)
    expect(page.locator("#step")).to_contain_text("You fooled it")
    with study.study.session() as session:
        seen = session.query(Iteration).filter_by(number=2).one().saliency_seen
    assert (len(seen), seen[3] > 0, seen[5]) == (7, True, None)
