"""Calling something at a set time. Each key has at most one alarm."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Hashable
from itertools import count
from typing import Protocol

from bot.common import clock


class Timer(Protocol):
    """A sleep that can be cut short."""

    async def sleep(self, seconds: float | None) -> None:
        """With None, it lasts until it is interrupted."""

    def interrupt(self) -> None: ...


class Alarms:
    def __init__(self, timer: Timer) -> None:
        self._timer = timer
        self._set: dict[Hashable, tuple[int, Callable[[], object]]] = {}
        # Replaced and cancelled alarms stay in the heap until they reach its top.
        self._heap: list[tuple[int, int, Hashable]] = []
        self._order = count()

    def when(self, key: Hashable) -> int | None:
        return self._set[key][0] if key in self._set else None

    def set(self, key: Hashable, at: int, callback: Callable[[], object]) -> None:
        if not self._heap or at < self._heap[0][0]:
            self._timer.interrupt()
        self._set[key] = at, callback
        heapq.heappush(self._heap, (at, next(self._order), key))

    def cancel(self, key: Hashable) -> None:
        self._set.pop(key, None)

    @property
    def next_at(self) -> int | None:
        heap = self._heap
        while heap and self.when(heap[0][-1]) != heap[0][0]:
            heapq.heappop(heap)
        return heap[0][0] if heap else None

    def clock_moved(self) -> None:
        """For whoever moves the clock by hand: ring what is now due, and time the rest afresh."""
        self._ring_due()
        self._timer.interrupt()

    async def run(self) -> None:
        while True:
            self._ring_due()
            at = self.next_at
            await self._timer.sleep(None if at is None else (at - clock.now() + 1) / clock.SECOND)

    def _ring_due(self) -> None:
        while (at := self.next_at) is not None and at <= clock.now():
            self._set.pop(heapq.heappop(self._heap)[-1])[1]()
