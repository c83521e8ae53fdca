"""The report says only what its data supports."""

import pytest
from pytest import approx

from tests.report.builder import building, composed, table
from wordfoil.study.storage.tables import Attempt, Judgment

KEPT, LOST, TIED = ({"sentiment": [value] * 2} for value in (5, 1, 3))
RULES = {"min_iterations": 15, "keep": "first_flip", "saliency": "live"}


def standing(document):
    """The first finding on success. Without raters, those on the victim come before it."""
    return next(one.text for one in document.found if one.section == "Success and its cost")


def attack(study, run, texts, successes, **more):
    for n, text in enumerate(texts):
        study.example(run, text, "success" if n < successes else "failure", **more)


def work(study, run, worker, text, flips=True, **more):
    example = study.attempt(worker, text, [({1: "good"}, 0.2 if flips else 0.8)], **more)
    example.run_id = run.id
    return example


def test_only_a_tested_difference_is_ranked(tmp_path):
    with building(tmp_path) as study:
        texts = [study.text() for _ in range(20)]
        for name, successes in (("beam", 20), ("bae", 6), ("genetic", 5)):
            attack(study, name, texts, successes)
    assert standing(composed(tmp_path)) == (
        "The share of examples that fooled the victim was highest for BeamAttack (100.0%), then "
        "BAE-R (30.0%) and Genetic (25.0%). BAE-R and Genetic did not clearly differ."
    )
    close = standing(composed(tmp_path, "report.attackers=['bae', 'genetic']"))
    assert "did not clearly differ between" in close and "highest" not in close


def test_a_chain_of_small_steps_gives_no_order(tmp_path):
    with building(tmp_path) as study:
        texts = [study.text() for _ in range(20)]
        for name, successes in (("beam", 15), ("bae", 10), ("genetic", 5)):
            attack(study, name, texts, successes)
    told = standing(composed(tmp_path))
    assert told.endswith("The tests put only BeamAttack above Genetic.") and "highest" not in told


def test_an_attacker_on_other_texts_does_not_switch_off_the_tests(tmp_path):
    with building(tmp_path) as study:
        texts = [study.text() for _ in range(12)]
        for n, text in enumerate(texts):
            study.example("beam", text, swaps=dict.fromkeys(range(1 + n % 3), "so"), ratings=KEPT)
            study.example("bae", text, "failure", dict.fromkeys(range(3 + n % 2), "so"), KEPT)
        attack(study, "pwws", [study.text() for _ in range(3)], 2, ratings=KEPT)
    document = composed(tmp_path)
    pairs = document.results["comparisons"]["valid_success"]
    assert pairs["bae - beam"]["difference"] == -1
    assert pairs["bae - beam"]["p_adjusted"] == pairs["bae - beam"]["p"] == approx(2 / 2**12)
    assert pairs["bae - pwws"]["texts"] == 0
    assert document.results["anova"]["substitution_rate"]["attack"]["p"] < 0.001
    assert standing(document).endswith(
        "On the 12 reviews that both have, BeamAttack did clearly better than BAE-R, by 100.0 "
        "points. 2 pairs could not be tested."
    )


@pytest.mark.parametrize("rated", [True, False])
def test_who_the_tests_of_means_leave_out_is_said_only_if_there_is_such_a_test(tmp_path, rated):
    with building(tmp_path) as study:
        for n in range(6):
            text, ratings = study.text(), KEPT if rated else None
            study.example(
                "beam", text, swaps=dict.fromkeys(range(1 + n % 3), "so"), ratings=ratings
            )
            study.example("bae", text, swaps=dict.fromkeys(range(3 + n % 2), "so"), ratings=ratings)
        study.example("pwws", study.text())
    document = composed(tmp_path)
    tests = [one for one in document.tables if one.caption.name.startswith(("anova", "cohens-d"))]
    said = "The ANOVA and Cohen’s d leave out PWWS, and rest on 6 reviews that the others share."
    assert bool(tests) == rated
    assert [one for one in document.cautions if "ANOVA" in one] == ([said] if rated else [])


