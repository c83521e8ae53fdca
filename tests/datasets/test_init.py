import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import datasets
import numpy as np
import pytest
from sqlalchemy import select

from tests.crowd import tiny
from wordfoil.datasets.labels import map_labels
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.function import FunctionVictim
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Original


def classify(texts):
    return np.array([[0.1, 0.9] if "fine" in text else [0.8, 0.2] for text in texts])


@pytest.fixture
def init(wordfoil, saved, tmp_path, monkeypatch):
    """Run init on rows of CSV, with a victim that likes the word "fine"."""

    def run(rows, *options, classes=("NEGATIVE", "POSITIVE"), exit_code=0):
        monkeypatch.setattr(classify, "labels", classes, raising=False)
        options = ("--victim", f"{__name__}:classify", *options)
        path = saved("Review,Sentiment\n" + rows)
        folder = tmp_path / "study"
        output = wordfoil("init", folder, "--texts", path, *options, exit_code=exit_code).output
        assert folder.exists() == (exit_code == 0)
        return output

    return run


def stored(tmp_path):
    with open_study(tmp_path / "study") as study, study.session() as session:
        rows = session.execute(select(Original.text, Original.label).order_by(Original.id))
        return study.settings, [tuple(row) for row in rows]


def test_with_the_real_victim(wordfoil, saved, tmp_path):
    rows = [f"A wonderful film, part {n}\tpos\nA dreadful film, part {n}\tneg\n" for n in range(6)]
    output = wordfoil("init", tmp_path / "study", "--texts", saved("".join(rows))).output
    assert "accuracy 100.0%" in output
    assert "task 4 gets 9, which serves 2 workers" in output
    assert "Warning" not in output
    settings, texts = stored(tmp_path)
    assert len(settings.victim.revision) == 40
    assert texts[:2] == [("A wonderful film, part 0", 1), ("A dreadful film, part 0", 0)]
    assert (
        "already exists" in wordfoil("init", tmp_path / "study", "--texts", "x", exit_code=2).output
    )


def test_spellings_of_a_label_and_what_init_prints(init, tmp_path):
    labels = ["1", '"1"', "1.0", "pos", "Positive", " POSITIVE", '"1,0"']
    output = init("".join(f"fine {n},{label}\n" for n, label in enumerate(labels)) + "dull,neg\n")
    assert [label for _, label in stored(tmp_path)[1]] == [1] * 7 + [0]
    assert "the text from column 'Review', the label from column 'Sentiment'" in output
    assert "Label 'pos' is class 1, positive: 1 row." in output
    assert "wordfoil serve" in output
    assert "task.noun" not in output


def test_another_task_than_sentiment_is_told_to_choose_its_words(init):
    assert "task.noun" in init("fine,ham\ndull,spam\n", classes=("spam", "ham"))


@pytest.mark.parametrize(("bad", "good"), [("1", "2"), ("rotten", "fresh"), ("-1", "1")])
def test_labels_that_the_victim_lacks_can_be_mapped(bad, good, init, tmp_path):
    rows = f"dull,{bad}\nfine,{good}\n"
    message = init(rows, exit_code=2)
    for part in (f"'{bad}'", f"'{good}'", "0 = negative, 1 = positive", "--label-map", "row "):
        assert part in message
    init(rows, "--label-map", f"{bad}=negative,{good}=1")
    assert stored(tmp_path)[1] == [("dull", 0), ("fine", 1)]


def test_swapped_labels_get_a_warning(init):
    assert "may be swapped" in init("fine,0\ndull,1\nfine too,0\nbad,1\n")


@pytest.mark.parametrize("classes", [("LABEL_0", "LABEL_1"), None])
def test_unnamed_classes_can_be_named(classes, init, tmp_path):
    assert "with --labels" in init("fine,pos\ndull,neg\n", classes=classes, exit_code=2)
    assert "would see the classes as" in init("fine,1\ndull,0\n", classes=classes)
    shutil.rmtree(tmp_path / "study")
    init("fine,pos\ndull,neg\n", "--labels", "negative,positive", classes=classes)
    settings, texts = stored(tmp_path)
    assert settings.task.labels == ["negative", "positive"]
    assert "sentiment" in settings.rating.criteria
    assert texts == [("fine", 1), ("dull", 0)]


@pytest.mark.parametrize("names", ["positive,negative", "bad,neutral,good"])
def test_names_must_fit_the_victim(names, init):
    assert "NEGATIVE, POSITIVE" in init("fine,1\n", "--labels", names, exit_code=2)


