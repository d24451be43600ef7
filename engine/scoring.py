"""What a score is made of."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card


class Kind(StrEnum):
    FIFTEEN = "fifteen"
    PAIR = "pair"  # two, three or four of a rank
    RUN = "run"
    FLUSH = "flush"
    NOBS = "nobs"
    THIRTY_ONE = "thirty-one"


class Part(NamedTuple):
    """One scoring combination."""

    kind: Kind
    points: int
    cards: tuple[Card, ...]


def pair_points(alike: int) -> int:
    return alike * (alike - 1)
