"""How a study and a call get their language, and how a study keeps it."""

import json

import pytest
from sqlalchemy import select

import wordfoil as package
from tests.crowd.forms import form_with, mistakes
from tests.languages import reviews
from tests.webapp.setup.test_guide import Researcher
from wordfoil.languages.detection import OtherLanguage, check_language
from wordfoil.languages.language import load_language
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Example, Original, Run
from wordfoil.webapp.setup.app import Guide


def texts(tag):
    return [text for text, _ in reviews.reviews(tag)]


def found_in(passages, named):
    try:
        return check_language(passages, load_language(named))
    except OtherLanguage as other:
        return other.tag


@pytest.mark.parametrize("tag", reviews.SENTENCES)
def test_texts_are_stopped_only_under_another_languages_name(tag):
    assert found_in(texts(tag), tag) is found_in(texts(tag), "mul") is None
    for named in {"en", "de", "zh", "sw"} - {tag}:
        assert found_in(texts(tag), named) in {tag, "bs" if tag == "hr" else tag}
        assert found_in(texts(tag)[:3], named) is found_in(texts(tag)[:1] * 500, named) is None


@pytest.mark.parametrize(
    ("tag", "named", "found"),
    [
        ("hr", "bs", None),
        ("hr", "sr-Latn", None),
        ("ar", "apc", None),
        ("zh", "yue", None),
        ("zh", "zh-Hant", None),
        ("de", "gsw", None),  # which the model does not know
        ("zh", "gsw", "zh"),
        ("pt", "es", "pt"),
        ("es", "pt-BR", "es"),
    ],
)
def test_neighbours_that_cannot_be_told_apart_pass(tag, named, found):
    assert found_in(texts(tag), named) == found


def test_a_mix_passes_while_the_named_language_is_a_good_part_of_it():
    assert found_in(texts("en") + texts("de"), "en") is None
    assert found_in(texts("fr") + texts("de") + texts("pt"), "en") == "mul"


@pytest.fixture
def run(wordfoil):
    return lambda *arguments, **how: " ".join(wordfoil(*arguments, **how).output.split())


def test_a_chinese_study_from_init_to_its_copies(run, tmp_path):
    (table := tmp_path / "zh.csv").write_text(reviews.as_csv("zh"), "utf-8")
    folder = tmp_path / "study"
    init = ("init", folder, "--texts", table, "--victim", reviews.NAME)
    assert "--set task.language=zh," in run(*init, exit_code=2) and not folder.exists()
    run(*init, "--set=task.language=zh")
    run("attack", folder, "--attack=deepwordbug", "--sample=4")

    def stored(folder):
        with open_study(folder) as study, study.session() as session:
            first = session.scalar(select(Original).order_by(Original.id))
            words = [word.text for word in first.editable_half(study.settings.task).words]
            examples = sorted(session.execute(select(Example.text, Example.substitution_rate)))
            own = session.scalar(select(Run)).settings.get("task.language")
            return study.settings.task.language.code, words, examples, own

    code, words, examples, of_run = stored(folder)
    assert code == of_run == "zh" and {"电影", "故事"} < set(words)
    assert all(" " not in text and rate < 0.5 for text, rate in examples)

    run("export", folder, out := tmp_path / "out")
    run("import", tmp_path / "copy", out, "--format=wordfoil")
    assert stored(tmp_path / "copy") == stored(folder)
    run("export", folder, logs := tmp_path / "logs", "--format=textattack")
    run("import", tmp_path / "renamed", logs, "--format=textattack", "--labels=差,好")
    assert stored(tmp_path / "renamed")[0] == "zh"

    for change in ("attack", "--set=task.language=ja"), ("grid", "--vary=task.language=zh,ja"):
        assert "split into words as Chinese" in run(change[0], folder, change[1], exit_code=2)
    settings = (folder / "study.toml").read_text("utf-8")
    for tag, exit_code in ("en", 2), ("zh-Hans", 0):
        changed = settings.replace('\nlanguage = "zh"', f'\nlanguage = "{tag}"')
        (folder / "study.toml").write_text(changed, "utf-8")
        run("status", folder, exit_code=exit_code)


