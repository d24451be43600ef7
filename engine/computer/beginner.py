"""A beginner, who forgets the crib and the starter, and overlooks points in the play."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from engine.actions import Discard, Play
from engine.pegging import score_play
from engine.show import points_in_hand
from engine.view import View

# By about how many points a hand is misjudged, and how often a score in the play is noticed.
MISCOUNT = 1.5
NOTICES = 0.6


def pick(view: View, moves: Sequence[Discard | Play], rng: Random) -> Discard | Play:
    sign = -1 if view.rules.lowball else 1

    def seems_worth(move: Discard | Play) -> float:
        if isinstance(move, Discard):
            keep = [card for card in view.hand if card not in move.cards]
            return sign * points_in_hand(keep) + rng.gauss(0, MISCOUNT)
        noticed = rng.random() < NOTICES
        return sign * noticed * score_play((*view.pile, move.card)).points + rng.random()

    return max(moves, key=seems_worth)
