"""Deleting the games outside servers that are in nobody's record. docs/privacy.md states when."""

from __future__ import annotations

from sqlalchemy import ColumnElement, delete, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common import clock
from bot.common.background import Background
from bot.common.events import Events
from bot.common.jobs import Jobs
from bot.common.sharding import NO_SERVER
from bot.community.events import ShardTakenUp
from bot.community.server_store import PURGE_BATCH, delete_games
from bot.community.shards import Shards
from bot.storage.database import Database
from bot.storage.enums import Status
from bot.storage.locks import lock_server
from bot.storage.schema import games, players, puzzle_answers, results, seats

KEEP_WITHOUT_RESULT = 30 * clock.DAY


class Retention:
    def __init__(
        self, db: Database, shards: Shards, events: Events, background: Background
    ) -> None:
        self._db, self._shards = db, shards
        self._jobs: Jobs[None] = Jobs("delete abandoned games", self._sweep, background)
        events.subscribe(ShardTakenUp, lambda _: self._jobs.run(None))

    async def _sweep(self, _: None) -> None:
        if not self._shards.has(NO_SERVER):
            return
        closed_at = func.coalesce(games.c.ended_at, games.c.created_at)
        old = closed_at < clock.now() - KEEP_WITHOUT_RESULT
        abandoned = old & ~exists().where(results.c.game_id == games.c.id)
        async with self._db.read() as db:
            ids = await _closed(db, abandoned)
        if ids:
            async with self._db.write() as db:
                await _delete(db, ids)
            await self._db.scrub()
        self._jobs.run_at(None, clock.now() + (clock.SECOND if ids else clock.DAY))


async def delete_with_member(db: AsyncConnection, user_id: int) -> None:
    """Before a member is forgotten: their games in which nobody else is remembered."""
    seated = select(seats.c.game_id).join(players).correlate(None)
    others = seated.where(players.c.guild_id == NO_SERVER, players.c.user_id != user_id)
    theirs = games.c.id.in_(seated.where(players.c.user_id == user_id))
    while ids := await _closed(db, theirs & games.c.id.not_in(others)):
        await _delete(db, ids)


async def _closed(db: AsyncConnection, which: ColumnElement[bool]) -> list[str]:
    query = select(games.c.id).where(
        games.c.guild_id == NO_SERVER, games.c.status.in_((Status.OVER, Status.DROPPED)), which
    )
    return list(await db.scalars(query.limit(PURGE_BATCH)))


async def _delete(db: AsyncConnection, ids: list[str]) -> None:
    """With the games go the ids and names of those who have done nothing else outside servers."""
    await lock_server(db, NO_SERVER)
    seated = set(await db.scalars(select(seats.c.player_id).where(seats.c.game_id.in_(ids))))
    await delete_games(db, ids)
    await db.execute(
        delete(players).where(
            players.c.id.in_(seated),
            ~exists().where(seats.c.player_id == players.c.id),
            ~exists().where(puzzle_answers.c.player_id == players.c.id),
        )
    )
