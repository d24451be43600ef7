"""Running the computer player and the coach off the event loop.

Their modules are imported on first use, so that a bot nobody plays solo pays neither the time nor
the memory. Moves have a lane of their own and never queue behind a review.
"""

from __future__ import annotations

import asyncio
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any, cast

from bot.common.worker import Worker
from engine import Card, Game
from engine.actions import Move
from engine.findings import Option, Puzzle, Review
from engine.log import Entry
from engine.view import View


class _Lane:
    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self.worker: Worker | None = None

    async def call(self, function: str, *args: object) -> Any:
        work = self.worker.call if self.worker else _call_here
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, function, *args)


def _call_here(function: str, *args: object) -> Any:
    return resolve_name(function)(*args)


_moves, _coach = _Lane("computer"), _Lane("coach")


@contextmanager
def in_worker_processes() -> Iterator[None]:
    """Outside this block the thinking is done in threads, which will do for a few tables."""
    workers = _moves.worker, _coach.worker = Worker(niceness=2), Worker(niceness=19)
    try:
        yield
    finally:
        _moves.worker = _coach.worker = None
        for worker in workers:
            worker.stop()


async def best_move(view: View, level: str) -> Move:
    return cast(Move, await _moves.call("engine.computer:choose", view, level, random.Random()))


async def rank_discards(
    cards: Sequence[Card], my_crib: bool, scores: tuple[int, int] | None
) -> list[Option]:
    return list(await _coach.call("engine.coach:rank_discards", cards, my_crib, scores))


async def review(start: Game, entries: Sequence[Entry]) -> Review:
    return cast(Review, await _coach.call("engine.coach:review", start, entries))


async def daily_puzzle(seed: bytes) -> Puzzle:
    return cast(Puzzle, await _coach.call("engine.coach:daily_puzzle", seed))
