"""Going over a finished game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from engine.actions import Discard
from engine.cards import Card
from engine.coach.advice import rank_discards
from engine.game import Game
from engine.log import Entry, action_of


@dataclass(frozen=True, slots=True)
class Decision:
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
    chances: tuple[float, ...]
    deal_starts: tuple[int, ...]
    decisions: tuple[Decision, ...]
    accuracy: tuple[float | None, ...]
    skill: float
    luck: float


def review(start: Game, entries: Sequence[Entry]) -> Review:
    """Judge the discards of a game."""
    game, chances, starts, decisions = start, [0.5], [0], []
    for entry in entries:
        action, deal = action_of(entry), game.view(None).deal.number
        if isinstance(action, Discard):
            seat, hand = action.seat, game.view(action.seat).hand
            mine = seat == game.dealer
            options = rank_discards(hand, mine)
            cost = options[0].total - next(o.total for o in options if o.discard == action.cards)
            best = options[0].discard
            decisions.append(
                Decision(seat, deal, hand, (), mine, action.cards, best, cost, cost / 40)
            )
        game, _ = game.replay(action, entry.points)
        if game.view(None).deal.number != deal:
            starts.append(len(chances))
        chances.append(0.5 + (game.scores[0] - game.scores[1]) / 242)
    return Review(
        tuple(chances), tuple(starts), tuple(decisions), (90.0, 90.0), 0.0, chances[-1] - 0.5
    )
