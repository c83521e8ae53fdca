"""While a study recruits towards a planned size, its tests are interim. And who left it."""

import json
import re
import shutil
from datetime import timedelta

import pytest
from matplotlib.figure import Figure
from pytest import approx
from scipy.stats import fisher_exact
from sqlalchemy import select

from tests.crowd.studies import reviews
from tests.report.builder import Builder, building, composed, table
from tests.webapp.participant.test_panel import Member
from wordfoil.analysis.data.frames import frames_of
from wordfoil.report.document import Caption, Document
from wordfoil.report.interim import mark_tests
from wordfoil.report.render import columns
from wordfoil.report.render.latex import to_latex
from wordfoil.study.folder import open_study
from wordfoil.study.recruiting import PLAN_FILE
from wordfoil.study.storage.tables import Batch, Item, Original, now

CLAIM = re.compile(r"clearly|highest for|\bp [=<]|differed")
ARMS = ("conditions.a.weight=1", "conditions.b.weight=1")


def person(study, status="finished", role="editor", began=True, away=600, **columns):
    then = now() - timedelta(minutes=away)
    consented = None if status in ("arrived", "no_consent") else then
    times = {"consented_at": consented, "started_at": consented if began else None, "seen_at": then}
    return study.person(role, status=status, **times, **columns)


def plan(folder, **numbers):
    (folder / PLAN_FILE).parent.mkdir(exist_ok=True)
    (folder / PLAN_FILE).write_text(json.dumps(numbers))


@pytest.fixture(scope="module")
def eight_workers(tmp_path_factory):
    """Workers who mostly fail where an algorithm succeeds, with two of three ratings a text."""
    folder = tmp_path_factory.mktemp("interim")
    with building(folder) as study:
        person(study, role="rater", criterion="sentiment")
        study.run("beam", settings={"top_p": 0.9})
        for n in range(8):
            worker = person(study)
            for turn in range(3):
                text = study.text(naturalness=[5, 4])
                steps = [({1: "good"}, 0.2 if (n + turn) % 4 == 0 else 0.8)]
                ratings = {"sentiment": [5, 4], "naturalness": [1 + (n + turn) % 5] * 2}
                study.attempt(worker, text, steps, ratings=ratings)
                ratings = {"sentiment": [5, 4], "naturalness": [1 + n % 3] * 2}
                swaps = dict.fromkeys(range(1, 2 + turn), "fine")
                study.example("beam", text, swaps=swaps, ratings=ratings, queries=20 + n)
    return folder


@pytest.fixture
def folder(eight_workers, tmp_path):
    return shutil.copytree(eight_workers, tmp_path / "study")


def claims(document):
    return [told for told in document.findings if CLAIM.search(told)]


def test_every_test_is_interim_until_the_planned_workers_have_finished(folder):
    final = composed(folder)
    assert len(claims(final)) >= 3 and not final.results["interim"]
    assert "interim" not in str([one.caption for one in final.tables])

    plan(folder, workers=20)
    document = composed(folder)
    results = document.results
    assert results["interim"] and not claims(document)
    assert "25.0% for people and 100.0% for BeamAttack" in document.findings[0]
    assert "8 of 20 planned workers" in document.cautions[0]
    assert results["comparisons"]["success"]["beam - human"]["interim"]
    assert results["anova"]["substitution_rate"]["attack"]["interim"]
    assert results["mixed_model"]["naturalness_delta"]["tests"]["attack"]["interim"]
    assert results["effect_sizes"]["queries"]["successful"]["beam - human"]["interim"]
    assert "interim" not in str([results["runs"], results["attacks"]])
    for one in document.tables:
        is_test = one.caption.name.startswith(("comparisons", "anova", "cohens"))
        assert ("(interim)" in to_latex(one)) == ("interim" in one.data) == is_test, one.caption
    stars = next(one for one in document.figures if one.caption.name == "cohens-d-queries")
    stars.draw(canvas := Figure())
    assert canvas.get_suptitle() == "Interim"

    plan(folder, workers=8)
    assert composed(folder).findings == final.findings


def test_a_study_that_stops_short_gets_its_tests_and_says_so(folder):
    plan(folder, workers=20)
    stopped = composed(folder, "participants=raters")
    assert claims(stopped) and not stopped.interim
    assert any("stopped short, with 8 of 20 planned workers" in told for told in stopped.cautions)


