"""The victim's accuracy and its weak slices, on victims whose weaknesses were planted."""

import json
import shutil
from statistics import fmean

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks import calibration_of_slices as simulated
from tests.report import planted
from tests.report.builder import NO_MODELS, building, composed, table, written
from wordfoil.analysis.data.frames import frames_of, load_frames
from wordfoil.analysis.data.slices import slice_texts
from wordfoil.analysis.measures.cache import Measures
from wordfoil.analysis.stats.weak_slices import weak_slices
from wordfoil.languages.language import load_language
from wordfoil.report.attackers import attackers_of
from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.report.topics import accuracy, accuracy_tables, slices
from wordfoil.settings.overrides import parsed
from wordfoil.study.folder import open_study

FLAWED, SOUND, CONSTANT = (f"tests.report.planted:{n}" for n in ("flawed", "sound", "constant"))
QUICK = [f"--set={assignment}" for assignment in NO_MODELS]
ATTACK = ("--attack", "deepwordbug", "--set", "attacks.budget=15")


def only_these_topics(folder, *assignments):
    with open_study(folder, parsed(assignments)) as study:
        data = ReportData(study.settings, frames_of(study), Measures(study, False))
        document = Document(attackers_of(data.runs))
        for topic in (accuracy, slices, accuracy_tables):
            topic.add(data, document)
    return document


def victim_in(folder):
    return only_these_topics(folder).results["victim"]


def wilson(count, n):
    low, high = stats.binomtest(count, n).proportion_ci(method="wilson")
    return pytest.approx({"rate": count / n, "low": low, "high": high})


def interval(found):
    return {end: found[end] for end in ("rate", "low", "high")}


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("planted") / "tickets.csv"
    return path, planted.write_texts(path)


@pytest.fixture(scope="module")
def unattacked(wordfoil, file):
    folder = file[0].with_name("study")
    wordfoil("init", folder, "--texts", file[0], "--victim", FLAWED, *QUICK)
    return folder


@pytest.fixture(scope="module")
def sampled(wordfoil, unattacked):
    """An even sample is attacked with the study's victim, and then with two others."""
    folder = shutil.copytree(unattacked, unattacked.with_name("sampled"))
    victims = (f"--victim={name}" for name in (FLAWED, SOUND, CONSTANT))
    return folder, wordfoil("grid", folder, *victims, *ATTACK, "--sample", 90, *QUICK).output


def test_a_planted_slice_and_class_are_in_the_findings_before_any_attack(unattacked, file):
    results, page = written(unattacked, measure=False)
    victim, findings = results["victim"], " ".join(results["findings"])
    right = [planted.is_right(planted.flawed, row) for row in file[1]]
    assert interval(victim["accuracy"]) == wilson(sum(right), 600)
    refunds = [own for own, row in zip(right, file[1], strict=True) if row["label"] == "refund"]
    assert interval(victim["by_class"]["refund"]["accuracy"]) == wilson(sum(refunds), len(refunds))
    assert sum(one["count"] for one in victim["confusions"]) == right.count(False)
    assert [victim["confusions"][0][key] for key in ("label", "answer")] == ["refund", "delivery"]

    weak = victim["slices"]
    assert {(one["kind"], one["value"]) for one in weak["accuracy"]} == {
        ("class", "refund"),
        ("column", "legal"),
    }
    assert weak["columns_left_out"] == ["ticket", "customer_id", "note"]
    assert weak["accuracy"][0]["explained"] >= weak["accuracy"][1]["explained"] > 20
    assert "whose topic is “legal”" in findings and "of the class “refund”" in findings
    for one in weak["accuracy"]:
        assert one["examples"][0]["text"] in findings and one["examples"][0]["text"] in page
        assert not any(planted.is_right(planted.flawed, example) for example in one["examples"])
    assert {"figures/slices.svg", "tables/confusions.csv"} <= set(results["files"])


def test_an_even_sample_is_weighted_and_each_victim_has_its_own_accuracy(sampled):
    folder, output = sampled
    cells = json.loads((folder / "grid" / "results.json").read_bytes())["cells"]
    frames = load_frames(folder)
    every_run = f"report.attackers={list(frames.runs['attacker'])}"
    victim = only_these_topics(folder, every_run).results["victim"]
    shares = frames.texts["label"].value_counts(normalize=True)
    for cell, found in zip(cells, victim["accuracy_under_attack"].values(), strict=True):
        own = frames.examples[frames.examples["run_id"] == cell["run_id"]]
        right, held = (rows["label"].value_counts() / 30 for rows in (own, own[~own["success"]]))
        assert cell["accuracy"] == pytest.approx((shares * right).sum())
        assert cell["accuracy_under_attack"] == pytest.approx((shares * held).sum())
        assert found["rate"] <= found["before"]["rate"]
        if cell["victim"] != FLAWED:
            assert found["rate"] == pytest.approx(cell["accuracy_under_attack"])
    assert victim["accuracy"]["n"] == 600
    assert list(victim["by_class"]["billing"]["accuracy_under_attack"]) == ["deepwordbug"]
    assert cells[2]["success_rate"] == 0 and cells[2]["accuracy"] == pytest.approx(shares[0])
    assert output.index("Accuracy before and under attack") < output.index("BODEGA score /")
    assert f"{CONSTANT} gave the same answer to all 90 originals" in output
    assert f"{SOUND} is clearly more accurate than {CONSTANT} on the originals" in output


