"""What the report says of panels, samples and detection, and its table and methods for a paper."""

import json
import subprocess
from math import exp

import pytest
from pytest import approx
from sqlalchemy import select, update

from tests.programs import program
from tests.report.builder import TEXT, building, composed, table
from wordfoil.analysis import load_frames
from wordfoil.analysis.data.results_so_far import valid_success_ids
from wordfoil.models.helpers.fluency import LanguageModel
from wordfoil.report.render.latex import to_latex
from wordfoil.report.render.latex_text import escape
from wordfoil.study.folder import open_study
from wordfoil.study.panel.members import convene
from wordfoil.study.rating.sampling import Design
from wordfoil.study.storage.tables import ORIGINAL, Batch, Example, Item, Settlement

NAMES = ["Zebedee", "Quincy", "Xiomara"]
CRITERIA = 'rating.criteria=["meaning", "naturalness", "detection"]'


def attacked(study, texts=40):
    """``mild`` flips every other text with "fine", and ``wild`` every text, mostly with "dire"."""
    for number in range(texts):
        text = study.text(f"{TEXT} {number}")
        study.example("mild", text, "failure" if number % 2 else "success", {1: "fine"})
        study.example("wild", text, swaps={1: "dire" if number % 4 else "fine"})
    study.session.commit()


def panel_of(study, names, design):
    """The members, and the items that they are given."""
    members = convene(study.session, study.settings, names, design)
    batch = study.session.scalars(select(Batch)).one()
    return members, [study.session.get_one(Item, item_id) for item_id in batch.item_ids]


@pytest.fixture(scope="module")
def sampled(tmp_path_factory):
    """Three members rated 8 successes of each attack, and overruled two of them on one text."""
    folder = tmp_path_factory.mktemp("panel") / "study"
    with building(folder, CRITERIA, "rating.ratings_per_text=5") as study:
        attacked(study)
        members, items = panel_of(study, NAMES, Design(sample=8, successes_only=True))
        contested = next(item for item in items if "dire" in item.text)
        for place, member in enumerate(members):
            for item in items:
                odd = "dire" in item.text
                natural = 4 - 2 * odd + (item.id + place) % 2
                study.rate(item, member, naturalness=[natural], detection=[odd and place > 0])
                if item.source != ORIGINAL:
                    agrees = item is contested and place == 0
                    study.rate(item, member, meaning=[int(odd and not agrees)])
        keys = {"panel_id": member.panel_id, "item_id": contested.id, "criterion": "meaning"}
        study.add(Settlement(**keys, value=0))
    return folder, composed(folder, measure=False)


def test_valid_success_is_estimated_over_all_texts_from_the_drawn_successes(sampled):
    folder, document = sampled
    examples = load_frames(folder).examples
    wild = examples.query("attacker == 'wild' and drawn")
    valid = wild["text"].str.contains("fine film").sum() + 1
    found = document.results["attacks"]
    assert [own["rated"] for own in found.values()] == [8, 8]
    assert found["mild"]["valid_success_rate"] == 0.5
    assert found["wild"]["valid_success_rate"] == approx(valid / 8)
    assert all(own["estimated"] and not own["provisional"] for own in found.values())
    assert document.results["comparisons"]["valid_success"]["mild - wild"]["texts"] == 40
    # Some of wild's other successes are the same text as a drawn one of mild's.
    rated_items = examples["item_id"][examples["drawn"]]
    assert (examples["item_id"].isin(rated_items) & ~examples["drawn"]).any()
    assert "of the rated examples" not in table(document, "success").caption.reading
    with open_study(folder) as study:
        assert set(examples["example_id"][examples["valid"]]) <= valid_success_ids(study)


def test_agreement_is_that_of_the_first_answers_and_names_nobody(sampled):
    document = sampled[1]
    panel = document.results["panel"]
    assert (panel["settled"], len(panel["pairs"])) == (1, 3)
    whole = panel["agreement"]["meaning"]
    assert whole["low"] < whole["alpha"] < whole["high"] <= 1
    assert sorted(pair["meaning"]["exact"] == 1 for pair in panel["pairs"].values()) == [0, 0, 1]
    assert "rater" in document.results["mixed_model"]["naturalness_delta"]["sd"]
    said = json.dumps([document.results, document.methods, document.findings], default=str)
    said += "".join(one.data.to_csv() + to_latex(one) for one in document.tables)
    assert not [name for name in NAMES if name in said]


def test_detection_stands_beside_the_false_alarms(sampled):
    folder, document = sampled
    found = document.results["detection"]
    odd = load_frames(folder).examples.query("attacker == 'wild' and drawn")["text"]
    assert found["attacks"]["wild"]["rate"] == approx(odd.str.contains("dire").mean() * 2 / 3)
    assert found["attacks"]["mild"]["rate"] == found["false_alarms"]["rate"] == 0
    assert found["attacks"]["mild"]["excess_low"] < 0 < found["attacks"]["wild"]["excess"]