def test_an_open_batch_is_a_planned_size_until_it_is_closed(folder):
    with open_study(folder) as study, study.session() as session:
        session.add(Batch(run_ids=[1, 2], item_ids=list(session.scalars(select(Item.id)))))
        session.commit()
        document = composed(folder)
        assert not claims(document)
        assert "96 of 216 planned ratings of sentiment" in document.cautions[0]
        session.scalar(select(Batch)).closed_at = now()
        session.commit()
    assert claims(closed := composed(folder)) and "stopped short" in str(closed.cautions)


def test_an_export_carries_the_state_of_recruiting(folder, tmp_path, wordfoil):
    def copied():
        wordfoil("export", folder, tmp_path / "out", "--format", "jsonl")
        wordfoil("import", tmp_path / "copy", tmp_path / "out", "--format", "wordfoil")
        return composed(tmp_path / "copy", measure=False)

    plan(folder, workers=20)
    assert "8 of 20 planned workers" in copied().cautions[0]
    assert not composed(tmp_path / "copy", "participants=raters", measure=False).interim
    plan(folder, workers=8)
    assert claims(later := copied()) and later.results["shortfalls"] == []


def test_a_panels_tests_are_interim_until_its_members_have_answered(sqlite_lab, wordfoil):
    lab = sqlite_lab("rating.criteria=['sentiment']", texts=reviews(4))
    with lab.study.session() as session:
        Builder(session, lab.study.settings).example("beam", session.scalar(select(Original)))
        session.commit()
    links = re.findall(r"8000(/\S+)", wordfoil("panel", lab.folder, "Ann", "Bo").stdout)
    lacking = []
    for link in links:
        Member(lab.app, link).start().answer_all()
        lacking.append(
            [(one.done, one.planned, one.open) for one in frames_of(lab.study).shortfalls]
        )
    assert lacking == [[(2, 4, True)], []]


def test_a_plan_holds_nothing_back_until_somebody_begins(tmp_path):
    with building(tmp_path, *ARMS) as study:
        person(study, preview=True, condition="a")
        study.example("beam", study.text())
    plan(tmp_path, workers=4, workers_by_condition={"a": 2, "b": 2}, raters=9)
    assert not composed(tmp_path).interim
    (tmp_path / PLAN_FILE).write_text("[")
    assert not composed(tmp_path).interim


def test_a_new_topics_test_is_marked_without_its_help():
    document = Document({}, interim=True, results={"new": [{"p": 0.01}, {"rate": 0.5}]})
    document.add_table(
        Caption("new", "New", "n = 1", "One."), [{"p": 0.01}], columns.p_value("p", "p")
    )
    document.add_finding("It clearly differed.", tested=True)
    mark_tests(document)
    assert document.results["new"] == [{"p": 0.01, "interim": True}, {"rate": 0.5}]
    assert document.tables[0].caption.title == "New (interim)" and document.findings == ()
    with pytest.raises(TypeError, match="tested"):
        document.add_finding("It clearly differed.")


@pytest.mark.parametrize("left", [1, 9])
def test_attrition_is_counted_by_condition_and_opens_the_page_if_it_differs(tmp_path, left):
    with building(tmp_path, *ARMS) as study:
        for n in range(12):
            person(study, condition="a")
            person(study, "working" if n < left else "finished", condition="b")
        person(study, "consented", began=False, condition="a")
        person(study, "working", away=0, condition="b")
        person(study, "no_work", condition="b")
        person(study, excluded=True, condition="a")
        person(study, preview=True, condition="a")
        person(study, "no_consent")
        person(study, "failed_practice", role="rater", criterion="sentiment")
    document = composed(tmp_path)
    assert table(document, "attrition").rows() == [
        ["All workers", "28", "27", "25", str(24 - left), "1", str(left + 1), "1"],
        ["Workers (a)", "–", "13", "12", "12", "0", "1", "1"],
        ["Workers (b)", "–", "14", "13", str(12 - left), "1", str(left), "0"],
        ["Raters of sentiment", "1", "1", "1", "0", "0", "1", "0"],
    ]
    p = document.results["attrition"]["tests"]["a - b"]["p"]
    assert p == approx(fisher_exact([[1, 12], [left, 12 - left]]).pvalue)
    [told] = [one for one in document.found if f"1 of 13 in a and {left} of 12 in b" in one.text]
    assert ("those who stayed" in told.text) == bool(told.weight) == (left == 9)

    # Twelve have finished in one condition, which does not make up for the other.
    plan(tmp_path, workers=14, workers_by_condition={"a": 7, "b": 7})
    planned = composed(tmp_path)
    assert planned.interim == (left == 9) and not (planned.interim and claims(planned))
