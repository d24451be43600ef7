"""The order of play: all that follows from one legal action."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn, TypeVar

from engine.actions import Action, Discard, Ending, OfferCallOff, Play, Resign, Stop
from engine.cards import JACK
from engine.events import (
    Award,
    Dealt,
    Discarded,
    Ended,
    Event,
    LaidLast,
    Played,
    SaidGo,
    Shown,
    StarterTurned,
)
from engine.pegging import LIMIT, count_of, score_play
from engine.show import score_show
from engine.state import Cards, Layout, State, lay_out
from engine.view import Phase

T = TypeVar("T")
NOBODY: frozenset[int] = frozenset()


class _GameOver(Exception):
    """Unwinds a move at the instant of the win, so that nothing further is scored."""


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Flow:
    """Moves a private copy of the state on, and collects the events."""

    def __init__(self, state: State, ruling: Iterable[int] = ()) -> None:
        self.state = replace(state)
        self.events: list[Event] = []
        self._ruling = iter(ruling)

    def act(self, action: Action) -> None:
        state = self.state
        with suppress(_GameOver):
            match action:
                case Discard():
                    self._decide(action.seat)
                    self._discard(action)
                case Play():
                    self._decide(action.seat)
                    self._play(action)
                case Resign():
                    self._resign(action)
                case OfferCallOff():
                    state.offers |= {action.seat}
                    if len(state.offers) == state.rules.players:
                        self._end(Ended(Ending.CALLED_OFF, None))
                case Stop():
                    self._end(Ended(action.ending, None))

    def deal(self, layout: Layout) -> None:
        state = self.state
        state.number += 1
        state.layout = layout
        state.phase = Phase.DISCARD
        state.kept = state.hands = tuple(tuple(sorted(hand)) for hand in layout.hands)
        state.discarded = ((),) * state.rules.players
        state.starter = None
        state.events = ()
        self._emit(Dealt(state.number, state.dealer))

    def _decide(self, seat: int) -> None:
        state = self.state
        state.decisions = _with(state.decisions, seat, state.decisions[seat] + 1)
        if seat not in state.offers:
            state.offers = NOBODY

    def _discard(self, move: Discard) -> None:
        state = self.state
        kept = tuple(card for card in state.hands[move.seat] if card not in move.cards)
        state.kept = state.hands = _with(state.hands, move.seat, kept)
        state.discarded = _with(state.discarded, move.seat, move.cards)
        self._emit(Discarded(move.seat))
        if all(state.discarded):
            state.phase = Phase.PLAY
            state.turn = state.left_of(state.dealer)[0]
            state.starter = starter = state.layout.starter
            self._award(StarterTurned(state.dealer, starter, 2 if starter.rank == JACK else 0))

    def _play(self, move: Play) -> None:
        state, seat = self.state, move.seat
        held = tuple(card for card in state.hands[seat] if card != move.card)
        state.hands = _with(state.hands, seat, held)
        state.pile += (move.card,)
        count, score = count_of(state.pile), score_play(state.pile)
        self._award(Played(seat, move.card, count, score.parts, score.points))

        if count < LIMIT:
            if self._pass_turn(seat, count):
                return
            self._award(LaidLast(seat, not any(state.hands), 1))
        state.pile, state.said_go = (), NOBODY
        if not self._pass_turn(seat, 0):
            self._show()

    def _pass_turn(self, laid_last: int, count: int) -> bool:
        """Give the turn to the next seat that can play, if there is one."""
        state = self.state
        for seat in state.left_of(laid_last):
            hand = state.hands[seat]
            if hand and count + hand[0].value <= LIMIT:
                state.turn = seat
                return True
            if hand and seat != laid_last and seat not in state.said_go:
                state.said_go |= {seat}
                self._emit(SaidGo(seat))
        return False

    def _show(self) -> None:
        state = self.state
        # Pone shows first, and may win before the dealer counts.
        for seat in state.left_of(state.dealer):
            self._count(seat, state.kept[seat], crib=False)
        self._count(state.dealer, tuple(sorted(sum(state.discarded, state.layout.crib))), crib=True)
        state.last_deal = state.deal()
        state.dealer = state.left_of(state.dealer)[0]
        self.deal(lay_out(state.rules, state.seed, state.number + 1, state.dealer))

    def _count(self, seat: int, cards: Cards, *, crib: bool) -> None:
        starter = self.state.layout.starter
        self._award(Shown(seat, cards, starter, crib, score_show(cards, starter, crib).points))

    def _award(self, event: Award) -> None:
        points = next(self._ruling, event.points)
        self._emit(event if points == event.points else replace(event, points=points))
        if not points:
            return
        state = self.state
        side, target = state.rules.side(event.seat), state.rules.target
        before, tally = state.scores[side], state.tallies[side]
        self._peg(side, min(before + points, target))
        source = ("crib" if event.crib else "hand") if isinstance(event, Shown) else "play"
        pegged = getattr(tally, source) + state.scores[side] - before
        state.tallies = _with(state.tallies, side, tally._replace(**{source: pegged}))
        if state.scores[side] == target:
            self._end(Ended(Ending.PLAYED_OUT, side, state.rules.skunks(min(state.scores))))

    def _peg(self, side: int, score: int) -> None:
        state = self.state
        state.back_pegs = _with(state.back_pegs, side, state.scores[side])
        state.scores = _with(state.scores, side, score)

    def _resign(self, action: Resign) -> None:
        state = self.state
        rules, loser = state.rules, state.rules.side(action.seat)
        rivals = [rules.side(s) for s in state.left_of(action.seat) if rules.side(s) != loser]
        winner = max(rivals, key=lambda side: state.scores[side])
        self._peg(winner, rules.target)
        self._end(
            Ended(action.ending, winner, min(1, rules.skunks(state.scores[loser])), action.seat)
        )

    def _end(self, ended: Ended) -> NoReturn:
        self.state.phase = Phase.OVER
        self.state.ended = ended
        self.state.offers = NOBODY
        self._emit(ended)
        raise _GameOver

    def _emit(self, event: Event) -> None:
        self.events.append(event)
        self.state.events += (event,)
