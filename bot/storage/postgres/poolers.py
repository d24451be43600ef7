"""Noticing a pooler that passes sessions around, and so would lose the shards' locks."""

from contextlib import AsyncExitStack

from bot.storage.database import QUEUE_SECONDS, StorageError
from bot.storage.postgres.address import SESSION_MODE
from bot.storage.postgres.connecting import connect

# Twice running shows a pooler that rotates its sessions, and taking turns one that reuses the last.
TURNS = (0, 0, 1, 1, 0, 1)


async def require_sessions(url: str) -> None:
    """Two clients must each keep one server process. This changes nothing in a shared session."""
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(await connect(url, QUEUE_SECONDS)) for _ in "ab"]
        seen = set()
        for turn in TURNS:
            cursor = await clients[turn].execute("SELECT pg_backend_pid()", prepare=False)
            seen.add((turn, await cursor.fetchone()))
    if len(seen) != 2 or len({process for _, process in seen}) != 2:
        raise StorageError(
            "it is behind a pooler in transaction mode, which would lose the bot's locks and "
            f"notifications; {SESSION_MODE}, or set pool_mode = session"
        )
