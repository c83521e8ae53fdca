import csv
import io
import re

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfoil.languages.language import load_language
from wordfoil.study.exchange.formats.textattack_marks import mark, unmark

HEADER = (
    "original_text,perturbed_text,original_score,perturbed_score,original_output,"
    "perturbed_output,ground_truth_output,num_queries,result_type\n"
)
LOG = """\
"a [[fine]] film<SPLIT>see [[wiki]]","a [[poor]] film<SPLIT>see [[wiki]]",0,0.8,1,0,1,12,Successful
"a [[dull]] plot","a [[slow]] plot",0.1,0.2,0.0,0.0,0.0,30.0,Failed
"[[odd]] one","[[odd]] one",0.9,0.9,0,0,1,1,Skipped
"""
KEPT = ("attacker", "original", "text", "context", "label", "prediction", "outcome", "queries")


@pytest.fixture
def log(tmp_path):
    def write(rows=LOG, name="log.csv"):
        (tmp_path / name).write_text(HEADER + rows, encoding="utf-8")
        return tmp_path / name

    return write


def kept(data):
    return [tuple(row[key] for key in KEPT) for row in data["examples"]]


def test_marks_newlines_and_results(log, bring, study, contents):
    bring(log(), "textattack", "--attacker", "pwws", "--labels", "negative,positive")
    assert kept(contents(study)) == [
        (
            "pwws",
            "a fine film\nsee [[wiki]]",
            "a poor film\nsee [[wiki]]",
            None,
            1,
            0,
            "success",
            12,
        ),
        ("pwws", "a dull plot", "a slow plot", None, 0, 0, "failure", 30),
        ("pwws", "[[odd]] one", "[[odd]] one", None, 1, 0, "skipped", 1),
    ]
    assert "Nothing was added" in bring(log(name="renamed.csv"), "textattack")


@pytest.mark.parametrize(
    "save",
    [
        lambda rows, path: rows.to_csv(path),
        lambda rows, path: rows.to_csv(path, sep=";", decimal=",", encoding="cp1252", index=False),
        lambda rows, path: rows.to_csv(path, sep="\t", encoding="utf-16", lineterminator="\r\n"),
        lambda rows, path: rows.rename(columns=str.upper).to_csv(path, encoding="utf-8-sig"),
        lambda rows, path: rows.to_excel(path, startrow=2, startcol=1),
        lambda rows, path: rows.to_json(path, orient="records", lines=True),
    ],
    ids=["pandas", "Excel's CSV", "Unicode text", "capitals", "workbook", "JSON Lines"],
)
def test_a_log_that_was_saved_again_is_the_same_run(save, log, bring, study, contents, tmp_path):
    odd = "".join(f"{text},{text},0.5,0.5,1,1,1,1,Failed\n" for text in ("NA", "007", "café") * 2)
    bring(log(LOG + odd), "textattack")
    assert [row["text"] for row in contents(study)["texts"]][3:] == ["NA", "007", "café"] * 2
    save(pd.read_csv(io.StringIO(HEADER + LOG + odd), na_filter=False), tmp_path / "again.xlsx")
    assert "Nothing was added" in bring(tmp_path / "again.xlsx", "textattack")


@pytest.mark.parametrize(
    "form",
    [
        "[[[[Premise]]]]: It rains.<SPLIT>[[[[Hypothesis]]]]: It is [[{}]].",
        "[[[[Premise]]]]: It rains.>>>>[[[[Hypothesis]]]]: It is [[{}]].",
        "Premise: It rains.<SPLIT>Hypothesis: It is {}.",
    ],
)
def test_pairs_and_three_classes(form, log, bring, study, contents):
    bring(
        log(f"{form.format('wet')},{form.format('damp')},0.1,0.6,2,1,2,9,Successful\n"),
        "textattack",
    )
    data = contents(study)
    assert kept(data) == [("log", "It is wet.", "It is damp.", "It rains.", 2, 1, "success", 9)]
    assert data["texts"][0]["context"] == "It rains."
    assert data["examples"][0]["substitution_rate"] == 1 / 3


