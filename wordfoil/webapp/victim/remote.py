"""The server's stand-in for a victim that runs in a process of its own."""

import gc
import logging
import pickle
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cached_property, partial
from itertools import count
from operator import methodcaller
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from wordfoil.errors import WordfoilError
from wordfoil.models.victims.loading import NamesVictim, victim_of
from wordfoil.models.victims.victim import Estimate, Input, Precision, Probabilities, Victim
from wordfoil.text import Edit, Text
from wordfoil.webapp.victim import host
from wordfoil.webapp.victim.process import Process, Terms, VictimLost
from wordfoil.webapp.victim.suspects import Cause, Suspects

#: The pause before a new process doubles between these, unless the last one lived for long.
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS, _LONG_LIFE_SECONDS = 0.5, 30, 300
_RELOAD_SECONDS = 600
_FACTS = ("name", "revision", "unknown_token", "shared_by_threads", "gives_scores", "spends_tokens")

log = logging.getLogger(__name__)
_terms: ContextVar[Terms | None] = ContextVar("terms", default=None)
_numbers = count()

T = TypeVar("T")


class Resting(VictimLost):
    """A call is refused, because the like of it has ended the victim's process."""

    def __init__(self, cause: Cause) -> None:
        super().__init__("Work like this has ended the victim's process twice. Try again later.")
        self.kind = cause[0]


@contextmanager
def under(terms: Terms) -> Iterator[None]:
    """A block whose calls to the victim's process run on these terms."""
    earlier = _terms.set(terms)
    try:
        yield
    finally:
        _terms.reset(earlier)


class Kept:
    """An object in the victim's process, which each new process makes afresh with ``make``.

    As an argument of a call it arrives as that object, and calling it calls that object.
    """

    def __init__(self, owner: "RemoteVictim", make: Callable[[], object]) -> None:
        self._owner, self._number, self._recipe = owner, next(_numbers), pickle.dumps(make)
        weakref.finalize(self, owner.unwanted.append, self._number)

    def __reduce__(self) -> tuple[object, ...]:
        return host.kept, (self._number, self._recipe)

    def __call__(self, *arguments: object) -> Any:
        return self.ask("__call__", *arguments)

    def ask(self, method: str, *arguments: object) -> Any:
        return self._owner.run(methodcaller(method, *arguments), self)

    def make(self) -> None:
        """Make the object now, and not when it is first needed."""
        self._owner.run(_settle, self)


class _Twin(Victim):
    """A victim in the victim's process, as far as its probabilities go."""

    def __init__(self, itself: Kept) -> None:
        self.itself = itself

    def probabilities(self, inputs: Sequence[Input]) -> Probabilities:
        return cast(Probabilities, self.itself.ask("probabilities", list(inputs)))


