"""wordfoil plan, and its page on the dashboard."""

import json
from math import ceil

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.stats import norm

from tests.crowd.people import Worker
from tests.crowd.studies import reviews
from tests.report.builder import building
from wordfoil.analysis.planning import timing
from wordfoil.analysis.planning.power import Design, simulated, workers_needed
from wordfoil.analysis.planning.spread import Spread, spread_of
from wordfoil.analysis.planning.study_plan import plan_for
from wordfoil.progress import silent
from wordfoil.report.study_plan import describe_plan
from wordfoil.settings.overrides import overridden, parsed
from wordfoil.study.design.settings import Settings


def planned(*assignments, pool=2000, detect=0.5, attacks=("beam",)):
    settings = overridden(Settings(), parsed(assignments))
    plan = plan_for(settings, pool, 100, detect, attacks)
    return plan, describe_plan(plan, settings)


def stored(folder):
    return json.loads((folder / "plan" / "results.json").read_bytes())


def test_without_clusters_the_size_is_that_of_the_textbook_formula():
    # The normal approximation for McNemar's test on two independent rates of 30% and 50%.
    discordant, gap = 0.3 * 0.5 + 0.5 * 0.7, 0.2
    root = norm.ppf(0.975) * discordant**0.5 + norm.ppf(0.8) * (discordant - gap**2) ** 0.5
    texts = 4 * workers_needed(Design(Spread(0.3, 0, 0), gap, 4, 10_000, both_people=False))
    assert 1 <= texts / (root / gap) ** 2 < 1.25


def test_a_pilots_variances_are_recovered():
    design = Design(Spread(0.4, 0.4, 0.2), 0, 4, 10_000, both_people=True)
    sides = simulated(design, 1500, np.random.default_rng(0))
    examples = pd.concat(
        (
            pd.DataFrame(
                {"text_id": texts, "worker": workers + 9999 * n, "success": hits > 0}
            ).assign(attacker=str(n))
            for n, (hits, texts, workers, *_) in enumerate(sides)
        ),
        ignore_index=True,
    )
    found = spread_of(examples, "success")
    assert (found.rate, found.workers, found.texts) == approx((0.4, 0.4, 0.2), abs=0.04)


def test_the_cost_is_rewards_and_bonuses_with_the_fee():
    money = ("recruitment.edit.reward=5", "recruitment.bonus=2", "recruitment.fee=0.4")
    plan, told = planned(*money, "recruitment.bonus_rule=success")
    workers, sentiment, naturalness = plan.parts
    assert plan.texts == 4 * workers.people
    assert workers.cost == approx(1.4 * (5 * workers.people + 2 * plan.texts))
    # Three ratings of the original and of two examples, and 30 texts for one rater.
    assert sentiment.people == naturalness.people == ceil(9 * plan.texts / min(30, plan.texts))
    assert sentiment.reward == approx(6 * sentiment.minutes / 60, abs=0.01)
    assert (
        f"£{sum(part.cost for part in plan.parts):,.0f}, if the platform adds 40%"
        in told.findings[1]
    )
    assert told.cautions == [
        "The reward of £5.00 for edit is below the least hourly pay: 82 minutes call for £8.20."
    ]


def test_more_ratings_are_priced_as_a_plan_with_that_many_would_be():
    plan, told = planned("participants=raters")
    five, _ = planned("participants=raters", "rating.ratings_per_text=5")
    choices = {choice.ratings: choice for choice in plan.choices}
    assert (choices[3].cost, choices[5].cost) == (plan.cost, five.cost)
    assert choices[5].raters == five.raters > plan.raters
    assert f"about 16%, and the study costs £{five.cost - plan.cost:,.0f} more" in told.findings[-1]
    assert not planned("participants=raters", "rating.criteria=['naturalness']")[0].choices


def test_conditions_are_staffed_by_their_weights():
    plan, told = planned("conditions.a.weight=1", "conditions.b.weight=2", attacks=())
    assert plan.workers["b"] == 2 * plan.workers["a"] and plan.curve[plan.workers["a"]] >= 0.8
    assert "between two conditions" in told.findings[0] and "Mozes" in told.findings[2]


def test_too_few_texts_are_named_with_how_many_would_do():
    plan, told = planned(pool=1)
    enough, _ = planned()
    assert not plan.parts and told.findings[0].endswith("on 1 text they reach 0%.")
    assert f"With {enough.texts} texts, {enough.workers['']} workers would" in told.cautions[0]


@pytest.mark.parametrize(("who", "links"), [("raters", ["sentiment", "naturalness"]), ("none", [])])
def test_a_study_without_workers_is_not_told_to_hire_any(who, links):
    plan, told = planned(f"participants={who}")
    assert [part.link for part in plan.parts] == links and told.results["workers"] is None


def test_a_pilot_is_used_and_what_it_cannot_give_is_named(tmp_path, wordfoil):
    with building(tmp_path) as study:
        for n in range(5):
            worker = study.person()
            for turn in range(4):
                steps = [({1: "good"}, 0.2 if turn < n else 0.8)]
                study.attempt(worker, study.text(), steps, ratings={"sentiment": [5]})
        for _ in range(200):
            study.text()
    output = wordfoil("plan", tmp_path, "--detect", 0.49, "--no-time").output
    assert "this study’s own data, except for how texts differ" in output
    assert (stored(tmp_path)["variances_from"], stored(tmp_path)["spread"]["rate"]) == (
        "pilot",
        0.5,
    )
    assert "nothing to compare" in wordfoil("plan", tmp_path, "--no-attack", exit_code=2).output
    assert "Did you mean beam" in wordfoil("plan", tmp_path, "--attack", "bean", exit_code=2).output


def test_attacks_are_timed_and_nothing_is_stored(sqlite_lab, wordfoil, monkeypatch):
    study = sqlite_lab(texts=reviews(60))
    more = ("--attack", "deepwordbug", "--set", "recruitment.fee=0")
    Worker(study.app).begin().flip_all()
    output = wordfoil("plan", study.folder, "--detect", 0.6, *more).output
    assert stored(study.folder)["links"]["edit"]["minutes"] == 24  # and not that worker's second
    assert (
        "on this machine, timed on 5 texts" in output and "`recruitment.fee` from `--set`" in output
    )
    assert stored(study.folder)["seconds_per_text"]["deepwordbug"]["source"] == "timed"
    assert "deepwordbug" not in wordfoil("status", study.folder).output
    monkeypatch.setattr(timing, "_SECONDS_AN_ATTACK", -1)
    cut = timing.timed_paces(study.study, ["deepwordbug"], silent)["deepwordbug"]
    assert (cut.texts, cut.source) == (1, "cut short")


def test_the_dashboard_makes_and_shows_a_plan(sqlite_lab):
    study = sqlite_lab("conditions.a.weight=1", "conditions.b.weight=1", texts=reviews(60))
    admin = study.researcher()
    assert "How many people do you need?" in admin.get("/admin/plan").text
    assert "from 1 to 90 points" in admin.submit("/admin/plan", points="nan").text
    page = admin.submit("/admin/plan", points="60").text
    plan = stored(study.folder)
    assert plan["attacks"] == [] and f"you need {plan['workers']} workers" in page
    assert b"<svg" in admin.get("/admin/plan/power-column.svg").content
    study.edit_settings("recruitment.fee=0")
    assert "since this plan was made" in admin.get("/admin/plan").text
