"""Keeping under Discord's allowance of requests a second, rather than running into 429s.

Interactions' endpoints are outside that allowance, so hands never wait here.
"""

from __future__ import annotations

import asyncio
import heapq
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from bot import clock

# The shares of the allowance that are spent evenly and in a burst. The rest is a margin for
# requests that bunch up on the way.
STEADY = 0.9
BURST = 0.06

_sleeper = ThreadPoolExecutor(1, "pacer")


class Pacer:
    def __init__(self, allowance: Callable[[], float]) -> None:
        self._allowance = allowance
        self._queue: list[tuple[int, int, asyncio.Future[None]]] = []
        self._order = count()
        self._free_at = 0.0
        self._serving: asyncio.Task[None] | None = None

    @property
    def backlog(self) -> float:
        """About how many seconds a request that joined the queue now would wait."""
        return len(self._queue) / (STEADY * self._allowance())

    async def turn(self, since: int | None = None) -> None:
        """Wait for a turn. Whatever has been waited for since longest goes first."""
        if not self._queue and self._take() == 0:
            return
        future = asyncio.get_running_loop().create_future()
        heapq.heappush(
            self._queue, (clock.now() if since is None else since, next(self._order), future)
        )
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        await future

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
                # The allowance is in real time, and a simulator can stop the loop's own timers.
                await asyncio.get_running_loop().run_in_executor(_sleeper, time.sleep, wait)
            else:
                heapq.heappop(self._queue)[-1].set_result(None)
