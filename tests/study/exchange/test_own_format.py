import csv
import json

import pytest

from tests.originals import new_original
from tests.report.builder import building
from wordfoil.study.creation import empty_study
from wordfoil.study.design.settings import Settings
from wordfoil.study.exchange import exporting
from wordfoil.study.folder import open_study
from wordfoil.study.participants.removal import withdraw
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import (
    Attempt,
    Example,
    Item,
    Iteration,
    Participant,
    Rating,
    Run,
    now,
)

FORMULA = "=SUM(A1) is a fine café"
EDIT = {"index": 4, "old": "fine", "new": "poor"}


def make_live_study(folder, texts=(FORMULA,)):
    """A worker, an excluded worker, a preview and their raters, on each text."""
    hidden = Settings(title="Ours", recruitment={"edit": {"code_finished": "SECRET-CODE"}})
    with empty_study(folder, hidden) as session, writing(session):

        def add(row):
            session.add(row)
            session.flush()
            return row.id

        run = add(Run(attacker="human", victim="model", settings={"keep": "first_flip"}))
        originals = [add(new_original(text=text, label=1, saliency=[0.5, None])) for text in texts]
        for name in ("kept", "excluded", "preview"):
            flags = {"excluded": name == "excluded", "preview": name == "preview"}
            worker, rater = (
                add(
                    Participant(
                        pseudonym=f"{role}-{name}",
                        role=role,
                        platform="prolific",
                        external_id=f"SECRET-{role}-{name}",
                        external_session="SECRET-SESSION",
                        **flags,
                    )
                )
                for role in ("editor", "rater")
            )
            for position, (text_id, text) in enumerate(zip(originals, texts, strict=True)):
                new = {"text": text.replace("fine", "poor") + name}
                on_text = {"text_id": text_id, "label": 1}
                item = add(Item(source="human", **on_text, **new))
                attempt = add(Attempt(participant_id=worker, position=position, task=4, **on_text))
                new |= {"attempt_id": attempt, "edits": [EDIT] if text == FORMULA else []}
                add(Iteration(number=1, probabilities=[0.9, 0.1], created_at=now(), **new))
                add(Example(run_id=run, text_id=text_id, item_id=item, outcome="success", **new))
                add(Rating(item_id=item, participant_id=rater, criterion="sentiment", value=4))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def exported(wordfoil, tmp_path):
    make_live_study(tmp_path / "live")
    wordfoil("export", tmp_path / "live", tmp_path / "out")
    return tmp_path / "out"


def test_rows_have_the_promised_keys_and_mark_the_excluded(exported, contents, tmp_path):
    data = contents(tmp_path / "live")
    (text,) = data["texts"]
    assert (text["text"], text["label"], text["context"]) == (FORMULA, 1, None)
    example = data["examples"][0]
    assert (
        example.items()
        >= {
            "text_id": text["id"],
            "attacker": "human",
            "original": FORMULA,
            "label": 1,
            "prediction": None,
            "outcome": "success",
            "queries": None,
            "edits": [EDIT],
            "worker": "editor-kept",
        }.items()
    )
    assert (
        data["ratings"][0].items()
        >= {
            "text_id": text["id"],
            "example_ids": [example["id"]],
            "attackers": ["human"],
            "criterion": "sentiment",
            "value": 4,
            "rater": "rater-kept",
        }.items()
    )
    for name in ("examples", "iterations", "attempts", "ratings"):
        assert [row["excluded"] for row in data[name]] == [False, True]


def test_each_example_has_the_reports_verdict(exported, contents, wordfoil, bring, study, tmp_path):
    def verdicts(folder):
        return [(row["verdict"], row["valid"]) for row in contents(folder)["examples"]]

    assert verdicts(tmp_path / "live") == [("match", True), (None, None)]
    with building(tmp_path / "rated") as made:
        for outcome, given in zip(
            ("success", "success", "success", "success", "failure", "skipped"),
            ([4, 5], [1], [3], [], [5], []),
            strict=True,
        ):
            ratings = {"sentiment": given} if given else None
            made.example("beam", made.text(), outcome, ratings=ratings)
    expected = [("match", True), ("mismatch", False), ("tie", False), ("unrated", None)]
    expected += [("match", False), (None, None)]
    assert verdicts(tmp_path / "rated") == expected
    wordfoil("export", tmp_path / "rated", tmp_path / "again")
    bring(tmp_path / "again", "wordfoil")
    assert verdicts(study) == expected