@pytest.mark.parametrize(
    ("row", "options", "expected"),
    [
        (
            "new,x,0,0,1,1,1,5,Failed\na dull plot,x,0,0,1,1,1,5,Failed\n",
            (),
            "row 3: this text has",
        ),
        ("new,x,0,0,2,2,2,5,Failed\n", (), "row 2: the data has class 2"),
        ("new,x,0,0,1,1,1,5,Failed\n", ("--labels", "ham,spam"), "ham, spam"),
        ("new,x,0,0,1,1,,5,Failed\n", (), "row 2: the ground_truth_output is missing"),
        (",x,0,0,1,1,1,5,Failed\n", (), "row 2: the original_text is missing"),
        ("newer,x,0,0,1,1,1,5,Failed\n", ("--set", "limits.text_characters=4"), "row 2: a text is"),
        ("new,x,0,0,1,1,1,5,Unheard\n", (), "row 2: the result_type"),
    ],
)
def test_a_log_that_does_not_fit_changes_nothing(
    row, options, expected, log, bring, study, contents
):
    bring(log(), "textattack", "--labels", "negative,positive")
    before = contents(study)
    assert expected in bring(log(row), "textattack", *options, exit_code=2)
    assert contents(study) == before


def test_two_runs_of_one_attack_export_and_come_back(
    log, wordfoil, bring, study, contents, tmp_path
):
    bring(log(), "textattack", "--attacker", "bae", "--labels", "negative,positive")
    bring(log(LOG.replace("poor", "bad")), "textattack", "--attacker", "bae")
    wordfoil("export", study, tmp_path / "out", "--format", "textattack")
    for other in ("bodega", "csv"):
        wordfoil("export", study, tmp_path / "out", "--format", other)
    written = (tmp_path / "out" / "bae-2.csv").read_text().splitlines()
    assert written[2] == '"a [[dull]] plot","a [[slow]] plot",0.1,0.2,0,0,0,30,"Failed"'
    bring(tmp_path / "out", "textattack", into=tmp_path / "copy")
    copy = contents(tmp_path / "copy")
    assert kept(copy) == kept(contents(study))
    assert (len(copy["texts"]), len(copy["runs"])) == (3, 2)
    assert '["negative", "positive"]' in (tmp_path / "copy" / "study.toml").read_text()


@given(st.lists(st.text("ab ,\n", max_size=30), min_size=2, max_size=2))
def test_marks_come_off_again(texts):
    assert unmark(*mark(*texts, load_language())) == tuple(texts)


@pytest.mark.parametrize(
    ("tag", "old", "new"),
    [
        ("zh", "这部电影非常[[精彩]]，我很喜欢。", "这部电影非常[[无聊]]，我很喜欢。"),
        ("zh", "这部电影[[非常]]精彩，我很喜欢。", "这部电影精彩，我很喜欢。"),
        ("ja", "この映画は[[面白かった]]と思う。", "この映画は[[つまらなかった]]と思う。"),
    ],
    ids=["swap", "deletion", "endings"],
)
def test_without_spaces_only_the_changed_word_is_marked(
    tag, old, new, log, wordfoil, bring, study, contents, tmp_path
):
    options = "--labels=negative,positive", f"--set=task.language={tag}", "--attacker=bae"
    bring(log(f"{old},{new},0,0.8,1,0,1,12,Successful\n"), "textattack", *options)
    stored = contents(study)
    texts = [stored[table][0]["text"] for table in ("texts", "examples")]
    assert texts == [re.sub(r"[][]", "", text) for text in (old, new)]
    wordfoil("export", study, tmp_path / "out", "--format", "textattack")
    assert f'"{old}","{new}"' in (tmp_path / "out" / "bae.csv").read_text("utf-8")


