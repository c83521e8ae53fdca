"""Thin or odd data gives a report that says what cannot be computed."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.report.builder import building, composed, written
from wordfoil.report.render.latex import to_latex

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def test_a_study_without_examples(tmp_path, wordfoil):
    with building(tmp_path) as study:
        study.text()
    assert "No attack has results yet" in wordfoil("report", tmp_path).output
    results, page = written(tmp_path)
    assert results["attacks"] == {}
    assert results["anova"]["naturalness_delta"]["attack"]["F"] is None
    assert results["correlations"]["label_vs_sentiment"]["r"] is None
    assert "Cannot be computed: no attack or worker has produced an example" in page


def test_a_study_whose_texts_were_all_skipped_says_so(tmp_path):
    with building(tmp_path) as study:
        study.example("beam", study.text(), "skipped", {})
    results, page = written(tmp_path)
    assert "skipped every text" in str(results["findings"][:3]) and "wrong already" in page


def test_one_attacker_that_never_succeeds_and_no_ratings(tmp_path):
    with building(tmp_path) as study:
        study.example("beam", study.text(), "failure", {})
        study.example("beam", study.text("?!"), "failure", {})
        study.example("bae", study.text(), "skipped", {})
    results, page = written(tmp_path)
    assert results["attacks"]["beam"]["success_rate"] == 0
    assert results["attacks"]["beam"]["valid_success_rate"] is None
    assert results["attacks"]["bae"]["success_rate"] is None
    assert "no example has a rating of its sentiment yet" in page


def test_one_attacker_that_never_fails(tmp_path):
    with building(tmp_path) as study:
        for n in range(1, 4):
            ratings = {"sentiment": [4, 5], "naturalness": [n, 4]}
            swaps = dict.fromkeys(range(n), "so")
            study.example("beam", study.text(naturalness=[5]), swaps=swaps, ratings=ratings)
    results, page = written(tmp_path)
    beam = results["attacks"]["beam"]
    assert (beam["success_rate"], beam["success_high"]) == (1, 1)
    assert beam["unsuccessful"]["queries"] == {"n": 0, "mean": None, "sd": None}
    assert {"Tests of naturalness lost", "Cohen’s d for queries"} <= set(results["not_computed"])
    assert "it needs two attackers" in page


def test_every_rating_the_same_and_a_correlation_of_one(tmp_path):
    with building(tmp_path) as study:
        for label, count in zip((0, 1, 0, 1, 1), (1, 2, 5, 2, 1), strict=True):
            ratings = {"sentiment": [1 + 4 * label] * count, "naturalness": [4] * count}
            text = study.text(label=label, **ratings)
            for attacker in ("beam", "bae"):
                study.example(attacker, text, ratings=ratings)
    results, page = written(tmp_path)
    assert "1.00 [1.00, 1.00]" in page
    assert "Agreement on naturalness" in results["not_computed"]
    assert results["correlations"]["label_vs_sentiment"] == pytest.approx(
        {"r": 1, "low": 1, "high": 1, "n": 5}
    )
    assert results["agreement"]["naturalness"]["alpha"] is None
    assert results["agreement"]["sentiment"]["alpha"] == 1
    assert results["effect_sizes"]["naturalness_delta"]["successful"]["bae - beam"]["d"] is None
    assert "Tests of naturalness lost" in results["not_computed"]


def test_another_task_is_reported_in_its_own_words(tmp_path):
    with building(tmp_path, "task.noun=claim", labels=("true", "false")) as study:
        for n in range(1, 5):
            text = study.text(context="The evidence.", naturalness=[n, 5])
            ratings = {"meaning": [n // 4] * 3, "naturalness": [n, 2]}
            study.example("beam", text, swaps=dict.fromkeys(range(n), "so"), ratings=ratings)
            study.attempt(study.person(), text, [({1: "good"}, 0.2 * n)], ratings=ratings)
        study.person(preview=True)
    results, page = written(tmp_path)
    tables = " ".join(path.read_text() for path in (tmp_path / "report" / "tables").iterdir())
    assert not re.findall("review|sentiment", page + tables, re.IGNORECASE)
    assert "kept the meaning" in results["findings"][0]
    assert "4 claims" in page and "The evidence." in page


scores = st.lists(st.integers(1, 5), max_size=3)
ratings = st.fixed_dictionaries({"sentiment": scores, "naturalness": scores})
swaps = st.dictionaries(st.integers(0, 9), st.sampled_from(["", "odd", "so odd"]), max_size=3)
examples = st.tuples(
    st.sampled_from(["human", "beam", "other"]),
    st.integers(0, 3),
    st.sampled_from(["success", "success", "failure", "skipped"]),
    swaps,
    ratings,
    st.none() | st.integers(0, 50),
)


@pytest.mark.long
@settings(max_examples=12)
@given(st.lists(ratings, min_size=4, max_size=4), st.lists(examples, max_size=20))
def test_any_small_study_has_a_report_without_nan(tmp_path_factory, originals, examples):
    folder = tmp_path_factory.mktemp("odd")
    with building(folder) as study:
        texts = [study.text(label=n % 2, **rated) for n, rated in enumerate(originals)]
        worker = study.person()
        for attacker, n, outcome, swaps, rated, queries in examples:
            if attacker == "human" and queries:
                study.attempt(worker, texts[n], [(swaps, queries / 50)], ratings=rated)
            else:
                study.example(attacker, texts[n], outcome, swaps, rated, queries=queries)
    document = composed(folder, "report.parts_of_speech=true")
    shown = [document.findings, document.methods, [to_latex(table) for table in document.tables]]
    assert document.findings
    assert not re.findall(r"\b(?:nan|inf|NaN)\b", json.dumps(shown))
