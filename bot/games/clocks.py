"""One game's clocks. They are worked out from the times in its log, so they survive restarts."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from bot.common.clock import HOUR, MINUTE, SECOND
from bot.community.uptime import Uptime
from bot.games.record import Record
from bot.storage.enums import Pace

PING_AFTER = MINUTE


class Allowance(NamedTuple):
    move: int
    game: int | None
    # How long before the end the second ping comes.
    warning: int
    # How far an outage may move the deadline before the game has to be shown again.
    slack: int


ALLOWANCES = {
    Pace.LIVE: Allowance(3 * MINUTE, None, 45 * SECOND, 15 * SECOND),
    Pace.RELAXED: Allowance(24 * HOUR, 72 * HOUR, HOUR, 30 * MINUTE),
}


class Stage(IntEnum):
    THINKING = 0
    AWAY = 1
    NEARLY_OUT = 2
    OUT = 3


class Clocks:
    def __init__(self, record: Record, uptime: Uptime) -> None:
        self._record, self._uptime = record, uptime
        self._allowance = ALLOWANCES[record.pace]
        # When the move became each waiting person's.
        self.since: dict[int, int] = {}
        self.used = [0] * record.rules.players

    def moved(self, mover: int | None, waiting: tuple[int, ...], at: int) -> None:
        if mover is not None and mover in self.since:
            self.used[mover] += self._charged(self.since.pop(mover), at)
        self.since = {
            seat: self.since.get(seat, at) for seat in waiting if not self._record.computers[seat]
        }

    def deadline(self, seat: int, now: int) -> int:
        return now + self._limit(seat) - self._charged(self.since[seat], now)

    def stage(self, seat: int, now: int) -> Stage:
        waited = self._charged(self.since[seat], now)
        return Stage(sum(waited >= mark for mark in self._marks(seat)))

    def next_change(self, now: int) -> int | None:
        """When some seat reaches its next stage, if the clocks keep running."""
        waits = []
        for seat, since in self.since.items():
            waited = self._charged(since, now)
            waits += [mark - waited for mark in self._marks(seat) if mark > waited]
        return now + min(waits) if waits else None

    def _limit(self, seat: int) -> int:
        move, game = self._allowance.move, self._allowance.game
        return move if game is None else min(move, game - self.used[seat])

    def _marks(self, seat: int) -> tuple[int, int, int]:
        limit = self._limit(seat)
        # Someone playing the computer keeps nobody waiting.
        away = min(limit - self._allowance.warning if self._record.solo else PING_AFTER, limit)
        return away, max(away, limit - self._allowance.warning), limit

    def _charged(self, start: int, end: int) -> int:
        """The time in which the bot could both hear taps and post."""
        between, guild_id = self._uptime.between, self._record.guild_id
        charged = between(guild_id, start, end)
        for since, until in self._record.stalls.periods.items():
            charged -= between(guild_id, max(start, since), min(end, until or end))
        return charged
