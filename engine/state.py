"""The whole state of a game, secrets included. Only the engine sees it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import Card
from engine.events import Ended, Event
from engine.rules import Rules
from engine.shuffle import shuffled
from engine.view import Deal, Phase, Tally

Cards = tuple[Card, ...]


class Layout(NamedTuple):
    """A deal as it leaves the deck."""

    hands: tuple[Cards, ...]
    crib: Cards
    starter: Card


def lay_out(rules: Rules, seed: bytes, number: int, dealer: int) -> Layout:
    """Deal one at a time from the dealer's left, then to the crib; the next card is the starter."""
    players, dealt = rules.players, rules.players * rules.dealt
    deck = shuffled(seed, f"deal {number}", dealt + rules.dealt_to_crib + 1)
    hands = tuple(deck[(seat - dealer - 1) % players : dealt : players] for seat in range(players))
    return Layout(hands, deck[dealt:-1], deck[-1])


@dataclass(slots=True, repr=False)
class State:
    """Every field is immutable, so a shallow copy can be moved on without touching the original."""

    rules: Rules
    seed: bytes
    cuts: tuple[Cards, ...]
    layout: Layout
    dealer: int
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    tallies: tuple[Tally, ...]
    decisions: tuple[int, ...]
    number: int = 0
    phase: Phase = Phase.DISCARD
    kept: tuple[Cards, ...] = ()
    hands: tuple[Cards, ...] = ()
    discarded: tuple[Cards, ...] = ()
    starter: Card | None = None
    pile: Cards = ()
    turn: int = 0
    said_go: frozenset[int] = frozenset()
    offers: frozenset[int] = frozenset()
    events: tuple[Event, ...] = ()
    last_deal: Deal | None = None
    ended: Ended | None = None

    def deal(self) -> Deal:
        return Deal(
            self.number, self.dealer, self.starter, self.events, self.scores, self.back_pegs
        )

    def waiting_for(self) -> tuple[int, ...]:
        if self.phase is Phase.DISCARD:
            return tuple(seat for seat, cards in enumerate(self.discarded) if not cards)
        return () if self.phase is Phase.OVER else (self.turn,)

    def left_of(self, seat: int) -> list[int]:
        """Every seat in playing order, starting after `seat` and ending with it."""
        players = self.rules.players
        return [(seat + step) % players for step in range(1, players + 1)]
