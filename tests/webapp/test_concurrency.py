"""Crowds and crashes, over HTTP, with two server processes on one database."""

import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.crowd.patient import Ledger, PatientBrowser
from tests.crowd.people import Rater, Worker
from tests.crowd.server import until
from tests.crowd.studies import number_of, reviews
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Attempt, Iteration, Participant, Rating


def at_once(function, times):
    barrier = threading.Barrier(times)

    def run(number):
        barrier.wait()
        return function(number)

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(run, range(times)))


def test_a_crowd_that_arrives_at_once_keeps_every_quota(lab):
    study = lab("rating.texts_per_rater=4", "editor.max_active=5", texts=reviews(12))
    study.add_run("beam", "show")
    addresses = [study.serve().url for _ in range(2)]

    def browser(number):
        return PatientBrowser(*addresses[:: 1 if number % 2 else -1])

    raters = at_once(lambda n: Rater(browser(n), "/rate/sentiment").begin(), 24)
    lists = at_once(lambda n: raters[n].rate_all(), 24)
    assert set(Counter(rating.item_id for rating in study.rows(Rating)).values()) == {3}
    assert sum(map(len, lists)) == 24 * 3
    assert all(len(set(map(number_of, texts))) == len(texts) for texts in lists)

    workers = [w for w in at_once(lambda n: Worker(browser(n)).begin(), 8) if w.state]
    assert len(workers) == 5
    assert len({attempt.text_id for attempt in study.rows(Attempt)}) == 10

    def click(number):
        twin = Worker(browser(number), "/healthz")
        twin.browser.client.cookies.update(workers[0].browser.client.cookies)
        twin.home, twin.state = workers[0].home, workers[0].state
        twin.browser.csrf = workers[0].browser.csrf
        return twin.check({0: "One"}, request_id="one-and-the-same")["checked"]

    assert at_once(click, 6) == [1] * 6
    assert len(study.rows(Iteration, number=1)) == 1
    assert study.rows(Iteration, number=2) == []


def test_a_check_is_saved_ahead_of_a_line_of_other_writers(lab):
    study = lab()
    worker, checked, written = Worker(study.app).begin(), threading.Event(), []

    def write_slowly():
        with study.study.session() as session, writing(session):
            written.append(checked.wait(0.3))

    with ThreadPoolExecutor(40) as pool:
        line = [pool.submit(write_slowly) for _ in range(40)]
        until(lambda: written)
        assert worker.check({0: "One"})["checked"] == 1
        checked.set()
    assert [writer.exception() for writer in line] == [None] * 40
    assert written.count(True) > 20
    assert len(study.rows(Iteration, number=1)) == 1


def test_killing_the_server_loses_and_repeats_no_acknowledged_answer(lab):
    settings = ("limits.queries_per_minute=100000", "rating.ratings_per_text=1000")
    study = lab(*settings, "rating.texts_per_rater=5", texts=reviews(30))
    study.add_run("beam", "show")
    server, ledger, stop = study.serve(), Ledger(), threading.Event()

    # Someone whose very first reply is lost has no cookie, and would arrive a second time.
    workers = [Worker(PatientBrowser(server.url)).begin() for _ in range(3)]

    def edit():
        worker = workers.pop()
        while not stop.is_set():
            ledger.check(worker, {0: f"word{len(worker.state['iterations'])}"})
        return worker.browser.retries

    def rate():
        retries, chance = 0, random.Random(0)
        while not stop.is_set():
            rater = Rater(PatientBrowser(server.url)).begin()
            while rater.view["token"]:
                ledger.answer(rater, chance.randint(1, 5))
            retries += rater.browser.retries
        return retries

    def progress_since(checks, answers):
        assert [person.result() for person in people if person.done()] == []
        return len(ledger.checks) > checks + 5 and len(ledger.answers) > answers + 5

    with ThreadPoolExecutor(6) as pool:
        people = [pool.submit(work) for work in (edit, rate) * 3]
        try:
            for kills_left in (3, 2, 1, 0):
                before = len(ledger.checks), len(ledger.answers)
                until(lambda before=before: progress_since(*before))
                if kills_left:
                    server.kill()
                    server.start()
        finally:
            stop.set()
    assert all(person.result() >= 3 for person in people)
    assert ledger.compare(study) == (0, 0)
    assert len(study.rows(Participant, role="editor")) == 3
