"""What counts, and how, in studies small enough to work out on paper."""

import re
from collections import Counter
from datetime import timedelta
from math import isnan, log

import pytest
from pytest import approx

from tests.report.builder import building, composed, table
from wordfoil.analysis import load_frames, success_by_budget
from wordfoil.analysis.data.results_so_far import agreement_so_far, valid_success_ids
from wordfoil.attacks.registry import attack_names
from wordfoil.errors import WordfoilError
from wordfoil.study.exchange.table_bundle import TABLE
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import (
    HUMAN,
    ORIGINAL,
    WRITTEN,
    Attempt,
    Batch,
    Item,
    LogEntry,
    now,
)
from wordfoil.wording import number

KEPT, LOST, TIED = {"sentiment": [5, 4, 4]}, {"sentiment": [1, 2, 4]}, {"sentiment": [2, 3, 4]}


def test_valid_success_counts_ties_and_leaves_out_the_unrated_and_skipped(tmp_path):
    with building(tmp_path) as study:
        won = study.example("beam", study.text(), ratings=KEPT, queries=10)
        study.example("beam", study.text(), ratings={"sentiment": [5]}, queries=10)
        study.example("beam", study.text(), ratings=LOST, queries=20)
        study.example("beam", study.text(), ratings=TIED, queries=30)
        study.example("beam", study.text(), "failure", ratings=KEPT, queries=130)
        study.example("beam", study.text(), queries=1000)
        study.example("beam", study.text(), "skipped", {}, queries=1)
    document = composed(tmp_path)
    beam = document.results["attacks"]["beam"]
    assert (beam["n"], beam["skipped"], beam["success_rate"]) == (6, 1, 5 / 6)
    assert (beam["rated"], beam["valid_success_rate"]) == (5, 2 / 5)
    assert beam["queries_per_valid_success"] == 100
    assert beam["successful"]["match_rate"] == 2 / 3
    assert beam["provisional"] and "provisional" in document.cautions[0]
    with open_study(tmp_path) as study:
        assert valid_success_ids(study) == {won.id}


@pytest.mark.parametrize("flag", ["preview", "excluded"])
def test_previews_and_excluded_people_enter_no_result(tmp_path, flag):
    with building(tmp_path) as study:
        text = study.text()
        counted = study.attempt(study.person(), text, [({1: "good"}, 0.2)], ratings=KEPT)
        hidden = study.person(**{flag: True})
        study.attempt(hidden, text, [({1: "fine"}, 0.8)])
        study.attempt(hidden, text, [({1: "fine"}, 0.8)], task=3)
        study.attempt(study.person(), text, [({1: "nice"}, 0.8)], status="open")
        for _ in range(4):
            rater = study.person("rater", **{flag: True})
            study.rate(study.session.get(Item, counted.item_id), rater, sentiment=[1])
    frames, results = load_frames(tmp_path), composed(tmp_path).results
    assert [len(f) for f in (frames.examples, frames.attempts, frames.iterations)] == [1, 1, 2]
    assert results["attacks"]["human"]["valid_success_rate"] == 1
    assert results["agreement"]["sentiment"]["ratings"] == 3
    counts = [results["exclusions"][key] for key in ("workers", "raters", "trial_runs")]
    assert counts == ([0, 0, 5] if flag == "preview" else [1, 4, 0])


def test_attempts_that_were_begun_and_never_ended_are_counted(tmp_path):
    with building(tmp_path) as study:
        text, tried = study.text(), [({1: "nice"}, 0.8)]
        study.attempt(study.person(), text, tried)
        for task, who in ((4, {}), (4, {}), (3, {}), (4, {"excluded": True})):
            left = study.attempt(study.person(**who), text, tried, task=task, status="open")
            left.started_at = now()
        only_drawn = study.attempt(study.person(), text, [], status="open")
        only_drawn.started_at = None
    document = composed(tmp_path)
    found = document.results["exclusions"]
    assert (found["unfinished_attempts"], found["unfinished_in_main_task"]) == (3, 2)
    assert "began 3 attempts that they have not ended (2 in the main" in str(document.methods)
    assert document.results["attacks"]["human"]["n"] == 1


