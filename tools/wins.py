"""The chance to win from every pair of scores, worked backwards from the end of the game."""

import numpy as np

from engine.computer.hands import JACK, Floats
from engine.computer.outlook import first_out
from engine.computer.tables import PEGS, Tables
from tools.deals import Deals, play_points, show_points

MOST = 80


def pone_wins(tables: Tables, deals: Deals, rng: np.random.Generator) -> Floats:
    pone_pegs, dealer_pegs = play_points(tables, deals, rng)
    pone_show, dealer_show = show_points(deals)
    heels = 2 * (deals.starter // 4 == JACK)
    early = heels + dealer_pegs
    # [what the dealer has before the show, pone's total, the dealer's total], summed so that
    # row n holds the deals in which the dealer has at most n by then.
    totals = np.zeros((PEGS + 2, MOST, MOST))
    np.add.at(totals, (early, pone_pegs + pone_show, early + dealer_show), 1 / len(early))
    totals = totals.cumsum(axis=0)
    races = np.zeros((3, PEGS, PEGS))
    np.add.at(races, (heels, pone_pegs, dealer_pegs), 1 / len(early))
    mine, theirs = np.ogrid[:PEGS, :PEGS]

    wins = np.zeros((122, 122))
    # [pone's score, the dealer's] as a deal ends: that pone's chance.
    after = np.zeros((121 + MOST, 121 + MOST))
    after[121:] = 1
    for pone, dealer in sorted(np.ndindex(121, 121), key=sum, reverse=True):
        needs = 121 - pone, 121 - dealer
        shown = totals[min(needs[1] - 1, PEGS + 1)]
        chance = (shown * after[pone : pone + MOST, dealer : dealer + MOST]).sum()
        for nibs in (0, 2):
            if needs[0] < PEGS and (left := needs[1] - nibs) > 0:
                both = (mine >= needs[0]) & (theirs >= left)
                chance += (races[nibs] * both * first_out(mine, theirs, (needs[0], left))).sum()
        wins[needs] = chance
        after[dealer, pone] = 1 - chance
    return wins
