"""Finding running muggins games, in every server."""

from __future__ import annotations

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.enums import Status
from bot.storage.schema import games, players, seats


async def running(db: AsyncConnection, user_id: int | None = None) -> list[str]:
    """All of them, or those in which one member sits."""
    query = select(games.c.id).where(
        games.c.holds > 0, games.c.status == Status.PLAYING, games.c.rules["muggins"].as_boolean()
    )
    if user_id is not None:
        query = query.select_from(players.join(seats).join(games))
        query = query.where(players.c.user_id == user_id)
    return list(await db.scalars(query))