def test_examples_that_share_an_item_each_use_its_ratings(tmp_path):
    with building(tmp_path) as study:
        text = study.text(label=0, sentiment=[1, 2], naturalness=[5, 4])
        first = study.example("beam", text, ratings={"sentiment": [2, 3], "naturalness": [2]})
        study.example("bae", text, item_id=first.item_id)
        study.example("pwws", text, "failure", {}, item_id=1)
    examples = load_frames(tmp_path).examples
    assert list(examples["sentiment_delta"]) == [1, 1, 0]
    assert list(examples["naturalness_delta"]) == [2.5, 2.5, 0]
    assert list(examples["valid"]) == [True, True, False]
    with open_study(tmp_path) as study:
        assert agreement_so_far(study).keys() == {"sentiment", "naturalness"}


def test_the_positive_class_need_not_be_the_second(tmp_path):
    with building(tmp_path, labels=("positive", "negative")) as study:
        study.example("beam", study.text(label=0, sentiment=[5]), ratings={"sentiment": [4]})
    (example,) = load_frames(tmp_path).examples.itertuples()
    assert (example.verdict, example.sentiment_delta) == ("match", 1)


@pytest.mark.parametrize(
    ("criterion", "answers"),
    [("meaning", [[0, 0, 2], [0, 1], [0, 1, 2]]), ("label", [[2, 2, 0], [2, 1], [0, 1, 2]])],
)
def test_other_criteria_decide_by_majority(tmp_path, criterion, answers):
    with building(tmp_path, f"rating.criteria=['{criterion}']", labels="abc") as study:
        for values in answers:
            study.example("beam", study.text(label=2), ratings={criterion: values})
    assert list(load_frames(tmp_path).examples["verdict"]) == ["match", "tie", "mismatch"]


def test_an_unchanged_failure_keeps_its_meaning_without_being_rated(tmp_path):
    with building(tmp_path, labels=("true", "false")) as study:
        study.example("beam", study.text(), ratings={"meaning": [0, 0, 2]})
        text = study.text(naturalness=[4])
        study.example("beam", text, "failure", {}, item_id=2)
    results = composed(tmp_path).results
    assert results["attacks"]["beam"]["valid_success_rate"] == 0.5
    assert not results["attacks"]["beam"]["provisional"]
    shares = {"ratings": 3, "kept": 2 / 3, "changed": 0, "nonsense": 1 / 3}
    assert results["meaning"]["beam"] == approx(shares)


@pytest.mark.parametrize("batched", [False, True])
def test_unchanged_failures_do_not_drag_down_a_partly_rated_run(tmp_path, batched):
    """Half of the examples are valid, whichever half of each kind has been rated."""
    with building(tmp_path, labels=("true", "false")) as study:
        items = []
        for rated in (True, True, False, False):
            won, lost = study.text(), study.text()
            item, same = study.item(won, "beam", "changed"), study.item(lost, ORIGINAL, lost.text)
            study.example("beam", won, item_id=item.id)
            study.example("beam", lost, "failure", {}, item_id=same.id)
            if rated:
                study.rate(item, meaning=[0, 0, 0])
                items += [item.id, same.id]
        if batched:
            study.add(Batch(run_ids=[1], item_ids=items))
    beam = composed(tmp_path).results["attacks"]["beam"]
    assert (beam["rated"], beam["valid_success_rate"]) == (4, 0.5)


def test_nothing_is_provisional_where_raters_decide_no_validity(tmp_path):
    with building(tmp_path, "rating.criteria=['naturalness']") as study:
        study.example("beam", study.text())
    assert not composed(tmp_path).results["attacks"]["beam"]["provisional"]


def labels_of(folder, *runs):
    with building(folder) as study:
        text = study.text()
        for name, columns in runs:
            study.example(study.run(name, **columns), text)
    return [attacker.label for attacker in composed(folder).attackers.values()]