@pytest.mark.parametrize("format_name", ["jsonl", "csv", "textattack", "bodega", "hf"])
def test_no_export_holds_a_platform_id_a_secret_or_a_preview(
    format_name, wordfoil, study, tmp_path
):
    make_live_study(study)
    wordfoil("export", study, tmp_path / "out", "--format", format_name)
    everything = b"".join(files_in(tmp_path / "out").values())
    assert b"kept" in everything
    assert b"SECRET" not in everything
    assert b"preview" not in everything
    assert (b"excluded" in everything) == (format_name in ("jsonl", "csv"))


def test_csv_opens_in_excel_and_formulas_stay_text(wordfoil, study, tmp_path):
    make_live_study(study, [FORMULA, "@me", "\t+1", 'Well, "fine"\nreally'])
    wordfoil("export", study, tmp_path / "out", "--format", "csv")
    path = tmp_path / "out" / "texts.csv"
    assert path.read_bytes().startswith(b"\xef\xbb\xbfid,text")
    with path.open(encoding="utf-8-sig", newline="") as file:
        texts = [row["text"] for row in csv.DictReader(file)]
    assert texts == [f"'{FORMULA}", "'@me", "'\t+1", 'Well, "fine"\nreally']


def test_a_restored_study_has_the_same_results(exported, wordfoil, bring, study, tmp_path):
    bring(exported, "wordfoil")
    results = []
    for folder in (tmp_path / "live", study):
        wordfoil("report", folder, "--no-measure")
        results.append(json.loads((folder / "report" / "results.json").read_text()))
    assert results[0]["attacks"]["human"]["n"] == 1
    # Previews are not exported, so only the study that had them can count them.
    assert [result["exclusions"].pop("trial_runs") for result in results] == [2, 0]
    assert results[0] == results[1]


def test_an_export_cannot_name_code_or_a_server_for_the_new_study(exported, bring, study):
    manifest = json.loads((exported / "study.json").read_text())
    manifest["settings"] |= {
        "victim": {"name": "their_module:run"},
        "report": {"attackers": ["human"], "second_victim": "their_module:run"},
    }
    (exported / "study.json").write_text(json.dumps(manifest))
    bring(exported, "wordfoil")
    written = (study / "study.toml").read_text()
    assert 'attackers = ["human"]' in written
    assert "their_module" not in written


def test_class_names_in_the_manifest_are_checked(exported, bring, study):
    path = exported / "study.json"
    path.write_text(json.dumps({"wordfoil_export": 1, "labels": ["bad\0", "good"]}))
    assert "study.json: labels" in bring(exported, "wordfoil", exit_code=2)
    path.write_text(json.dumps({"wordfoil_export": 1, "labels": [" bad ", "good"]}))
    bring(exported, "wordfoil")
    assert 'labels = ["bad", "good"]' in (study / "study.toml").read_text()


def test_workers_edits_of_the_context_stay_edits_of_the_context(exported, bring, study):
    for name, change in (("study.json", '"editable": "text"'), ("texts.jsonl", '"context": null')):
        new = change.replace('"text"', '"context"').replace("null", '"It is a very fine day"')
        (exported / name).write_text((exported / name).read_text().replace(change, new))
    message = bring(exported, "wordfoil", into=exported.with_name("live"), exit_code=2)
    assert "edited the context" in message
    bring(exported, "wordfoil", "--labels", "bad,good")
    assert 'editable = "context"' in (study / "study.toml").read_text()


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (json.dumps({"id": 1, "text": "a" * 100_001, "label": 1}), "text_characters"),
        ('{"id": 1, "text": "a", "label": 1, "more": ' + "[" * 50 + "]" * 50 + "}", "json_depth"),
        (" " * 1_000_001, "file_megabytes"),
    ],
    ids=["text", "depth", "size"],
)
def test_the_limits_hold(content, limit, bring, tmp_path):
    (tmp_path / "texts.jsonl").write_text(content)
    message = bring(tmp_path, "wordfoil", "--set", "limits.file_megabytes=1", exit_code=2)
    assert f"limits.{limit}" in message


def test_its_own_study_gains_nothing(exported, bring, contents, tmp_path):
    before = contents(tmp_path / "live")
    assert "Nothing was added" in bring(exported, "wordfoil", into=tmp_path / "live")
    assert contents(tmp_path / "live") == before


