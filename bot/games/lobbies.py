"""Filling a game for three or four."""

from __future__ import annotations

from bot.common.refusal import Refusal
from bot.games.challenges import FindPlace, check_open
from bot.games.limits import Limits
from bot.games.live import LiveGame
from bot.games.record import RESEATED
from bot.games.service import Games, Users
from bot.storage.enums import Status


class Lobbies:
    def __init__(self, games: Games, limits: Limits) -> None:
        self._games, self._limits = games, limits

    async def join(self, game: LiveGame, user_id: int, side: int | None) -> None:
        """Take an empty seat, or else the computer's. A seated member moves to the other side."""
        async with self._games.locked(game):
            check_open(game)
            record = game.record
            users, computers = record.users, list(record.computers)
            wanted = [s for s in range(len(users)) if side in (None, record.rules.side(s))]
            if any(users[seat] == user_id for seat in wanted):
                raise Refusal("lobby-seated")
            if users[record.challenger] == user_id:
                raise Refusal("lobby-opener-stays")
            free = sorted((s for s in wanted if users[s] is None), key=lambda s: bool(computers[s]))
            if not free:
                raise Refusal("lobby-full")
            await self._limits.check_games(record.guild_id, user_id)
            users = _without(users, user_id)
            users[free[0]], computers[free[0]] = user_id, ""
            await self._reseat(game, users, computers)

    async def leave(self, game: LiveGame, user_id: int) -> None:
        async with self._games.locked(game):
            check_open(game)
            record = game.record
            if user_id not in record.users:
                raise Refusal("lobby-not-seated")
            if user_id == record.users[record.challenger]:
                raise Refusal("lobby-opener-stays")
            await self._reseat(game, _without(record.users, user_id), record.computers)

    async def unseat(self, game: LiveGame, user_id: int) -> bool:
        """Free a member's seat if this is a lobby that can go on without them."""
        async with self._games.locked(game):
            record = game.record
            is_lobby = record.rules.players > 2 and record.status is Status.OFFERED
            if not is_lobby or record.users[record.challenger] == user_id:
                return False
            await self._reseat(game, _without(record.users, user_id), record.computers)
        return True

    async def add_computer(self, game: LiveGame, user_id: int, level: str) -> None:
        async with self._games.locked(game):
            check_open(game)
            record = game.record
            if user_id != record.users[record.challenger]:
                raise Refusal("lobby-opener-only")
            if not record.empty_seats:
                raise Refusal("lobby-full")
            computers = list(record.computers)
            computers[record.empty_seats[0]] = level
            await self._reseat(game, record.users, computers)

    async def start(self, game: LiveGame, user_id: int, place: FindPlace) -> bool:
        """False if it is running already, as after a double tap."""
        async with self._games.locked(game):
            if user_id not in game.record.users:
                raise Refusal("lobby-not-seated")
            if game.record.status is Status.PLAYING:
                return False
            check_open(game)
            if game.record.empty_seats:
                raise Refusal("lobby-not-full")
            await self._games.start(game, await place())
        return True

    async def _reseat(self, game: LiveGame, users: Users, computers: list[str]) -> None:
        await self._games.change(game, Status.OFFERED, users, computers=computers, shown=RESEATED)


def _without(users: Users, user_id: int) -> Users:
    return [None if seated == user_id else seated for seated in users]
