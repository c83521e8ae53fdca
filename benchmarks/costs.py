"""What one ``wordfoil`` command costs, in a process of its own."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    #: The peak resident size.
    megabytes: float
    status: int
    #: Its standard error.
    said: str


def cost_of(*arguments: object, folder: Path | None = None) -> Cost:
    start = time.monotonic()
    command = [sys.executable, "-m", "wordfoil", *map(str, arguments)]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, **pipes) as process:
        said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Cost(time.monotonic() - start, cpu_seconds, peak, process.returncode, said)
