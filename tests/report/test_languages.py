"""The report of a study that is not in English: its measures, page, LaTeX and figures."""

import re
import subprocess
import warnings
from functools import partial

import pandas as pd
import pytest
from playwright.sync_api import sync_playwright

from tests.programs import chromium, free_port, need_noto_fonts, program
from tests.report.builder import building, composed, table
from tests.report.in_languages import build
from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.measures.cache import Measures
from wordfoil.analysis.measures.rules import old_and_new
from wordfoil.attacks.bodega_score import semantic_scores
from wordfoil.attacks.engine.result import Result
from wordfoil.languages.language import load_language
from wordfoil.report.composing import compose
from wordfoil.report.document import Figure
from wordfoil.report.foreign import set_apart, stretches
from wordfoil.report.render import lettering, plots
from wordfoil.report.render.drawing import render
from wordfoil.report.render.latex import to_latex
from wordfoil.report.render.latex_text import escape, with_macros
from wordfoil.report.render.page import to_html
from wordfoil.report.report_data import ReportData
from wordfoil.study.design.documents import read_documents
from wordfoil.study.folder import open_study
from wordfoil.study.rating.judging import Judge

ARABIC = load_language("ar")
MEASURES = [f"report.{name}=true" for name in ("grammar", "perplexity", "parts_of_speech")]


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """Each language's document and page, without the seconds that drawing its figures takes."""
    found = {}
    for tag in ("ar", "zh"):
        build(folder := tmp_path_factory.mktemp(tag), tag)
        with open_study(folder) as study:
            data = ReportData(study.settings, frames_of(study), Measures(study, True))
            document = compose(data)
        names = [
            figure.caption.name + end for figure in document.figures for end in ("", "-column")
        ]
        found[tag] = document, to_html(data, document, dict.fromkeys(names, b""))
    return found


def test_no_english_tool_measures_another_language_and_no_zero_stands_for_unknown(tmp_path):
    with building(tmp_path, "task.language=sw", *MEASURES) as study:
        study.attempt(study.person(), study.text("Filamu hii ni nzuri"), [({3: "safi"}, 0.2)])
    document = composed(tmp_path)
    for title in ("Grammar", "Perplexity", "Parts of speech"):
        assert re.match("Not measured.*Swahili", document.unmeasured[title])
    assert document.results["beyond_substitution"] == {"human": {"deleted": 0, "misspelt": None}}
    assert "no dictionary of Swahili" in document.gaps["Misspelt words"]
    assert "The texts are in Swahili" in document.results["paper_methods"]

    # These stay in the file of a study whose language was set afterwards.
    left_over = {
        "Perplexity": "resources.language_model=distilbert/distilgpt2",
        "Parts of speech": "resources.tagger=textblob",
        "BODEGA’s semantic part": "resources.similarity=sentence-transformers/all-MiniLM-L6-v2",
    }
    more = ("report.bodega=true", "report.grammar_language=en-GB")
    document = composed(tmp_path, *left_over.values(), *more)
    assert all("reads English" in document.unmeasured[title] for title in left_over)
    assert "no rules for Swahili" in document.unmeasured["Grammar"]
    assert not any(document.results[key] for key in ("grammar", "perplexity", "parts_of_speech"))
    assert "part_of_speech" not in {row["grouping"] for row in document.results["steps"]}


def test_a_judge_is_told_the_language_unless_it_is_english(tmp_path):
    prompts = {}
    for tag in ("en", "de"):
        own = (
            f"task.language={tag}",
            "llm.model=stand-in",
            f"llm.url=http://127.0.0.1:{free_port()}",
        )
        with building(tmp_path / tag, *own, "rating.criteria=['naturalness']") as study:
            documents = read_documents(tmp_path / tag, study.settings)
            prompts[tag] = Judge(study.settings, documents, "naturalness").prompt
    assert "meant to be in German" in prompts["de"] and "meant to be" not in prompts["en"]


def test_the_similarity_model_reads_whole_words_and_single_sentences():
    class Recording:
        def scores(self, pairs):
            self.read = [old for old, _ in pairs]
            return [1.0] * len(pairs)

    texts = ["फ़िल्म अच्छी है। देखिए", "「很好。」真的！？再看"]
    semantic_scores([(text, text) for text in texts], model := Recording())
    assert model.read == ["फ़िल्म अच्छी है ।", "देखिए", "「 很好 。」", "真的 ！？", "再看"]


def test_a_word_that_was_put_in_whole_is_not_split_again():
    chinese, change = load_language("zh"), {"index": 0, "old": "精彩", "new": "非常好看"}
    assert old_and_new(change, chinese) == (["精彩"], ["非常好看"])
    assert len(old_and_new(change | {"span": 1}, chinese)[1]) > 1


def test_what_is_set_apart_in_a_sentence():
    def apart(sentence):
        return [tuple(one) for one in stretches(sentence) if one.direction]

    assert apart("Krippendorff’s α, χ² and “a café”") == []
    assert apart("سلبي, غير سلبي (3)") == [("سلبي", "rtl"), ("غير سلبي", "rtl")]
    assert apart("Asked “هل هو OK, حقا?” of 好评") == [("هل هو OK, حقا?", "rtl"), ("好评", "ltr")]
    assert apart(set_apart("a\u2069\u202eb", ARABIC) + " 12") == [("ab", "rtl")]


