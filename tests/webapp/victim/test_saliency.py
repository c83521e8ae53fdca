"""Saliency is right, and never in a verdict's way."""

import queue
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import numpy as np
import pytest
from scipy.special import expit
from sqlalchemy import select

from tests.crowd import tiny
from tests.crowd.guessing import Guessing
from tests.crowd.people import Worker
from tests.crowd.server import until
from tests.originals import new_original
from wordfoil.datasets.texts import LabelledText
from wordfoil.models.victims.refinement import TrackRecord
from wordfoil.models.victims.victim import Victim
from wordfoil.settings.task import Task
from wordfoil.study.storage.tables import Attempt, Iteration, LogEntry, Original
from wordfoil.webapp.victim.saliency_jobs import SaliencyJob
from wordfoil.webapp.victim.scheduler import Scheduler

TEXTS = [LabelledText("A slow but great film", 1)]


def positive(text):
    return tiny.victim([text])[0][1]


def finished(worker, number):
    return until(lambda: (answer := worker.saliency(number))["done"] and answer["values"])


def seen(study):
    columns = Iteration.saliency_seen, Iteration.saliency_fresh, Iteration.saliency_estimated
    with study.study.session() as session:
        return [tuple(row) for row in session.execute(select(*columns).filter_by(number=1))]


def test_originals_are_done_ahead_and_edits_afterwards(lab):
    study = lab(texts=TEXTS)
    assert study.app
    ahead = until(lambda: study.rows(Original)[0].saliency)
    whole = positive("slow great")
    assert ahead == pytest.approx([0, whole - positive("great"), 0, whole - positive("slow"), 0])

    worker = Worker(study.app).begin()
    assert worker.state["saliency"] == ahead
    worker.check({1: "long"}, saliency={"values": ahead, "fresh": 0.6})
    assert finished(worker, 1) == pytest.approx([0, 0, 0, positive("great") - 0.5, 0])
    assert seen(study) == [(ahead, 0.6, [])]
    worker.saliency(2, 404)
    worker.check({1: "big"}, 400, saliency={"values": [0.1], "fresh": 1})


@pytest.mark.parametrize(("mode", "status"), [("original", 200), ("off", 404)])
def test_a_study_can_fix_saliency_or_turn_it_off(sqlite_lab, mode, status):
    tiny.seen.clear()
    study = sqlite_lab(f"editor.saliency={mode}", texts=TEXTS)
    worker = Worker(study.app).begin()
    worker.check({1: "long"})

    worker.saliency(0, status)
    worker.saliency(1, 404)
    assert not any("long" in text and "[UNK]" in text for text in tiny.seen)


class Turnstile(Victim):
    """Scores one call at a time, when the test lets it."""

    def __init__(self):
        self.calls, self.permits = queue.Queue(), queue.Queue()

    def probabilities(self, inputs):
        self.calls.put(list(inputs))
        self.permits.get(timeout=60)
        return np.full((len(inputs), 2), 0.5)

    def likely_salient(self, text, edits=()):
        return [7, 3]

    def next_call(self):
        self.permits.put(None)
        return self.calls.get(timeout=60)


def version(word=None, text_id=1):
    text = new_original(id=text_id, text="word " * 120, label=1, readable_words=120)
    text.probabilities = [0.1, 0.9]
    edits = [{"index": 5, "old": "word", "new": word}]
    return SaliencyJob(text, Task(), word and Iteration(edits=edits, probabilities=[0.2, 0.8]))


def hidden(call):
    (text,) = call  # a slice is one pass
    return text.split().index("[UNK]")


@pytest.fixture
def turnstile():
    victim = Turnstile()
    scheduler = Scheduler(victim, "sample", lambda: None, lambda job: None)
    yield victim, scheduler
    for _ in range(1000):
        victim.permits.put(None)
    scheduler.close()


