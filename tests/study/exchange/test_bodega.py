import pytest

HEADER = "succeeded\tnum_queries\toriginal_text\tmodified_text\t\n"
LONG = "word " * 60
TASK = f'1\tsite\t"Odd\\nnews \\\\ here\n0\tsite\tPlain news\n1\tsite\t{LONG}and the rest\n'
SUBMISSION = (
    'True\t7\t"Odd\\nnews \\ here\t"Even\\nnews \\ here\t\n'
    "False\t40\tPlain news\tATTACK_UNSUCCESSFUL\t\n"
    f"True\t90\t{LONG}\t{LONG}more\t\n"
)
KEPT = ("attacker", "original", "text", "context", "label", "outcome", "queries")


@pytest.fixture
def source(tmp_path):
    def write(task=TASK, submission=SUBMISSION):
        folder = tmp_path / "PR2"
        folder.mkdir(exist_ok=True)
        (folder / "attack.tsv").write_text(task, encoding="utf-8")
        path = folder / "submission_PR2_False_BERTattack_BiLSTM.tsv"
        path.write_text(HEADER + submission, encoding="utf-8")
        return path

    return write


def kept(data):
    return [tuple(row[key] for key in KEPT) for row in data["examples"]]


def test_a_submission_takes_its_labels_from_the_task(source, bring, study, contents):
    bring(source(), "bodega")
    data = contents(study)
    assert kept(data) == [
        ("bertattack", '"Odd\nnews \\ here', '"Even\nnews \\ here', None, 1, "success", 7),
        ("bertattack", "Plain news", "Plain news", None, 0, "failure", 40),
        ("bertattack", LONG, LONG + "more", None, 1, "success", 90),
    ]
    assert data["runs"][0]["victim"] == "BiLSTM"
    assert "Nothing was added" in bring(source().parent, "bodega")


def test_either_half_of_a_pair_may_change(source, bring, study, contents):
    task = "1\tf\tAbout ~ 5 cats .\tNo cats .\n0\tf\tIt rains .\tIt is wet .\n"
    submission = (
        "True\t3\tAbout ~ 5 cats . ~ No cats .\tAbout ~ 5 cats . ~ No dogs .\t\n"
        "True\t4\tIt rains . ~ It is wet .\tIt pours . ~ It is wet .\t\n"
    )
    bring(source(task, submission), "bodega")
    assert [row[2:4] for row in kept(contents(study))] == [
        ("No dogs .", "About ~ 5 cats ."),
        ("It is wet .", "It pours ."),
    ]


def test_files_that_a_spreadsheet_has_quoted(source, bring, study, contents):
    bring(source('1\ts\t"A ""fine"" day"\n', 'TRUE\t2\t"A ""fine"" day"\tA day\n'), "bodega")
    assert kept(contents(study))[0][1:3] == ('A "fine" day', "A day")


def test_accents_may_be_stored_another_way_in_the_task(source, bring, study, contents):
    bring(source("1\ts\tA cafe\u0301 here\n", "True\t2\tA café here\tA bar here\t\n"), "bodega")
    assert kept(contents(study))[0][1:5] == ("A café here", "A bar here", None, 1)


def test_without_labels_the_cure_is_named(source, bring):
    path = source(submission="True\t1\tUnknown news\tKnown news\t\n")
    assert "row 2" in bring(path, "bodega", exit_code=2)
    path.with_name("attack.tsv").unlink()
    assert "copy its task's attack.tsv" in bring(path, "bodega", exit_code=2)


def test_an_export_has_bodegas_form_and_comes_back(
    source, wordfoil, bring, study, contents, tmp_path
):
    bring(source(submission=SUBMISSION + "False\t9\tPlain news\tFlat\\tnews\t\n"), "bodega")
    wordfoil("export", study, tmp_path / "out", "--format", "bodega", "--task=PR2")
    lines = (
        (tmp_path / "out" / "submission_PR2_False_bertattack_BiLSTM.tsv")
        .read_text()
        .splitlines(keepends=True)
    )
    assert (lines[0], lines[2]) == (HEADER, "False\t40\tPlain news\tATTACK_UNSUCCESSFUL\t\n")
    assert lines[1] == SUBMISSION.splitlines(keepends=True)[0]
    assert "Flat\\tnews" in lines[4]
    bring(tmp_path / "out", "bodega", into=tmp_path / "copy")
    data, copy = contents(study), contents(tmp_path / "copy")
    assert kept(copy) == kept(data)
    assert copy["texts"] == data["texts"]


def test_a_task_alone_brings_its_texts(shared_data, bring, study, contents):
    bring(shared_data / "bodega_tasks" / "FC" / "attack.tsv", "bodega")
    texts = contents(study)["texts"]
    assert len(texts) == 400
    assert all(text["context"] for text in texts)
    assert "Nothing was added" in bring(shared_data / "bodega_tasks" / "FC", "bodega")


def test_an_export_replaces_a_submission_that_had_another_name(source, wordfoil, bring, study):
    bring(source(), "bodega")
    for task in ("HN", "PR2"):
        wordfoil("export", study, study.parent / "out", "--format=bodega", f"--task={task}")
    names = [path.name for path in (study.parent / "out").glob("submission_*.tsv")]
    assert names == ["submission_PR2_False_bertattack_BiLSTM.tsv"]
