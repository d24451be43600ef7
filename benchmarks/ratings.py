"""Choose the rating parameters, by rating simulated players whose strength is known.

`--usual N` instead plays N games of the computer against itself, for the averages in stats.
"""

import argparse
from functools import reduce
from itertools import combinations
from math import log
from random import Random
from statistics import fmean

from tqdm import tqdm, trange

from bot.games import figures
from bot.ratings.model import CHOSEN, START, Rating, rate
from engine import Game, Rules
from engine.computer import choose
from engine.events import Dealt

PLAYERS = 12
# The standard deviation of true strength, on Elo's scale: 35 points are 55 wins in 100.
SPREAD = 50
GAMES_EACH = (10, 30, 100, 300)
CANDIDATES = {
    "chosen": CHOSEN,
    "doubt 30": CHOSEN._replace(doubt=30),
    "doubt 120": CHOSEN._replace(doubt=120),
    "doubt 246": CHOSEN._replace(doubt=246),
    "drift 5": CHOSEN._replace(drift=5),
}


def chance(gap):
    return 1 / (1 + 10 ** (-gap / 400))


def play(ratings, first, second, first_wins, tuning=CHOSEN):
    before = {0: ratings[first], 1: ratings[second]}
    after = rate(before, {0: first_wins, 1: not first_wins}, 2, tuning)
    ratings[first], ratings[second] = after[0], after[1]


def league(seed, tuning):
    """At each of GAMES_EACH: the share of pairs in the right order, and the excess log loss."""
    rng = Random(seed)
    strength = [rng.gauss(0, SPREAD) for _ in range(PLAYERS)]
    ratings = [Rating(START.value, tuning.doubt)] * PLAYERS
    seating, pairs = list(range(PLAYERS)), list(combinations(range(PLAYERS), 2))
    for games in range(1, max(GAMES_EACH) + 1):
        rng.shuffle(seating)
        for a, b in zip(seating[::2], seating[1::2], strict=True):
            play(ratings, a, b, rng.random() < chance(strength[a] - strength[b]), tuning)
        if games in GAMES_EACH:
            gaps = [(strength[a] - strength[b], ratings[a][0] - ratings[b][0]) for a, b in pairs]
            yield (
                fmean(true * rated > 0 for true, rated in gaps),
                fmean(_excess(chance(true), chance(rated)) for true, rated in gaps),
                fmean([true * rated > 0 for true, rated in gaps if abs(true) >= 70] or [1]),
            )


def _excess(true, said):
    return true * log(true / said) + (1 - true) * log((1 - true) / (1 - said))


def compare(leagues):
    print(f"Games each: {GAMES_EACH}. Pairs in order (those 70 apart), excess log loss x 1000")
    for name, tuning in CANDIDATES.items():
        runs = [list(league(seed, tuning)) for seed in trange(leagues, leave=False, disable=None)]
        means = [[fmean(run[at][n] for run in runs) for n in range(3)] for at in range(4)]
        cells = (f"{right:.0%} ({far:.0%}) {1000 * loss:5.1f}" for right, loss, far in means)
        print(f"{name:10}", " | ".join(cells))


def volume(runs):
    """One of several equal players is in every game."""
    finals = []
    for seed in range(runs):
        rng, ratings = Random(seed), [START] * PLAYERS
        for _ in range(300):
            play(ratings, 0, rng.randrange(1, PLAYERS), rng.random() < 0.5)
        finals.append(ratings[0].value)
    print(f"An average player who plays 11 times as much as the rest ends on {fmean(finals):.0f}")


def farming():
    ratings, gains = [START] * 2, {}
    for win in range(1, 101):
        before = ratings[0].value
        play(ratings, 0, 1, first_wins=True)
        gains[win] = f"win {win}: {ratings[0].value - before:+.1f} to {ratings[0].value:.0f}"
    print("Beating one friend:", ", ".join(gains[win] for win in (1, 10, 30, 100)))


def usual(games, level):
    rng, deals = Random(0), []
    for seed in tqdm(range(games), disable=None):
        game = Game.new(Rules(), b"%d" % seed)
        while not game.over:
            game, events = game.apply(choose(game.view(game.waiting_for[0]), level, rng))
            if isinstance(events[-1], Dealt):
                deals.append(game.view(None).last_deal)
        deals.append(game.view(None).deal)
    seats = [seat._asdict() for seat in reduce(figures.after, deals, figures.blank(2))]
    for name in ("dealer_play", "dealer_hand", "dealer_crib", "pone_play", "pone_hand"):
        count = sum(seat[f"{name.partition('_')[0]}_deals"] for seat in seats)
        print(f"{name}: {sum(seat[name] for seat in seats) / count:.2f} over {count} deals")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--leagues", type=int, default=60)
    parser.add_argument("--usual", type=int, metavar="N")
    parser.add_argument("--level", default="normal")
    options = parser.parse_args()
    if options.usual:
        usual(options.usual, options.level)
    else:
        compare(options.leagues)
        volume(options.leagues * 3)
        farming()
