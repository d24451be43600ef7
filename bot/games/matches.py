"""Best of N. Each game carries the score so far, and counts once whether or not it is a skunk."""

from __future__ import annotations

from typing import NamedTuple

from bot.games.record import Record


class Match(NamedTuple):
    length: int
    wins: tuple[int, ...]

    @classmethod
    def of(cls, record: Record, winner: int | None) -> Match:
        length, *before = record.match
        return cls(length, tuple(wins + (seat == winner) for seat, wins in enumerate(before)))

    @property
    def decided(self) -> bool:
        return max(self.wins) > self.length // 2
