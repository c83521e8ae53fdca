"""Processes of their own that need not import wordfoil's libraries again, which takes seconds.

One process imports them and does nothing else. Each command is a fork of it, with its own
arguments, folder, environment and files, and ends as any Python program does.
"""

import gc
import json
import os
import runpy
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from tests import chance

_IMPORTED = (
    "matplotlib.backends.backend_pdf",
    "matplotlib.backends.backend_svg",
    "psycopg",
    "wordfoil.report.composing",
    "wordfoil.webapp.server",
)


class Parent:
    """The process that has the imports. It starts when it is first needed."""

    def __init__(self):
        self._channel = self._process = None
        self._environment = dict(os.environ)
        self._lock = threading.Lock()

    def popen(self, command, **options):
        """Like ``subprocess.Popen``, to which it leaves what a fork would not do the same way."""
        environment = options.get("env") or os.environ
        fits = (
            command[:2] == [sys.executable, "-m"]
            and options.keys() <= {"stdin", "stdout", "stderr", "cwd", "env", "encoding"}
            and options.get("stdout") not in (None, subprocess.DEVNULL)
            and options.get("stderr") in (options["stdout"], subprocess.STDOUT)
            and environment.get("PYTHONPATH") == self._environment.get("PYTHONPATH")
        )
        return (self._fork if fits else subprocess.Popen)(command, **options)

    def close(self):
        if self._process:
            self._channel.close()
            self._process.wait()

    def _fork(self, command, stdout, stdin=None, cwd=None, env=None, encoding=None, **_):
        ours, theirs = socket.socketpair()
        process = Fork(ours)
        with ExitStack() as handed_over:
            handed_over.enter_context(theirs)
            reads, writes = os.pipe()
            handed_over.callback(os.close, reads)
            process.stdin = os.fdopen(writes, "w")
            if stdin != subprocess.PIPE:
                process.stdin.close()
            if stdout == subprocess.PIPE:
                source, output = os.pipe()
                handed_over.callback(os.close, output)
                process.stdout = os.fdopen(source, encoding=encoding)
            else:
                output = stdout.fileno()
            self._hand_over([theirs.fileno(), reads, output])
        process.begin([*map(str, command[2:])], str(cwd or Path.cwd()), dict(env or os.environ))
        return process

    def _hand_over(self, descriptors):
        with self._lock:
            if not self._process:
                self._channel, theirs = socket.socketpair()
                with theirs:
                    self._process = subprocess.Popen(
                        [sys.executable, "-u", "-m", __name__],
                        stdin=theirs,
                        cwd=Path(__file__).parents[1],
                        env=self._environment,
                    )
            socket.send_fds(self._channel, [b"."], descriptors)


class Fork:
    """A running command, with those parts of a ``Popen`` that wordfoil and its tests use."""

    stdin = stdout = returncode = None

    def __init__(self, line):
        with line:
            self._line = line.makefile("rw")
        self._ended = threading.Event()

    def begin(self, arguments, folder, environment):
        self._arguments = arguments
        order = [arguments, folder, environment, chance.token_hex(16)]
        print(json.dumps(order), file=self._line, flush=True)
        self.pid = int(self._line.readline())
        threading.Thread(target=self._await_the_end, daemon=True).start()

    def _await_the_end(self):
        with self._line:
            self.returncode = int(self._line.readline())
        self._ended.set()

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        if not self._ended.wait(timeout):
            raise subprocess.TimeoutExpired(self._arguments, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pipe in filter(None, (self.stdout, self.stdin)):
            pipe.close()
        self.wait()


def _fork_the_victims_process(command, **options):
    """Like ``subprocess.Popen``, but a server's victim starts with the server's imports."""

    def run():
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))  # which tells Popen that it has started
        try:
            import_module("wordfoil.webapp.victim.host").main()
        finally:
            os._exit(0)

    return subprocess.Popen(command, preexec_fn=run if "-c" in command else None, **options)


def _await_an_order():
    """Fork a watcher for each order, in which alone this returns, until the tests end."""
    with socket.socket(fileno=os.dup(0)) as channel:
        while descriptors := socket.recv_fds(channel, 1, 3)[1]:
            if not os.fork():
                return descriptors
            for descriptor in descriptors:
                os.close(descriptor)
            with suppress(ChildProcessError):
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass
    sys.exit()


def _run(line, reads, output):
    """Run the ordered command in one more fork, and tell the tests its id and how it ended."""
    for descriptor, standard in ((reads, 0), (output, 1), (output, 2)):
        os.dup2(descriptor, standard)
    os.close(reads)
    os.close(output)
    with socket.socket(fileno=line) as tests, tests.makefile("rw") as talk:
        arguments, folder, environment, seed = json.loads(talk.readline())
        if pid := os.fork():
            os.closerange(0, 3)
            with suppress(OSError):
                print(pid, file=talk, flush=True)
                print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), file=talk, flush=True)
            os._exit(0)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:1] = [folder, *filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))]
    sys.argv = arguments
    # The streams remember what kind of file they were opened on.
    sys.stdin = sys.__stdin__ = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", 1, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    forks = SimpleNamespace(**vars(subprocess) | {"Popen": _fork_the_victims_process})
    import_module("wordfoil.webapp.victim.process").subprocess = forks
    with chance.seeded(seed):
        runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    gc.disable()
    for name in _IMPORTED:
        import_module(name)
    import_module("wordfoil.languages.language").load_language().load_word_rules()
    gc.freeze()
    gc.enable()
    _run(*_await_an_order())
