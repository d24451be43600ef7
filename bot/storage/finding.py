"""Finding games' ids."""

from __future__ import annotations

from sqlalchemy import case, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.record import Status
from bot.storage.schema import games, moves, players, seats

_SEATED = select(games.c.id).select_from(players.join(seats).join(games))


async def in_channel(db: AsyncConnection, guild_id: int, channel_id: int) -> str | None:
    """The challenge or game that holds a channel."""
    query = select(games.c.id).where(games.c.holds == channel_id, games.c.guild_id == guild_id)
    return (await db.scalars(query)).first()


async def rematch_of(db: AsyncConnection, game_id: str) -> str | None:
    return (await db.scalars(select(games.c.id).where(games.c.rematch_of == game_id))).first()


async def unfinished_of(db: AsyncConnection, guild_id: int, user_id: int) -> list[str]:
    """A member's challenges and running games, oldest first."""
    query = _SEATED.where(
        players.c.guild_id == guild_id, players.c.user_id == user_id, games.c.holds.is_not(None)
    )
    return list(await db.scalars(query.order_by(games.c.created_at)))


async def last_finished(db: AsyncConnection, guild_id: int, user_id: int) -> str | None:
    query = _SEATED.where(
        players.c.guild_id == guild_id, players.c.user_id == user_id, games.c.status == Status.OVER
    )
    return (await db.scalars(query.order_by(games.c.ended_at.desc()).limit(1))).first()


async def agenda(db: AsyncConnection) -> list[tuple[str, int]]:
    """When each unsettled game next needs attention: at once, if its table lags."""
    lags = exists().where(moves.c.game_id == games.c.id, moves.c.number > games.c.shown)
    query = select(games.c.id, case((lags, 0), else_=games.c.due_at)).where(games.c.due_at >= 0)
    return [(game_id, due_at) for game_id, due_at in await db.execute(query)]
