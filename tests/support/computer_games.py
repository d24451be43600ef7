"""Positions and games for the computer player's tests."""

from random import Random

from engine import Discard, Game, Play, Rules
from engine.cards import DECK
from engine.computer import choose
from engine.log import entry_for
from tests.support.engine_games import card, cards


def position(mine, *, my_crib, theirs="", plays="", starter="KD", scores=(0, 0)):
    """Seat 0 holds `mine`. With `theirs`, each throws their last two cards and lays `plays`."""
    hand = cards(mine)
    other = cards(theirs) or [c for c in DECK if c not in (*hand, card(starter))][:6]
    game = Game.from_deal(Rules(), [hand, other], card(starter), int(not my_crib), scores)
    if theirs:
        for seat, six in enumerate((hand, other)):
            game, _ = game.apply(Discard(seat, six[4:]))
        for laid in cards(plays):
            game, _ = game.apply(Play(int(laid in other), laid))
    return game


def played(start, levels, seed=0):
    """The end of a game between these levels, and its log."""
    game, entries, rng = start, [], Random(seed)
    while not game.over:
        seat = game.waiting_for[0]
        move = choose(game.view(seat), levels[seat], rng)
        game, events = game.apply(move)
        entries.append(entry_for(move, events))
    return game, entries
