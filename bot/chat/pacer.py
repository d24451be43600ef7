"""Keeping under Discord's allowance of requests a second, rather than running into 429s.

Interactions' endpoints are outside that allowance, so hands never wait here.
"""

from __future__ import annotations

import asyncio
import heapq
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count

from bot.common import clock

# The shares of the allowance that are spent evenly and in a burst.
STEADY = 0.94
BURST = 0.04
# Discord counts requests over one second. The extra allows for uneven travel times.
WINDOW_SECONDS = 1.02
RECHECK_SECONDS = 0.01

_sleeping_thread = ThreadPoolExecutor(1, "pacer")


async def _sleep(seconds: float) -> None:
    # The allowance is in real time, and a simulator can stop the loop's own timers.
    await asyncio.get_running_loop().run_in_executor(_sleeping_thread, time.sleep, seconds)


@dataclass(slots=True)
class _Request:
    sent: float
    answered: float = math.inf


class Pacer:
    """`turn` spaces the work out, and `sending` holds back requests that have bunched up since."""

    def __init__(self, allowance: Callable[[], float]) -> None:
        self._allowance = allowance
        self._queue: list[tuple[int, int, asyncio.Future[None]]] = []
        self._order = count()
        self._free_at = 0.0
        self._serving: asyncio.Task[None] | None = None
        self._recent: deque[_Request] = deque()
        self._usual_seconds = 0.0
        self._gate = asyncio.Lock()

    @property
    def backlog(self) -> float:
        """About how many seconds a request that joined the queue now would wait."""
        return len(self._queue) / (STEADY * self._allowance())

    async def turn(self, since: int | None = None) -> None:
        """Wait for a turn to make a request. The caller with the earliest `since` goes first."""
        if not self._queue and self._take() == 0:
            return
        future = asyncio.get_running_loop().create_future()
        heapq.heappush(
            self._queue, (clock.now() if since is None else since, next(self._order), future)
        )
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        await future

    @asynccontextmanager
    async def sending(self) -> AsyncIterator[None]:
        """Make a request in this block. Entering waits until it can't exceed the allowance."""
        if self._gate.locked() or self._full():
            async with self._gate:
                while self._full():
                    await _sleep(RECHECK_SECONDS)
        self._recent.append(request := _Request(time.perf_counter()))
        try:
            yield
        finally:
            request.answered = time.perf_counter()
            # Small steps estimate the median response time, which one slow request barely moves.
            slower = request.answered - request.sent > self._usual_seconds
            self._usual_seconds += 0.0005 if slower else -0.0005

    def _full(self) -> bool:
        now, recent = time.perf_counter(), self._recent

        def counts(request: _Request) -> bool:
            # An unusually slow request may have reached Discord late, so it counts for longer.
            late = min(request.answered, now) - request.sent - self._usual_seconds
            return now - request.sent < WINDOW_SECONDS + min(max(late, 0), WINDOW_SECONDS)

        while recent and not counts(recent[0]):
            recent.popleft()
        most = max(1, int(self._allowance()))
        return len(recent) >= most and sum(map(counts, recent)) >= most

    def _take(self) -> float:
        """Spend one request and return 0, or return how long until one can be spent."""
        now, allowance = time.perf_counter(), self._allowance()
        if self._free_at > now:
            return self._free_at - now
        self._free_at = max(self._free_at, now - BURST / STEADY) + 1 / (STEADY * allowance)
        return 0

    async def _serve(self) -> None:
        while self._queue:
            if self._queue[0][-1].done():
                heapq.heappop(self._queue)
            elif wait := self._take():
                await _sleep(wait)
            else:
                heapq.heappop(self._queue)[-1].set_result(None)
