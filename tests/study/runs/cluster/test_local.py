"""--workers: a cluster that lives and dies with the command."""

import os
import signal
import socket
import sys

import psutil
import pytest
import requests

from tests.study.runs.cluster.lab import outcomes, stored, texts, until

ATTACK = ("--attack", "deepwordbug", "--seed", 3)
STUCK = "a good film that is stuck"
ROWS = [*texts(12), (STUCK, 1)]


def held(lab, workers, **environment):
    """A command, once it has saved all but the text that is stuck, and its child processes."""
    folder = lab.study(ROWS)
    (lab.notes / "hold").touch()
    client = lab.wordfoil("attack", folder, *ATTACK, "--workers", workers, **environment)
    until(lambda: client.poll() is not None or len(stored(folder)) == len(ROWS) - 1)
    assert client.poll() is None, client.output()
    until(lambda: len(lab.noted("begun")) == len(ROWS))
    return folder, client, psutil.Process(client.pid).children(recursive=True)


def running(processes):
    def lives(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if lives(process)]


@pytest.mark.long
def test_it_keeps_to_this_machine_and_outlives_a_worker(lab):
    folder, client, children = held(lab, 2, OMP_NUM_THREADS="8")
    family = [psutil.Process(client.pid), *children]
    sockets = [s for process in family for s in process.net_connections("inet")]
    ports = [s.laddr.port for s in sockets if s.status == psutil.CONN_LISTEN]
    assert len(ports) >= 5  # the scheduler, two nannies and two workers
    assert {s.laddr.ip for s in sockets} == {"127.0.0.1"}
    with requests.Session() as web:
        web.trust_env = False
        for port in ports:
            for page in ("", "status", "health", "info/main/workers.html"):
                try:
                    reply = web.get(f"http://127.0.0.1:{port}/{page}", timeout=30)
                except requests.ConnectionError:
                    break  # Dask's own protocol, which wants the run's keys
                assert reply.status_code == 404

    loads = dict(lab.noted("loads"))
    assert len(lab.noted("loads")) == 2
    assert client.pid not in loads
    assert set(loads.values()) == {"threads=1 []"}

    [stuck] = [pid for pid, text in lab.noted("begun") if "stuck" in text]
    os.kill(stuck, signal.SIGKILL)
    (lab.notes / "hold").unlink()
    assert client.wait(90) == 0, client.output()
    assert "Traceback" not in client.output()
    begun = sorted(text for _, text in lab.noted("begun"))
    assert begun == sorted([*(text for text, _ in ROWS), STUCK])

    serial = lab.study(ROWS)
    alone = lab.start("-X", "importtime", "-m", "wordfoil", "attack", serial, *ATTACK)
    assert alone.wait(90) == 0
    assert outcomes(folder) == outcomes(serial)
    imported = {line.rpartition("|")[2].strip() for line in alone.output().splitlines()}
    assert "sqlalchemy" in imported
    assert not {"dask", "distributed"} & imported


@pytest.mark.long
@pytest.mark.parametrize(
    ("send", "number"),
    [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.kill, signal.SIGKILL)],
    ids=["ctrl-c", "sigterm", "sigkill"],
)
def test_no_worker_is_left_behind(lab, send, number):
    folder, client, children = held(lab, 1)
    assert {pid for pid, _ in lab.noted("loads")} <= {child.pid for child in running(children)}
    send(client.pid, number)
    code = client.wait(60)
    until(lambda: not running(children), 30)
    assert len(stored(folder)) == len(ROWS) - 1
    if number != signal.SIGKILL:
        assert code == 130
        assert client.output().endswith("the same command resumes.\n"), client.output()
        assert "Traceback" not in client.output()
        assert [path.name for path in client.home.iterdir()] == ["output"]


def test_a_mistake_in_loading_reads_as_it_does_without_workers(lab, wordfoil):
    folder = lab.study(ROWS, "tests.crowd.tiny:absent")
    client = lab.wordfoil("attack", folder, "--workers", 1)
    assert client.wait(90) == 2
    assert client.output() == wordfoil("attack", folder, exit_code=2).output


@pytest.mark.long
@pytest.mark.parametrize(
    ("text", "when"), [("a deadly film", "at text 1"), ("poisonous", "as the victim is checked")]
)
def test_a_text_that_kills_every_worker_is_named(lab, text, when):
    folder = lab.study([(text, 1)])
    once = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"}
    client = lab.wordfoil("attack", folder, *ATTACK, "--workers", 1, **once)
    assert client.wait(90) == 2
    assert f"Workers keep dying {when}" in client.output()
    assert "Traceback" not in client.output()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--workers", 2, "--scheduler", "tcp://127.0.0.1:1"], "not both"),
        (["--workers", 0], "--workers"),
        (["--scheduler", ""], "tcp://HOST:PORT"),
        (["--scheduler", "127.0.0.1"], "tcp://HOST:PORT"),
        (["--workers", 2, "--attack", "beem"], "Did you mean beam?"),
    ],
)
def test_a_wrong_flag_starts_nothing(lab, wordfoil, monkeypatch, flags, message):
    for name in ("Client", "LocalCluster"):
        monkeypatch.delattr(f"wordfoil.study.runs.cluster.connections.{name}")
    assert message in wordfoil("attack", lab.study(ROWS), *flags, exit_code=2).output


def test_a_scheduler_that_is_not_there(lab, wordfoil, monkeypatch):
    monkeypatch.setattr("wordfoil.study.runs.cluster.connections._CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        result = wordfoil("attack", lab.study(ROWS), "--scheduler", address, exit_code=2)
    assert f"no Dask scheduler answers at {address}" in result.output


def test_without_dask_the_message_gives_the_command(lab, wordfoil, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = wordfoil("attack", lab.study(ROWS), "--workers", 2, exit_code=2)
    assert "pip install 'dask[distributed]'" in result.output
