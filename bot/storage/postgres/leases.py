"""One connection that holds this process's shards, and hears what other processes change.

A shard is held as a session lock, so PostgreSQL frees it however the process ends.
"""

from __future__ import annotations

import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import asyncpg

from bot.common.sharding import overlap
from bot.storage.broadcasts import CHANNEL, StandingBy
from bot.storage.database import CONNECT_SECONDS, StorageError
from bot.storage.locks import Lock

# A machine that vanishes closes no connection, so both ends probe: (idle, interval, count).
KEEPALIVE = (10, 5, 3)
HELD = """
    SELECT classid::int, objid::int FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND pid <> pg_backend_pid()
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


class Leases:
    def __init__(self, connection: Any) -> None:
        self._connection = connection

    @property
    def lost(self) -> bool:
        return bool(self._connection.is_closed())

    async def take(self, shard_count: int, shard_id: int) -> bool:
        """Hold a shard, unless another process holds any of its servers under any shard count."""
        async with self._connection.transaction():
            await self._connection.execute(
                "SELECT pg_advisory_xact_lock($1::bigint)", Lock.CLAIM_SHARD
            )
            for count, held in await self._connection.fetch(HELD):
                if overlap(count, held, shard_count, shard_id):
                    text = str(StandingBy(shard_count, shard_id))
                    await self._connection.execute("SELECT pg_notify($1, $2)", CHANNEL, text)
                    return False
            query = "SELECT pg_try_advisory_lock($1::int, $2::int)"
            return bool(await self._connection.fetchval(query, shard_count, shard_id))


@asynccontextmanager
async def leases(
    url: str, on_broadcast: Callable[[str], None], on_loss: Callable[[], None]
) -> AsyncIterator[Leases]:
    names = ("tcp_keepalives_idle", "tcp_keepalives_interval", "tcp_keepalives_count")
    connection = None
    try:
        connection = await asyncpg.connect(
            url,
            timeout=CONNECT_SECONDS,
            command_timeout=CONNECT_SECONDS,
            server_settings=dict(zip(names, map(str, KEEPALIVE), strict=True))
            | {"application_name": "cribbage-bot shards"},
        )
        _probe(connection)
        connection.add_termination_listener(lambda _: on_loss())
        await connection.add_listener(CHANNEL, lambda *heard: on_broadcast(heard[-1]))
        yield Leases(connection)
    except (asyncpg.PostgresError, asyncpg.InterfaceError, OSError) as error:
        raise StorageError(type(error).__name__) from None
    finally:
        if connection is not None:
            connection.terminate()


def _probe(connection: Any) -> None:
    # Not every system has these options, and a Unix socket needs none.
    with suppress(AttributeError, OSError):
        link = connection._transport.get_extra_info("socket")
        link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in zip(("KEEPIDLE", "KEEPINTVL", "KEEPCNT"), KEEPALIVE, strict=True):
            link.setsockopt(socket.IPPROTO_TCP, getattr(socket, f"TCP_{name}"), value)
