"""Weighing the moves that are open to a seat, on its view alone."""

from __future__ import annotations

from engine.actions import Discard, Play
from engine.cards import Card
from engine.coach.advice import ranked_options
from engine.coach.sequels import sequel
from engine.computer import thumb
from engine.computer.averages import crib_average, hand_average
from engine.computer.outlook import needs_of
from engine.computer.play import Plays
from engine.computer.tables import load
from engine.findings import Choice, Option, Sequel, Verdict
from engine.pegging import score_play
from engine.rules import searchable
from engine.view import Phase, View


def weigh(view: View) -> Verdict:
    """The first choice is the expert's. Where it has no search, every `chance` is 0."""
    if view.seat not in view.waiting_for or view.phase is Phase.SHOW:
        raise ValueError("this seat has no cards to choose from")
    if not searchable(view.rules):
        return Verdict(view, _by_averages(view))
    if view.phase is Phase.PLAY:
        return Verdict(view, _plays(view))
    options = ranked_options(view.hand, view.seat == view.dealer, needs_of(view, view.seat))
    return Verdict(view, tuple(Choice(o.discard, o.chance or 0, o.total, o) for o in options))


def _plays(view: View) -> tuple[Choice, ...]:
    tables = load()
    cards = {
        move.card.rank - 1: move.card for move in view.legal_actions() if isinstance(move, Play)
    }
    plays = Plays(tables, view)
    chances, points = plays.chances(), plays.points()
    return tuple(
        Choice(
            (cards[rank],),
            float(chances[rank].clip(0, 1)),
            float(points[rank]),
            sequel(tables, view, plays.belief, cards[rank]),
        )
        for rank in sorted(cards, key=lambda rank: -chances[rank])
    )


def _by_averages(view: View) -> tuple[Choice, ...]:
    choices: dict[tuple[Card, ...] | int, Choice] = {}
    for move in view.legal_actions():
        if isinstance(move, Play):
            now = Sequel(score_play((*view.pile, move.card)).points)
            choice = Choice((move.card,), 0, thumb.look_ahead(view, move), now)
            choices.setdefault(move.card.rank, choice)
        elif isinstance(move, Discard):
            keep = tuple(card for card in view.hand if card not in move.cards)
            crib = crib_average(tuple(card.rank for card in move.cards))
            crib *= 1 if thumb.owns_crib(view, move.seat) else -1
            total = thumb.discard_value(view, move)
            option = Option(move.cards, keep, hand_average(keep, view.hand), crib, 0, total, None)
            choices[move.cards] = Choice(move.cards, 0, total, option)
    sign = 1 if view.rules.lowball else -1
    return tuple(sorted(choices.values(), key=lambda choice: sign * choice.points))
