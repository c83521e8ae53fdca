"""Real Dask processes and wordfoil commands, all on the loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count, cycle, islice
from pathlib import Path

from sqlalchemy import select

from tests.originals import new_original
from tests.study.runs.cluster import watched
from wordfoil.study.design.settings import Settings
from wordfoil.study.folder import open_study
from wordfoil.study.new_folder import new_study
from wordfoil.study.storage.tables import Example, Run

HERE = Path(__file__).resolve().parent
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
_INCIDENTAL = ("_sa_instance_state", "uid", "created_at", "seconds")
_PHRASES = ["a great film", "an awful, slow plot", "good cast, fine music", "bad", "okay and good"]


def texts(number):
    """Different texts with their labels. The victim is wrong about every seventh."""
    phrases = islice(cycle(_PHRASES), number)
    return [
        (f"{phrase} in part {n}", int(("awful" in phrase or "bad" in phrase) == (n % 7 == 6)))
        for n, phrase in enumerate(phrases)
    ]


def make_study(folder, rows, victim):
    settings = Settings.model_validate({"victim": {"name": victim}})
    with new_study(folder, settings) as study, study.session() as session:
        session.add_all(new_original(text=text, label=label) for text, label in rows)
        session.commit()
    return folder


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found


def stored(folder, table=Example):
    with open_study(folder) as study, study.session() as session:
        return session.scalars(select(table)).all()


def outcomes(folder):
    """All that is stored about the runs and their results, but for ids and times."""

    def columns(row, *others):
        return {k: v for k, v in vars(row).items() if k not in (*others, *_INCIDENTAL)}

    examples = sorted(stored(folder), key=lambda example: (example.run_id, example.text_id))
    return [columns(run) for run in stored(folder, Run)], [
        columns(e, "id", "item_id") for e in examples
    ]


def _ready(process, announcement):
    until(lambda: process.poll() is not None or re.search(announcement, process.output()))
    assert process.poll() is None, process.output()
    process.address = re.search(announcement, process.output())[1]
    return process


class Lab:
    """Starts processes, and ends them all when it is closed."""

    def __init__(self, folder):
        self.folder = folder
        self.notes = folder / "notes"
        self.notes.mkdir()
        self.processes = []
        self._numbers = count()

    def start(self, *arguments, first_on_path=(), cwd=None, **environment):
        """Each has its own folder to work in and its own process group."""
        home = self.folder / f"process{next(self._numbers)}"
        home.mkdir()
        path = os.pathsep.join(map(str, [*first_on_path, HERE / "guard", HERE.parents[3]]))
        environment |= {"PYTHONPATH": path, "CLUSTER_TEST_NOTES": str(self.notes)}
        with (home / "output").open("w") as output:
            process = subprocess.Popen(
                [sys.executable, *map(str, arguments)],
                cwd=cwd or home,
                env={**os.environ, **environment, "TMPDIR": str(home)},
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        process.home, process.output = home, (home / "output").read_text
        self.processes.append(process)
        return process

    def wordfoil(self, *arguments, **options):
        return self.start("-m", "wordfoil", *arguments, **options)

    def scheduler(self):
        process = self.start("-m", "distributed.cli.dask_scheduler", *LOOPBACK, "--port", 0)
        return _ready(process, r"Scheduler at: +(\S+)\n")

    def workers(self, scheduler, number, threads=1, **options):
        command = ("-m", "distributed.cli.dask_worker", scheduler.address, *LOOPBACK, "--no-nanny")
        started = [self.start(*command, "--nthreads", threads, **options) for _ in range(number)]
        return [_ready(process, r"(?s)worker at: +(\S+).*Registered to") for process in started]

    def study(self, rows, victim=watched.NAME):
        for name in ("loads", "begun", "hold"):
            (self.notes / name).unlink(missing_ok=True)
        return make_study(self.folder / f"study{next(self._numbers)}", rows, victim)

    def noted(self, name):
        """What the watched victim wrote, as (process id, line)."""
        path = self.notes / name
        lines = path.read_text().splitlines() if path.exists() else []
        return [(int(pid), rest) for pid, _, rest in (line.partition(" ") for line in lines)]

    def close(self):
        for process in self.processes:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        outside = self.notes / "outside"
        assert not outside.exists(), outside.read_text()