class RemoteVictim(_Twin):
    """The victim of these settings in a process of its own, which is replaced whenever it ends."""

    def __init__(self, settings: NamesVictim) -> None:
        #: The fate of each process that has ended after it had answered.
        self.losses: list[str] = []
        #: Raises if the victim in a new process is not the one that the study knows.
        self.vet: Callable[[], None] = lambda: None
        self.unwanted: deque[int] = deque()
        self._trouble: str | None = None
        self.suspects = Suspects()
        self._twins: dict[Precision, Victim] = {}
        self._closed, self._starting = threading.Event(), threading.Lock()
        named = SimpleNamespace(victim=settings.victim, task=settings.task, llm=settings.llm)
        super().__init__(Kept(self, partial(victim_of, named)))
        self._keeper = threading.Thread(target=self._keep_up, name="victim's keeper", daemon=True)
        self.process = Process(self.suspects.blame)
        try:
            self._facts = self.run(_facts, self.itself)
        except BaseException:
            self.close()
            raise
        vars(self).update({name: self._facts[name] for name in _FACTS})
        self._keeper.start()

    @property
    def trouble(self) -> str | None:
        """Why there is no process that answers, while there is none."""
        fate = self.process.fate
        return self._trouble or (f"The victim {fate}." if fate else None)

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Call a function in the victim's process. ``itself`` as an argument is the real victim."""
        terms = _terms.get() or Terms()
        if cause := self.suspects.resting(terms.causes):
            raise Resting(cause)
        process = self.process  # first, since a new one comes only while there is trouble
        if (trouble := self.trouble) and threading.current_thread() is not self._keeper:
            raise VictimLost(trouble)
        with self._starting:
            unwanted = [self.unwanted.popleft() for _ in range(len(self.unwanted))]
        return process.call(partial(function, *arguments), terms, unwanted)

    def replace(self, fate: str, causes: Sequence[Cause]) -> None:
        """End a process that runs, but is of no more use because of these ``causes``."""
        self.suspects.blame(causes)
        self.process.end(fate)

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        self.process.end("has been stopped")

    @cached_property
    def labels(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(self.run(getattr, self.itself, "labels"))

    @property
    def may_vary(self) -> bool:
        return bool(self._facts["may_vary"])

    def reduced(self, precision: Precision) -> Victim:
        if precision not in self._twins:
            twin = Kept(self, partial(methodcaller("reduced", precision), self.itself))
            with suppress(VictimLost):  # then the next process makes it
                twin.make()
            self._twins[precision] = _Twin(twin)
        return self._twins[precision]

    def shift_estimator(self) -> Estimate | None:
        return self._estimate if self._facts["estimates"] else None

    def texts_at_once(self, text: Text) -> int:
        return int(self.itself.ask("texts_at_once", text))

    def readable_words(self, text: Text) -> int:
        return int(self.itself.ask("readable_words", text))

    def likely_salient(self, text: Text, edits: Sequence[Edit] = ()) -> list[int] | None:
        return cast(list[int] | None, self.itself.ask("likely_salient", text, edits))

    def copy_files_to(self, folder: Path) -> None:
        self.itself.ask("copy_files_to", folder)

    def _estimate(self, shown: Input, label: int) -> Kept:
        return Kept(self, partial(_shifts, self.itself, shown, label))

    def _keep_up(self) -> None:
        pause, born = 0.0, time.monotonic()
        while self.process.ended.wait() and not self._closed.is_set():
            if not self._trouble:
                self.losses.append(self.process.fate)
                self._trouble = self.trouble
                pause = 0 if time.monotonic() > born + _LONG_LIFE_SECONDS else pause
            pause = min(max(2 * pause, _FIRST_PAUSE_SECONDS), _LONGEST_PAUSE_SECONDS)
            log.error("%s It will be loaded again in %g s.", self.trouble, pause)
            self._closed.wait(pause)
            try:
                self._load_again()
            except Exception as error:  # A victim may raise anything.
                self._trouble = str(error) or repr(error)
                self.process.end("could not be loaded")
            else:
                log.warning("The victim answers again.")
                self._trouble, born = None, time.monotonic()

    def _load_again(self) -> None:
        with self._starting:
            if self._closed.is_set():
                raise VictimLost("The victim has been stopped.")
            self.process = Process(self.suspects.blame)
        with under(Terms(seconds=_RELOAD_SECONDS)):
            facts, labels = self.run(_facts, self.itself), self.run(getattr, self.itself, "labels")
            if facts != self._facts or tuple(labels) != self.labels:
                raise WordfoilError(
                    f"The victim {self.name} has changed since the server started. Put the earlier "
                    "one back."
                )
            self.vet()


def _facts(victim: Victim) -> dict[str, object]:
    facts = {name: getattr(victim, name) for name in (*_FACTS, "may_vary")}
    facts["estimates"] = victim.shift_estimator() is not None
    _settle(victim)
    return facts


def _settle(_made: object) -> None:
    gc.freeze()  # a full collection would otherwise stall a verdict to walk torch's objects


def _shifts(victim: Any, shown: Input, label: int) -> object:
    return victim.shift_estimator()(shown, label)