def test_classes_named_by_numbers_are_not_taken_for_indices():
    stars = ["1", "2", "3"]
    assert map_labels("f", {"1": "", "3": ""}, stars, stars, {}) == {"1": 0, "3": 2}
    assert map_labels("f", {"0": "", "2": ""}, stars, stars, {}) == {"0": 0, "2": 2}
    with pytest.raises(WordfoilError, match="'4'"):
        map_labels("f", {"1": "", "4": ""}, stars, stars, {})


def test_a_repeated_text_is_kept_once_unless_its_labels_differ(init, tmp_path):
    message = init("fine,1\ndull,0\nfine,0\n", exit_code=2)
    assert "row 4" in message
    assert "row 2" in message
    assert "1 duplicate" in init("fine,1\ndull,0\nfine ,pos\n")
    assert stored(tmp_path)[1] == [("fine", 1), ("dull", 0)]


def test_set_moves_a_limit_and_stays_in_the_study(init, tmp_path):
    rows = "fine " * 30_000 + ",1\n"
    assert "limits.text_characters" in init(rows, exit_code=2)
    init(rows, "--set", "limits.text_characters=200000")
    assert stored(tmp_path)[0].limits.text_characters == 200_000


def test_a_victim_that_fails_leaves_no_study(init, monkeypatch):
    def fail(*_):
        raise WordfoilError("The victim broke.")

    monkeypatch.setattr(FunctionVictim, "readable_words", fail)
    assert "broke" in init("fine,1\n", exit_code=2)


def test_a_failure_in_the_current_folder_leaves_it_empty(wordfoil, saved, tmp_path, monkeypatch):
    def fail(*_):
        raise WordfoilError("The victim broke.")

    monkeypatch.setattr(FunctionVictim, "readable_words", fail)
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    options = ("--texts", saved("text,label\nfine,1\n"), "--victim", f"{__name__}:classify")
    assert "broke" in wordfoil("init", ".", *options, exit_code=2).output
    assert list(here.iterdir()) == []


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("fine,1\n,0\n", "row 3: the text is missing"),
        ("fine,1\ndull,NA\n", "row 3: the label 'NA'"),
    ],
)
def test_a_gap_is_named_with_its_row_and_leaves_no_study(rows, message, init):
    assert message in init(rows, exit_code=2)


def init_apart(folder, *options, **variables):
    """Run init in a process whose locale knows only ASCII, and have it list its imports."""
    command = [sys.executable, "-X", "importtime", "-m", "wordfoil", "init", "study", *options]
    variables |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    return subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, encoding="latin-1"
    )


def test_a_bad_file_is_named_before_any_model_loads(saved, tmp_path):
    done = init_apart(tmp_path, "--texts", saved("text,label\nA café,1\nA café’s charm,\n"))
    assert done.returncode == 2
    assert "row 3: the label is missing" in done.stderr
    assert "torch" not in done.stderr


def test_the_locale_changes_nothing(saved, tmp_path):
    saved("f = lambda texts: [[0.1, 0.9]] * len(texts)\nf.labels = ['差', '好']", "mine.py")
    options = ("--texts", saved("text,label\nA café’s charm 🎬,好\n"), "--victim", "mine:f")
    done = init_apart(tmp_path, *options, PYTHONIOENCODING="cp1252")
    assert done.returncode == 0, done.stderr[-500:]
    settings, texts = stored(tmp_path)
    assert (settings.task.labels, texts) == (["差", "好"], [("A café’s charm 🎬", 1)])


def suggested(output):
    return shlex.split(re.search(r"with: (--label-map.*)", output)[1])


def test_a_map_is_suggested_only_if_the_victim_bears_it_out(init, tmp_path):
    stars = "".join(
        f"{word} {n},{n % 5 + 1}\n" for n in range(20) for word in [("fine", "dull")[n % 2]]
    )
    assert "with: --label-map" not in init(stars, exit_code=2)
    assert "Left out 4 rows" in init(stars, "--label-map", "1=0,2=0,3=skip,4=positive,5=positive")

    shutil.rmtree(tmp_path / "study")
    rows = "fine a,4\ndull a,7\nfine b,4\ndull b,7\n"
    assert "accuracy 100.0%" in init(rows, *suggested(init(rows, exit_code=2)))


def test_a_far_better_map_is_named(init, tmp_path):
    rows = "fine,0\ndull,1\nfine too,0\nbad,1\n"
    flags = suggested(init(rows))
    shutil.rmtree(tmp_path / "study")
    assert "Warning" not in init(rows, *flags)


