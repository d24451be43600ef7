"""Number every pile by all that can still matter in it: the count, and a pair or run to come."""

from functools import cache

import numpy as np

from engine import Card, score_play
from engine.computer.hands import WIDTH, Ints
from engine.pegging import LIMIT

Ranks = tuple[int, ...]


def total(ranks: Ranks | range) -> int:
    return sum(min(rank, 10) for rank in ranks)


@cache
def room_for_a_run(ranks: frozenset[int]) -> int:
    """The least that further cards must add to the count to make a run with all these ranks."""
    runs = (
        range(low, low + length)
        for length in range(max(3, len(ranks) + 1), 8)
        for low in range(1, 15 - length)
    )
    costs = (total(run) - total(tuple(ranks)) for run in runs if ranks <= set(run))
    return min(costs, default=LIMIT + 1)


def live_tail(ranks: Ranks, room: int) -> Ranks:
    for start in range(len(ranks)):
        tail = ranks[start:]
        distinct = frozenset(tail)
        if len(distinct) == 1 and len(tail) < 4 and total(tail[:1]) <= room:
            return tail
        if len(distinct) == len(tail) and room_for_a_run(distinct) <= room:
            return tail
    return ()


@cache
def pairs_and_runs(ranks: Ranks) -> int:
    cards = [Card(rank, str(place)) for place, rank in enumerate(ranks)]
    return score_play(cards).points - 2 * (total(ranks) in (15, LIMIT))


def make_piles() -> dict[str, Ints]:
    piles: list[tuple[int, Ranks]] = [(LIMIT, ())]
    numbers = {piles[0]: 0}
    next_pile, pegs = [], []
    for room, tail in piles:
        next_pile.append([0] * WIDTH)
        pegs.append([0] * WIDTH)
        for rank in range(1, 14):
            if (left := room - min(rank, 10)) < 0:
                break
            pile = (left, live_tail((*tail, rank), left))
            if pile not in numbers:
                numbers[pile] = len(piles)
                piles.append(pile)
            next_pile[-1][rank - 1] = numbers[pile]
            pegs[-1][rank - 1] = pairs_and_runs((*tail, rank)) + 2 * (LIMIT - left in (15, LIMIT))
    return {
        "next_pile": np.array(next_pile),
        "pegs": np.array(pegs),
        "room": np.array([room for room, _ in piles]),
    }