def test_a_verdict_waits_for_one_slice_and_important_words_go_first(turnstile):
    victim, scheduler = turnstile
    scheduler.watch(1, version("first"))
    assert hidden(victim.calls.get(timeout=60)) == 5

    with ThreadPoolExecutor() as pool:
        verdict = pool.submit(scheduler.verdict, "judge me")
        until(lambda: scheduler._verdicts)
        assert victim.next_call() == ["judge me"]
        assert [hidden(victim.next_call()) for _ in range(3)] == [7, 3, 0]
        assert verdict.result() == [0.5, 0.5]


def test_work_on_a_text_that_changed_again_is_dropped(turnstile):
    victim, scheduler = turnstile
    old = scheduler.watch(1, version("first"))
    victim.calls.get(timeout=60)
    new = scheduler.watch(1, version("second"))

    assert not any("first" in victim.next_call()[0] for _ in range(120))
    victim.permits.put(None)
    until(lambda: new.done)
    assert old.scored == 1


def test_words_without_any_colour_come_before_stale_ones(turnstile):
    victim, scheduler = turnstile
    first = scheduler.watch(1, version("first"))
    victim.calls.get(timeout=60)
    assert [hidden(victim.next_call()) for _ in range(3)] == [7, 3, 0]
    until(lambda: first.scored == 3)
    scheduler.watch(1, version("second"))

    assert [hidden(victim.next_call()) for _ in range(3)] == [5, 0, 1]


def test_workers_share_the_victim_evenly(turnstile):
    victim, scheduler = turnstile
    jobs = [scheduler.watch(worker, version("new", worker)) for worker in (1, 2, 3)]
    for _ in range(10):
        victim.next_call()
    until(lambda: victim.calls.qsize())

    assert sorted(job.scored for job in jobs) == [3, 3, 4]


@pytest.fixture
def guessing():
    victim = Guessing()
    yield victim
    victim.go.set()


def earn_trust(victim, worker):
    """Have the worker's next version judged by all its exact values, and then hold those back."""
    victim.go.set()
    finished(worker, worker.check({4: "movie"})["iterations"][-1]["number"])
    victim.go.clear()


def test_the_estimate_comes_first_and_the_data_says_so(lab, guessing):
    study = lab(texts=TEXTS, victim=guessing)
    worker = Worker(study.app).begin()
    worker.check({1: "long"}, saliency={"values": [0.1] * 5, "fresh": 1, "estimated": [3, 1]})
    assert seen(study) == [([0.1] * 5, 1, [1, 3])]

    # Nothing has yet shown how good the estimate is on this study's texts.
    assert worker.saliency(1)["values"] == [None] * 5
    earn_trust(guessing, worker)

    first = until(lambda: (answer := worker.saliency(1))["estimated"] and answer)
    assert (first["done"], first["estimated"]) == (False, [0, 1, 2, 3, 4])
    assert first["values"] == pytest.approx([0, 0, 0, positive("great") - expit(0.3), 0])
    # Saliency is stuck in the victim, and no verdict waits for it.
    assert worker.flip()["iterations"][-1]["number"] == 3

    guessing.go.set()
    assert finished(worker, 1) == pytest.approx([0, 0, 0, positive("great") - 0.5, 0])
    assert worker.saliency(1)["estimated"] == []
    worker.check({1: "big"}, 400, saliency={"values": [0] * 5, "fresh": 1, "estimated": [5]})


def test_exact_values_follow_with_the_largest_first(guessing):
    text = new_original(
        id=1, text="a fine and great but bad film" + " x" * 300, label=1, readable_words=7
    )
    text.probabilities = tiny.victim([text.text])[0]
    job = SaliencyJob(text, Task(), estimate=guessing.shift_estimator())
    guessing.go.set()
    record = TrackRecord()
    record.errors += [0.01] * 5
    job.estimate_next(guessing, 1, record)
    for _ in range(3):
        job.step(guessing, True)

    assert guessing.hidden == [3, 5, 1]
    assert job.shown(True)[1] == [0, 2, 4, 6]
    assert job.shown(False) == ([None, ANY, None, ANY, None, ANY, *[None] * 301], [])


