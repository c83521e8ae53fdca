"""The inside of the victim's process, which runs the calls that the server sends it.

Calls come pickled on its input, and answers leave on its output. Each of the server's lanes has a
thread here, and calls from no lane run on the main thread.
"""

import _thread
import faulthandler
import gc
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO

from wordfoil.errors import WordfoilError

#: The line after which the output holds nothing but answers.
READY = b"wordfoil's victim is listening\n"
_NICENESS = 10

_Calls = SimpleQueue[tuple[int, bytes] | None]
_kept: dict[int, Any] = {}


class VictimRaised(Exception):
    """Stands for an exception from the victim's code, whose class the server should not import."""

    def __repr__(self) -> str:
        return str(self)


def kept(number: int, recipe: bytes) -> Any:
    """The object with this number. It is made by the pickled call ``recipe`` when first needed."""
    if number not in _kept:
        _kept[number] = pickle.loads(recipe)()
    return _kept[number]


def main() -> None:
    # What the victim prints goes to the server's log, and it can read no calls.
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable()
    gc.set_threshold(20_000)
    writing = threading.Lock()

    def send(message: bytes) -> None:
        with writing, suppress(OSError):
            answers.write(message)
            answers.flush()

    send(READY)
    own: _Calls = SimpleQueue()
    with suppress(KeyboardInterrupt):
        threading.Thread(target=_hand_out, args=[calls, own, send], daemon=True).start()
        _work(own, send, background=False)
        time.sleep(0)  # an idle thread takes its interrupt here, and not after this block


def _hand_out(calls: BinaryIO, own: _Calls, send: Callable[[bytes], None]) -> None:
    """Give each call to its lane's thread, and end the process when the server sends no more."""
    lanes = {"": own}
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            number, lane, background, call, unwanted = pickle.load(calls)
            for gone in unwanted:
                _kept.pop(gone, None)
            if lane not in lanes:
                lanes[lane] = SimpleQueue()
                arguments = lanes[lane], send, background
                threading.Thread(target=_work, args=arguments, name=lane, daemon=True).start()
            lanes[lane].put((number, call))
    _thread.interrupt_main()
    own.put(None)


def _work(calls: _Calls, send: Callable[[bytes], None], background: bool) -> None:
    if background and sys.platform == "linux":  # elsewhere it holds for the process
        with suppress(OSError):
            os.nice(_NICENESS)
    for number, call in iter(calls.get, None):
        send(pickle.dumps((number, _outcome(call))))


def _outcome(call: bytes) -> bytes:
    """The call's result and its exception, of which one is None."""
    try:
        return pickle.dumps((pickle.loads(call)(), None))
    except WordfoilError as error:
        return pickle.dumps((None, error))
    except BaseException as error:  # a victim may even try to exit
        raised = VictimRaised(repr(error))
        raised.add_note(f"In the victim's process: {traceback.format_exc()}")
        return pickle.dumps((None, raised))