def test_the_page_gives_the_texts_their_language_and_the_files_get_no_marks(reports):
    for tag, old, new in (("ar", "فيلم", "شريط"), ("zh", "电影", "影片")):
        document, html = reports[tag]
        own = f'lang="{tag}" dir="{load_language(tag).direction}"'
        assert '<html lang="en">' in html and f"<p {own}>" in html
        assert f"Changing “<bdi {own}>{old}</bdi>” to “<bdi {own}>{new}<" in html
        plain = [html, *document.findings, str(document.results)]
        plain += [one.data.to_csv() for one in document.tables]
        assert not re.search(r"[\u2066-\u2069]|\\u206[6-9]", "".join(plain))
    assert "这个<del>电影</del>精彩，我看了两次。" in reports["zh"][1]
    assert reports["zh"][0].results["rules"]["rules"][0]["examples"][0]["text"].count(" ") <= 1


def test_a_rule_points_from_its_old_word_and_a_text_begins_at_the_right(reports):
    with sync_playwright() as playwright:
        page = chromium(playwright).new_page(viewport={"width": 900, "height": 700})
        page.set_content(reports["ar"][1])
        page.click(".unfold")
        old, new = page.locator("#table-rules tbody th bdi").all()[:2]
        assert old.inner_text() == "فيلم" and old.bounding_box()["x"] < new.bounding_box()["x"]
        text = page.locator(".versions p").first
        line, second_word = text.bounding_box(), text.locator("del").bounding_box()
        assert second_word["x"] > line["x"] + 0.7 * line["width"]


def test_latex_prints_other_scripts_in_their_order_and_pdflatex_their_code_points(
    reports, tmp_path
):
    hostile = set_apart("قال First ثم 1999 (و) \\input{/none} ^^5c 90%", ARABIC)
    parts = [with_macros(escape(f"Before {hostile} after."))]
    parts += [to_latex(table(own, "rules"), own.language) for own, _ in reports.values()]
    need_noto_fonts()
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,graphicx}"
        + "\n\n".join([r"\begin{document}", *parts, r"\end{document}"]),
        encoding="utf-8",
    )

    def printed(engine):
        run = partial(subprocess.run, cwd=tmp_path, capture_output=True, errors="replace")
        done = run([program(engine), "-interaction=nonstopmode", "-halt-on-error", "paper"])
        assert done.returncode == 0, done.stdout[-1500:]
        assert "Missing character" not in (tmp_path / "paper.log").read_text(errors="replace")
        return run([program("pdftotext"), "-bbox", "paper.pdf", "-"], encoding="utf-8").stdout

    assert "[U+5F71][U+7247]" in printed("pdflatex")
    words = printed("lualatex")
    assert "U+" not in words and "影片" in words and "/none" in words
    boxes = re.findall(r'xMin="([\d.]+)"[^>]*>([^<]+)', words)
    left = {word: float(x) for x, word in boxes}
    assert left["Before"] < left["1999"] < left["First"] < left["after."]


SCRIPTS = ["电影评论", "映画のレビュー", "영화", "फ़िल्म", "หนังดี", "ጥሩ", "إيجابي"]


def drawn_labels():
    """The labels of a figure in many scripts, which must draw without an empty box."""
    counts = pd.DataFrame(1, SCRIPTS, SCRIPTS[:2])
    canvases = []

    def draw(canvas):
        canvases.append(canvas)
        plots.count_matrix(canvas, counts, x="好评", y="ጥ")

    lettering._family.cache_clear()
    lettering._ask_for_fonts.cache_clear()
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph")
        files = render(Figure(None, draw, ""), language=load_language("zh"))
    lettering._family.cache_clear()
    assert b"LastResort" not in files["svg"] + files["pdf"]
    return [label.get_text() for label in canvases[0].axes[0].get_yticklabels()]


def test_figures_draw_every_letter_with_the_machines_fonts(caplog):
    need_noto_fonts()
    assert all(name in label for name, label in zip(SCRIPTS, drawn_labels(), strict=True))
    assert "Noto" not in caplog.text


def test_a_machine_without_fonts_draws_code_points_and_says_so_once(monkeypatch, caplog):
    monkeypatch.setattr(lettering, "_system_fonts", list)
    *_, ethiopic, arabic = drawn_labels()
    assert ethiopic == "[U+1325][U+1229]" and SCRIPTS[-1] in arabic
    assert caplog.text.count("Install the Noto fonts") == 1


@pytest.mark.parametrize(
    ("tag", "original", "old", "new", "gap"),
    [("ar", "هذا فيلم رائع", "فيلم", "شريط", " "), ("zh", "这个电影很好", "电影", "影片", "")],
)
def test_a_result_in_a_notebook(tag, original, old, new, gap):
    result = Result(
        **dict.fromkeys(("label", "prediction", "queries", "probes", "first_flip", "seconds"), 1),
        attack="beam",
        outcome="success",
        original=original,
        text=original.replace(old, new),
        edits=[{"index": 1, "old": old, "new": new}],
        labels=("سلبي", "<b>"),
        original_probabilities=[0.1, 0.9],
        probabilities=[0.9, 0.1],
        resources={},
        details={},
        language=tag,
    )
    html = result._repr_html_()
    assert f'lang="{tag}" dir="{load_language(tag).direction}"' in html
    assert "&lt;b&gt; (90.0%) → \u2068سلبي\u2069 (90.0%)" in html
    assert re.sub("<.*?>", "", html).endswith(original.replace(old, old + gap + new))
