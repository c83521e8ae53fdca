"""--workers and --scheduler, for the commands that attack."""

import signal
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

import click

from wordfoil.cli._options import count_option, together
from wordfoil.errors import WordfoilError

if TYPE_CHECKING:
    from wordfoil.study.runs.cluster.client import Cluster


cluster_options = together(
    count_option(
        "--workers", "Attack in N processes on this machine, each with one core and its own models."
    ),
    click.option(
        "--scheduler",
        metavar="ADDRESS",
        help="Attack on a Dask cluster that is running, such as tcp://HOST:8786.",
    ),
)


@contextmanager
def open_cluster(workers: int | None, scheduler: str | None) -> Iterator["Cluster | None"]:
    """The cluster that the flags ask for. Without them, Dask is not imported."""
    if workers is None and scheduler is None:
        yield None
        return
    if workers is not None and scheduler is not None:
        raise WordfoilError("Give --workers or --scheduler, not both: a scheduler has its workers.")
    if not find_spec("distributed"):
        raise WordfoilError(
            "--workers and --scheduler need Dask, the extra wordfoil[dask]. Install it with: "
            "pip install 'dask[distributed]'"
        )
    from wordfoil.study.runs.cluster.client import Cluster

    with _sigterm_as_ctrl_c(), closing(Cluster(workers or str(scheduler))) as cluster:
        yield cluster


@contextmanager
def _sigterm_as_ctrl_c() -> Iterator[None]:
    """Treat SIGTERM as Ctrl-C for the block, so that a job that is ended closes its cluster."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
