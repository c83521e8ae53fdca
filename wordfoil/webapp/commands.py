"""wordfoil's commands, run for the dashboard in processes of their own.

In the server's process they would hold up the workers' verdicts.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordfoil.errors import WordfoilError

_NICENESS = 10
#: The dashboard's own commands, which the command line lacks.
TRIAL, PROBE, LESSON = "trial", "probe", "lesson"
_LOG_TAIL_BYTES = 4000


class Commands:
    """Starts wordfoil's commands on one study, and holds those that run for long."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self.attack = LongCommand(self._folder, "attack", "An attack")
        self.probe = LongCommand(self._folder, PROBE, "The search for words and rules")
        self.lesson = LongCommand(self._folder, LESSON, "The lesson's attack")
        self._trial: subprocess.Popen[str] | None = None
        self._starting = threading.Lock()
        self._running = threading.Lock()

    def run(self, command: str, *arguments: str) -> None:
        """Run a command on the study and wait for it."""
        with self._running:
            process = _start(self._folder, command, arguments, subprocess.PIPE)
            _finish(process, f"wordfoil {command}")

    def try_attack(self, order: Mapping[str, object]) -> dict[str, Any]:
        """Attack one text at low priority, in place of any earlier trial. Nothing is stored."""
        with TemporaryDirectory() as scratch:
            (path := Path(scratch, "trial.json")).write_text(json.dumps(order), encoding="utf-8")
            with self._starting:
                if self._trial:
                    self._trial.terminate()
                process = self._trial = lower_priority(
                    _start(self._folder, TRIAL, [str(path)], subprocess.PIPE)
                )
            _finish(process, "The attack")
            result: dict[str, Any] = json.loads(path.read_bytes())
        return result

    def stop(self) -> None:
        """End the commands that run for long."""
        self.attack.stop()
        self.probe.stop()
        self.lesson.stop()


class LongCommand:
    """A command that runs at low priority while a page follows its log, one run at a time."""

    def __init__(self, folder: Path, command: str, title: str) -> None:
        self._folder, self._command, self._title = folder, command, title
        self._log = folder / f"{command}.log"
        self._process: subprocess.Popen[str] | None = None
        self._arguments: Sequence[str] = ()
        self._starting = threading.Lock()

    def start(self, arguments: Sequence[str] = ()) -> None:
        with self._starting:
            if self.running and arguments == self._arguments:
                return  # a double click
            if self.running:
                raise WordfoilError(f"{self._title} is already running. Wait for it, or stop it.")
            self._arguments = arguments
            with self._log.open("w", encoding="utf-8") as log:
                self._process = lower_priority(_start(self._folder, self._command, arguments, log))

    def stop(self) -> None:
        if self._process and self.running:
            self._process.terminate()
            self._process.wait()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def failed(self) -> bool:
        return self._process is not None and (self._process.poll() or 0) > 0

    @property
    def succeeded(self) -> bool:
        return self._process is not None and self._process.poll() == 0

    def output(self) -> str:
        try:
            return self._log.read_bytes()[-_LOG_TAIL_BYTES:].decode("utf-8", "replace").strip()
        except FileNotFoundError:
            return ""


def _start(
    folder: Path, command: str, arguments: Sequence[str], stdout: Any
) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-m", "wordfoil.cli._supervised", command, str(folder), *arguments],
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "COLUMNS": "100"},
    )


def lower_priority(process: subprocess.Popen[str]) -> subprocess.Popen[str]:
    """Give a process a low priority where the system allows it, and return the process."""
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
    return process


def _finish(process: subprocess.Popen[str], what: str) -> None:
    with process:
        output = process.stdout.read() if process.stdout else ""
        process.wait()  # before its input is closed, which would end it
    if process.returncode:
        raise WordfoilError(f"{what} failed. {(output.strip().splitlines() or ['no message'])[-1]}")
