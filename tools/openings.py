"""How the play turns out for each four cards kept, searched for points against the model."""

import numpy as np
from numpy.typing import NDArray

from engine.computer.hands import CHOICES, COPIES, FOURS, NO_RANK, Floats, Ints
from engine.computer.outlook import play_outcomes
from engine.computer.search import MINE, THEIRS, from_the_start
from engine.computer.tables import PEGS, Tables
from tools.cores import spread_out
from tools.deals import best_plays

# Finer steps would make the file larger and no choice better.
STEPS = 4096
CELL = np.minimum(MINE, PEGS - 1) * PEGS + np.minimum(THEIRS, PEGS - 1)


def outcomes(tables: Tables, my_crib: bool, detail: float) -> NDArray[np.uint16]:
    parts = [(tables, hands, my_crib, detail) for hands in np.array_split(FOURS, 20)]
    return _stored(np.concatenate(spread_out(_searched, parts, "openings")))


def _searched(tables: Tables, hands: Ints, my_crib: bool, detail: float) -> Floats:
    table = np.zeros((len(hands), 1 if my_crib else 4, PEGS * PEGS))
    for row, hand in enumerate(hands.tolist()):
        search = from_the_start(tables, hand, 4 - COPIES[hand], my_crib, detail)
        first = search.best_lines((MINE - THEIRS)[search.tally].astype(np.float64))
        for choice, lead in enumerate(CHOICES[: table.shape[1], hand]):
            if lead == NO_RANK:
                table[row, choice] = table[row, 0]
                continue
            line = first >= 0 if my_crib else first == lead
            table[row, choice] = np.bincount(CELL[search.tally[line]], search.weight[line], PEGS**2)
    return table.reshape(len(hands), -1, PEGS, PEGS)


def unflattered(tables: Tables, my_crib: bool, keeps: Ints, pegs: Floats) -> NDArray[np.uint16]:
    """The stored outcomes, tilted until these keeps average `pegs`: mine, and then theirs.

    A search against the model flatters the searcher, since the model doesn't search back.
    """
    cells = np.indices((PEGS, PEGS))
    best = best_plays(tables, my_crib)[1][keeps]
    tilt = np.ones((PEGS, PEGS))
    for _ in range(100):
        tilted = best * tilt
        mean = (tilted / tilted.sum(axis=(1, 2), keepdims=True)).mean(axis=0)
        tilt *= np.exp(0.15 * np.tensordot(pegs - (cells * mean).sum(axis=(1, 2)), cells, 1))
    return _stored(play_outcomes(tables, np.arange(len(FOURS)), my_crib) * tilt)


def _stored(table: Floats) -> NDArray[np.uint16]:
    steps: Floats = np.rint(table / table.sum(axis=(2, 3), keepdims=True) * STEPS)
    return steps.astype(np.uint16)
