"""A position to practise: a seeded game from any score, and the moves made in it so far."""

from __future__ import annotations

from typing import NamedTuple

from engine.actions import Move
from engine.game import Game
from engine.log import Entry, entry_for, replay
from engine.rules import Rules
from engine.state import lay_out

LEVELS = 4


class Setup(NamedTuple):
    """The one who practises has seat 0."""

    seed: bytes
    scores: tuple[int, int]
    dealer: int
    log: tuple[Entry, ...] = ()

    def game(self) -> Game:
        hands, _, starter = lay_out(Rules(), self.seed, 1, self.dealer)
        game = Game.from_deal(Rules(), hands, starter, self.dealer, self.scores, self.seed)
        for later, _ in replay(game, self.log):
            game = later
        return game

    def after(self, game: Game, move: Move) -> tuple[Setup, Game]:
        """`game` is this setup's."""
        game, events = game.apply(move)
        return self._replace(log=(*self.log, entry_for(move, events))), game

    def mirrored(self) -> Setup:
        """With the seats changed over. The cards go with the deal, so they change over too."""
        log = tuple(entry._replace(seat=int(not entry.seat)) for entry in self.log)
        return Setup(self.seed, (self.scores[1], self.scores[0]), 1 - self.dealer, log)


class Drill(NamedTuple):
    """A position with a clearly best move. Its level is below LEVELS."""

    level: int
    setup: Setup
