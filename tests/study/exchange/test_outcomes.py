"""A study's victim decides what became of imported examples, and exports say what was attacked."""

import csv
import json

import pytest

from tests.crowd import tiny
from tests.study.exchange.test_textattack import HEADER
from wordfoil.analysis.data.answers import Answers
from wordfoil.analysis.data.frames import frames_of
from wordfoil.models.victims.loading import victim_of
from wordfoil.study.editing.pool import prepare_pool
from wordfoil.study.folder import open_study
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.identity import note_identity

MOODS = "tests.study.exchange.test_outcomes:moods"
GLOOMY = "tests.study.exchange.test_outcomes:gloomy"
CLAIMS = """\
a [[good]] cafe,a [[bad]] cafe,0,1,1,0,1,5,Successful
a [[great]] inn,a [[fine]] inn,0,1,1,0,1,5,Successful
a [[fine]] pub,a [[plain]] pub,0,1,1,0,1,5,Successful
a [[bad]] bar,a [[okay]] bar,0,0,0,0,0,5,Failed
a [[slow]] spa,a [[bad]] spa,0,1,1,0,1,5,Successful
a good zoo,a good zoo,1,1,0,0,1,1,Skipped
"""


def moods(texts):
    rows = {"sunny": [0.05, 0.15, 0.8], "grim": [0.9, 0.06, 0.04]}
    return [next((rows[w] for w in rows if w in text), [0.2, 0.7, 0.1]) for text in texts]


moods.labels = ["negative", "neutral", "positive"]


def gloomy(texts):
    return [[0.9, 0.1] for _ in texts]


gloomy.labels = ["negative", "positive"]


def name_victim(study, name):
    settings = study / "study.toml"
    named = settings.read_text(encoding="utf-8").replace('\nname = ""', f'\nname = "{name}"', 1)
    settings.write_text(named, encoding="utf-8")


@pytest.fixture
def init(wordfoil, tmp_path):
    def make(folder, victim=tiny.NAME, rows="a good cafe,1\na bad bar,0"):
        (texts := tmp_path / "texts.csv").write_text(f"text,label\n{rows}")
        wordfoil("init", folder, "--texts", texts, "--victim", victim)
        return folder

    return make


@pytest.fixture
def log(tmp_path):
    (path := tmp_path / "log.csv").write_text(HEADER + CLAIMS)
    return path


def outcomes(data):
    return [row["outcome"] for row in data["examples"]]


def test_the_victim_overrules_a_log(init, log, bring, study, contents):
    init(study)
    said = bring(log, "textattack")
    assert "4 of 6 rows disagreed" in said and "2 from success to failure" in said
    data = contents(study)
    # The third ends in a tie, the fifth's original is misread, and the last was never attacked.
    assert outcomes(data) == ["success", "failure", "failure", "success", "skipped", "skipped"]
    assert [row["prediction"] for row in data["examples"][:4]] == [0, 1, 1, 1]
    assert data["examples"][1]["details"]["as_imported"]["outcome"] == "success"
    assert data["runs"][0]["victim"] == tiny.NAME

    tiny.seen.clear()
    assert "Nothing was added" in bring(log, "textattack")
    assert tiny.seen == []


def test_a_victim_named_for_a_new_study_decides_too(log, bring):
    options = ("--labels=negative,positive", f"--set=victim.name={tiny.NAME}")
    assert "4 of 6 rows disagreed" in bring(log, "textattack", *options)


@pytest.mark.parametrize("labels", ["positive,negative", "negative,neutral,positive"])
def test_a_victim_with_other_classes_decides_nothing(log, bring, wordfoil, study, labels):
    options = (f"--labels={labels}", f"--set=victim.name={tiny.NAME}")
    assert "has the classes negative, positive" in bring(log, "textattack", *options, exit_code=2)
    assert not study.exists()

    bring(log, "textattack", options[0])
    name_victim(study, tiny.NAME)
    assert "has the classes" in wordfoil("serve", study, "--port=0", exit_code=2).output


def test_a_victim_that_cannot_be_loaded_stops_the_import(init, log, bring, study, contents):
    init(study)
    said = bring(log, "textattack", "--set=victim.name=absent.module:victim", exit_code=2)
    assert "--set victim.name=" in said and outcomes(contents(study)) == []
    bring(log, "textattack", "--set=victim.name=")
    assert outcomes(contents(study)).count("success") == 4


@pytest.mark.parametrize(
    ("victim", "outcome"),
    [("BiLSTM", "success"), ("unknown", "failure"), ("tests.crowd.tiny-victim", "failure")],
)
def test_rows_of_another_victim_are_kept_as_given(
    victim, outcome, init, bring, study, contents, tmp_path
):
    init(study)
    (tmp_path / "attack.tsv").write_text("1\tsite\ta good cafe\n")
    path = tmp_path / f"submission_HN_False_own_{victim}.tsv"
    path.write_text(
        "succeeded\tnum_queries\toriginal_text\tmodified_text\nTrue\t3\ta good cafe\ta good bar\n"
    )
    assert ("kept as given" in bring(path, "bodega")) == (outcome == "success")
    assert outcomes(contents(study)) == [outcome]


