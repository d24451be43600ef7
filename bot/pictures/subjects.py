"""What a picture can be asked to show."""

from typing import NamedTuple

from engine.cards import Card


class Board(NamedTuple):
    """The pegs of two or three sides. `crib` and `winner` name a side.

    `skunk_line` is the highest score that is skunked: the line is drawn just past that hole.
    """

    target: int
    skunk_line: int | None
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    crib: int | None = None
    winner: int | None = None


class Laid(NamedTuple):
    """A card of the current count, and the side that laid it."""

    card: Card
    side: int


class Counted(NamedTuple):
    """A hand or the crib, face up. `points` is None if it has not been counted."""

    side: int
    cards: tuple[Card, ...]
    crib: bool
    points: int | None
