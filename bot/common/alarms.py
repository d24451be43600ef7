"""Calling something at a set time. Each key has at most one alarm."""

from __future__ import annotations

import heapq
from collections.abc import Callable

import discord

from bot.common import clock

SOONER = "sooner_alarm"


class Alarms:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._set: dict[str, tuple[int, Callable[[], object]]] = {}
        # Replaced and cancelled alarms stay in the heap until their time comes.
        self._heap: list[tuple[int, str]] = []

    def when(self, key: str) -> int | None:
        return self._set[key][0] if key in self._set else None

    def set(self, key: str, at: int, ring: Callable[[], object]) -> None:
        if not self._heap or at < self._heap[0][0]:
            self._client.dispatch(SOONER)
        self._set[key] = at, ring
        heapq.heappush(self._heap, (at, key))

    def cancel(self, key: str) -> None:
        self._set.pop(key, None)

    async def run(self) -> None:
        heap = self._heap
        while True:
            while heap and (heap[0][0] <= clock.now() or self.when(heap[0][1]) != heap[0][0]):
                at, key = heapq.heappop(heap)
                if self.when(key) == at:
                    self._set.pop(key)[1]()
            wait = (heap[0][0] - clock.now() + 1) / clock.SECOND if heap else None
            # Not asyncio.sleep: a simulator would hold up a tap until a sleep that is nearly
            # over has ended, while it knows that this kind of wait may be left alone.
            try:
                await self._client.wait_for(SOONER, timeout=wait)
            except TimeoutError:
                # discord.py clears out an expired listener only on a dispatch.
                self._client.dispatch(SOONER)
