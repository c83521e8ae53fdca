"""The victim in a real process of its own: the same answers, and a study that outlives it."""

import gc
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial

import numpy as np
import psutil
import pytest

from tests.crowd import tiny
from tests.crowd.outside import has_ended
from tests.crowd.people import Browser, Worker
from tests.crowd.server import until
from tests.originals import new_original
from tests.webapp.victim import moody
from wordfoil.datasets.texts import LabelledText
from wordfoil.errors import SettingError
from wordfoil.models.runtime import precedence
from wordfoil.models.victims.refinement import TrackRecord
from wordfoil.models.victims.victim import DEFAULT_VICTIM, Victim
from wordfoil.settings.overrides import overridden
from wordfoil.settings.task import Task
from wordfoil.study.design.settings import Settings
from wordfoil.study.storage.tables import Iteration, Original
from wordfoil.webapp.victim import lanes, remote, scheduler, suggestions, suspects
from wordfoil.webapp.victim.process import Terms
from wordfoil.webapp.victim.remote import RemoteVictim
from wordfoil.webapp.victim.saliency_jobs import SaliencyJob


def remotely(name):
    return closing(RemoteVictim(overridden(Settings(), {"victim.name": name})))


@pytest.fixture
def mood(tmp_path, monkeypatch):
    monkeypatch.setenv("MOOD", str(tmp_path / "mood"))
    return tmp_path / "mood"


@pytest.fixture
def served(sqlite_lab, mood, monkeypatch):
    """Makes a study that is served here, with the moody victim in its own process."""
    monkeypatch.setattr(remote, "_FIRST_PAUSE_SECONDS", 0.01)
    monkeypatch.setattr(scheduler, "_IDLE_SECONDS", 0.1)
    with remotely(moody.NAME) as victim:
        yield partial(sqlite_lab, f"victim.name={moody.NAME}", victim=victim)


def health(study):
    return Browser(study.app).get("/healthz").status


def replaced(study, times):
    until(lambda: len(study.victim.losses) == times and health(study) == 200)


def saliency_of(victim):
    text = new_original(id=1, text="A slow start, but a great film.", label=1, readable_words=7)
    text.probabilities = victim.probabilities([text.text])[0].tolist()
    job = SaliencyJob(text, Task(), estimate=victim.shift_estimator())
    while job.awaits_estimate:
        job.estimate_next(victim, 3, TrackRecord())
    estimates = list(job._guesses)
    while not job.done:
        job.step(victim, True)
    split = text.editable_half(Task())
    order = [victim.readable_words(split), *victim.likely_salient(split)]
    return [*text.probabilities, *estimates, *job.values, *order]


def test_the_process_ends_without_a_word(capfd):
    with remotely(tiny.NAME) as victim:
        assert victim.labels
        time.sleep(0.2)  # so that it is waiting for a call
    assert capfd.readouterr().err == ""


def test_a_real_model_gives_the_same_verdicts_and_saliency_from_there(real_victim):
    with remotely(DEFAULT_VICTIM) as victim:
        assert (victim.labels, victim.revision) == (real_victim.labels, real_victim.revision)
        assert saliency_of(victim) == pytest.approx(saliency_of(real_victim), abs=1e-5)
        gc.collect()
        kept = "len(__import__('wordfoil').webapp.victim.host._kept)"
        assert victim.run(eval, kept) == 1, "the estimate's cached pass was not freed"


def test_saliency_stands_still_during_a_verdict_but_not_for_ever(tiny_model, tmp_path):
    os.mkfifo(held := tmp_path / "held")
    with remotely(str(tiny_model())) as victim, ThreadPoolExecutor(2) as pool:

        def start(terms, call, *arguments):
            return pool.submit(remote.under(terms)(call), *arguments)

        step = partial(start, Terms("saliency", background=True), victim.probabilities, ["good"])
        usual = step().result().tolist()
        start(Terms("verdicts", urgent=True), victim.run, type(held).read_text, held)
        with held.open("w"):  # the urgent call has begun, and lasts until this is closed
            assert step().result(60).tolist() == usual
            patient = f"import {precedence.__name__} as own; own._PATIENCE_SECONDS = 600"
            victim.run(exec, patient)
            waiting = step()
            assert victim.probabilities(["good"]).tolist() == usual
            assert not wait([waiting], 1).done
        assert waiting.result(60).tolist() == usual


