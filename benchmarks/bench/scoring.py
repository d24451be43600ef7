"""`score_show` against cribbage-scorer, each hand once, so that no cache can help."""

import random
import time

from cribbage_scorer.cribbage_scorer import show_calc_score

from engine import score_show
from engine.cards import DECK
from tests.support.bench.report import Row, progress
from tests.support.bench.rig import scaled

HANDS = 100_000
BATCH = 1000


async def measure(scale):
    hands = _distinct(scaled(HANDS, scale))
    ours = theirs = 0
    with progress("Scoring", len(hands), " hands") as bar:
        # Turn about, so that a busy spell on the machine slows both.
        for first in range(0, len(hands), BATCH):
            batch = hands[first : first + BATCH]
            plain = [(tuple(starter), list(map(tuple, hand))) for starter, hand in batch]
            began = time.process_time()
            our_points = [score_show(hand, starter).points for starter, hand in batch]
            between = time.process_time()
            their_points = [show_calc_score(starter, hand, False)[0] for starter, hand in plain]
            ours, theirs = ours + between - began, theirs + time.process_time() - between
            assert our_points == their_points, "the two scorers disagree"
            bar.update(len(batch))
    rate, their_rate = len(hands) / ours, len(hands) / theirs
    return [Row("score_show on unseen hands", rate, "hands/s", their_rate, at_least=5)]


def _distinct(count):
    dice, hands = random.Random(1), {}
    while len(hands) < count:
        starter, *hand = cards = dice.sample(DECK, 5)
        hands[frozenset(cards)] = starter, hand
    return list(hands.values())
