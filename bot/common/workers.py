"""Running slow calls off the event loop, in a process that is replaced if it dies or hangs.

A thread would share the interpreter's lock with the event loop, and a run of calls would starve
it. Each worker process imports this module, so it must import nothing heavy.
"""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from pkgutil import resolve_name
from typing import Any

from pebble import CONSTS, ProcessExpired, ProcessPool

log = logging.getLogger(__name__)

# A process that has had no call for this long is ended, to free its memory.
IDLE_SECONDS = 600

# Pebble would give a process three seconds to end before killing it. Ours have nothing to save.
CONSTS.term_timeout = 0


class WorkerFailed(Exception):
    """A call got no answer from its process.

    Unlike TimeoutError and Pebble's own errors this is not an OSError, which callers would take
    for a lost connection that nobody can be told about.
    """


class Lane:
    """Makes calls one at a time, in order: in a thread, or in a process inside `in_a_process`."""

    def __init__(self, name: str, *, niceness: int) -> None:
        """`niceness` lets the bot go before the process on a busy machine."""
        self._name = name
        self._niceness = niceness
        # Calls queue for this thread and not in the pool, so that waiting uses up no deadline
        # and ending a pool loses no other call.
        self._thread = ThreadPoolExecutor(1, name)
        self._worker: _Worker | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def call(self, function: str, *args: object, seconds: float) -> Any:
        """Call "module:name". It must be safe to repeat.

        If the process dies or takes more than `seconds`, a new one has one more try, and then
        WorkerFailed is raised. A thread can't be stopped, so it has no deadline.
        """
        loop, worker = asyncio.get_running_loop(), self._worker
        if worker is None:
            return await loop.run_in_executor(self._thread, _call_by_name, function, args)
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = loop.call_later(IDLE_SECONDS, self._thread.submit, worker.end_process)
        return await loop.run_in_executor(self._thread, worker.call, function, args, seconds)

    @contextmanager
    def in_a_process(self) -> Iterator[None]:
        """The process starts with the first call, and has ended when the block is left."""
        worker = self._worker = _Worker(self._name, self._niceness)
        try:
            yield
        finally:
            self._worker = None
            worker.refuse_calls()
            self._thread.submit(worker.end_process).result()


class _Worker:
    """A pool of one process. Only `refuse_calls` may be used outside the lane's thread."""

    def __init__(self, name: str, niceness: int) -> None:
        self._name = name
        self._niceness = niceness
        self._pool: ProcessPool | None = None
        self._job: Future[Any] | None = None
        self._refusing = False

    def call(self, function: str, args: tuple[object, ...], seconds: float) -> Any:
        try:
            return self._attempt(function, args, seconds)
        except WorkerFailed as failure:
            log.warning("The %s worker is being replaced: %s", self._name, failure)
        return self._attempt(function, args, seconds)

    def refuse_calls(self) -> None:
        """Give up the call in progress, and all that follow."""
        self._refusing = True
        if self._job:
            self._job.cancel()

    def end_process(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def _attempt(self, function: str, args: tuple[object, ...], seconds: float) -> Any:
        if self._refusing:
            raise CancelledError
        try:
            self._pool = self._pool or _new_pool(self._niceness)
            job = self._job = self._pool.schedule(_call_by_name, (function, args))
            # Starting a process takes a moment, in which `refuse_calls` has no job to cancel.
            if self._refusing:
                job.cancel()
            # Pebble's own timeout starts when the process takes the job, which a process that
            # hung while it was idle never does.
            error = job.exception(seconds)
            if isinstance(error, ProcessExpired | BrokenExecutor):
                raise error
        except (OSError, RuntimeError) as failure:
            # A pool whose process died between jobs is broken for good, so all of it goes.
            self.end_process()
            raise WorkerFailed(f"{function} got no answer ({type(failure).__name__})") from failure
        return job.result()


def _new_pool(niceness: int) -> ProcessPool:
    if sys.platform != "win32":
        # Ctrl-C and a closed terminal signal the whole process group, but the bot ends its own
        # workers. Children inherit this thread's blocked signals, so none can stop them.
        stops = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
        signal.pthread_sigmask(signal.SIG_BLOCK, stops)
        # Starting multiprocessing's helper process unblocks some of them again.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, stops)
    # A forked process would hold a copy of the whole bot, with its sockets and file locks.
    context = multiprocessing.get_context("spawn")
    return ProcessPool(1, initializer=_prepare_process, initargs=(niceness,), context=context)


def _prepare_process(niceness: int) -> None:
    # numpy reads this when it is imported. Our arrays are too small to gain from threads.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    # After a `kill -9` of the bot, Pebble would notice only once the job in hand had ended.
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _call_by_name(function: str, args: tuple[object, ...]) -> Any:
    return resolve_name(function)(*args)
