"""A Dask client, for a cluster of our own or for one that is running."""

import asyncio
import logging
import os
import re
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker
from tempfile import TemporaryDirectory
from typing import Any

import dask
from distributed import Client, LocalCluster

from wordfoil.errors import WordfoilError

_LOOPBACK = "127.0.0.1"
_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[\da-fA-F:]+\]):\d{1,5}/?")
_CONNECT_SECONDS = 10
#: After this a worker is killed, since nothing else stops it in the middle of a text.
_CLOSE_SECONDS = 3
_ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "MKL", "OPENBLAS", "RAYON")}
_LOCAL_SETTINGS = {
    # Even without a dashboard, Dask opens ports for HTTP. These leave them nothing to serve.
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    # Records for the dashboard, which would grow for the first thousands of texts.
    "distributed.worker.profile.enabled": False,
    "distributed.admin.low-level-log-length": 10,
    "distributed.admin.system-monitor.log-length": 10,
}


@contextmanager
def existing(address: str) -> Iterator[Client]:
    """A client of the Dask scheduler at this address."""
    if not _ADDRESS.fullmatch(address):
        raise WordfoilError(
            f"--scheduler {address!r} is no scheduler's address. Write it as tcp://HOST:PORT."
        )
    try:
        client = Client(address.rstrip("/"), timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # A port, a name and a certificate each fail in their own way.
        raise WordfoilError(
            f"--scheduler: no Dask scheduler answers at {address} ({str(error).rstrip('.')}). "
            "Check the address that `dask scheduler` printed, or use --workers N on this machine."
        ) from error
    try:
        yield client
    finally:
        client.close()


@contextmanager
def local(workers: int) -> Iterator[Client]:
    """A client of new workers on this machine, which end if this process is killed."""
    with ExitStack() as stack:
        stack.enter_context(dask.config.set(_LOCAL_SETTINGS))
        stack.enter_context(_environment(_ONE_THREAD))
        scratch = stack.enter_context(TemporaryDirectory(prefix="wordfoil-"))
        stack.enter_context(dask.config.set({"temporary-directory": scratch}))
        with _ctrl_c_held_back():
            cluster = LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host=_LOOPBACK,
                dashboard_address=f"{_LOOPBACK}:0",
                scheduler_kwargs={"dashboard": False},
                # Keys made for this run keep out the other users of this machine.
                security=True,
                # Dask would pause a worker for ever that nears its share, and models cannot spill.
                memory_limit=0,
                silence_logs=logging.CRITICAL,
            )
            stack.callback(cluster.close)
            stack.callback(cluster.sync, _end_workers, cluster)
        client = Client(cluster, set_as_default=False)
        stack.callback(client.close)
        yield client


async def _end_workers(cluster: Any) -> None:
    closing = (nanny.close(timeout=_CLOSE_SECONDS) for nanny in cluster.workers.values())
    await asyncio.gather(*closing, return_exceptions=True)


@contextmanager
def _environment(values: dict[str, str]) -> Iterator[None]:
    """Set these environment variables for the block, so that new workers inherit them."""
    before = dict(os.environ)
    os.environ.update(values)
    try:
        yield
    finally:
        for added in os.environ.keys() - before.keys():
            del os.environ[added]
        os.environ.update(before)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Block Ctrl-C for the block, so that the workers which start in it never receive it."""
    if os.name != "posix":
        yield
        return
    resource_tracker.ensure_running()  # its own start would lift the block
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