def test_every_clash_is_listed_and_can_be_left_out(init, tmp_path):
    rows = "fine,1\nfine,0\ndull,0\ndull,1\nslow,0\n"
    assert re.search(
        r"(?s)4 rows.*row 2, row 3.*row 4, row 5.*--drop-unusable", init(rows, exit_code=2)
    )
    assert "Left out 4 rows" in init(rows, "--drop-clashes")
    assert stored(tmp_path)[1] == [("slow", 0)]


def test_texts_that_are_not_english_get_a_warning(init):
    assert "not seem to be English" in init(
        "这部电影很好看，我喜欢,1\nDer Film war überhaupt nicht spannend,0\n"
    )


def test_a_data_set_by_its_split_with_its_classes_and_other_columns(wordfoil, tmp_path):
    rows = {
        "text": ["A good film", "A bad plot", "A fine cast", "Unknown"],
        "topic": ["a", "b", "a", "b"],
    }
    classes = datasets.ClassLabel(names=["pos", "neg"])
    split = datasets.Dataset.from_dict(rows | {"label": [0, 1, 0, -1]}).cast_column(
        "label", classes
    )
    datasets.DatasetDict(test=split).save_to_disk(tmp_path / "set")
    folder, source = tmp_path / "study", ("--texts", tmp_path / "set", "--victim", tiny.NAME)

    assert "split train" in wordfoil("init", folder, *source, "--split=train", exit_code=2).output
    assert "Left out 1 row" in wordfoil("init", folder, *source, "--split=test").output
    assert stored(tmp_path)[1] == [("A good film", 1), ("A bad plot", 0), ("A fine cast", 1)]

    wordfoil("attack", folder, "--attack=deepwordbug")
    wordfoil("report", folder, "--no-measure", "--set=report.split_by=topic")
    groups = json.loads((folder / "report" / "results.json").read_bytes())["split"]["groups"]
    assert {topic: own["deepwordbug"]["n"] for topic, own in groups.items()} == {"a": 2, "b": 1}

    wordfoil("export", folder, out := tmp_path / "out", "--format=hf")
    options = {"split": "train", "cache_dir": tmp_path / "cache"}
    examples = datasets.load_dataset(str(out), **options)
    assert (len(examples), examples.features["label"].names) == (3, ["negative", "positive"])
    assert datasets.load_dataset(str(out), "texts", **options)["topic"][:] == ["a", "b", "a"]
    card = (out / "README.md").read_text()
    assert "No people took part" in card and "To be filled in" in card

    wordfoil("export", folder, out, "--format=hf")
    assert not (out / "README.new.md").exists()
    (out / "README.md").write_text(own := card.replace("To be filled in", "Done"))
    assert "was kept" in wordfoil("export", folder, out, "--format=hf").output
    assert [(out / name).read_text() for name in ("README.md", "README.new.md")] == [own, card]


def test_a_data_set_without_its_split_is_asked_for_it(wordfoil, tmp_path):
    rows = datasets.Dataset.from_dict({"text": ["A good film"], "label": [1]})
    datasets.DatasetDict(dev=rows).save_to_disk(tmp_path / "set")
    for source, told in ((tmp_path / "set", "splits are dev"), ("owner/reviews", "--split test")):
        assert told in wordfoil("init", tmp_path / "study", "--texts", source, exit_code=2).output


def test_a_suggestion_can_be_pasted_whatever_the_labels_hold(init):
    assert "with: --label-map" not in init('fine,">=3, or so"\ndull,low\n', exit_code=2)
    rows = 'fine,">=3"\ndull,"low, at most"\n'
    assert "accuracy 100.0%" in init(rows, *suggested(init(rows, exit_code=2)))


def test_a_stray_label_is_not_merged_by_a_suggestion(init):
    rows = "".join(f"fine {n},1\ndull {n},0\n" for n in range(5)) + "fine too,Total\n"
    assert "with: --label-map" not in init(rows, exit_code=2)
    assert "names the class 'postive'" in init(rows, "--label-map=Total=postive", exit_code=2)


def test_names_in_the_wrong_order_are_cured_by_names_and_not_by_a_map(init):
    output = init("fine,pos\ndull,neg\n", "--labels=positive,negative", classes=None)
    assert "with: --labels negative,positive" in output


def test_minus_one_is_a_class_if_the_map_says_so(init, tmp_path):
    rows = "dull,-1\nso so,0\nfine,1\n"
    assert "--label-map=-1=skip" in init(rows, exit_code=2)
    assert "--label-map=-1=skip" in init(rows, "--drop-unusable", exit_code=2)
    init(rows, "--label-map=-1=negative,0=skip")
    assert stored(tmp_path)[1] == [("dull", 0), ("fine", 1)]
