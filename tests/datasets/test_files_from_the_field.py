"""The forms of public data sets and logs that were once misread."""

import shlex

import pytest

from wordfoil.analysis import load_frames
from wordfoil.text import Text


@pytest.fixture
def run(wordfoil, shared_data, tmp_path, monkeypatch):
    monkeypatch.chdir(shared_data / "../files")
    monkeypatch.setattr("sys.dont_write_bytecode", True)

    def command(line, exit_code=0):
        name, second, *more = shlex.split(line)
        if name.startswith("textattack"):
            arguments = ["import", tmp_path / "study", name, f"--format={second}"]
        else:
            arguments = [
                "init",
                tmp_path / "study",
                f"--texts={name}",
                f"--victim=victims:{second}",
                *more,
            ]
        return wordfoil(*arguments, exit_code=exit_code).output

    return command


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("rows-above-header.csv two", "with 8 texts"),
        ("no-consensus-dash.jsonl nli", "mark for no label ('-')"),
        (
            "nli-numbers-in-another-order.jsonl nli_reversed",
            "0=entailment,1=neutral,2=contradiction",
        ),
        ("one-and-two.csv three", "1=negative,2=positive"),
        ("cp1252-with-per-mille.csv spam", "Created"),
        ("label-space-text.txt two", "with 12 texts"),
        ("fasttext-space.txt two", "with 12 texts"),
        ("doccano-list-label.jsonl two", "accuracy 100.0%"),
        ("label-studio.json two", "accuracy 100.0%"),
        ("fever-nested-evidence.jsonl fever", "the text from column 'claim'"),
        ("parallel two", "with 12 texts"),
        ("reviews.csv.gz two", "accuracy 100.0%"),
        ("plain.csv pipeline_like", "accuracy 100.0%"),
        ("pair-context-and-hypothesis.jsonl nli --text-column hypothesis", "--context-column 2"),
    ],
)
def test_it_is_read(run, line, said):
    assert said in run(line)


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("zero-and-four.csv three", "--label-map 0=negative,4=positive"),
        ("pairs-no-header.tsv nli", "--context-column 2 --text-column 3"),
        ("pair-context-and-hypothesis.jsonl nli", "--context-column 2 --text-column 3"),
        ("spill-into-unnamed-columns.csv spam --text-column v2", "--join-cells"),
        ("same-text-two-labels.csv two", "--drop-unusable"),
    ],
)
def test_the_cure_that_a_refusal_names_works(run, line, cure):
    assert cure in run(line, exit_code=2)
    run(f"{line} {cure}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plain.csv one_text", "gets a list"),
        ("textattack-log.txt textattack", "--log-to-csv"),
        ("stars-one-to-five.csv two", "skip"),
    ],
)
def test_the_true_cause_is_named(run, line, cause):
    said = run(line, exit_code=2)
    assert cause in said and "with: --label-map" not in said


@pytest.mark.parametrize("name", ["html", "html-pair", "plain-pair", "maximized"])
def test_a_log_comes_without_its_marks(run, name, tmp_path):
    run(f"textattack-{name}.csv textattack")
    first = load_frames(tmp_path / "study").examples.iloc[0]
    assert first["text"].startswith("a grand cast") and first["success"]
    assert first["context"] == ("two friends saw a play" if "pair" in name else None)


def test_a_written_line_break_is_no_part_of_a_word(run, tmp_path):
    run("escaped-newlines.csv two")
    text = Text(load_frames(tmp_path / "study").texts["text"][0])
    assert [word.text for word in text.words[6:9]] == ["script", "Never", "again"]
