"""One connection that holds this process's shards, and hears what other processes change.

A shard is held as a session lock, so PostgreSQL frees it however the process ends.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import psycopg

from bot.common.sharding import overlap
from bot.storage.broadcasts import CHANNEL, StandingBy
from bot.storage.database import CONNECT_SECONDS, StorageError
from bot.storage.locks import Lock
from bot.storage.postgres import connecting
from bot.storage.postgres.reasons import reason

# A machine that vanishes closes no connection, so both ends probe.
KEEPALIVE = {"keepalives_idle": "10", "keepalives_interval": "5", "keepalives_count": "3"}
HELD = """
    SELECT classid::int, objid::int FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND pid <> pg_backend_pid()
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


class Leases:
    def __init__(
        self,
        connection: connecting.Connection,
        on_broadcast: Callable[[str], None],
        on_loss: Callable[[], None],
    ) -> None:
        self._connection, self._on_broadcast, self._on_loss = connection, on_broadcast, on_loss
        self._loop = asyncio.get_running_loop()
        self._watched: int | None = None
        # The driver reads the socket during a query, and `listen` does between queries.
        connection.add_notify_handler(lambda heard: on_broadcast(heard.payload))

    @property
    def lost(self) -> bool:
        return self._connection.closed

    async def take(self, shard_count: int, shard_id: int) -> bool:
        """Hold a shard, unless another process holds any of its servers under any shard count."""
        self.stop_listening()
        try:
            async with self._connection.transaction():
                return await self._take(shard_count, shard_id)
        finally:
            self.listen()

    def listen(self) -> None:
        """Pass on what has arrived, and go on doing so."""
        # First, because libpq closes the socket when it finds that the server has gone.
        self.stop_listening()
        if self._connection.has_ended():
            self._on_loss()
            return
        self._watched = self._connection.fileno()
        self._loop.add_reader(self._watched, self.listen)
        while heard := self._connection.pgconn.notifies():
            self._on_broadcast(heard.extra.decode())

    def stop_listening(self) -> None:
        if self._watched is not None:
            self._loop.remove_reader(self._watched)
            self._watched = None

    async def _take(self, shard_count: int, shard_id: int) -> bool:
        execute = self._connection.execute
        await execute("SELECT pg_advisory_xact_lock(%s::bigint)", [int(Lock.CLAIM_SHARD)])
        for count, held in await (await execute(HELD)).fetchall():
            if overlap(count, held, shard_count, shard_id):
                text = str(StandingBy(shard_count, shard_id))
                await execute("SELECT pg_notify(%s, %s)", [CHANNEL, text])
                return False
        taken = await execute(
            "SELECT pg_try_advisory_lock(%s::int, %s::int)", [shard_count, shard_id]
        )
        return await taken.fetchone() == (True,)


@asynccontextmanager
async def leases(
    url: str, on_broadcast: Callable[[str], None], on_loss: Callable[[], None]
) -> AsyncIterator[Leases]:
    settings = {f"tcp_{name}": value for name, value in KEEPALIVE.items()}
    connection = await connecting.session(
        url, CONNECT_SECONDS, settings, application_name="cribbage-bot shards", **KEEPALIVE
    )
    lease = Leases(connection, on_broadcast, on_loss)
    try:
        await connection.execute(f"LISTEN {CHANNEL}")
        lease.listen()
        yield lease
    except psycopg.Error as error:
        raise StorageError(reason(error)) from None
    finally:
        lease.stop_listening()
        await connection.close()
