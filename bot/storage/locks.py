"""Taking turns on PostgreSQL. SQLite has one writer in one process, so needs none of this."""

from enum import IntEnum

from sqlalchemy import BigInteger, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection


class Lock(IntEnum):
    """Lock keys that can't clash with a server's id, which `lock_server` uses as its key."""

    MIGRATE = -1
    REGISTER_COMMANDS = -2
    CLAIM_SHARD = -3


async def lock(db: AsyncConnection, key: int) -> None:
    """Wait for a lock that lasts until the end of the transaction."""
    if db.dialect.name == "postgresql":
        await db.execute(select(func.pg_advisory_xact_lock(literal(int(key), BigInteger))))


async def lock_server(db: AsyncConnection, guild_id: int) -> None:
    """Call this first in a transaction that reads a server's rows and then writes them."""
    await lock(db, guild_id)
