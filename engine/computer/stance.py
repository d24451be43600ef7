"""Whether the score tells a player to play off, to play on, or neither."""

from __future__ import annotations

import numpy as np

from engine.computer import outlook
from engine.computer.hands import Floats, Ints
from engine.computer.shows import SCORES
from engine.computer.tables import Tables

# A stance is 0, 1 or 2, by what a point of one's own is worth, as a share of that and a point
# denied to the other together.
EDGES = (0.35, 0.65)
EVEN = 1
# One more, at any score, for a player who takes points and has none of the expert's other habits.
PLAIN = len(EDGES) + 1
# The chances that a player pegs 0, 1, 2... from here on, roughly.
_PEGS = 0.62 ** np.arange(7)


def stances(tables: Tables, needs: tuple[int, int], my_crib: bool) -> Ints:
    """By the points in the hand of a player who needs the first of `needs`."""
    pone_hand, dealer_hand, crib = tables.usual_shows
    mine = crib if my_crib else np.ones(1)
    theirs = pone_hand if my_crib else np.convolve(dealer_hand, crib)
    pegs = len(_PEGS) + 1
    endings = outlook.endings(tables, needs, my_crib)
    after = outlook.after_adding(endings, mine, theirs, (SCORES + pegs, pegs))
    # [hand, my pegs, their pegs]
    chances = after[np.add.outer(range(SCORES), range(pegs))]
    chances[:, needs[0] :], chances[:, :, needs[1] :] = 1, 0
    chances[:, needs[0] :, needs[1] :] = 0.5
    gain = _usual(np.diff(chances, axis=1)[:, :, :-1])
    loss = _usual(-np.diff(chances, axis=2)[:, :-1])
    return np.searchsorted(EDGES, gain / (gain + loss))


def _usual(steps: Floats) -> Floats:
    total: Floats = np.maximum(steps @ _PEGS @ _PEGS, 1e-12)
    return total
