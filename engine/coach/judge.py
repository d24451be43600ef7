"""What one move cost, judged on its player's view alone."""

from __future__ import annotations

import numpy as np

from engine.actions import Discard, Play
from engine.cards import Card
from engine.computer.discard import Discards
from engine.computer.outlook import needs_of
from engine.computer.play import Plays
from engine.computer.tables import Tables
from engine.findings import Decision
from engine.view import View


def judge(tables: Tables, view: View, move: Discard | Play) -> tuple[Decision, float] | None:
    """The decision, and the chance that a random choice would cost; None if there was no choice."""
    seat, my_crib = move.seat, move.seat == view.dealer
    options: list[tuple[Card, ...]]
    if isinstance(move, Discard):
        discards = Discards(tables, view.hand, my_crib)
        options, chosen = list(discards.throws), move.cards
        chances, points = discards.chances(needs_of(view, seat)), discards.total
    else:
        # Suits don't matter in the play, so two cards of one rank are one option.
        legal = [action.card for action in view.legal_actions() if isinstance(action, Play)]
        cards = {card.rank - 1: card for card in (*legal, move.card)}
        if len(cards) == 1:
            return None
        plays = Plays(tables, view)
        options, chosen = [(card,) for card in cards.values()], (move.card,)
        chances, points = plays.chances()[list(cards)], plays.points()[list(cards)]

    made, best = options.index(chosen), int(chances.argmax())
    if chances[best] - chances[made] < 1e-12:
        best = made
    chances = np.clip(chances, 0, 1)
    decision = Decision(
        seat=seat,
        deal=view.deal.number,
        hand=view.hand,
        pile=view.pile,
        my_crib=my_crib,
        chosen=chosen,
        best=options[best],
        points=max(0.0, float(points[best] - points[made])),
        chance=float(chances[best] - chances[made]),
    )
    return decision, float(chances.max() - chances.mean())