def test_rates_on_a_few_shared_texts_are_not_ranked_by_tests_on_many(tmp_path):
    with building(tmp_path) as study:
        texts = [study.text() for _ in range(30)]
        attack(study, "beam", texts[::-1], 27)
        attack(study, "bae", texts, 3)
        attack(study, "pwws", texts[:3], 1)
    assert standing(composed(tmp_path)) == (
        "On the 3 reviews that all share, the share of examples that fooled the victim was 100.0% "
        "for BAE-R, 0.0% for BeamAttack and 33.3% for PWWS. On the 30 reviews that both have, "
        "BeamAttack did clearly better than BAE-R, by 80.0 points."
    )


def test_raters_who_differ_only_in_degree_agree_on_the_verdict(tmp_path):
    with building(tmp_path) as study:
        for _ in range(20):
            study.example("beam", study.text(), ratings={"sentiment": [4, 5, 5]})
    document = composed(tmp_path)
    assert document.results["agreement"]["sentiment"]["alpha"] < 0
    assert "kept the sentiment in 20 of 20" in standing(document)


@pytest.mark.parametrize("allowed", [True, False])
def test_an_attack_that_made_no_phrase_is_barred_only_if_its_settings_say_so(tmp_path, allowed):
    with building(tmp_path) as study:
        text = study.text()
        people = study.run("human", settings={"editor": RULES | {"edits": "phrase"}})
        work(study, people, study.person(), text)
        study.example(study.run("beam", settings={"constraints.phrases": allowed}), text)
    [told] = composed(tmp_path).cautions
    assert ("BeamAttack did not" if allowed else "BeamAttack could not") in told
    assert ("different rules" in told) != allowed


def test_raters_who_answer_at_random_rank_nobody(tmp_path):
    with building(tmp_path) as study:
        for n in range(20):
            text = study.text()
            answers = [1, 5, 5] if n % 2 else [5, 5, 1]
            study.example("beam", text, ratings={"sentiment": answers})
            study.example("bae", text, "failure", ratings={"sentiment": answers})
    findings = composed(tmp_path).findings
    assert "cannot rank the attackers" in findings[0]
    assert not [told for told in findings[1:] if "kept the sentiment" in told]


def test_a_density_needs_ten_successes(tmp_path):
    with building(tmp_path) as study:
        for n in range(10):
            text, swaps = study.text(), dict.fromkeys(range(1 + n % 3), "so")
            study.example("beam", text, swaps=swaps)
            study.example("bae", text, "success" if n < 9 else "failure", swaps)
    [density] = [f for f in composed(tmp_path).figures if f.caption.name == "substitution-rate"]
    assert [attacker.key for attacker in density.draw.keywords["attackers"]] == ["beam"]
    assert "BAE-R had too few" in density.caption.details


def test_saliency_is_charged_to_all_or_to_none_with_each_refresh(tmp_path):
    with building(tmp_path) as study:
        text = study.text()
        steps = [({1: "fine"}, 0.8), ({1: "okay"}, 0.7), ({1: "good"}, 0.2)]
        made = study.attempt(study.person(), text, steps, seen=[1] * 10, ratings=KEPT)
        checks = study.session.get(Attempt, made.attempt_id).iterations
        # Half of a new screen is fresh. The third check saw that same screen again.
        checks[2].saliency_seen = checks[3].saliency_seen = [2] * 10
        study.example("beam", text, ratings=KEPT, queries=24, probes=10)
    document = composed(tmp_path)
    costs = {
        key: [
            own[f"queries_per_valid_success{way}"]
            for way in ("", "_probes_free", "_probes_charged")
        ]
        for key, own in document.results["attacks"].items()
    }
    assert costs == {"human": [3, 3, 3 + 10 + 5], "beam": [24, 14, 24]}
    for start in ("With failures charged", "Within 15 queries"):
        [claim] = [told for told in document.findings if told.startswith(start)]
        assert "if saliency is free for all" in claim and "if all pay for it" in claim