def test_every_attack_has_a_name_for_readers(tmp_path):
    names = {*attack_names(), "frugal"}
    labels = labels_of(tmp_path, *((name, {}) for name in names))
    assert "Frugal" in labels and not names & set(labels)


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        (
            {"constraints.meaning": False},
            {"constraints.meaning": True},
            "(meaning off)|(meaning on)",
        ),
        ({}, {"constraints.meaning": True, "threshold": 0.5}, "(meaning off)|(meaning on)"),
        ({"a.k": 1, "a.b": 2, "a.h": 3}, {"a.k": 5, "a.b": 6, "a.h": 3}, "(k=1, b=2)|(k=5, b=6)"),
        ({"a.k": 1}, {"a.k": 2, "attacks.target": "1"}, "(target=any, k=1)|(target=1, k=2)"),
        ({"members": ["bae"] * 9}, {"members": []}, "|#2"),
        ({}, {}, "|#2"),
    ],
)
def test_runs_of_one_attack_are_named_by_what_they_differ_in(tmp_path, first, second, told):
    labels = labels_of(tmp_path, ("frugal", {"settings": first}), ("frugal", {"settings": second}))
    assert labels == [f"Frugal {part}".strip() for part in told.split("|")]


def test_the_report_names_the_attacks_that_looked_inside_the_victim(tmp_path):
    labels_of(tmp_path, ("subtle", {"settings": {"attacks.estimate": True}}), ("beam", {}))
    [caution] = [said for said in composed(tmp_path).cautions if "inside" in said]
    assert caution.startswith("Subtle looked inside the victim")


def test_runs_chosen_from_many_do_not_share_a_colour(tmp_path):
    labels_of(tmp_path, *[("beam", {})] * 10)
    chosen = composed(tmp_path, "report.attackers=['beam#2', 'beam#10']").attackers
    assert chosen["beam#2"].colour != chosen["beam#10"].colour


@pytest.mark.parametrize(("revision", "warned"), [("b", True), ("a", False), (None, False)])
def test_a_retrained_victim_is_another_victim(tmp_path, revision, warned):
    runs = (("beam", "a"), ("bae", revision))
    labels_of(tmp_path, *((name, {"victim": "v", "victim_revision": r}) for name, r in runs))
    told = ["The runs attacked different victims: v (a) and v (b). Methods says which."]
    document = composed(tmp_path, "report.attackers=['beam', 'bae']")
    assert document.cautions == told * warned
    assert f" against v (a){' and v (b)' * warned} on " in document.results["paper_methods"]


def test_it_says_when_two_runs_of_people_are_pooled(tmp_path):
    with building(tmp_path) as study:
        text = study.text()
        for saliency in ("live", "off"):
            run = study.run(HUMAN, settings={"editor": {"saliency": saliency}})
            study.attempt(study.person(), text, [({1: "good"}, 0.2)]).run_id = run.id
    (caution,) = composed(tmp_path).cautions
    assert "pool people (saliency=live) and people (saliency=off)" in caution


def test_attackers_are_compared_on_shared_texts_and_runs_stay_apart(tmp_path):
    with building(tmp_path) as study:
        texts = [study.text() for _ in range(4)]
        narrow, wide = (study.run("beam", settings={"attacks.beam.k": k}) for k in (1, 10))
        for text, outcome in zip(texts, ["success", "failure"] + ["success"] * 2, strict=True):
            study.example(narrow, text, outcome)
        for text in texts[:2]:
            study.example(wide, text)
    document = composed(tmp_path)
    own, shared = document.results["attacks"], document.results["shared"]
    assert (own["beam"]["success_rate"], own["beam#2"]["success_rate"]) == (0.75, 1)
    assert (shared["texts"], shared["attacks"]["beam"]["success_rate"]) == (2, 0.5)
    assert list(table(document, "success").data["n"]) == [2, 2]
    assert list(table(document, "success-own-texts").data["n"]) == [4, 2]
    assert "the 2 reviews that all of them share" in document.cautions[0]
    assert "attacks.beam.k = 10" in document.methods["Attackers"][1]
    assert len({attacker.colour for attacker in document.attackers.values()}) == 2

    alone = composed(tmp_path, "report.attackers=['beam']")
    assert list(alone.results["attacks"]) == ["beam"] and not alone.cautions
    with pytest.raises(WordfoilError, match=r"report\.attackers names bean, .* beam and beam#2"):
        composed(tmp_path, "report.attackers=['bean']")