def test_marks_of_a_deletion_and_an_insertion():
    assert unmark("a [[very]] fine [[x]] y", "a fine [[x]] y [[too]]") == (
        "a very fine [[x]] y",
        "a fine [[x]] y too",
    )


def test_published_logs(shared_data, wordfoil, bring, study, contents, tmp_path):
    logs = shared_data / "textattack_logs"
    bring(logs, "textattack")
    data = contents(study)
    assert (len(data["texts"]), len(data["examples"])) == (603 + 1120, 2 * 603 + 1120)
    assert sum(row["outcome"] == "success" for row in data["examples"]) == 85 + 412 + 186
    assert not any("[[" in row["original"] + row["text"] for row in data["examples"])
    wordfoil("export", study, tmp_path / "out", "--format", "textattack")
    for path in logs.glob("*.csv"):
        with path.open() as theirs, (tmp_path / "out" / path.name.lower()).open() as ours:
            for old, new in zip(csv.DictReader(theirs), csv.DictReader(ours), strict=True):
                numbers = [key for key in old if not key.endswith(("text", "type"))]
                assert [float(old[key]) for key in numbers] == [float(new[key]) for key in numbers]
    bring(tmp_path / "out", "textattack", into=tmp_path / "copy")
    assert kept(contents(tmp_path / "copy")) == kept(data)


def test_terminal_colours_come_off_and_unlabelled_rows_are_counted(log, bring, study, contents):
    rows = "a \x1b[92mfine\x1b[0m film,a \x1b[38:5:208mpoor\x1b[0m film,0,1,1,0,1,2,Successful\n"
    assert "Left out 1 row" in bring(log(rows + "odd,odd,0,0,1,1,-1,1,Skipped\n"), "textattack")
    assert [row[1:3] for row in kept(contents(study))] == [("a fine film", "a poor film")]


@pytest.mark.parametrize(
    ("key", "word"),
    [
        ("{}", "{}"),
        ("[[[[{}]]]]", "[[{}]]"),
        ("\x1b[1m\x1b[4m{}\x1b[0m\x1b[0m", "\x1b[38:5:208m{}\x1b[0m"),
        (
            "<font color = bold><font color = underline>{}</font></font>",
            "<font color = red>{}</font>",
        ),
    ],
)
def test_a_pair_with_keys_of_its_own_in_every_colouring(key, word, log, bring, study, contents):
    def cell(day, adjective):
        head, body = key.format("Headline"), key.format("Body_text")
        return f"{head}: {day}<SPLIT>{body}: a {word.format(adjective)} show"

    rows = (f"{cell(day, 'fine')},{cell(day, 'fair')},0,1,1,0,1,9,Successful\n" for day in "AB")
    bring(log("".join(rows)), "textattack")
    assert kept(contents(study))[1][1:4] == ("a fine show", "a fair show", "B")


@pytest.mark.parametrize(
    "word", ["{}", "[[{}]]", "\x1b[92m{}\x1b[0m", "<font color = green>{}</font>"]
)
def test_a_texts_own_brackets_stay_in_every_colouring(word, log, bring, study, contents):
    pairs = [
        ("see <quite> [[Oslo]] now", "see [[Oslo]] now"),
        ("see [[Oslo]] <now>", "see <old> [[Oslo]] <soon>"),
        ("a <calm> [[bay]] here", "a <ca> <lm> [[bay]] here"),
        ("go to [[<Rome>]] by [[air|plane]]", "go to [[<Pisa>]] by [[air|plane]]"),
    ]

    def written(form):
        return [[re.sub("<(.*?)>", lambda m: form.format(m[1]), t) for t in p] for p in pairs]

    rows = (f"{old},{new},0,1,1,0,1,9,Successful\n" for old, new in written(word))
    bring(log("".join(rows)), "textattack")
    assert [list(row[1:3]) for row in kept(contents(study))] == written("{}")
