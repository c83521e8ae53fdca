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
#: No command of the command line's.
TRIAL = "trial"
_LOG_TAIL_BYTES = 4000


class Commands:
    """Starts wordfoil's commands on one study, and follows the attack that is running."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._log = self._folder / "attack.log"
        self._attack: subprocess.Popen[str] | None = None
        self._trial: subprocess.Popen[str] | None = None
        self._arguments: Sequence[str] = ()
        self._starting = threading.Lock()
        self._running = threading.Lock()

    def run(self, command: str, *arguments: str) -> None:
        """Run a command on the study and wait for it."""
        with self._running:
            _finish(self._start(command, arguments, stdout=subprocess.PIPE), f"wordfoil {command}")

    def try_attack(self, order: Mapping[str, object]) -> dict[str, Any]:
        """Attack one text at low priority, in place of any earlier trial. Nothing is stored."""
        with TemporaryDirectory() as scratch:
            (path := Path(scratch, "trial.json")).write_text(json.dumps(order), encoding="utf-8")
            with self._starting:
                if self._trial:
                    self._trial.terminate()
                process = self._trial = lower_priority(
                    self._start(TRIAL, [str(path)], subprocess.PIPE)
                )
            _finish(process, "The attack")
            result: dict[str, Any] = json.loads(path.read_bytes())
        return result

    def start_attack(self, arguments: Sequence[str]) -> None:
        with self._starting:
            if self.attacking and arguments == self._arguments:
                return  # a double click
            if self.attacking:
                raise WordfoilError("An attack is already running. Wait for it, or stop it.")
            self._arguments = arguments
            with self._log.open("w", encoding="utf-8") as log:
                self._attack = lower_priority(self._start("attack", arguments, stdout=log))

    def stop_attack(self) -> None:
        if self._attack and self.attacking:
            self._attack.terminate()
            self._attack.wait()

    @property
    def attacking(self) -> bool:
        return self._attack is not None and self._attack.poll() is None

    @property
    def attack_failed(self) -> bool:
        return self._attack is not None and (self._attack.poll() or 0) > 0

    def attack_output(self) -> str:
        try:
            return self._log.read_bytes()[-_LOG_TAIL_BYTES:].decode("utf-8", "replace").strip()
        except FileNotFoundError:
            return ""

    def _start(self, command: str, arguments: Sequence[str], stdout: Any) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [
                sys.executable,
                "-m",
                "wordfoil.cli._supervised",
                command,
                str(self._folder),
                *arguments,
            ],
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
