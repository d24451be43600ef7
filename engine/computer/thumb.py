"""A club player: averages for the discard, and rules of thumb for the play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from engine.actions import Discard, Play
from engine.cards import Card
from engine.computer.averages import RANKS, crib_average, hand_average
from engine.events import Played
from engine.pegging import LIMIT, count_of, score_play
from engine.view import View


def owns_crib(view: View, seat: int) -> bool:
    return view.rules.side(seat) == view.rules.side(view.dealer)


def discard_value(view: View, move: Discard) -> float:
    """The points that a discard gains on the other sides in the show."""
    keep = [card for card in view.hand if card not in move.cards]
    crib = crib_average(tuple(card.rank for card in move.cards))
    # With three sides, a point for the dealer is a point for only one of two rivals.
    share = 1 if owns_crib(view, move.seat) else -1 / (view.rules.sides - 1)
    return hand_average(keep, view.hand) + share * crib


def play_value(view: View, move: Play) -> float:
    """Take the points, keep the count off 5 and 21, lead low, and save low cards for the go."""
    card = move.card
    count = view.count + card.value
    value = score_play((*view.pile, card)).points + card.value / 100
    if count in (5, 21):
        value -= 0.8
    if not view.pile:
        value += 0.4 * (count < 5) + 0.3 * ([c.rank for c in view.hand].count(card.rank) > 1)
    return value


def look_ahead(view: View, move: Play) -> float:
    """What a card pegs, less what the next seat can expect to peg in reply."""
    pile = (*view.pile, move.card)
    points = score_play(pile).points + move.card.value / 100
    return points - reply_average(view, move.seat, pile)


def reply_average(view: View, seat: int, pile: Sequence[Card]) -> float:
    """The mean of the best score that the next seat has, if its cards are a random draw."""
    held = view.cards_left[(seat + 1) % view.rules.players]
    played = (event.card for event in view.deal.events if isinstance(event, Played))
    seen = {*view.kept, *view.discarded, *played, *filter(None, [view.starter])}
    gone = Counter(card.rank for card in seen)
    room = LIMIT - count_of(pile)
    replies = [
        (score_play((*pile, Card(rank, ""))).points, 4 - gone[rank])
        for rank in RANKS
        if min(rank, 10) <= room and gone[rank] < 4
    ]
    unseen, lacking, average = 52 - len(seen), 1.0, 0.0
    for points, copies in sorted(replies, reverse=True):
        for _ in range(copies):
            average += points * lacking * held / unseen
            lacking *= 1 - held / unseen
            unseen -= 1
    # A seat that holds nothing to fit gives up the go.
    return average - (lacking if room else 0)
