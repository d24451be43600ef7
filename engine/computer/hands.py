"""Every set of up to four ranks as a number, so that arrays can hold thousands of hands.

Ranks here run from 0 (ace) to 12, and NO_RANK fills the gaps.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from engine.cards import Card
from engine.show import BEST_SHOW, rank_points

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

NO_RANK = 13
WIDTH = 14
JACK = 10
# NO_RANK is too big to fit under any count.
VALUE = np.array([*range(1, 11), 10, 10, 10, 99])

HANDS = [hand for size in range(5) for hand in combinations_with_replacement(range(13), size)]
NUMBER = {hand: number for number, hand in enumerate(HANDS)}
EMPTY = NUMBER[()]
SIZE = np.array([len(hand) for hand in HANDS])
PAIRS = np.flatnonzero(SIZE == 2)
FOURS = np.flatnonzero(SIZE == 4)


def _columns(hands: Iterable[Iterable[int]]) -> Ints:
    return np.array([[*hand, *[NO_RANK] * 4][:4] for hand in hands]).T.copy()


def _less_one() -> Ints:
    table = np.full((len(HANDS), WIDTH), -1)
    table[:, NO_RANK] = np.arange(len(HANDS))
    for number, hand in enumerate(HANDS):
        for place, rank in enumerate(hand):
            table[number, rank] = NUMBER[hand[:place] + hand[place + 1 :]]
    return table


# [place, hand]: the ranks in order, with and without repeats.
CARDS = _columns(HANDS)
CHOICES = _columns(sorted(set(hand)) for hand in HANDS)
LOWEST = VALUE[CARDS[0]]
# [hand, rank]: the hand after playing that rank, or -1 if it has none.
WITHOUT = _less_one()
# [place, choice, hand]: the cards that stay in the hand when one of CHOICES is played.
BESIDE = CARDS[:3, WITHOUT[np.arange(len(HANDS)), CHOICES]]
# [hand, rank]
COPIES = (CARDS[:, :, None] == np.arange(13)).sum(axis=0)
# [hand - FOURS[0], starter]: fifteens, pairs and runs. Five fives never get any weight, but
# their 40 must not be used as an index.
SHOW = np.array(
    [[rank_points([r + 1 for r in (*HANDS[h], cut)]) for cut in range(13)] for h in FOURS.tolist()]
).clip(max=BEST_SHOW)
# [pair - PAIRS[0], pair - PAIRS[0]]: the row of SHOW for the crib that they make.
CRIB = (
    np.array([[NUMBER[tuple(sorted(HANDS[a] + HANDS[b]))] for b in PAIRS] for a in PAIRS])
    - FOURS[0]
)
_REPEAT = np.array([(CARDS[:place] == CARDS[place]).sum(axis=0) for place in range(4)])
# [place, hand]: four times the rank, plus how many of that rank come before it in the hand.
_DRAWS = {size: (4 * CARDS + _REPEAT)[:size, size == SIZE].copy() for size in (2, 4)}


def add_up(bins: Ints, weights: Floats, size: int = 0) -> Floats:
    """The total weight in each bin."""
    return np.bincount(bins.ravel(), weights.ravel(), size).astype(np.float64, copy=False)


def number_of(cards: Iterable[Card]) -> int:
    return NUMBER[tuple(sorted(card.rank - 1 for card in cards))]


def unseen_ranks(seen: Iterable[Card]) -> Ints:
    """How many cards of each rank are not among these."""
    return 4 - np.bincount([card.rank - 1 for card in seen], minlength=13)


def ways(size: int, unseen: Ints) -> Floats:
    """In how many ways each of PAIRS or FOURS can be drawn from the unseen cards."""
    draws = np.maximum(unseen[:, None] - np.arange(4), 0) / np.arange(1, 5)
    product: Floats = draws.take(_DRAWS[size]).prod(axis=0)
    return product
