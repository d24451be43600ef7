"""A process that makes calls for the bot, one at a time. This file is also that process's program.

A thread would share the interpreter's lock with the event loop, and a run of reviews would starve
it. multiprocessing would load all of the bot again in the child, and can outlive a `kill -9`.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

# A process that has had no call for this long, or is stuck on one, ends and frees its memory.
IDLE_SECONDS = 600


class Worker:
    """`call` blocks, and is for one thread. `niceness` lets the bot go first on a busy machine."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def call(self, function: str, *args: object) -> Any:
        """Call "module:name" in the process, which is started if need be."""
        try:
            failed, outcome = self._exchange(function, args)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._end()
            failed, outcome = self._exchange(function, args)
        if failed:
            raise outcome
        return outcome

    def stop(self) -> None:
        self._stopped = True
        if process := self._process:
            process.kill()

    def _exchange(self, function: str, args: tuple[object, ...]) -> Any:
        process = self._process = self._process or self._start()
        assert process.stdin and process.stdout
        process.stdin.write(pickle.dumps((function, args)))
        process.stdin.flush()
        return pickle.load(process.stdout)

    def _start(self) -> subprocess.Popen[bytes]:
        if self._stopped:
            raise RuntimeError("the worker has been stopped")
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(sys.path),
            # The arrays are too small to gain from threads.
            "OPENBLAS_NUM_THREADS": "1",
        }
        return subprocess.Popen(
            # Run by its path, so that it doesn't import the `bot` package.
            [sys.executable, "-P", __file__, str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
        )

    def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _serve(niceness: int) -> None:
    # Ctrl-C reaches the whole group. This process ends when its input does.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(niceness)
    called = threading.Event()

    def end_when_idle() -> None:
        while called.wait(IDLE_SECONDS):
            called.clear()
        os._exit(0)

    threading.Thread(target=end_when_idle, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            called.set()
            try:
                answer = False, resolve_name(function)(*args)
            except Exception as error:
                error.add_note(
                    "In the worker:\n" + "".join(traceback.format_tb(error.__traceback__))
                )
                answer = True, error
            sys.stdout.buffer.write(pickle.dumps(answer))
            sys.stdout.buffer.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