@pytest.fixture
def targeted(init, wordfoil, study):
    init(study, MOODS, "a sunny deck,2\na grim deck,0\na wide deck,1")
    return wordfoil("attack", study, "--attack=deepwordbug", "--set=attacks.target=neg").output


def test_a_targeted_run_is_exported_as_one(targeted, wordfoil, study, tmp_path):
    assert "skipped when it already has the target class." in targeted
    for kind in ("textattack", "hf"):
        wordfoil("export", study, tmp_path / "out", "--format", kind)
    with (tmp_path / "out" / "deepwordbug.csv").open() as file:
        scores = [(row["original_score"], row["perturbed_score"]) for row in csv.DictReader(file)]
    assert scores == [("0.05", "0.2"), ("0.9", "0.9"), ("0.2", "0.2")]
    card = (tmp_path / "out" / "README.md").read_text()
    assert "| negative | 2 |" in card and "already had the target class" in card


@pytest.mark.parametrize(
    ("written", "read"), [("jsonl", "wordfoil"), ("textattack",) * 2, ("bodega",) * 2]
)
def test_an_export_keeps_its_outcomes_in_another_study_of_that_victim(
    written, read, targeted, init, wordfoil, bring, study, contents, tmp_path
):
    wordfoil("export", study, tmp_path / "out", "--format", written)
    other = init(tmp_path / "other", MOODS, "a sunny day,2\na grim day,0\na wide day,1")
    assert " 0 of " in bring(tmp_path / "out", read, into=other)
    data = contents(other)
    assert data["runs"][0]["target"] == 0
    assert outcomes(data).count("failure") == 2 and "success" not in outcomes(data)


def test_exports_of_a_study_without_edits_and_one_with_them_load_together(
    init, wordfoil, log, bring, tmp_path
):
    import datasets

    idle, busy = init(tmp_path / "idle"), tmp_path / "busy"
    wordfoil("attack", idle, "--attack=deepwordbug", "--budget=1")
    bring(log, "textattack", "--labels=negative,positive", into=busy)
    for folder in (idle, busy):
        wordfoil("export", folder, folder / "out", "--format=hf")
    files = [str(folder / "out" / "examples.parquet") for folder in (idle, busy)]
    assert len(datasets.Dataset.from_parquet(files, cache_dir=tmp_path / "cache")) == 2 + 5

    # A small block stands for the first 10 MB, in which no example has an edit.
    bring(log, "textattack", into=idle)
    wordfoil("export", idle, out := tmp_path / "out")
    features = json.loads((out / "features.json").read_text())["examples"]
    loaded = datasets.Dataset.from_json(
        str(out / "examples.jsonl"),
        features=datasets.Features.from_dict(features),
        cache_dir=tmp_path / "cache",
        chunksize=200,
    )
    assert [len(edits) for edits in loaded["edits"]] == [0, 0, 1, 1, 1, 1, 1, 0]
    assert loaded[3]["details"]["as_imported"]["outcome"] == "success"


@pytest.mark.parametrize("kind", ["textattack", "bodega"])
def test_a_study_does_not_count_its_own_export_twice(
    kind, init, wordfoil, bring, study, contents, tmp_path
):
    wordfoil("attack", init(study), "--attack=deepwordbug")
    wordfoil("export", study, out := tmp_path / "out", "--format", kind)
    assert "Nothing was added" in bring(out, kind)
    assert len(contents(study)["runs"]) == 1

    [path] = out.glob("*deepwordbug*")
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
    assert "1 run, 1 example" in bring(out, kind)


def accuracy(folder):
    with open_study(folder) as study:
        return Answers(frames_of(study), study.settings.victim).own.answers["right"].tolist()


@pytest.mark.parametrize("named", ["for the import", "before", "later", "later, and served"])
def test_no_victim_gets_the_accuracy_of_the_sources(named, init, wordfoil, bring, study, tmp_path):
    source = init(tmp_path / "source", rows="a good cafe,1\na bad bar,0\na great inn,1")
    wordfoil("attack", source, "--attack=deepwordbug")
    wordfoil("export", source, tmp_path / "out")
    assert accuracy(source) == [True] * 3
    if named == "before":
        init(study, GLOOMY, "a poor pub,0\na sunny spa,1")
    options = ["--victim", GLOOMY] if named == "for the import" else []
    bring(tmp_path / "out", "wordfoil", *options)
    if named.startswith("later"):
        name_victim(study, GLOOMY)
    if named == "later, and served":
        with open_study(study) as opened, opened.session() as session:
            with writing(session):
                note_identity(session, opened.settings)
            prepare_pool(session, opened.settings, victim_of(opened.settings))
    expected = {"before": [True, False], "later": []}.get(named, [False, True, False])
    assert accuracy(study) == expected


def test_runs_against_a_model_that_was_named_later_are_the_studys_own(
    log, bring, wordfoil, study, tiny_model
):
    bring(log, "textattack", "--labels=negative,positive")
    name_victim(study, tiny_model())
    wordfoil("attack", study, "--attack=deepwordbug")
    with open_study(study) as opened:
        frames = frames_of(opened)
        assert Answers(frames, opened.settings.victim).main_runs == set(frames.runs["run_id"])
    assert len(frames.runs) == 2
