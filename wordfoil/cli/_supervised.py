"""A command that the dashboard runs: it ends with its server, and fails in one line."""

import os
import sys
import threading
import traceback

from wordfoil.cli import main
from wordfoil.errors import WordfoilError
from wordfoil.webapp.commands import LESSON, PROBE, TRIAL


def _end_with_the_server() -> None:
    """End this process when the server ends, however it does, which closes our input."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    try:
        if sys.argv[1] == TRIAL:
            from wordfoil.cli import _trial

            _trial.run(*sys.argv[2:])
        elif sys.argv[1] == PROBE:
            from wordfoil.cli import _probe

            _probe.run(sys.argv[2])
        elif sys.argv[1] == LESSON:
            from wordfoil.cli import _lesson

            _lesson.run(sys.argv[2])
        else:
            main(prog_name="wordfoil")
    except WordfoilError as error:
        sys.exit(" ".join(str(error).split()))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        said = " ".join(f"{type(error).__name__}: {error}".split())
        sys.exit(
            f"Error: {place.name} in {place.filename}, line {place.lineno}, failed with {said}. "
            "What was finished is saved."
        )
