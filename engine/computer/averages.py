"""What a hand or a discard is worth on average, under any rules and with no tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from engine.cards import DECK, JACK, Card
from engine.rules import CRIB_SIZE
from engine.show import one_suit, rank_points

RANKS = range(1, 14)


@cache
def _by_starter(ranks: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(rank_points((*ranks, starter)) for starter in RANKS)


def hand_average(keep: Sequence[Card], dealt: Sequence[Card]) -> float:
    """The exact mean score of `keep` over every starter that is not in `dealt`."""
    points = _by_starter(tuple(card.rank for card in keep))
    starters = len(DECK) - len(dealt)
    total = 4 * sum(points) - sum(points[card.rank - 1] for card in dealt)
    suits = [card.suit for card in dealt]
    if one_suit(keep):
        total += len(keep) * starters + 13 - suits.count(keep[0].suit)
    total += sum(13 - suits.count(suit) for rank, suit in keep if rank == JACK and suit)
    return total / starters


@cache
def crib_average(ranks: tuple[int, ...]) -> float:
    """The mean score of a crib that holds these ranks and is filled at random."""
    total = ways = 0
    for rest in combinations_with_replacement(RANKS, CRIB_SIZE + 1 - len(ranks)):
        if weight := prod(comb(4 - ranks.count(rank), n) for rank, n in Counter(rest).items()):
            total += weight * rank_points(ranks + rest)
            ways += weight
    return total / ways + ranks.count(JACK) / 4