def test_runs_against_other_victims_change_nothing_in_the_report(sampled):
    folder = sampled[0]
    own_cell = json.loads((folder / "grid" / "results.json").read_bytes())["cells"][0]
    document = composed(folder)
    assert list(document.results["attacks"]) == ["deepwordbug"]
    shown = document.results["shared"]["attacks"]["deepwordbug"]
    assert (shown["n"], shown["success_rate"]) == (own_cell["attacked"], own_cell["success_rate"])
    [note] = [said for said in document.cautions if "leaves out the runs" in said]
    assert SOUND in note and CONSTANT in note and "`deepwordbug#3`" in note
    assert document.findings[0].endswith("this weights each class by its size.")


def test_two_versions_in_two_studies_are_tested_text_by_text(wordfoil, unattacked, file, tmp_path):
    old, new = shutil.copytree(unattacked, tmp_path / "old"), tmp_path / "new"
    nobody = "--set=participants=none"
    advice = wordfoil("init", new, "--texts", file[0], "--victim", SOUND, nobody, *QUICK).output
    assert "--sample 200" in advice and "worker" not in advice
    for study in (old, new):
        wordfoil("attack", study, *ATTACK, "--limit", 30)
    output = wordfoil("compare", old, new, "--no-measure", "--out", tmp_path / "out").output
    before, under = json.loads((tmp_path / "out" / "results.json").read_bytes())["victims"]
    gaps = [
        planted.is_right(planted.flawed, r) - planted.is_right(planted.sound, r) for r in file[1]
    ]
    assert (before["texts"], before["only_second"]) == (600, gaps.count(-1))
    assert before["difference"] == pytest.approx(fmean(gaps))
    assert (under["attack"], under["texts"]) == ("deepwordbug", 30)
    assert f"{SOUND} in new is clearly more accurate than {FLAWED} in old" in output
    assert "% on 600 texts)" in output and "% on 30 texts)" in output


def test_accuracy_survives_an_export(wordfoil, sampled, tmp_path):
    folder = sampled[0]
    own_cell = json.loads((folder / "grid" / "results.json").read_bytes())["cells"][0]
    found = {}
    for kind, name in (("jsonl", "wordfoil"), ("textattack", "textattack"), ("bodega", "bodega")):
        wordfoil("export", folder, tmp_path / kind, "--format", kind)
        wordfoil("import", tmp_path / f"{kind}-study", tmp_path / kind, "--format", name)
        found[kind] = victim_in(tmp_path / f"{kind}-study")
    assert json.dumps(found["jsonl"], default=str) == json.dumps(victim_in(folder), default=str)
    # The log holds only the even sample, and the last format cannot say what was skipped.
    assert found["textattack"]["accuracy"]["rate"] == pytest.approx(own_cell["accuracy"])
    assert found["bodega"]["accuracy"] is None and not found["bodega"]["accuracy_under_attack"]


def test_a_log_without_mistakes_changes_no_accuracy(wordfoil, sampled, unattacked, tmp_path):
    wordfoil("export", sampled[0], tmp_path / "logs", "--format", "textattack")
    log = pd.read_csv(tmp_path / "logs" / "deepwordbug.csv").query("result_type != 'Skipped'")
    fresh = log.assign(original_text=log["original_text"] + " now")
    pd.concat([log, fresh]).to_csv(source := tmp_path / "right-only.csv", index=False)
    joined, alone = shutil.copytree(unattacked, tmp_path / "joined"), tmp_path / "alone"
    for study in (joined, alone):
        wordfoil("import", study, source, "--format", "textattack", f"--set=victim.name={FLAWED}")
    assert victim_in(joined)["accuracy"] == victim_in(unattacked)["accuracy"]
    wordfoil("attack", alone, *ATTACK, "--limit", 10)
    document = only_these_topics(alone)
    assert document.results["victim"]["accuracy"] is None
    assert "chosen for being classified correctly" in document.gaps["The victim’s accuracy"]


