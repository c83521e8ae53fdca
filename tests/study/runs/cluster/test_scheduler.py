"""--scheduler: one real scheduler and two workers serve command after command."""

import json
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.crowd import tiny
from tests.study.runs.cluster.lab import outcomes, stored, texts, until
from wordfoil.attacks.plan import Plan
from wordfoil.errors import WordfoilError
from wordfoil.study.runs import attacking
from wordfoil.study.runs.cluster.agreement import as_on_this_machine, check_identity
from wordfoil.study.runs.identity import Identity
from wordfoil.study.storage.tables import Run

ATTACK = ("--attack", "deepwordbug", "--seed", 3)
LISTED = ("--attack", "genetic", "--set", "resources.synonyms=words.json")
LISTED += ("--set", "attacks.genetic.fluency_drop=0", "--set", "attacks.genetic.max_changed=1")
LISTED += ("--set", "attacks.genetic.population=4", "--set", "attacks.genetic.generations=3")
WORDS = json.dumps({"great": ["fine", "slow", "big"], "good": ["okay", "bad"], "bad": ["fine"]})
STUCK = [(f"a good film that is stuck at {n}", 1) for n in range(4)]


def serving(lab):
    """The scheduler and then the workers, as far as they are alive."""
    return [p for p in lab.processes if getattr(p, "address", 0) and p.poll() is None]


@pytest.fixture
def scheduler(lab):
    """The same one for test after test, until one of them ends it."""
    return next(iter(serving(lab)), None) or lab.scheduler()


@pytest.fixture
def workers(lab, scheduler, tmp_path, monkeypatch):
    """Two that are alive. They and this process each have a copy of the word list."""
    monkeypatch.chdir(tmp_path)
    alive = serving(lab)[1:]
    alive += lab.workers(scheduler, 2 - len(alive))
    for home in (tmp_path, *(worker.home for worker in alive)):
        (home / "words.json").write_text(WORDS)
    return alive


@pytest.fixture
def attack(wordfoil, scheduler, workers):
    def run(folder, *arguments, exit_code=0):
        flags = ("--scheduler", scheduler.address)
        return wordfoil("attack", folder, *arguments, *flags, exit_code=exit_code).output

    return run


@pytest.fixture
def background():
    with ThreadPoolExecutor(1) as pool:
        yield pool.submit


def stop(process):
    process.kill()
    process.wait()


def test_results_equal_a_serial_run_and_land_in_the_same_run(lab, wordfoil, attack):
    serial, mixed = (lab.study(texts(24), tiny.NAME) for _ in range(2))
    table = wordfoil("attack", serial, *ATTACK, *LISTED).stdout
    wordfoil("attack", mixed, *ATTACK, *LISTED, "--limit", 3)
    attack(mixed, *ATTACK, *LISTED, "--limit", 20)
    assert len(stored(mixed)) == 40
    assert wordfoil("attack", mixed, *ATTACK, *LISTED).stdout == table
    assert outcomes(mixed) == outcomes(serial)
    assert len(stored(mixed, Run)) == 2
    assert {example.outcome for example in stored(mixed)} == {"success", "failure", "skipped"}


def test_each_worker_loads_the_victim_once_and_the_client_never(lab, attack, workers):
    attack(lab.study(texts(12)), *ATTACK, *LISTED)
    assert sorted(pid for pid, _ in lab.noted("loads")) == sorted(w.pid for w in workers)
    assert {pid for pid, _ in lab.noted("begun")} == {w.pid for w in workers}
    assert not any("sqlalchemy" in imported for _, imported in lab.noted("loads"))


def test_two_texts_for_each_worker_are_in_flight(lab, attack, monkeypatch):
    folder, flying, cases = lab.study(texts(20)), [], attacking._cases

    def counted(*arguments):
        for taken, case in enumerate(cases(*arguments), 1):
            flying.append(taken - len(stored(folder)))
            yield case

    monkeypatch.setattr(attacking, "_cases", counted)
    attack(folder, *ATTACK)
    assert flying == [1, 2, 3] + [4] * 17


def test_a_killed_client_loses_and_repeats_nothing(lab, scheduler, attack):
    rows = [*texts(8), *STUCK, *texts(16)[8:]]
    folder = lab.study(rows)
    (lab.notes / "hold").touch()
    client = lab.wordfoil("attack", folder, *ATTACK, "--scheduler", scheduler.address)
    until(lambda: sum("stuck" in text for _, text in lab.noted("begun")) == 2)
    until(lambda: len(stored(folder)) == len(lab.noted("begun")) - 2)
    stop(client)
    saved = {example.text_id: example.uid for example in stored(folder)}
    (lab.notes / "hold").unlink()

    attack(folder, *ATTACK)
    examples = stored(folder)
    assert sorted(example.text_id for example in examples) == list(range(1, len(rows) + 1))
    assert saved.items() < {example.text_id: example.uid for example in examples}.items()
    begun = [text for _, text in lab.noted("begun")]
    assert {begun.count(rows[text_id - 1][0]) for text_id in saved} == {1}


def test_a_mistake_on_a_worker_arrives_as_itself(lab, attack):
    output = attack(lab.study([("it returns logits", 1)]), *ATTACK, exit_code=2)
    assert (
        "\nError: The victim tests.study.runs.cluster.watched:victim returned [-3.0, 7.0]" in output
    )


