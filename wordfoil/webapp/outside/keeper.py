"""A script that runs a helper program for as long as the server that started it lives.

The first line of its input is the program's. The system closes that input when the server ends,
however it ends. The script leads its own process group, and imports nothing of wordfoil.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

_GRACE_SECONDS = 2
_PR_SET_PDEATHSIG = 1


def _keep(command: list[str]) -> None:
    given = sys.stdin.buffer.readline()
    try:
        program = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            preexec_fn=_end_with_the_keeper if sys.platform == "linux" else None,
        )
    except OSError as error:
        sys.exit(f"Error: {error}")
    threading.Thread(target=_end_with_the_server, args=[program], daemon=True).start()
    program.communicate(given)
    _kill_all(program)


def _end_with_the_keeper() -> None:
    """Have Linux end the program even if the server and this script are killed together."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _end_with_the_server(program: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(_GRACE_SECONDS)
    _kill_all(program)


def _kill_all(program: subprocess.Popen[bytes]) -> None:
    """End the program and this script, with whatever the program started, as a wrapper does."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    program.kill()
    os._exit(0)


if __name__ == "__main__":
    _keep(sys.argv[1:])
