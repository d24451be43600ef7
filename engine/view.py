"""What one seat, or a watcher, may know of a game."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from engine.actions import Code, Discard, Move, Play
from engine.cards import Card
from engine.events import Ended, Event
from engine.pegging import LIMIT, count_of
from engine.rules import Rules


class Phase(StrEnum):
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Tally(NamedTuple):
    """Where a side's points came from. His heels counts with the play."""

    play: int = 0
    hand: int = 0
    crib: int = 0


class Deal(NamedTuple):
    """The public story of a deal so far, and where it has left the pegs (by side)."""

    number: int
    dealer: int
    starter: Card | None
    events: tuple[Event, ...]
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int | None
    phase: Phase
    deal: Deal
    last_deal: Deal | None
    cuts: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    waiting_for: tuple[int, ...]
    cards_left: tuple[int, ...]
    offers: frozenset[int]
    tallies: tuple[Tally, ...]
    ended: Ended | None
    # How many moves this seat has made in the game.
    decision: int
    # This seat's secrets: the cards still held, those and the ones played, and its discard.
    hand: tuple[Card, ...] = field(repr=False)
    kept: tuple[Card, ...] = field(repr=False)
    discarded: tuple[Card, ...] = field(repr=False)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.deal.scores

    @property
    def dealer(self) -> int:
        return self.deal.dealer

    @property
    def starter(self) -> Card | None:
        return self.deal.starter

    @property
    def count(self) -> int:
        return count_of(self.pile)

    def why_not(self, move: Move) -> Code | None:
        """The one legality check: it enables a card's button and guards its play."""
        if self.phase is Phase.OVER:
            return Code.GAME_OVER
        if isinstance(move, Discard):
            if self.phase is not Phase.DISCARD:
                return Code.WRONG_PHASE
            if self.seat not in self.waiting_for:
                return Code.ALREADY_DISCARDED
            if not len(move.cards) == len(set(move.cards)) == self.rules.discards:
                return Code.WRONG_CARD_COUNT
            return None if set(move.cards) <= set(self.hand) else Code.CARD_NOT_HELD
        if self.phase is not Phase.PLAY:
            return Code.WRONG_PHASE
        if self.seat not in self.waiting_for:
            return Code.NOT_YOUR_TURN
        if move.card not in self.hand:
            return Code.CARD_NOT_HELD
        return Code.OVER_31 if self.count + move.card.value > LIMIT else None

    def legal_actions(self) -> list[Move]:
        if self.seat is None or self.seat not in self.waiting_for:
            return []
        if self.phase is Phase.DISCARD:
            return [Discard(self.seat, c) for c in combinations(self.hand, self.rules.discards)]
        plays = (Play(self.seat, card) for card in self.hand)
        return [play for play in plays if self.why_not(play) is None]
