"""Scoring in the play."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Card
from engine.scoring import Kind, Part, pair_points

LIMIT = 31


class PlayScore(NamedTuple):
    points: int
    parts: tuple[Part, ...]


def count_of(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def score_play(cards: Iterable[Card]) -> PlayScore:
    """What the last card of one count pegs: its fifteen, pairs, run or 31, but not a go."""
    pile = tuple(cards)
    count = count_of(pile)
    if count > LIMIT:
        raise ValueError(f"these cards count {count}, which is past {LIMIT}")
    if len(set(pile)) != len(pile):
        raise ValueError("a card appears twice")

    parts = []
    if count == 15:
        parts.append(Part(Kind.FIFTEEN, 2, pile))
    elif count == LIMIT:
        parts.append(Part(Kind.THIRTY_ONE, 2, pile))

    alike = 1
    while alike < len(pile) and pile[-1 - alike].rank == pile[-1].rank:
        alike += 1
    if alike > 1:
        parts.append(Part(Kind.PAIR, pair_points(alike), pile[-alike:]))

    # Longest first: 7-9-6-8 is a run of four although its last three cards are no run.
    for length in range(len(pile), 2, -1):
        ranks = {card.rank for card in pile[-length:]}
        if len(ranks) == length == max(ranks) - min(ranks) + 1:
            parts.append(Part(Kind.RUN, length, pile[-length:]))
            break
    return PlayScore(sum(part.points for part in parts), tuple(parts))