def test_a_verdict_is_urgent_and_a_probe_for_suggestions_is_not():
    class Telling(Victim):
        def probabilities(self, inputs):
            return np.array([[remote._terms.get().urgent]])

    with closing(scheduler.Scheduler(Telling(), "", lambda: None, print)) as queue:
        assert queue.verdict("good") == [True] and queue.probe(["good"]) == [[False]]


def test_a_mistake_at_loading_is_the_same_mistake_and_leaves_no_process():
    before = psutil.Process().children()
    with pytest.raises(SettingError, match=r"victim.name: .*tiny.py has no function nothing"):
        remotely(f"{tiny.__name__}:nothing")
    assert set(psutil.Process().children()) <= set(before)


def test_a_text_that_kills_the_victim_is_soon_refused_and_costs_nothing(
    served, monkeypatch, caplog
):
    monkeypatch.setitem(suspects._REST_SECONDS, "worker", 600)
    monkeypatch.setattr(suggestions, "Suggester", moody.Suggester)
    study = served("editor.saliency=off", "editor.suggestions=guided")
    worker, other = Worker(study.app).begin(), Worker(study.app).begin()
    for times in (1, 2):
        assert "not saved or counted" in worker.check({1: "crash"}, 503)["error"]
        replaced(study, times)
    assert "try other words" in worker.check({1: "crash"}, 422)["error"]
    worker.check({2: "crash"}, 503)
    assert study.rows(Iteration, number=1) == []

    ranked = ["great", f"p{study.victim.process.pid}", "awful"]
    assert other.suggestions(1) == ranked[:: -1 if other.state["label"] else 1]
    assert other.flip()["iterations"][-1]["fooled"] and len(study.victim.losses) == 2
    page = study.researcher().get("/admin").text
    assert "loaded again 2 times" in page and "runs out of memory" in page
    assert re.search(r"refuses a worker's checks for another \d+ seconds", page)
    assert "a worker's checks for 600 seconds" in caplog.text


def test_a_hung_or_spoilt_victim_is_replaced_but_never_by_another_model(served, mood, monkeypatch):
    study = served("editor.saliency=off")
    worker, other = Worker(study.app).begin(), Worker(study.app).begin()
    hung = study.victim.process.pid
    with monkeypatch.context() as impatient:
        impatient.setattr(lanes, "_HUNG_SECONDS", 0.5)
        mood.write_text("retrained")
        worker.check({1: "stall"}, 503)
    admin = study.researcher()
    until(lambda: "gives the probabilities that this study stored" in admin.get("/admin").text)
    assert has_ended(hung) and health(study) == 503
    other.check({1: "fine"}, 503)
    assert "The study is paused" in (late := Worker(study.app).begin()).page.text

    mood.unlink()
    replaced(study, 1)
    other.check({1: "spoil"}, 503)
    replaced(study, 2)
    assert late.begin().flip()["checked"] == worker.flip()["checked"] == 1


def test_saliency_goes_on_after_a_crash_and_is_given_up_if_it_is_the_cause(served, mood):
    study = served(texts=[LabelledText("A great film", 1)])
    mood.write_text("dies of saliency")
    worker = Worker(study.app)
    whole = tiny.victim(["great"])[0][1]
    assert until(lambda: study.rows(Original)[0].saliency) == pytest.approx([0, whole - 0.5, 0])
    assert len(study.victim.losses) == 1

    mood.write_text("dies of saliency")
    worker.begin().check({1: "fine"})
    replaced(study, 2)
    answer = until(lambda: (answer := worker.saliency(1))["done"] and answer)
    assert answer["values"] == [None] * 3 and worker.flip()["checked"] == 2


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_a_hung_victim_ends_with_its_server(sqlite_lab, request, how):
    if how == "kill":
        request.getfixturevalue("servers_from_nothing")
    server = sqlite_lab(f"victim.name={moody.NAME}").serve()
    worker, web = Worker(server.url).begin(), psutil.Process(server.process.pid)
    with ThreadPoolExecutor() as pool:
        pool.submit(worker.check, {1: "stall"})
        [helper] = until(lambda: re.findall(r"stalled with (\d+)", server.log.read_text()))
        family = [child.pid for child in web.children(recursive=True)]
        assert int(helper) in family
        getattr(server.process, how)()
        assert server.process.wait(50) == {"terminate": 0, "kill": -9}[how]
    until(lambda: all(map(has_ended, family)))
