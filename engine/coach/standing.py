"""The chance to win as someone would put it who could see all the cards in play."""

from __future__ import annotations

import numpy as np

from engine.computer import outlook
from engine.computer.belief import pile_number
from engine.computer.hands import number_of
from engine.computer.outlook import needs_of
from engine.computer.search import MOST, STRIDE, Search
from engine.computer.stance import stances
from engine.computer.tables import Tables
from engine.game import Game
from engine.show import score_show
from engine.view import Phase, View


def standing(tables: Tables, game: Game) -> float:
    """Side 0's chance. Until the starter is turned, it goes by the scores and the deal alone."""
    if game.over:
        return float(game.winner == 0)
    first, second = game.view(0), game.view(1)
    if first.phase is Phase.DISCARD:
        return outlook.chance_before_deal(tables, needs_of(first, 0), game.dealer == 0)
    # A search that knows the other hand flatters the searcher, so both sides get one.
    chance = (_face_up(tables, first, second) + 1 - _face_up(tables, second, first)) / 2
    return min(1.0, max(0.0, chance))


def _face_up(tables: Tables, me: View, them: View) -> float:
    assert me.seat is not None and me.starter is not None
    needs, my_turn = needs_of(me, me.seat), me.seat in me.waiting_for
    my_crib = me.seat == me.dealer
    crib = score_show(me.discarded + them.discarded, me.starter, crib=True).points
    mine = score_show(me.kept, me.starter).points + crib * my_crib
    their_hand = score_show(them.kept, me.starter).points
    theirs = their_hand + crib * (not my_crib)
    after = outlook.endings(tables, needs, my_crib)[mine : mine + MOST, theirs : theirs + STRIDE]
    search = Search(
        tables,
        pile_number(tables, me.pile),
        number_of(me.hand),
        np.array([number_of(them.hand)]),
        np.ones(1),
        stances(tables, (needs[1], needs[0]), not my_crib)[[their_hand]],
        my_turn=my_turn,
        needs=needs,
        detail=0,
    )
    return search.overall(search.chances(after))