def test_an_estimate_that_turns_poor_is_withheld_until_it_has_proved_good_again(guessing):
    text = new_original(id=1, text="a fine and great but bad film", label=1, readable_words=7)
    text.probabilities, record = tiny.victim([text.text])[0], TrackRecord()
    guessing.go.set()

    def shown_at_once(share):
        guessing.share = share
        job = SaliencyJob(text, Task(), estimate=guessing.shift_estimator())
        job.estimate_next(guessing, 1, record)
        estimated = job.shown(True)[1]
        while not job.done:
            job.step(guessing, True)
        return bool(estimated)

    assert [shown_at_once(share) for share in (0.95, 0.95, -1, -1)] == [False, True, True, False]
    mended = [shown_at_once(0.95) for _ in range(40)]
    assert not mended[0] and mended[-1]


def test_exact_values_go_first_to_a_version_whose_estimate_is_in_doubt(turnstile):
    victim, scheduler = turnstile
    scheduler._record.errors += [0.5] * 200

    def watch(worker, sizes):
        job = version("new", worker)
        job.estimate = lambda *_: lambda *_: np.resize(sizes, 120)
        return scheduler.watch(worker, job)

    with scheduler._changed:
        faint, doubtful = watch(1, [1e-4]), watch(2, [9.0, 0, 0])
    victim.calls.get(timeout=60)
    for _ in range(3):
        victim.next_call()

    assert (faint.scored, doubtful.scored) == (0, 3)
    assert len(faint.shown(True)[1]) == 120
    assert not doubtful.shown(True)[1]


def test_a_word_without_which_the_victim_refuses_to_answer_has_no_value():
    class Refusing(Victim):
        def probabilities(self, inputs):
            return np.array([[0.1, 0.9] if "fine" in one else [np.nan] * 2 for one in inputs])

    text = new_original(id=1, text="a fine film", label=1, readable_words=3)
    text.probabilities = [0.1, 0.9]
    job = SaliencyJob(text, Task())
    job.step(Refusing(), False)
    assert job.done and job.values == [0, None, 0]


def rules(study):
    return [a.rules["saliency_values"] for a in study.rows(Attempt) if a.rules]


def test_a_condition_can_be_kept_to_exact_values(sqlite_lab, guessing):
    arms = "conditions.a.editor.saliency_values=exact", "conditions.b.weight=1"
    study = sqlite_lab(*arms, texts=TEXTS, victim=guessing)
    workers = [Worker(study.app).begin() for _ in range(2)]
    by_rule = dict(zip(rules(study), workers, strict=True))
    held = study.app.extensions["wordfoil"].settings.conditions
    assert (held["a"].editor, held["b"].editor) == ({"saliency_values": "exact"}, {})
    guessing.go.set()
    until(lambda: study.rows(Original)[0].saliency)
    earn_trust(guessing, by_rule["estimated"])

    by_rule["estimated"].check({1: "long"})
    until(lambda: by_rule["estimated"].saliency(2)["estimated"])
    by_rule["exact"].check({1: "long"})
    assert by_rule["exact"].saliency(1)["values"] == [None] * 5


def test_the_record_says_whether_workers_got_estimates(sqlite_lab, guessing):
    guessing.can_guess = False
    guessing.go.set()
    study = sqlite_lab(texts=TEXTS, victim=guessing)
    Worker(study.app).begin()
    guessing.can_guess = True
    study.edit_settings("title=Upgraded")
    Worker(study.app).begin()
    study.edit_settings("editor.saliency_values=exact")
    Worker(study.app).begin()

    assert rules(study) == ["exact", "estimated", "exact"]
    logged = [entry.content["saliency_values"] for entry in study.rows(LogEntry, kind="editor")]
    assert logged == rules(study)