def test_the_data_of_mozes_et_al_has_no_accuracy(mozes_results):
    victim = mozes_results["victim"]
    assert victim["accuracy"] is victim["by_class"] is victim["confusions"] is None
    assert not victim["accuracy_under_attack"] and not victim["slices"]["accuracy"]


def test_attacks_on_some_texts_with_targets_workers_and_raters(tmp_path):
    with building(tmp_path / "s", "victim.name=v") as study:
        texts = [study.text(f"A great film {n}", n % 2) for n in range(40)]
        for n, text in enumerate(texts):
            text.draw, text.readable_words = n, 4
            text.prediction = text.label if n < 32 else None if n == 39 else 1 - text.label
        study.person()
        whole, aimed = study.run("whole"), study.run("aimed", target=1)
        one_class, other = study.run("one-class"), study.run("followed", victim="other")
        for n, text in enumerate(texts[:32]):
            ratings = {"sentiment": [5 if text.label == (n < 4) else 1] * 3} if n < 8 else None
            study.example(whole, text, "success" if n < 16 else "failure", ratings=ratings)
            study.example(aimed, text, "skipped" if text.label else "success")
            study.example(other, text, "skipped" if n < 2 else "failure")
        study.example(one_class, texts[0])
    document = only_these_topics(tmp_path / "s", "report.attackers=['whole']")
    assert interval(document.results["victim"]["accuracy"]) == wilson(32, 40)
    assert document.results["victim"]["accuracy_under_attack"]["whole"]["valid"]["rate"] == (
        pytest.approx(24 / 40)
    )
    assert ["positive", "(a tie, or no answer)", "1"] in [
        row[:3] for row in table(document, "confusions").rows()
    ]
    attacks = victim_in(tmp_path / "s")["accuracy_under_attack"]
    assert interval(attacks["whole"]) == wilson(16, 40)
    assert attacks["aimed"]["rate"] == pytest.approx(16 / 40)
    assert np.isnan(attacks["one-class"]["rate"])
    assert "followed" not in attacks


def test_a_slice_that_flips_easily_is_told_once_and_not_for_rejected_successes(tmp_path):
    with building(tmp_path / "s") as study:
        for n in range(120):
            text = study.text(f"A great film {n}")
            text.columns = {"price": f"{n},5", "shop": "north" if n % 6 == 1 else "south"}
            rejected = {"sentiment": [1]} if n % 6 == 1 and n < 90 else None
            for attack in ("beam", "bae"):
                flipped = n >= 90 or rejected or n % 10 == 0
                study.example(attack, text, "success" if flipped else "failure", ratings=rejected)
    document = only_these_topics(tmp_path / "s")
    [found] = document.results["victim"]["slices"]["flips"]
    assert (found["column"], found["value"], found["n"]) == ("price", "over 89.5", 30)
    assert found["examples"][0]["after"].startswith("A good film")
    assert "easier to flip on reviews whose price is over 89.5" in " ".join(document.findings)


def test_dates_gaps_and_a_weakness_inside_a_weak_class_are_found():
    rng = np.random.default_rng(0)
    days = pd.date_range("2020-01-01", periods=1200).strftime("%Y-%m-%d")
    texts = pd.DataFrame({"text": "a text", "context": None, "label": rng.integers(0, 2, 1200)})
    has_gap = (texts["label"] == 1) & (rng.random(1200) < 0.15)
    texts["columns"] = [
        {"day": day} | ({} if gap else {"source": "web"})
        for day, gap in zip(days, has_gap, strict=True)
    ]
    chances = 0.05 + 0.25 * texts["label"] + 0.5 * has_gap + 0.4 * (texts.index >= 1080)
    sliced = slice_texts(texts, ["a", "b"], load_language()).slices
    found, _ = weak_slices(sliced, {None: (rng.random(1200) < chances).to_numpy(float)})
    assert {one.slice.value for one in found} == {"b", "empty", f"over {days[1079]}"}


def test_a_large_weakness_hides_no_smaller_one():
    topics = np.repeat(["lost", "weak", "fine", "good"], 200)
    texts = pd.DataFrame({"text": "a text", "context": None, "label": 0}, range(800))
    texts["columns"] = [{"topic": topic} for topic in topics]
    wrong = np.arange(800) % 20 < np.repeat([18, 6, 1, 1], 200)
    sliced = slice_texts(texts, ["a", "b"], load_language()).slices
    found, _ = weak_slices(sliced, {None: wrong.astype(float)})
    assert [(one.slice.value, one.other_n) for one in found] == [("lost", 600), ("weak", 400)]


def test_with_no_weakness_few_studies_report_one():
    false, found = simulated.measure_slices(500, 1, studies=200)
    assert false <= simulated.MOST_FALSE_POSITIVES and found > 0.5
