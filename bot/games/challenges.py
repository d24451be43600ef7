"""Answering a challenge."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from bot.common import clock
from bot.common.refusal import Refusal
from bot.games.limits import Limits
from bot.games.live import LiveGame
from bot.games.service import Games, Start
from bot.storage.enums import Dropped, Status

# Gives the Start of a game that is about to begin, once it has found a place to show it.
FindPlace = Callable[[], Awaitable[Start]]


class Challenges:
    def __init__(self, games: Games, limits: Limits) -> None:
        self._games, self._limits = games, limits

    async def accept(self, game: LiveGame, user_id: int, place: FindPlace) -> bool:
        """False if the member is playing it already, as after a double tap."""
        async with self._games.locked(game):
            record = game.record
            if record.status is Status.PLAYING and user_id in record.users:
                return False
            check_open(game)
            challenger, invited = record.users[record.challenger], record.invited
            if user_id == challenger:
                raise Refusal("accept-own")
            if invited not in (None, user_id):
                raise Refusal("not-your-challenge")
            await self._limits.check_games(record.guild_id, user_id)
            seating = None if invited else [challenger, user_id]
            await self._games.start(game, await place(), seating)
        return True

    async def drop(self, game: LiveGame, user_id: int, how: Dropped) -> None:
        """Withdraw one's own challenge, or decline another's."""
        async with self._games.locked(game):
            check_open(game)
            record = game.record
            if user_id != (
                record.users[record.challenger] if how is Dropped.WITHDRAWN else record.invited
            ):
                mine = user_id in record.users
                if record.rules.players > 2:
                    raise Refusal("lobby-use-leave" if mine else "lobby-not-seated")
                raise Refusal(f"wrong-button-{how}" if mine else "not-your-challenge")
            await self._games.change(game, Status.DROPPED, ending=how)

    async def withdraw_if_theirs(self, game: LiveGame, user_id: int) -> None:
        async with self._games.locked(game):
            if (
                game.record.status is Status.OFFERED
                and game.record.users[game.record.challenger] == user_id
            ):
                await self._games.change(game, Status.DROPPED, ending=Dropped.WITHDRAWN)


def check_open(game: LiveGame) -> None:
    status, pair = game.record.status, game.record.rules.players == 2
    if status in (Status.PLAYING, Status.OVER):
        raise Refusal("challenge-taken" if pair else "lobby-playing")
    if status is Status.DROPPED or clock.now() >= game.lapses_at:
        raise Refusal("challenge-closed" if pair else "lobby-closed")