def test_an_english_study_stays_english(sqlite_lab, run, tmp_path):
    folder = sqlite_lab().folder
    run("attack", folder, "--attack=deepwordbug", "--sample=2", "--set=task.language=en-GB")
    with open_study(folder) as study, study.session() as session:
        assert "task.language" not in session.scalar(select(Run)).settings
    assert "as English" in run("attack", folder, "--set=task.language=de", exit_code=2)

    run("export", folder, out := tmp_path / "out")
    manifest = json.loads((out / "study.json").read_text("utf-8"))
    manifest["settings"]["task"]["language"] = "de"
    (out / "study.json").write_text(json.dumps(manifest))
    assert "holds German texts" in run("import", folder, out, "--format=wordfoil", exit_code=2)


def test_a_table_of_results_is_stopped_too(run, tmp_path):
    rows = [f"{text},{text.replace('非常', '很')},1,success\n" for text in texts("zh")]
    (table := tmp_path / "zh.csv").write_text(
        "original,adversarial,label,outcome\n" + "".join(rows), "utf-8"
    )
    command = ("import", tmp_path / "study", table, "--format=table", "--labels=negative,positive")
    assert "seem to be Chinese" in run(*command, exit_code=2)
    run(*command, "--set=task.language=zh")
    with open_study(tmp_path / "study") as study, study.session() as session:
        edits = [edit for example in session.scalars(select(Example)) for edit in example.edits]
    assert {(edit["old"], edit["new"]) for edit in edits} == {("非常", "很")}


@pytest.mark.parametrize(
    ("tag", "page", "text"),
    [("tr", "cp1254", "Işıklar çok kötü"), ("pl", "cp1250", "Zły był film")],
)
def test_a_file_from_windows_is_not_read_as_western(run, tmp_path, tag, page, text):
    rows = f"original;adversarial;label;outcome\n{text};{text} a;1;success\n"
    (table := tmp_path / "saved.csv").write_text(rows, page)
    folder, language = tmp_path / "study", f"--set=task.language={tag}"
    imports = ("import", folder, table, "--format=table", "--labels=negative,positive", language)
    init = ("init", folder, "--texts", table, "--victim", reviews.NAME, language)
    for command in (imports, init):
        assert f"saves this language as {page}" in run(*command, exit_code=2)
    run(*imports, f"--encoding={page}")
    with open_study(folder) as study, study.session() as session:
        assert session.scalar(select(Original.text)) == text


def test_the_guide_stops_and_offers_the_language(tmp_path):
    (tmp_path / "uploads").mkdir()
    guide = Guide(tmp_path / "study", tmp_path / "uploads", {"victim.name": reviews.NAME})
    try:
        me = Researcher(guide)
        me.upload(reviews.as_csv("ar"))
        page = me.fill({"text": "1", "label": "2"})
        assert page.path == "/setup/texts" and "task.language" in mistakes(page)["language"]
        assert form_with(page, "language")[1]["language"] == ["ar"]

        assert "DistilBERT" not in me.fill({"text": "1"}).text
        me.fill({"which": "given"})
        me.fill({"label-0": "0", "label-1": "1"})
        me.fill({"design": "machines"})
        assert me.create().path == "/admin/"
    finally:
        guide.close()
    with open_study(tmp_path / "study") as study:
        assert study.settings.task.language.code == "ar"


def test_the_guide_asks_for_the_encoding_of_a_turkish_file(tmp_path):
    (tmp_path / "uploads").mkdir()
    guide = Guide(tmp_path / "study", tmp_path / "uploads", {"victim.name": reviews.NAME})
    try:
        me = Researcher(guide)
        me.upload("text,label\nIşıklar çok iyi,1\nSıkıcı bir film,0\n".encode("cp1254"))
        page = me.fill({"text": "1", "label": "2", "language": "tr"})
        assert "as cp1254" in page.text and form_with(page, "encoding")
    finally:
        guide.close()


def test_the_python_functions_take_a_language():
    text = "这部电影非常精彩。"
    words = package.saliency(text, reviews.victim, language="zh")["word"].tolist()
    assert "电影" in words and "".join(words) == text[:-1]
    result = package.attack(text, reviews.victim, attack="deepwordbug", language="zh")
    assert result.outcome == "success" and result.edits[0]["old"] in words

    many = texts("zh"), reviews.victim, "deepwordbug"
    assert package.attack_many(*many, language="zh", budget=30)["substitution_rate"].max() < 0.5
    with pytest.warns(UserWarning, match='Pass language="zh"'):
        package.attack_many(*many, budget=1)
    with pytest.raises(package.WordfoilError, match='for Chinese, write "zh"'):
        package.attack(text, reviews.victim, language="chinese")
