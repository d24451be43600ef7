"""What varies between one kind of cribbage and another."""

from __future__ import annotations

from dataclasses import dataclass

CRIB_SIZE = 4


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules:
    """Seats are numbered in playing order. Four players are two sides, partners opposite."""

    players: int = 2
    target: int = 121

    def __post_init__(self) -> None:
        if self.players not in (2, 3, 4):
            raise ValueError(f"players must be 2, 3 or 4, not {self.players!r}")
        if self.target not in (61, 121):
            raise ValueError(f"target must be 61 or 121, not {self.target!r}")

    @property
    def sides(self) -> int:
        return 3 if self.players == 3 else 2

    def side(self, seat: int) -> int:
        return seat % self.sides

    @property
    def dealt(self) -> int:
        """Cards dealt to each seat."""
        return 6 if self.players == 2 else 5

    @property
    def discards(self) -> int:
        """Cards that each seat gives to the crib."""
        return CRIB_SIZE // self.players

    @property
    def dealt_to_crib(self) -> int:
        return CRIB_SIZE % self.players

    @property
    def skunk_line(self) -> int | None:
        """The highest score that is skunked. Three-handed games have no agreed line."""
        return None if self.sides == 3 else self.target - 31

    def skunks(self, losing_score: int) -> int:
        """0 for an ordinary loss, 1 for a skunk, 2 for a double skunk."""
        line = self.skunk_line
        if line is None or losing_score > line:
            return 0
        return 2 if self.target == 121 and losing_score <= 60 else 1