def test_another_study_shares_the_texts_but_not_the_pseudonyms(exported, bring, study, contents):
    make_live_study(study)
    bring(exported, "wordfoil")
    data = contents(study)
    assert (len(data["texts"]), len(data["examples"])) == (1, 4)
    assert len({person["pseudonym"] for person in data["participants"]}) == 8
    assert [run["imported_from"] for run in data["runs"]] == [None, "wordfoil"]
    assert "Nothing was added" in bring(exported, "wordfoil")


def test_two_files_from_a_users_script_are_enough(bring, study, contents, tmp_path):
    (tmp_path / "texts.jsonl").write_text('{"id": 1, "text": "a fine film", "label": 1}\n')
    example = {"text_id": 1.0, "attacker": "Mine ", "text": "a poor film", "outcome": "success"}
    (tmp_path / "examples.jsonl").write_text(json.dumps(example))
    bring(tmp_path, "wordfoil")
    (row,) = contents(study)["examples"]
    assert (row["attacker"], row["edits"]) == ("mine", [EDIT | {"index": 1}])
    assert "Nothing was added" in bring(tmp_path, "wordfoil")


@pytest.mark.parametrize(
    ("name", "change", "expected"),
    [
        ("texts", {"label": "good"}, "texts.jsonl, row 1: label"),
        ("texts", {"text": "a\0"}, "U+0000"),
        ("runs", {"attacker": "a\0"}, "U+0000"),
        ("examples", {"text_id": "7"}, "examples.jsonl, row 1: text_id is '7'"),
        ("examples", {"outcome": "won"}, "outcome"),
        ("examples", {"original": "other"}, "differs"),
        ("examples", {"edits": [EDIT | {"index": 99}]}, "outside the original"),
        ("examples", {"details": {"score": float("nan")}}, "NaN"),
        ("examples", {"prediction": 2}, "class 2"),
        ("iterations", {"edits": [EDIT | {"index": 99}]}, "outside the original"),
        ("iterations", {"probabilities": [1.0]}, "classes"),
        ("ratings", {"value": 6}, "scale"),
        ("ratings", {"rater": "nobody"}, "participants.jsonl lacks"),
    ],
)
def test_a_damaged_export_is_refused_whole(name, change, expected, exported, bring):
    path = exported / f"{name}.jsonl"
    first, *rest = path.read_text().splitlines()
    path.write_text("\n".join([json.dumps(json.loads(first) | change), *rest]))
    assert expected in bring(exported, "wordfoil", exit_code=2)


def test_a_failure_late_in_an_import_takes_back_its_start(exported, bring, study, contents):
    make_live_study(study, ["another text"])
    before = contents(study)
    path = exported / "iterations.jsonl"
    path.write_text(path.read_text() * 2)
    assert "repeats" in bring(exported, "wordfoil", exit_code=2)
    assert contents(study) == before


def test_a_failed_export_leaves_the_earlier_one(exported, wordfoil, monkeypatch, tmp_path):
    def fill_the_disk(session, folder, manifest, verdicts):
        (folder / "texts.jsonl").write_text("half")
        raise OSError(28, "No space left on device")

    before = files_in(exported)
    monkeypatch.setattr(exporting, "write_jsonl", fill_the_disk)
    for out in (exported, tmp_path / "new"):
        assert "No space" in wordfoil("export", tmp_path / "live", out, exit_code=2).output
    assert files_in(exported) == before
    assert not (tmp_path / "new").exists()


def test_an_export_replaces_only_an_export(exported, wordfoil, tmp_path):
    wordfoil("export", tmp_path / "live", exported)
    (tmp_path / "texts.csv").write_text("mine")
    wordfoil("export", tmp_path / "live", tmp_path, "--format", "csv", exit_code=2)
    assert (tmp_path / "texts.csv").read_text() == "mine"


def test_an_earlier_export_cannot_bring_back_someone_who_withdrew(
    wordfoil, bring, study, contents, tmp_path
):
    make_live_study(study)
    wordfoil("export", study, tmp_path / "out")
    with open_study(study) as opened, opened.session() as session:
        person = session.query(Participant).filter_by(pseudonym="editor-kept").one()
        withdraw(session, opened.settings, person, block=False)
    before = contents(study)
    assert "1 participant who withdrew" in bring(tmp_path / "out", "wordfoil", exit_code=2)
    assert contents(study) == before
