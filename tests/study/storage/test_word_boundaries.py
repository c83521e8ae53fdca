"""Stored edits read the same after the language has got another splitter."""

import json
from pathlib import Path

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from tests.crowd.people import Worker
from tests.release import scenario
from tests.study.storage.test_formats import execute
from wordfoil.analysis import load_frames
from wordfoil.analysis.data.originals import originals_of
from wordfoil.datasets.texts import LabelledText
from wordfoil.languages.english import English
from wordfoil.languages.splitting import packed, unpacked
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Example, Iteration, Original
from wordfoil.text import Text, edits_of

FORMATS = Path(__file__).parents[2] / "formats"
TEXT = "A well-made film, isn't it good?"
WORDS = ["A", "well-made", "film", "isn't", "it", "good"]


@pytest.fixture
def swap_splitter(monkeypatch):
    """Once called, English cuts every word into pieces of two letters."""

    def boundaries(self, passage):
        return tuple(found.span() for found in regex.finditer(r"\p{L}{1,2}", passage))

    def swap():
        monkeypatch.setattr(English, "boundaries", boundaries)
        assert len(Text(TEXT).words) > len(WORDS)

    return swap


def as_edited(folder):
    """What the stored edits make of their originals, checked against the stored texts."""
    with open_study(folder) as study, study.session() as session:
        found = []
        for example in session.scalars(select(Example).order_by(Example.id)):
            text = example.original.split(example.run.editable, study.settings.task.language)
            edits = edits_of(example.edits)
            assert [text.old(edit) for edit in edits] == [edit["old"] for edit in example.edits]
            assert text.stored(text.apply(edits)) == (example.text, example.context)
            found += [text.apply(edits)] if edits else []
        assert found
        return found


@pytest.fixture
def worked(sqlite_lab):
    """A study in which a worker has swapped the last word of its one text."""
    study = sqlite_lab("editor.saliency=off", texts=[LabelledText(TEXT, 1)])
    worker = Worker(study.app).begin()
    worker.check({5: "awful"})
    worker.move_on()
    study.stop()
    return study


@pytest.mark.parametrize("side", ["text", "context"])
def test_a_worker_goes_on_with_the_stored_words_of_either_half(sqlite_lab, swap_splitter, side):
    other = "The well-known cast is good"
    pair = LabelledText(TEXT, 1, other) if side == "text" else LabelledText(other, 1, TEXT)
    study = sqlite_lab("editor.saliency=off", f"task.editable={side}", texts=[pair])
    swap_splitter()

    worker = Worker(study.app).begin()
    assert worker.words == WORDS
    worker.check({5: "so"})
    assert study.rows(Iteration)[-1].text == "A well-made film, isn't it so?"


def test_the_report_and_an_attack_count_the_stored_words(worked, swap_splitter, wordfoil):
    swap_splitter()
    wordfoil("attack", worked.folder, "--attack=deepwordbug")

    assert as_edited(worked.folder)[0] == "A well-made film, isn't it awful?"
    originals = originals_of(load_frames(worked.folder).examples, English())
    assert [[word.text for word in text.words] for text in originals] == [WORDS, WORDS]


@pytest.mark.parametrize("stored", ["1", "2", "3", "4"])
def test_an_older_study_is_split_by_the_rule_of_its_time(stored, swap_splitter, tmp_path):
    expected = as_edited(scenario.restore(FORMATS / stored, tmp_path / "before"))
    swap_splitter()
    assert as_edited(scenario.restore(FORMATS / stored, tmp_path / "after")) == expected


def test_the_migration_splits_both_halves(swap_splitter, tmp_path):
    folder = scenario.restore(FORMATS / "3", tmp_path / "study")
    execute(folder, "UPDATE texts SET text = '<b>A</b> good film.', context = '2 old-timers'")
    swap_splitter()
    with open_study(folder) as study, study.session() as session:
        for boundaries in session.scalars(select(Original.boundaries)):
            assert boundaries == {"text": "3 1 5 4 1 4", "context": "2 10"}


@pytest.mark.parametrize("older", [False, True], ids=["with boundaries", "of an older release"])
def test_an_export_is_imported_with_its_own_words(worked, swap_splitter, wordfoil, tmp_path, older):
    wordfoil("export", worked.folder, out := tmp_path / "out")
    if older:
        (out / "boundaries.jsonl").unlink()
    swap_splitter()

    wordfoil("import", tmp_path / "copy", out, "--format=wordfoil")
    assert as_edited(tmp_path / "copy") == as_edited(worked.folder)


def test_an_export_keeps_the_words_of_a_later_splitter(
    sqlite_lab, swap_splitter, monkeypatch, wordfoil, tmp_path
):
    swap_splitter()
    study = sqlite_lab(texts=[LabelledText(TEXT, 1)])
    study.add_run("beam", "so")
    wordfoil("export", study.folder, tmp_path / "out")
    monkeypatch.undo()

    wordfoil("import", tmp_path / "copy", tmp_path / "out", "--format=wordfoil")
    assert as_edited(tmp_path / "copy") == ["A soll-made film, isn't it good?"]


def test_a_text_that_was_edited_in_an_export_is_split_anew(sqlite_lab, wordfoil, tmp_path):
    wordfoil("export", sqlite_lab(texts=[LabelledText(TEXT, 1)]).folder, out := tmp_path / "out")
    (out / "texts.jsonl").write_text(
        (out / "texts.jsonl").read_text().replace("A well-", "An ill-")
    )

    wordfoil("import", tmp_path / "copy", out, "--format=wordfoil")
    with open_study(tmp_path / "copy") as study, study.session() as session:
        text = session.scalar(select(Original)).editable_half(study.settings.task)
        assert [word.text for word in text.words[:2]] == ["An", "ill-made"]


@pytest.mark.parametrize("lengths", ["0 1 1", "0 0", "0 999", None])
def test_damaged_boundaries_are_refused(sqlite_lab, wordfoil, tmp_path, lengths):
    wordfoil("export", sqlite_lab(texts=[LabelledText(TEXT, 1)]).folder, out := tmp_path / "out")
    path = out / "boundaries.jsonl"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"text": lengths}))

    said = wordfoil("import", tmp_path / "copy", out, "--format=wordfoil", exit_code=2).output
    assert "word boundaries" in " ".join(said.split())


def test_imported_edits_do_not_join_a_text_with_other_words(
    worked, sqlite_lab, swap_splitter, wordfoil, tmp_path
):
    wordfoil("export", worked.folder, tmp_path / "out")
    swap_splitter()
    study = sqlite_lab(texts=[LabelledText(TEXT, 1)])

    said = wordfoil("import", study.folder, tmp_path / "out", "--format=wordfoil", exit_code=2)
    assert "into other words" in " ".join(said.output.split())
    assert not study.rows(Example)


_PIECES = [
    *"aZé'’-. ,@/9\n中",
    "\\n",
    "<br />",
    "&amp;",
    "www.",
    ".com",
    "http://",
    "90s",
    "\u200d",
]
passages = st.lists(st.sampled_from(_PIECES) | st.characters(), max_size=25).map("".join)


@given(passages)
def test_packed_boundaries_come_back_whole(passage):
    boundaries = English().boundaries(passage)
    assert unpacked(packed(boundaries)) == boundaries
