"""A discard puzzle in which the obvious throw is wrong."""

from __future__ import annotations

from itertools import count
from random import Random

from engine.coach.advice import rank_discards
from engine.coach.drills import usual_scores
from engine.findings import TIE, Puzzle, obvious_throw
from engine.shuffle import shuffled

# In expected points: how far the best throw is ahead of the obvious one, and of any other.
AHEAD_OF_OBVIOUS = 0.8
AHEAD_OF_SECOND = 0.4


def daily_puzzle(seed: bytes) -> Puzzle:
    """The first hand dealt from `seed` in which keeping the most points is a clear mistake."""
    # Settled first, because such hands are far commoner on one side of the table.
    my_crib = shuffled(seed, "puzzle crib", 1)[0].suit in "CD"
    for attempt in count():
        cards = tuple(sorted(shuffled(seed, f"puzzle {attempt}", 6)))
        options = rank_discards(cards, my_crib)
        # Of the throws that keep the most, this is the best, so all of them are mistakes.
        obvious = obvious_throw(options)
        best, second = options[0].total, options[1].total
        if best - obvious.total < AHEAD_OF_OBVIOUS or best - second < AHEAD_OF_SECOND:
            continue
        pone, dealer = usual_scores(Random(b"%b %d" % (seed, attempt)))
        scores = (dealer, pone) if my_crib else (pone, dealer)
        first, rival, *_ = rank_discards(cards, my_crib, scores)
        if first.discard == options[0].discard and (first.chance or 0) - (rival.chance or 0) > TIE:
            break
    return Puzzle(cards, my_crib, options, obvious, scores)