def test_attackers_without_a_shared_text_are_not_tested(tmp_path):
    with building(tmp_path) as study:
        for attacker in ("beam", "bae"):
            for swaps in ({1: "good"}, {1: "good", 2: "movie"}, {1: "a", 2: "b", 3: "c"}):
                study.example(attacker, study.text(), swaps=swaps, ratings=KEPT)
    document = composed(tmp_path)
    assert "not comparable" in document.cautions[0]
    assert isnan(document.results["anova"]["substitution_rate"]["attack"]["F"])
    assert document.results["effect_sizes"]["substitution_rate"]["successful"] == {}


def test_probes_are_free_for_both_or_charged_to_both(tmp_path):
    with building(tmp_path) as study:
        text = study.text()  # ten words
        steps = [({1: "fine"}, 0.8), ({1: "good"}, 0.2), *[({1: "good", 2: "show"}, 0.1)] * 3]
        study.attempt(study.person(), text, steps)
        study.example("beam", text, queries=500, first_flip=35, probes=10)
    within = composed(tmp_path).results["budgets"]

    def least(probes, attacker):
        return min(budget for budget, share in within[probes][attacker].items() if share)

    assert (least("free", "human"), least("charged", "human")) == (3, 30)  # 2, and 2 + 10
    assert (least("free", "beam"), least("charged", "beam")) == (30, 100)  # 35 − 10, and 35


def cheapest(folder, **options):
    """For each attacker, the least budget within which it has a success."""
    shares = success_by_budget(load_frames(folder).examples, range(200), **options)
    return shares.gt(0).idxmax().to_dict()


def test_probes_after_the_first_flip_are_not_taken_off_its_cost(tmp_path):
    with building(tmp_path) as study:
        spent = {"queries": 141, "probes": 65, "first_flip": 14}
        study.example("ensemble", study.text(), details={"probes_to_flip": 10}, **spent)
        study.example("unrecorded", study.text(), **spent)
    assert cheapest(tmp_path, charge_probes=False) == {"ensemble": 4, "unrecorded": 14}


def test_a_valid_success_costs_the_queries_up_to_the_text_that_was_rated(tmp_path):
    with building(tmp_path) as study:
        text = study.text()
        study.example("beam", text, ratings=KEPT, queries=150, first_flip=35, probes=10)
        repaired = study.attempt(study.person(), text, [({1: "good"}, 0.2)] * 5, ratings=KEPT)
        study.session.get(Attempt, repaired.attempt_id).kept = 4
    assert cheapest(tmp_path, charge_probes=False) == {"beam": 25, "human": 1}
    assert cheapest(tmp_path, charge_probes=False, valid=True) == {"beam": 140, "human": 4}
    assert cheapest(tmp_path, charge_probes=True, valid=True) == {"beam": 150, "human": 14}


def test_the_name_of_a_user_s_attack_keeps_its_case_at_the_start_of_a_sentence(tmp_path):
    with building(tmp_path) as study:
        study.example(study.run("iSwap", settings={"attacks.budget": 9}), study.text(), queries=9)
    document = composed(tmp_path)
    assert "iSwap had to stop at 9 queries." in table(document, "budget").caption.reading


def test_a_run_s_own_budget_is_told_and_short_times_are_in_seconds(tmp_path):
    with building(tmp_path) as study:
        text = study.text()
        run = study.run("frugal", settings={"attacks.budget": 0, "attacks.frugal.budget": 11})
        study.example(run, text, queries=11, seconds=0.12)
        study.attempt(study.person(), text, [({1: "good"}, 0.2)] * 2)
    document = composed(tmp_path)
    assert "Frugal had to stop at 11 queries." in table(document, "budget").caption.reading
    assert table(document, "time").rows() == [
        ["People", "1", "2.00 min", "–", "2.00 min"],
        ["Frugal", "1", "0.12 s", "–", "0.12 s"],
    ]


@pytest.mark.parametrize(
    ("swaps", "warning"),
    [({1: ""}, "deleted: BeamAttack 1"), ({1: "graet"}, "dictionary: BeamAttack 1"), ({}, None)],
)
def test_it_says_when_machines_had_other_rules_than_people(tmp_path, swaps, warning):
    with building(tmp_path) as study:
        text = study.text()
        study.attempt(study.person(), text, [({1: "good"}, 0.2)])
        study.example("beam", text, swaps={2: "movie"} | swaps)
    cautions = composed(tmp_path).cautions
    assert warning in cautions[0] if warning else not cautions
    assert not composed(tmp_path, "report.attackers=['beam']").cautions


