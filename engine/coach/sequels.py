"""What is likely to follow a card, by the same model of the opponent that the search uses."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from engine.cards import Card
from engine.computer.belief import Belief, pile_number
from engine.computer.hands import CHOICES, COPIES, LOWEST, WIDTH, Floats, add_up
from engine.computer.search import card_chances
from engine.computer.tables import Tables
from engine.findings import Sequel, Threat, Trap
from engine.pegging import LIMIT, count_of, score_play
from engine.scoring import Kind
from engine.view import View


def sequel(tables: Tables, view: View, belief: Belief, card: Card) -> Sequel:
    assert view.seat is not None
    pile = (*view.pile, card)
    now, room = score_play(pile).points, LIMIT - count_of(pile)
    if not room or not view.cards_left[1 - view.seat]:
        return Sequel(now)
    fits = LOWEST[belief.held] <= room
    held, weights, number = belief.held[fits], belief.weights[fits], pile_number(tables, pile)
    odds = card_chances(tables, np.full(len(held), number), held, belief.stances[fits])
    replies = add_up(CHOICES[:, held], odds * weights, WIDTH)
    others = [other for other in view.hand if other != card]
    traps = [
        max((_trap(tables, number, rank, other) for other in others), key=lambda t: t.points)
        for rank in (np.flatnonzero(replies) + 1).tolist()
        if others
    ]
    worth = {trap: float(replies[trap.rank - 1]) * trap.points for trap in traps if trap.points}
    return Sequel(
        now=now,
        reply=float(replies @ tables.pegs[number]),
        answer=sum(worth.values()),
        go=float(belief.weights[~fits].sum()),
        threats=_threats(pile, replies, belief),
        trap=max(worth, key=worth.__getitem__, default=None),
    )


def _trap(tables: Tables, pile: int, rank: int, card: Card) -> Trap:
    after = tables.next_pile[pile, rank - 1]
    fits = card.value <= tables.room[after]
    return Trap(rank, card, int(tables.pegs[after, card.rank - 1]) if fits else 0)


def _threats(pile: tuple[Card, ...], replies: Floats, belief: Belief) -> tuple[Threat, ...]:
    # By kind of combination and its size: what each rank pegs with it.
    ways: dict[tuple[Kind, int], dict[int, int]] = defaultdict(dict)
    for rank in (np.flatnonzero(replies) + 1).tolist():
        for part in score_play((*pile, Card(rank, ""))).parts:
            ways[part.kind, len(part.cards)][rank] = part.points
    return tuple(
        Threat(
            kind,
            size,
            tuple(pegs),
            float(belief.weights @ COPIES[:, [r - 1 for r in pegs]].any(axis=1)[belief.held]),
            sum(float(replies[rank - 1]) * points for rank, points in pegs.items()),
        )
        for (kind, size), pegs in ways.items()
    )
