"""Running the computer player and the coach off the event loop.

Their modules are imported in the worker, on first use, so that a bot nobody plays solo pays
neither the time nor the memory. Moves have a thread of their own and never queue behind a review.
"""

from __future__ import annotations

import asyncio
import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from engine.actions import Move
from engine.view import View

T = TypeVar("T")

_moves = ThreadPoolExecutor(1, "computer")
_coach = ThreadPoolExecutor(1, "coach")


async def best_move(view: View, level: str) -> Move:
    def think() -> Move:
        from engine.computer import choose

        return choose(view, level, random.Random())

    return await asyncio.get_running_loop().run_in_executor(_moves, think)


async def coach(work: Callable[[], T]) -> T:
    """`work` should import engine.coach itself."""
    return await asyncio.get_running_loop().run_in_executor(_coach, work)