def test_stand_ins_are_named_wherever_their_results_appear(tmp_path):
    used = {"similarity": {"name": "MiniLM", "revision": None, "stands_in_for": "USE"}}
    with building(tmp_path) as study:
        run = study.run("bae", resources=used)
        for n in range(1, 4):
            text, swaps = study.text(), dict.fromkeys(range(n), "run")
            study.example(run, text, swaps=swaps, ratings=KEPT, queries=n)
            study.example("beam", text, swaps=swaps, ratings=KEPT, queries=n * 3)
    document = composed(tmp_path, "report.parts_of_speech=true")
    without = {
        block.caption.name for block in document.tables if "MiniLM for USE" not in block.note
    }
    assert without == {"agreement"}
    assert all("MiniLM for USE" in figure.note for figure in document.figures)
    assert "MiniLM for USE" in table(document, "success").data["stand_ins"].iloc[0]


def test_how_people_attack(tmp_path):
    stored = [0, 9, 1, 2, 3, 4, 5, 6, 7, 8]
    with building(tmp_path) as study:
        steps = [
            ({1: "fine"}, 0.8),
            ({1: "good"}, 0.6),
            ({}, 0.9),
            ({0: "One", 2: "movie"}, 0.4),
            ({0: "One", 2: "movie", 9: "work"}, 0.1),  # a repair after the flip
        ]
        study.attempt(study.person(), study.text(saliency=stored), steps)
        seen = [1, 1, 1, 1, 1, 2, 3, 4, None, None]
        study.attempt(study.person(), study.text(saliency=stored), [({1: "top"}, 0.9)], seen=seen)
    document = composed(tmp_path)
    saliency = document.results["saliency"]
    assert (saliency["words"], saliency["top_tenth"]) == (4, 0.25)
    assert saliency["top_tenth_by_chance"] == approx((3 * 0.1 + 1 / 8) / 4)
    assert saliency["mean_rank"] == approx(((0.95 + 0.05 + 0.15) / 3 + 2.5 / 8) / 2)
    steps = {(row["grouping"], row["edit"]): row for row in document.results["steps"]}
    assert steps["history", "first changed"]["helped"] == 0.5
    assert steps["history", "changed again"]["mean_drop"] == approx(log(4) - log(1.5))
    assert steps["history", "put back"]["helped"] == 0
    assert steps["words", "2 or 3"]["flipped"] == 1
    assert sum(row["n"] for (group, _), row in steps.items() if group == "words") == 5
    assert document.results["best_edits"][0]["new"] == "good"
    assert "50.0% of the saliency on their screen was up to date" in document.methods["Workers"][1]


def test_a_wrong_class_that_is_not_the_target_is_no_flip(tmp_path):
    with building(tmp_path, labels="abc") as study:
        made = study.attempt(study.person(), study.text(), [({1: "odd"}, 0.2), ({1: "bad"}, 0.1)])
        attempt = study.session.get(Attempt, made.attempt_id)
        attempt.target = attempt.iterations[-1].prediction = 2
    single = composed(tmp_path).results["steps"][0]
    assert (single["n"], single["flipped"]) == (2, 0.5)


def test_practice_is_summarised_apart(tmp_path):
    with building(tmp_path) as study:
        text, worker = study.text(), study.person()
        study.attempt(worker, text, [({1: "good"}, 0.2)], task=3)
        study.attempt(worker, text, [({1: "fine"}, 0.8)] * 3, task=3)
        study.attempt(worker, text, [({}, 0.8)], task=2, status="gave_up")
        fooled, item = (
            study.attempt(worker, text, [({}, 0.2)], task=2),
            study.item(text, WRITTEN, ""),
        )
        fooled.item_id = item.id
        study.rate(item, **KEPT)
    results = composed(tmp_path).results
    assert results["attacks"] == {}
    written, swapped = results["practice"][2], results["practice"][3]
    assert (swapped["success"]["rate"], swapped["median_queries"]) == (0.5, 2)
    assert (written["gave_up"], written["valid_success"]["rate"]) == (1, 1)


