"""What a server settles before it loads anything slow."""

import os
import socket

from wordfoil.errors import WordfoilError


def listen(host: str, port: int) -> socket.socket:
    """Take the port before anything slow, so that a busy one is reported at once."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise WordfoilError(
            f"Cannot listen on {host}:{port}: {str(error.strerror).partition(' (')[0]}. "
            "Choose another --port or --host."
        ) from error


def leave_a_core() -> None:
    """Keep one core for requests: a model's threads all stall when one loses its core.

    Call it before numpy or torch is imported.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    os.environ.setdefault("OMP_NUM_THREADS", str(min(max((cores or 1) - 1, 1), 8)))
