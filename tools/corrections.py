"""For each score, the factor that brings the mean chance after a discard to the played-out one.

A discard's chance assumes an opponent who discards and pegs as if the end were far off.
"""

import numpy as np

from engine.computer.discard import Discards
from engine.computer.hands import Floats
from engine.computer.outlook import chance_before_deal, with_odds
from engine.computer.tables import Tables
from tools.cores import spread_out
from tools.deals import shuffled
from tools.self_play import start

# The needs at which it is worked out. It changes slowly between them.
GRID = (*range(1, 15), 16, 18, 21, 24, 28, 33, 40, 50, 65, 90, 121)
ONE_IN = 20
# The logarithms of the factors that are tried.
_TRIED = np.linspace(-2.5, 2.5, 501)
# How big such a logarithm usually is. Where nearly every hand is sure to win or lose, only a huge
# factor could follow the table's own error, and it would falsify the few hands in doubt.
USUAL_LOG = 0.3


def corrections(tables: Tables, hands: int, seed: int) -> Floats:
    parts = [(tables, my_crib, hands, seed) for my_crib in (False, True)]
    coarse = np.array(spread_out(_on_the_grid, parts, "corrections"))
    between = np.array([np.interp(range(122), GRID, row) for row in np.eye(len(GRID))])
    factors: Floats = np.exp(between.T @ coarse @ between)
    return factors


def _on_the_grid(tables: Tables, my_crib: bool, hands: int, seed: int) -> Floats:
    found = panel(tables, my_crib, hands, seed)
    logs = np.zeros((len(GRID), len(GRID)))
    for row, column in np.ndindex(logs.shape):
        needs = GRID[row], GRID[column]
        true = chance_before_deal(tables, needs, my_crib)
        if 0.002 < true < 0.998:
            best = np.array([hand.estimates(needs)[0].max() for hand in found]).clip(0, 1)
            means = np.array([with_odds(best, factor).mean() for factor in np.exp(_TRIED)])
            doubt = ((means - true) / _table_error(needs)) ** 2 + (_TRIED / USUAL_LOG) ** 2
            logs[row, column] = _TRIED[doubt.argmin()]
    return logs


def _table_error(needs: tuple[int, int]) -> float:
    """Roughly. Near the end, each score has few deals."""
    return float(np.interp(min(needs), (4, 12), (0.008, 0.002)))


def panel(tables: Tables, my_crib: bool, size: int, seed: int) -> list[Discards]:
    """Hands spread evenly from poor to rich, whose mean is steadier than that of random ones."""

    def worth(found: Discards) -> tuple[int, float]:
        best = found.total.argmax()
        return round(2 * found.hand[best]), found.total[best]

    cards = shuffled(size * ONE_IN, np.random.default_rng(seed))
    dealt = [start(row, (121, 121)).view(0).hand for row in cards]
    dealt.sort(key=lambda hand: worth(Discards(tables, hand, my_crib)))
    return [Discards(tables, hand, my_crib) for hand in dealt[ONE_IN // 2 :: ONE_IN]]