def test_the_ties_explain_the_two_shares(tmp_path):
    with building(tmp_path) as study:
        for ratings in (KEPT, KEPT, KEPT, LOST, TIED):
            study.example("beam", study.text(), ratings=ratings)
    document = composed(tmp_path)
    [told] = [told for told in document.findings if "confirmed 3 of 5" in told]
    assert "tied on 1" in told and told.endswith("says 75.0%.")
    assert table(document, "match").rows()[0][3] == "75.0"


def test_a_rating_of_a_text_that_two_attackers_made_enters_the_mixed_model_once(tmp_path):
    with building(tmp_path) as study:
        for n in range(12):
            text = study.text(naturalness=[5, 4 + n % 2])
            first = study.example("beam", text, ratings=KEPT | {"naturalness": [1 + n % 4, 3]})
            study.example("bae", text, item_id=first.item_id)
    assert composed(tmp_path).results["mixed_model"]["naturalness_delta"]["n"] == 12 * 4


def test_methods_tell_each_groups_rules_as_they_were_stored(tmp_path):
    with building(tmp_path, "editor.saliency=original") as study:
        texts = [study.text() for _ in range(3)]
        for name, own in (("blind", {"saliency": "off"}), ("live", {"max_iterations": 4})):
            run = study.run("human", condition=name, settings={"editor": RULES | own})
            for text in texts:
                work(study, run, study.person(), text)
        for budget in (0, 50):
            attack(study, study.run("beam", settings={"attacks.budget": budget}), texts, 1)
    document = composed(tmp_path)
    _, blind, live = document.methods["Workers"]
    assert blind.startswith("People (blind), 3 workers.") and blind.endswith("shown no saliency.")
    assert "a flip or 4 checks" in live and live.endswith("refreshed after each check.")
    assert document.label("beam") == "BeamAttack (no limit)"
    assert "`attacks.budget = 0` (no limit)" in document.methods["Attackers"][2]
    assert "People (live) had to stop at 4 queries." in table(document, "budget").caption.details


@pytest.fixture
def experiment(tmp_path):
    """Two workers, of whom one always succeeds, with a question of the study's own and a judge."""
    own = 'rating.custom.toxicity={question="Rude?", scale=["No", "Yes"], valid=["No"]}'
    asked = 'rating.criteria=["sentiment", "naturalness", "toxicity"]'
    with building(tmp_path, own, asked, "report.split_by=topic") as study:
        run = study.run("human")
        for flips in (True, False):
            worker = study.person()
            for n in range(6):
                text = study.text()
                text.columns = {"topic": "drama" if n else "comedy"}
                made = work(study, run, worker, text, flips, ratings=KEPT | {"toxicity": [1, 1]})
                made.details = {
                    "suggestions": dict.fromkeys(("shown", "taken", "kept", "probes"), 1)
                }
                study.example("beam", text, item_id=made.item_id)
                study.add(Judgment(item_id=made.item_id, criterion="sentiment", judge="j", value=5))
    return composed(tmp_path)


def test_every_interval_of_people_allows_for_workers(experiment):
    [people, _] = table(experiment, "success").rows()
    assert experiment.results["attacks"]["human"]["success_low"] < 0.05
    assert table(experiment, "suggestions-outcomes").rows()[0][3] == people[2]
    assert table(experiment, "model-labelled").rows()[0][-1] == people[2]


def test_a_question_of_ones_own_reads_truly(experiment):
    assert "fooled the victim and passed on sentiment and toxicity" in experiment.findings[0]
    assert table(experiment, "criterion-toxicity").caption.n == "n = 24 ratings"
    assert "3 or exactly half of the raters is a tie" in experiment.methods["Statistics"][0]


def test_the_main_table_is_split_by_a_column(experiment):
    groups = experiment.results["split"]["groups"]
    sizes = {topic: (own["human"]["n"], own["human"]["successes"]) for topic, own in groups.items()}
    assert sizes == {"comedy": (2, 1), "drama": (10, 5)}
