"""The chance to win from every pair of scores, worked backwards from the end of the game.

A deal that was played at one score is counted again, point by point, at the scores near it.
"""

import numpy as np

from engine.computer.hands import JACK, Floats, Ints
from tools.deals import Deals, show_points
from tools.self_play import DISTANCE, Played

MOST = 100
# By needs: the width of the bell that weights a deal by the DISTANCE of its own score. Within a
# few holes of the end, one point more or less calls for quite other cards.
BANDWIDTH = np.interp(range(122), (4, 12), (0.12, 0.25))
USUAL_PEGS = (2, 3)


class Recount:
    """`same_cards` and `many` are discarded for points. They take out most of the cards' luck."""

    def __init__(self, played: Played, same_cards: Deals, many: Deals) -> None:
        short = played.scores.transpose(1, 2, 0)[:, None] < np.arange(122)[:, None, None]
        # [seat, needs, deal]: the step at which that seat would go out.
        self._out = short.sum(axis=2, dtype=np.int8)
        self._totals, self._rough = played.scores[..., -1] @ (MOST, 1), _rough_totals(same_cards)
        self._usually = np.bincount(_rough_totals(many), minlength=MOST**2) / len(many.starter)

    def results(self, after: Floats, needs: tuple[int, int], weights: Floats) -> Floats:
        """What each deal is worth to pone, less its luck. `after` is as in `Tables.endings`."""
        ahead = after[121 - needs[0] :, 121 - needs[1] :][:MOST, :MOST].ravel()
        pone, dealer = self._out[0, needs[0]], self._out[1, needs[1]]
        worth = np.where(pone == dealer, ahead.take(self._totals), pone < dealer)
        luck = ahead.take(self._rough) - self._usually @ ahead
        centred = luck - weights @ luck / weights.sum()
        slope = (weights * centred) @ worth / ((weights * centred) @ centred + 1e-9)
        steadier: Floats = worth - slope.clip(0, 1) * luck
        return steadier


def pone_wins(played: Played, same_cards: Deals, many: Deals) -> Floats:
    recount, wins = Recount(played, same_cards, many), np.zeros((122, 122))
    apart = DISTANCE[:, None] - DISTANCE[played.needs.T][:, None]
    near = np.exp(-0.5 * (apart / BANDWIDTH[:, None]) ** 2)
    after = np.zeros((121 + MOST, 121 + MOST))
    after[121:] = 1
    for pone, dealer in sorted(np.ndindex(121, 121), key=sum, reverse=True):
        needs = 121 - pone, 121 - dealer
        weights = near[0, needs[0]] * near[1, needs[1]]
        chance = np.clip(weights @ recount.results(after, needs, weights) / weights.sum(), 0, 1)
        wins[needs], after[dealer, pone] = chance, 1 - chance
    wins[1:, 1:] = _falling(wins[1:, 1:])
    return wins


def _falling(wins: Floats) -> Floats:
    """Even out the places where, by the luck of the deals, pone does better for needing more."""
    evened: Floats = (np.minimum.accumulate(wins) + np.maximum.accumulate(wins[::-1])[::-1]) / 2
    return evened


def _rough_totals(deals: Deals) -> Ints:
    pone, dealer, crib = show_points(deals)
    heels = 2 * (deals.starter // 4 == JACK)
    totals: Ints = (pone + USUAL_PEGS[0]) * MOST + dealer + crib + heels + USUAL_PEGS[1]
    return totals
