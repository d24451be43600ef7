"""What the coach answers with. It is kept apart, so that reading an answer doesn't load numpy."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from engine.cards import Card
from engine.show import points_in_hand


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


def obvious_throw(ranked: Iterable[Option]) -> Option:
    """The best of the throws that keep the most points in hand."""
    return max(ranked, key=lambda option: points_in_hand(option.keep))


@dataclass(frozen=True, slots=True)
class Puzzle:
    cards: tuple[Card, ...]
    my_crib: bool
    options: list[Option]
    obvious: Option


@dataclass(frozen=True, slots=True)
class Decision:
    """A real choice. `best` gives the best chance to win, and is `chosen` if nothing beats that.

    `chance` (0 to 1) and `points` are what choosing otherwise cost. `points` is 0 when the best
    move gives up points for safety.
    """

    seat: int
    deal: int
    hand: tuple[Card, ...]
    pile: tuple[Card, ...]
    my_crib: bool
    chosen: tuple[Card, ...]
    best: tuple[Card, ...]
    points: float
    chance: float


@dataclass(frozen=True, slots=True)
class Review:
    """`chances`, `skill` and `luck` are side 0's, and skill + luck = chances[-1] - chances[0].

    `chances` has a value at the start of each deal, after its starter, and after each card. A
    game that was given up ends where it stood: resigning is neither luck nor a choice of cards.
    """

    chances: tuple[float, ...]
    deal_starts: tuple[int, ...]
    decisions: tuple[Decision, ...]
    accuracy: tuple[float | None, ...]
    skill: float
    luck: float