def test_a_crash_in_the_victim_is_not_blamed_on_the_connection(lab, attack):
    with pytest.raises(RuntimeError, match="the victim's own file"):
        attack(lab.study([("an unreadable film", 1)]), *ATTACK)


@pytest.mark.parametrize(
    ("edited", "words", "message"),
    [
        (1, None, "resources.synonyms: cannot read words.json"),
        (1, '{"good": ["bad"]}', "differ in the resource for synonyms: words.json (sha256:"),
        (2, '{"good": ["bad"]}', "and this machine differ in the resource for synonyms"),
    ],
)
def test_a_missing_or_other_file_shows_before_the_run(lab, attack, workers, edited, words, message):
    for path in (worker.home / "words.json" for worker in workers[:edited]):
        path.write_text(words) if words else path.unlink()
    folder = lab.study(texts(4))
    output = attack(folder, *ATTACK, *LISTED, exit_code=2)
    assert message in output
    assert any(worker.address in output for worker in workers[:edited])
    assert lab.noted("begun") == stored(folder, Run) == []


def test_a_victim_folder_must_have_the_weights_that_are_here(tmp_path):
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text("{}")
    plan = Plan.model_validate({"victim": {"name": str(tmp_path)}})
    stale = Identity("beam", str(tmp_path), "sha256:old", 0, None, "text", {}, {})
    here = as_on_this_machine(stale, plan)
    assert here == replace(stale, victim_revision=here.victim_revision)
    with pytest.raises(WordfoilError, match=r"differ in the victim: .*\(sha256:old\) against"):
        check_identity("there", stale, "this machine", here)


def test_a_grid_loads_each_victim_once(lab, wordfoil, scheduler, workers):
    grid = ("--attack", "deepwordbug", "--vary", "attacks.budget=3,30")
    grid += ("--set", "resources.similarity=absent")
    folder = lab.study(texts(6))
    wordfoil("grid", folder, *grid, "--scheduler", scheduler.address)
    assert sorted(pid for pid, _ in lab.noted("loads")) == sorted(w.pid for w in workers)
    assert sorted(run.settings["attacks.budget"] for run in stored(folder, Run)) == [3, 30]
    assert len(stored(folder)) == 12


def test_a_killed_worker_loses_and_repeats_nothing(lab, attack, workers, background):
    rows = [*texts(3), STUCK[0], *texts(12)[3:]]
    folder = lab.study(rows)
    (lab.notes / "hold").touch()
    command = background(attack, folder, *ATTACK)
    # Even a text that was waiting behind the stuck one finds the other worker.
    until(lambda: command.done() or len(stored(folder)) == len(rows) - 1)
    [stuck] = [pid for pid, text in lab.noted("begun") if "stuck" in text]
    stop(next(worker for worker in workers if worker.pid == stuck))
    (lab.notes / "hold").unlink()
    command.result(90)
    assert sorted(example.text_id for example in stored(folder)) == list(range(1, len(rows) + 1))
    begun = sorted(text for _, text in lab.noted("begun"))
    assert begun == sorted([*(text for text, _ in rows), STUCK[0][0]])


def test_another_version_is_refused_late_or_early(
    lab, scheduler, attack, workers, background, tmp_path
):
    old = shutil.copytree(attacking.__file__.rsplit("/study/", 1)[0], tmp_path / "old" / "wordfoil")
    (old / "version.py").write_text('__version__ = "0.0.1"\n')
    folder = lab.study([*STUCK, *texts(4)])
    (lab.notes / "hold").touch()
    try:
        command = background(attack, folder, *ATTACK, exit_code=2)
        until(lambda: lab.noted("begun"))
        [late] = lab.workers(scheduler, 1, first_on_path=[old.parent])
        message = f"The worker {late.address} has wordfoil 0.0.1, but this command is wordfoil"
        assert message in command.result(90)
    finally:
        (lab.notes / "hold").unlink()
    assert message in attack(folder, *ATTACK, exit_code=2)
    assert stored(folder) == []
    stop(late)


def test_the_end_of_the_workers_or_the_scheduler_is_reported(
    lab, scheduler, attack, workers, background, monkeypatch, request
):
    request.addfinalizer(lab.close)  # xdist may run the tests above after this one
    monkeypatch.setattr("wordfoil.study.runs.cluster.client._WAIT_FOR_WORKERS_SECONDS", 0)
    monkeypatch.setattr("wordfoil.study.runs.cluster.connections._CONNECT_SECONDS", 5)
    folder = lab.study([*texts(1), *STUCK])
    (lab.notes / "hold").touch()
    command = background(attack, folder, *ATTACK, exit_code=2)
    until(lambda: stored(folder))
    for worker in workers:
        stop(worker)
    assert "has had no worker" in command.result(90)

    monkeypatch.setattr("wordfoil.study.runs.cluster.client._WAIT_FOR_WORKERS_SECONDS", 90)
    (lab.notes / "begun").unlink()
    lab.workers(scheduler, 1, threads=2)
    command = background(attack, folder, *ATTACK, exit_code=2)
    until(lambda: lab.noted("begun"))
    scheduler.send_signal(signal.SIGKILL)
    output = command.result(90)
    assert "Warning: A worker attacks one text at a time" in output
    assert "The Dask scheduler no longer answers" in output
    assert len(lab.noted("begun")) == len(stored(folder)) == 1
