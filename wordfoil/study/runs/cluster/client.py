"""Handing texts to a cluster's workers, and taking their results."""

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from itertools import islice
from queue import Empty, SimpleQueue
from time import monotonic, sleep
from typing import Any
from uuid import uuid4

import numpy as np
from distributed import Client, Future, KilledWorker
from distributed.client import ClosedClientError

from wordfoil.attacks.plan import Plan
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.victim import Input, Probabilities
from wordfoil.study.runs.attack_runner import Case, Results, Runner
from wordfoil.study.runs.cluster import agreement, connections, worker
from wordfoil.version import __version__

#: One being attacked and one ready, so that no worker waits for the database.
_TEXTS_PER_WORKER = 2
_LOOK_SECONDS = 1
_WAIT_FOR_WORKERS_SECONDS = 60
_RESUME = "Every finished text is saved; the same command resumes."


class Cluster:
    """A Dask cluster of local workers, or at a scheduler's address. It starts on first use."""

    def __init__(self, where: int | str) -> None:
        self._where = where
        self._stack = ExitStack()

    def close(self) -> None:
        self._stack.close()

    def runner(self, plan: Plan) -> Runner:
        """Have every worker load the attack, and check that they all loaded the same."""
        with self._explaining_disconnection():
            threads = self._workers()
            self._check_versions()
            loaded = self._load(plan)
        (first, (identity, warnings)), *others = loaded.items()
        for address, (theirs, _) in others:
            agreement.check_identity(address, theirs, f"the worker {first}", identity)
        here = agreement.as_on_this_machine(identity, plan)
        agreement.check_identity(first, identity, "this machine", here)
        if max(threads.values()) > 1:
            warnings.append(
                "A worker attacks one text at a time, however many threads it has. To use every "
                "core, start them with: dask worker ADDRESS --nworkers CORES --nthreads 1"
            )
        order = worker.Order(self._client.id, __version__, plan, identity)
        return Runner(
            identity,
            plan.task.language,
            warnings,
            partial(self._results, order),
            partial(self._ask, order),
        )

    @cached_property
    def _client(self) -> Client:
        where = self._where
        opened = connections.local(where) if isinstance(where, int) else connections.existing(where)
        return self._stack.enter_context(opened)

    def _workers(self) -> dict[str, int]:
        """Each worker's number of threads, by its address. It waits until there is a worker."""
        deadline = monotonic() + _WAIT_FOR_WORKERS_SECONDS
        while not (threads := dict(self._client.nthreads())):
            if monotonic() > deadline:
                raise WordfoilError(
                    f"The cluster has had no worker for {_WAIT_FOR_WORKERS_SECONDS} seconds. Start "
                    f"some with: dask worker ADDRESS --nworkers CORES --nthreads 1. {_RESUME}"
                )
            sleep(_LOOK_SECONDS)
        return threads

    def _check_versions(self) -> None:
        probe = agreement.version_probe()
        # The scheduler unpickles what it passes on, so it needs wordfoil too.
        agreement.check_version("The scheduler", self._client.run_on_scheduler(probe), __version__)
        for address, version in self._on_each_worker(probe).items():
            agreement.check_version(f"The worker {address}", version, __version__)

    def _load(self, plan: Plan) -> dict[str, Any]:
        connected = self._client.run_on_scheduler(lambda dask_scheduler: [*dask_scheduler.clients])
        loaded = self._on_each_worker(worker.load, self._client.id, connected, plan)
        for address, answer in loaded.items():
            if isinstance(answer, WordfoilError):
                local = isinstance(self._where, int)
                raise answer if local else WordfoilError(f"The worker {address}: {answer}")
        if not loaded:
            raise WordfoilError(
                "Every worker died while it loaded the models, most likely for want of memory. "
                "Each holds its own copy, so use fewer workers."
            )
        return loaded

    def _on_each_worker(self, function: Any, *arguments: Any) -> dict[str, Any]:
        """Call the function on each worker, and return the answers of those that survive."""
        answers = self._client.run(function, *arguments, on_error="return")
        alive = {a: answer for a, answer in answers.items() if not isinstance(answer, OSError)}
        for answer in alive.values():
            if isinstance(answer, Exception) and not isinstance(answer, WordfoilError):
                raise answer
        return dict(sorted(alive.items()))

    def _ask(self, order: worker.Order, inputs: Sequence[Input]) -> Probabilities:
        with self._explaining_disconnection():
            future = self._client.submit(worker.ask, order, inputs, pure=False)
        return np.asarray(self._result(future, "as the victim is checked"))

    def _results(self, order: worker.Order, cases: Iterator[Case]) -> Results:
        flying: dict[Future[Any], Case] = {}
        finished: SimpleQueue[Future[Any]] = SimpleQueue()
        room, next_look = 0, 0.0
        while True:
            with self._explaining_disconnection():
                if monotonic() > next_look:
                    room = _TEXTS_PER_WORKER * len(self._workers())
                    next_look = monotonic() + _LOOK_SECONDS
                for case in islice(cases, max(room - len(flying), 0)):
                    future = self._client.submit(
                        worker.attack, order, case, key=f"wordfoil-{uuid4().hex}"
                    )
                    flying[future] = case
                    future.add_done_callback(finished.put)
            if not flying:
                return
            try:
                future = finished.get(timeout=_LOOK_SECONDS)
            except Empty:
                continue
            case = flying.pop(future)
            yield case, self._result(future, f"at text {case.text_id}")

    def _result(self, future: Future[Any], when: str) -> Any:
        """What a worker answered. ``when`` names the task, for the message if it kills them."""
        try:
            with self._explaining_disconnection():
                answer = future.result()
        except KilledWorker as error:
            raise WordfoilError(
                f"Workers keep dying {when}, most likely for want of memory. Use fewer workers, "
                f"or a smaller attacks.budget. {_RESUME}"
            ) from error
        future.release()  # or Dask would attack the text again if its worker died
        if isinstance(answer, WordfoilError):
            raise answer
        return answer

    @contextmanager
    def _explaining_disconnection(self) -> Iterator[None]:
        try:
            yield
        except (OSError, CancelledError, ClosedClientError) as error:
            raise WordfoilError(f"The Dask scheduler no longer answers. {_RESUME}") from error
