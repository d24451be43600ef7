"""How the play turns out for each four cards kept, searched for points against the model."""

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from engine.computer.hands import CHOICES, COPIES, FOURS, NO_RANK
from engine.computer.search import MINE, THEIRS, from_the_start
from engine.computer.tables import PEGS, Tables

# Finer steps would make the file larger and no choice better.
STEPS = 4096
CELL = np.minimum(MINE, PEGS - 1) * PEGS + np.minimum(THEIRS, PEGS - 1)


def outcomes(tables: Tables, my_crib: bool, detail: float) -> NDArray[np.uint16]:
    table = np.zeros((len(FOURS), 1 if my_crib else 4, PEGS * PEGS))
    hands = tqdm(FOURS.tolist(), "dealer's play" if my_crib else "leads", disable=None)
    for row, hand in enumerate(hands):
        search = from_the_start(tables, hand, 4 - COPIES[hand], my_crib, detail)
        first = search.best_lines((MINE - THEIRS)[search.tally].astype(np.float64))
        for choice, lead in enumerate(CHOICES[: table.shape[1], hand]):
            if lead == NO_RANK:
                table[row, choice] = table[row, 0]
                continue
            line = first >= 0 if my_crib else first == lead
            table[row, choice] = np.bincount(CELL[search.tally[line]], search.weight[line], PEGS**2)
    return np.rint(table * STEPS).astype(np.uint16).reshape(len(FOURS), -1, PEGS, PEGS)
