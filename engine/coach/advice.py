"""Ranking the discards from six cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from engine.cards import Card
from engine.computer.averages import crib_average, hand_average


@dataclass(frozen=True, slots=True)
class Option:
    """One discard and its expected points. `crib` and `play` are signed from my side."""

    discard: tuple[Card, ...]
    keep: tuple[Card, ...]
    hand: float
    crib: float
    play: float
    total: float
    chance: float | None


def rank_discards(
    cards: Iterable[Card], my_crib: bool, scores: tuple[int, int] | None = None
) -> list[Option]:
    """All 15 discards, best first."""
    six = sorted(cards)
    options = []
    for pair in combinations(range(6), 2):
        throw = tuple(six[i] for i in pair)
        keep = tuple(six[i] for i in range(6) if i not in pair)
        hand = hand_average(keep, six)
        crib = crib_average(tuple(card.rank for card in throw)) * (1 if my_crib else -1)
        chance = None if scores is None else 0.5 + (hand + crib) / 100
        options.append(Option(throw, keep, hand, crib, 0.0, hand + crib, chance))
    return sorted(options, key=lambda option: -option.total)
