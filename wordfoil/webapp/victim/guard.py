"""A script that kills the victim's process, with whatever that started, once its input closes.

The system closes that input when the server ends, however it ends. The victim's process cannot see
to this itself, since a hung victim may hold its interpreter.
"""

import os
import signal
import sys
from contextlib import suppress

if __name__ == "__main__":
    sys.stdin.buffer.read()
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(int(sys.argv[1]), signal.SIGTERM)
        else:
            os.killpg(int(sys.argv[1]), signal.SIGKILL)
