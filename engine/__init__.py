"""Cribbage with no Discord, database, clock or global randomness. See docs/python.md."""

from engine.actions import Discard, IllegalAction, Play
from engine.cards import Card
from engine.game import Game
from engine.pegging import score_play
from engine.rules import Rules
from engine.show import score_show

__all__ = ["Card", "Discard", "Game", "IllegalAction", "Play", "Rules", "score_play", "score_show"]