def test_the_table_and_the_methods_for_a_paper_compile(sampled, tmp_path):
    document = sampled[1]
    rows = {row[1]: row[2:] for row in table(document, "paper").rows()}
    assert rows["Examples"] == ["40", "40", "–"] and rows["Successes rated"][:2] == ["8", "8"]
    assert rows["Kept meaning, %"][0].startswith("100.0 [")
    assert rows["Valid success, %"][0].startswith("50.0 [")
    methods = document.results["paper_methods"]
    for fact in (
        "a simple random sample of up to 8 successes of each attacker (seed 0)",
        "A panel of 3 raters",
        "locked before",
        "An original always came after its edited versions.",
        "settled 1 of its",
        "estimated valid success over all examples",
    ):
        assert fact in methods
    assert "no failure" not in methods
    assert "mean naturalness of 3 or more" in to_latex(table(document, "paper"))
    body = to_latex(table(document, "paper")) + escape(methods)
    (tmp_path / "paper.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{booktabs,graphicx}}\begin{{document}}{body}"
        r"\end{document}"
    )
    subprocess.run([program("pdflatex"), "-halt-on-error", "paper"], cwd=tmp_path, check=True)


def test_two_members_without_originals_are_done_and_have_their_naturalness_compared(tmp_path):
    with building(tmp_path, 'rating.criteria=["sentiment", "naturalness"]') as study:
        attacked(study, texts=12)
        study.example("mild", unchanged := study.text(), "failure", {})
        study.example("wild", unchanged)
        study.session.commit()
        members, items = panel_of(study, NAMES[:2], Design(originals=False))
        for place, member in enumerate(members):
            for item in items:
                natural = 4 - 2 * ("dire" in item.text) + (item.id * (place + 1)) % 3 - 1
                study.rate(item, member, sentiment=[5], naturalness=[natural])
    results = composed(tmp_path, measure=False).results
    mild = results["attacks"]["mild"]
    assert (mild["valid_success_rate"], mild["provisional"]) == (approx(6 / 13), False)
    assert results["mixed_model"]["naturalness"]["tests"]["attack"]["p"] < 0.05
    assert "without their originals" in results["paper_methods"]
    assert "estimated" not in results["paper_methods"] and "locked" not in results["paper_methods"]


def test_the_methods_claim_no_rater_and_no_check_that_an_import_lacks(tmp_path):
    with building(tmp_path, "report.perplexity=true", "victim.name=") as study:
        run = study.run("mine", imported_from="table")
        original = study.text("The film was very good, and I enjoyed it.")
        study.example(run, original, swaps={4: "haddock"})
        study.example(run, study.text(), "failure")
        changed = study.session.scalars(select(Example.text)).first()
    document = composed(tmp_path)
    methods, found = document.results["paper_methods"], document.results["perplexity"]
    assert "No people rated" in methods and "was not checked again" in methods
    assert " against " not in methods and "compared" not in methods and "similarity" not in methods
    assert f"perplexity with {found['model']}" in methods and "distilgpt2" in found["model"]
    assert [row[0] for row in table(document, "paper").rows()][-1] == "Perplexity"

    model = LanguageModel("distilbert/distilgpt2")
    ids = model._loaded.tokenizer(f"<|endoftext|>{changed}", return_tensors="pt")["input_ids"]
    expected = exp(model._loaded.model(ids, labels=ids).loss.item())
    assert found["attacks"]["mine"]["median"] == approx(expected, rel=0.01)
    assert found["attacks"]["mine"]["n"] == 1 and found["attacks"]["mine"]["ratio"] > 2


def test_a_table_without_failures_or_queries_is_described_as_such(tmp_path):
    with building(tmp_path) as study:
        mine, other = (study.run(name, imported_from="table") for name in ("mine", "other"))
        text = study.text()
        study.example(mine, text), study.example(other, text, "failure")
        study.session.execute(update(Example).values(queries=None))
    document = composed(tmp_path, measure=False)
    latex = to_latex(table(document, "paper"))
    for told in (latex, document.results["paper_methods"], " ".join(document.cautions)):
        assert "results of mine hold no failure" in told
    assert "Success is over all examples" in latex and "queries" not in latex.lower()


def test_a_study_keeps_its_own_criterion_called_detection(tmp_path):
    own = 'rating.custom.detection={question = "Odd?", scale = ["no", "a bit", "very"]}'
    with building(tmp_path, own, 'rating.criteria=["sentiment", "detection"]') as study:
        study.example("beam", study.text(), ratings={"detection": [3]})
    results = composed(tmp_path, measure=False).results
    assert results["detection"] is None and results["criteria"]["detection"]["question"] == "Odd?"