def test_methods_tell_of_changes_during_the_study(tmp_path):
    with building(tmp_path) as study:
        study.person(created_at=now() - timedelta(hours=1))
        for kind, content in (
            ("instructions", {"task4": "old", "task3": "same"}),
            ("editor", {"saliency": "live", "idle_minutes": 30}),
            ("instructions", {"task4": "new", "task3": "same"}),
            ("editor", {"saliency": "off", "idle_minutes": 30}),
            ("editor", {"saliency": "off", "idle_minutes": 10}),
        ):
            study.add(LogEntry(kind=kind, content=content))
    rules, idle, wording = composed(tmp_path).methods["Changes during the study"]
    assert rules.endswith("Workers under different rules are reported as different attackers.")
    assert idle.endswith("(`idle_minutes`). Results from before and after are pooled.")
    assert wording.startswith("The instructions changed on") and "(`task4`)" in wording


def test_a_change_before_those_whom_it_affects_arrived_is_no_change_during_the_study(tmp_path):
    def at(hour):
        return {"created_at": now() + timedelta(hours=hour)}

    with building(tmp_path) as study:
        study.person(preview=True, **at(-1))
        study.person(excluded=True, **at(-1))
        study.person(**at(1.5))
        rater = study.person("rater", **at(2.5))
        study.rate(study.item(study.text(), ORIGINAL, "A film"), rater, sentiment=[4])
        for kind in ("conditions", "instructions", "editor", "rating"):
            for hour in range(4):
                study.add(LogEntry(kind=kind, content={"hour": hour}, **at(hour)))
    told = composed(tmp_path).methods["Changes during the study"]
    assert Counter(one.partition(" changed")[0] for one in told) == {
        "The conditions": 2,
        "The instructions": 2,
        "The editor’s settings": 2,
        "The rating settings": 1,
    }


def test_methods_describe_only_what_was_done(tmp_path):
    with building(tmp_path / "idle", "participants=none") as study:
        study.text()
    idle = composed(tmp_path / "idle")
    assert list(idle.methods) == ["Texts and victim"]
    assert "editor" not in str(idle.gaps) and "Agreement" not in str(idle.gaps)

    with building(tmp_path / "attacked", "participants=none") as study:
        study.example("beam", study.text())
    told = str(composed(tmp_path / "attacked").methods)
    assert "Wilson" in told and "An attack skips" in told
    assert not re.search("rating|rater|t-test|ANOVA|REML|Cohen|Fisher", told)


def test_an_attack_from_a_users_table_is_not_taken_for_the_one_built_in(tmp_path):
    with building(tmp_path) as study:
        text = study.text()
        for name in ("bae", "beam", "textfooler"):
            study.example(study.run(name, imported_from=TABLE), text)
    labels = [one.label for one in composed(tmp_path).attackers.values()]
    assert labels == ["bae", "beam", "TextFooler"]


@pytest.mark.parametrize(
    ("scale", "answer"), [(range(11), 7), (range(-2, 3), -1), ((0, 0.5, 1), 1)]
)
def test_a_numbered_scale_is_reported_in_its_own_numbers(tmp_path, scale, answer):
    names = list(map(str, scale))
    own = f"rating.custom.ease={{question='How easy?', scale={names}, valid=[{answer}]}}"
    with building(tmp_path, own, "rating.criteria=['ease']") as study:
        study.example("beam", study.text(), ratings={"ease": [answer] * 3})
    document = composed(tmp_path)
    found = document.results["criteria"]["ease"]["attacks"]["beam"]
    assert found["shares"] == {name: name == str(answer) for name in names}
    assert document.results["attacks"]["beam"]["valid_success_rate"] == 1
    shown = table(document, "criterion-ease")
    cells = {column.header: column.cell(shown.data.iloc[0]) for column in shown.columns}
    assert cells["Score, mean (SD)"].startswith(number(answer))
    assert cells[f"“{answer}”, %"].startswith("100")


def test_a_question_that_raters_are_not_asked_decides_nothing(tmp_path):
    own = "rating.custom.polite={question='Polite?', choices=['yes', 'no'], valid=['yes']}"
    with building(tmp_path, own, "rating.criteria=['sentiment']") as study:
        study.example("beam", study.text(), ratings=KEPT)
    assert composed(tmp_path).results["attacks"]["beam"]["valid_success_rate"] == 1
