"""The functions that a cluster's worker runs: it gets a plan and a text, and returns a result."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from distributed import get_worker

from wordfoil.attacks.engine.result import Result
from wordfoil.attacks.own_source import Source
from wordfoil.attacks.plan import Plan
from wordfoil.errors import WordfoilError
from wordfoil.models.runtime import memory
from wordfoil.models.victims.loading import CHAT, victim_of
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.victim import Input, Probabilities, Victim
from wordfoil.study.runs.attack_runner import Case, Runner, in_process
from wordfoil.study.runs.cluster.agreement import check_identity, check_version
from wordfoil.study.runs.identity import Identity
from wordfoil.version import __version__

T = TypeVar("T")


@dataclass(frozen=True)
class Order:
    """A run's description. It goes with every text, since a worker may join or restart any time."""

    client: str
    version: str
    plan: Plan
    identity: Identity


@dataclass
class _Loaded:
    """The models loaded for one client. Files may change, so the next client loads its own."""

    victims: dict[VictimSettings, Victim] = field(default_factory=dict)
    latest: tuple[Plan, Runner] | None = None

    def runner(self, plan: Plan) -> Runner:
        if self.latest is None or self.latest[0] != plan:
            self.latest = None  # its word list goes before the next is read
            for material in plan.material.values():
                if isinstance(material, Source):
                    material.replace_imports()
            key = plan.victim.model_copy(update={"precision": "fp32"})
            if key not in self.victims or key.name == CHAT:
                memory.reuse_freed()
                self.victims[key] = victim_of(plan)
            self.latest = plan, in_process(plan, self.victims[key])
        return self.latest[1]


_by_client: dict[str, _Loaded] = {}
# Models and their caches are not safe for threads, however many the worker has.
_thread = ThreadPoolExecutor(1)


async def load(
    client: str, connected: list[str], plan: Plan
) -> tuple[Identity, list[str]] | WordfoilError:
    """Load what the plan needs, and free what clients left that are no longer ``connected``."""

    def work() -> tuple[Identity, list[str]]:
        for gone in _by_client.keys() - {client, *connected}:
            del _by_client[gone]
        runner = _runner(client, plan)
        return runner.identity, runner.warnings

    return await asyncio.wrap_future(_thread.submit(_result_or_error, work))


def attack(order: Order, case: Case) -> Result | WordfoilError:
    address = get_worker().address

    def work() -> Result:
        check_version(f"The worker {address}", __version__, order.version)
        try:
            runner = _runner(order.client, order.plan)
        except WordfoilError as error:
            raise WordfoilError(f"The worker {address}: {error}") from error
        check_identity(address, runner.identity, "the run", order.identity)
        [(_, result)] = runner.results(iter([case]))
        return result

    return _thread.submit(_result_or_error, work).result()


def ask(order: Order, inputs: Sequence[Input]) -> Probabilities | WordfoilError:
    return _thread.submit(
        _result_or_error, lambda: _runner(order.client, order.plan).ask(inputs)
    ).result()


def _runner(client: str, plan: Plan) -> Runner:
    return _by_client.setdefault(client, _Loaded()).runner(plan)


def _result_or_error(work: Callable[[], T]) -> T | WordfoilError:
    """The work's result, or its ``WordfoilError``, which Dask would log with the text if raised."""
    try:
        return work()
    except WordfoilError as error:
        return WordfoilError(str(error))
    except OSError as error:  # The client would take it for a broken connection.
        raise RuntimeError(f"The attack failed on a worker: {error!r}") from error
