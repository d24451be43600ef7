"""The move that gives the best chance to win a game of six-card cribbage for two."""

from __future__ import annotations

from engine.actions import Discard, Move, Play
from engine.computer.discard import Discards
from engine.computer.outlook import needs_of
from engine.computer.play import Plays
from engine.computer.tables import Tables
from engine.view import Phase, View


def best_move(tables: Tables, view: View) -> Move:
    seat = view.seat
    assert seat is not None
    if view.phase is Phase.DISCARD:
        discards = Discards(tables, view.hand, seat == view.dealer)
        return Discard(seat, discards.throws[discards.chances(needs_of(view, seat)).argmax()])
    cards = {move.card.rank: move.card for move in view.legal_actions() if isinstance(move, Play)}
    rank = int(Plays(tables, view).chances().argmax()) + 1 if len(cards) > 1 else min(cards)
    return Play(seat, cards[rank])
