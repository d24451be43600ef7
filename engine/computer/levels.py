"""Which way of thinking each level uses, under each kind of rules."""

from __future__ import annotations

from random import Random

from engine.actions import Call, Claim, Discard, Move, Play
from engine.computer import beginner, thumb
from engine.rules import searchable
from engine.show import score_show
from engine.view import Phase, View

LEVELS = ("easy", "normal", "expert")
# By about how many points "normal" misjudges a discard, as a person working it out would.
MISJUDGES = 0.5


def choose(view: View, level: str = "expert", rng: Random | None = None) -> Move:
    """The move of the seat whose view this is. Raises ValueError if it has none.

    "expert" never draws on `rng`. Without one, the others' slips follow from the cards.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be easy, normal or expert, not {level!r}")
    moves = view.legal_actions()
    if view.seat is None or not moves:
        raise ValueError("this seat has no move to make")
    if view.phase is Phase.SHOW:
        return _true_count(view, view.seat)
    if len(moves) == 1:
        return moves[0]
    if level == "expert" and searchable(view.rules):
        # Imported here, so that the other levels and rules never pay for numpy or the tables.
        from engine.computer import expert, tables

        return expert.best_move(tables.load(), view)

    choices = [move for move in moves if isinstance(move, Discard | Play)]
    whim = rng or Random(str(view.hand + view.pile))
    if level == "easy":
        return beginner.pick(view, choices, whim)
    sign = -1 if view.rules.lowball else 1
    play_value = thumb.look_ahead if level == "expert" else thumb.play_value

    def value(move: Discard | Play) -> float:
        if isinstance(move, Discard):
            slip = whim.gauss(0, MISJUDGES) if level == "normal" else 0
            return sign * thumb.discard_value(view, move) + slip
        return sign * play_value(view, move)

    return max(choices, key=value)


def _true_count(view: View, seat: int) -> Move:
    up = view.counting
    assert up is not None
    worth = score_show(up.cards, up.starter, up.crib).points
    if view.claim is None:
        return Claim(seat, worth)
    return Call(seat, worth if worth > view.claim else None)
