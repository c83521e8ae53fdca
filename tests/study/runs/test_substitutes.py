"""A study's lists of substitutes: the command, their file, and the attacks that take them."""

import json

from tests.attacks.substitutes.writers import answer, field, list_file
from wordfoil.attacks.plan import Plan
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.runs.cluster.agreement import as_on_this_machine
from wordfoil.study.runs.identity import Identity
from wordfoil.study.storage.tables import Example, Run

TEXTS = [LabelledText(t, 1) for t in ("It was good", "The cast was fine", "The plot was good")]


def test_the_command_resumes_and_its_file_needs_no_model(
    chat, sqlite_lab, wordfoil, fake_models, tmp_path
):
    study, out = sqlite_lab(texts=TEXTS), tmp_path / "out" / "lists.jsonl"
    assert "llm.model" in wordfoil("substitutes", study.folder, exit_code=2).output
    model = [f"--set={key}={value}" for key, value in chat.settings.items()]
    command = ("substitutes", study.folder, *model, "--out", out)
    said = wordfoil(*command, "--dry-run").output
    assert "for 3 of 3 texts. Expect about 2," in said and not chat.requests and not out.exists()

    chat.usual = lambda request: (
        "No." if "cast" in field(request, "The passage") else answer(request)
    )
    said = wordfoil(*command, exit_code=2).output
    assert "lists for 2 of 3 texts" in said and "Text 2, 'The cast was fine': the chat" in said
    chat.usual, asked = answer, len(chat.requests)
    assert "for 1 of 3 texts. Expect" in wordfoil(*command).output
    lines = [json.loads(line) for line in out.read_text().splitlines()]
    assert len(lines) == 3 and lines[1] == {"text": TEXTS[1].text, "words": {"fine": ["slow"]}}
    assert "stays as it is" in wordfoil(*command, "--limit=1", exit_code=2).output

    wordfoil("attack", study.folder, "--attack=subtle", *model)
    wordfoil("attack", study.folder, "--attack=subtle", f"--set=resources.substitutes={out}")
    texts = [sorted(e.text for e in study.rows(Example, run_id=run.id)) for run in study.rows(Run)]
    assert texts == [["It was slow", "The cast was slow", "The plot was slow"]] * 2
    assert len(chat.requests) == asked + 1


def test_what_a_file_lacks_is_named_and_another_file_is_another_run(
    sqlite_lab, wordfoil, fake_models
):
    study = sqlite_lab("resources.substitutes=my-substitutes.jsonl", texts=TEXTS)
    first = ("It was good", {"good": ["slow"], "Good": ["bad"]})
    path = list_file(study.folder / "my-substitutes.jsonl", first)
    for command in (["substitutes"], ["attack", "--attack=subtle"], ["grid", "--attack=subtle"]):
        said = wordfoil(command[0], study.folder, *command[1:], exit_code=2).output
        assert "Text 2, 'The cast was fine'" in said and "Text 3, 'The plot" in said
        assert "Left out 1 entry" in said
    assert [example.text for example in study.rows(Example)] == ["It was slow"]

    list_file(path, first, *((text.text, {}) for text in TEXTS))
    wordfoil("attack", study.folder, "--attack=subtle")
    assert len({run.resources["substitutes"]["revision"] for run in study.rows(Run)}) == 2
    old, new = map(Identity.of_run, study.rows(Run))
    assert as_on_this_machine(old, Plan.of("subtle", study.study.settings)) == new
    wordfoil("backup", study.folder)
    assert len(list(study.folder.glob(f"backups/*/{path.name}"))) == 1


def test_a_file_keeps_to_the_studys_limits_and_is_in_its_backups(
    sqlite_lab, wordfoil, fake_models, tmp_path
):
    named = ("resources.substitutes=words/lists.jsonl", "limits.replacement_characters=4")
    study = sqlite_lab(*named, "limits.file_megabytes=1", texts=TEXTS[:1])
    (path := study.folder / "words" / "lists.jsonl").parent.mkdir()
    list_file(path, ("It was good", {"good": ["awful", "xqz", "slow"]}), ("long " * 200_001, {}))
    for command in (["substitutes"], ["attack", "--attack=subtle"]):
        said = wordfoil(command[0], study.folder, *command[1:], exit_code=2).output
        assert "larger than 1 MB" in said
    study.edit_settings("limits.file_megabytes=2")
    assert "no tokens" in wordfoil("substitutes", study.folder, "--dry-run").output
    said = wordfoil("substitutes", study.folder, "--out", tmp_path / "l.gz", exit_code=2).output
    assert "3 substitutes, of which the rules allow 1" in said and "plain text" in said
    wordfoil("attack", study.folder, "--attack=subtle")
    assert [example.text for example in study.rows(Example)] == ["It was slow"]

    wordfoil("backup", study.folder)
    wordfoil("restore", tmp_path / "new", *study.folder.glob("backups/*"))
    assert (tmp_path / "new" / "words" / "lists.jsonl").read_bytes() == path.read_bytes()
