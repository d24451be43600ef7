"""Scoring a hand or crib in the show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, product
from typing import NamedTuple

from engine.cards import JACK, Card
from engine.scoring import Kind, Part, pair_points

BEST_SHOW = 29


class ShowScore(NamedTuple):
    points: int
    hand: tuple[Card, ...]
    starter: Card
    crib: bool

    @property
    def parts(self) -> tuple[Part, ...]:
        """Every combination, in the order in which it is counted aloud."""
        cards = sorted((*self.hand, self.starter))
        parts = list(rank_parts(cards))
        if flush := _flush(self.hand, self.starter, self.crib):
            suited = tuple(card for card in cards if card.suit == self.hand[0].suit)
            parts.append(Part(Kind.FLUSH, flush, suited))
        if (jack := Card(JACK, self.starter.suit)) in self.hand:
            parts.append(Part(Kind.NOBS, 1, (jack,)))
        return tuple(parts)


def score_show(hand: Iterable[Card], starter: Card, crib: bool = False) -> ShowScore:
    """Count a hand, or a crib, with the starter."""
    held = tuple(hand)
    if not 3 <= len(held) <= 4:
        raise ValueError(f"a hand holds four cards (three in five-card cribbage), not {len(held)}")
    distinct = set(held)
    if starter in distinct or len(distinct) != len(held):
        raise ValueError("a card appears twice")
    points = rank_points([rank for rank, _ in (*held, starter)]) + _flush(held, starter, crib)
    if (JACK, starter.suit) in distinct:
        points += 1
    return ShowScore(points, held, starter, crib)


def rank_points(ranks: Sequence[int]) -> int:
    """The total of `rank_parts`, without listing the combinations."""
    held = [0] * 15
    points = present = 0
    # Byte n of `ways` counts the subsets that add up to n.
    ways = 1
    for rank in ranks:
        ways += ways << (8 * rank if rank < 10 else 80)
        points += 2 * held[rank]
        held[rank] += 1
        present |= 1 << rank
    points += 2 * (ways >> 120 & 255)
    # Five cards have room for only one stretch of three or more ranks.
    if starts := present & present >> 1 & present >> 2:
        length, top = starts.bit_count() + 2, starts.bit_length() + 2
        runs = length
        for copies in held[top - length : top]:
            runs *= copies
        points += runs
    return points


def rank_parts(cards: Sequence[Card]) -> Iterator[Part]:
    """The fifteens, pairs and runs among sorted cards."""
    for size in range(2, len(cards) + 1):
        for subset in combinations(cards, size):
            if sum(card.value for card in subset) == 15:
                yield Part(Kind.FIFTEEN, 2, subset)

    groups = [tuple(alike) for _, alike in groupby(cards, lambda card: card.rank)]
    for alike in groups:
        if len(alike) > 1:
            yield Part(Kind.PAIR, pair_points(len(alike)), alike)

    for _, numbered in groupby(enumerate(groups), lambda item: item[1][0].rank - item[0]):
        stretch = [alike for _, alike in numbered]
        if len(stretch) >= 3:
            for run in product(*stretch):
                yield Part(Kind.RUN, len(run), run)


def _flush(hand: tuple[Card, ...], starter: Card, crib: bool) -> int:
    suit = hand[0].suit
    for card in hand:
        if card.suit != suit:
            return 0
    if starter.suit == suit:
        return len(hand) + 1
    return 0 if crib else len(hand)


def one_suit(keep: Sequence[Card]) -> bool:
    return bool(keep[0].suit) and all(card.suit == keep[0].suit for card in keep)


def points_in_hand(keep: Sequence[Card]) -> int:
    """What the cards score before any starter is turned."""
    return rank_points([card.rank for card in keep]) + len(keep) * one_suit(keep)
