"""Puzzles made ahead of time, so that Next needn't wait for a search."""

from __future__ import annotations

import secrets
from collections import defaultdict, deque
from itertools import count

from bot.common import thinking
from bot.common.background import Background
from bot.common.jobs import Jobs
from engine.setups import LEVELS, Drill
from engine.view import Phase

KEPT, WANTED = 8, 3
# A search takes about a tenth of a second, and may find no puzzle of a given level.
SEARCHES_AHEAD, SEARCHES_WAITED = 20, 4


class Stock:
    """Every member draws on it, and each puzzle goes to one of them."""

    def __init__(self, background: Background) -> None:
        self._ready: dict[tuple[Phase, int], deque[Drill]] = defaultdict(lambda: deque(maxlen=KEPT))
        self._jobs: Jobs[tuple[Phase, int]] = Jobs("make puzzles", self._fill, background)

    def prepare(self, phase: Phase, level: int) -> None:
        if len(self._ready[phase, level]) < WANTED:
            self._jobs.run((phase, level))

    async def take(self, phase: Phase, level: int) -> Drill:
        """If a search or two finds none of this level, an easier one, or else a harder."""
        nearest = (*range(level, -1, -1), *range(level + 1, LEVELS))
        shelves = [self._ready[phase, other] for other in nearest]
        for searches in count():
            enough = 1 if searches == 0 else level + 1 if searches < SEARCHES_WAITED else LEVELS
            if any(shelves[:enough]):
                break
            await self._search(phase)
        drill = next(filter(None, shelves)).popleft()
        self.prepare(phase, level)
        return drill

    async def _fill(self, key: tuple[Phase, int]) -> None:
        for _ in range(SEARCHES_AHEAD):
            if len(self._ready[key]) >= WANTED:
                return
            await self._search(key[0])

    async def _search(self, phase: Phase) -> None:
        for drill in await thinking.drills(phase, secrets.token_bytes(16)):
            self._ready[phase, drill.level].append(drill)
