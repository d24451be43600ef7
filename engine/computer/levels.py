"""Choosing a move at each level."""

from __future__ import annotations

from random import Random

from engine.actions import Discard, Move
from engine.computer import thumb
from engine.view import View

LEVELS = ("easy", "normal", "expert")


def choose(view: View, level: str = "expert", rng: Random | None = None) -> Move:
    """The move of the seat whose view this is. Raises ValueError if it has none."""
    if level not in LEVELS:
        raise ValueError(f"level must be easy, normal or expert, not {level!r}")
    moves = view.legal_actions()
    if not moves:
        raise ValueError("this seat has no move to make")
    return max(
        moves,
        key=lambda move: (
            thumb.discard_value(view, move)
            if isinstance(move, Discard)
            else thumb.play_value(view, move)
        ),
    )
