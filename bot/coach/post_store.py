"""Where each server has the daily puzzle posted, and how far that has got."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.sharding import Shard
from bot.storage.schema import on_shard, puzzle_posts


class Posting(NamedTuple):
    guild_id: int
    channel_id: int = 0
    wanted: bool = False
    # The day of the last post, or 0.
    day: int = 0
    # How many posts there have been since anybody answered.
    unplayed: int = 0
    # Set before a post is sent, and cleared once it is known whether it arrived.
    tried_at: int | None = None


async def load(db: AsyncConnection, guild_id: int) -> Posting:
    query = select(puzzle_posts).where(puzzle_posts.c.guild_id == guild_id)
    row = (await db.execute(query)).mappings().first()
    return Posting(**row) if row else Posting(guild_id)


async def save(db: AsyncConnection, posting: Posting) -> None:
    mine = update(puzzle_posts).where(puzzle_posts.c.guild_id == posting.guild_id)
    if not (await db.execute(mine.values(posting._asdict()))).rowcount:
        await db.execute(insert(puzzle_posts), posting._asdict())


async def servers_on(db: AsyncConnection, shard: Shard) -> list[int]:
    query = select(puzzle_posts.c.guild_id).where(puzzle_posts.c.wanted)
    return list(await db.scalars(query.where(on_shard(puzzle_posts.c.guild_id, shard))))
