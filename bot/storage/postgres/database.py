"""Connections and transactions on PostgreSQL."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import asyncpg
from sqlalchemy import Connection, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.database import CONNECT_SECONDS, QUEUE_SECONDS, Database, StorageError, translated
from bot.storage.locks import Lock, lock
from bot.storage.migrate import DatabaseRefused, revision_of, revisions, upgrade

CONNECTIONS = 5
# A query that hangs must not hold a game for ever. Migrations have no limit.
QUERY_SECONDS = 30


def engine_for(
    url: str, isolation: str, query_seconds: float | None = QUERY_SECONDS
) -> AsyncEngine:
    async def connect() -> Any:
        # asyncpg reads the URL itself, so that libpq's options, such as sslmode, work.
        return await asyncpg.connect(
            url,
            timeout=CONNECT_SECONDS,
            command_timeout=query_seconds,
            # Whatever the server's default: a move that was shown must not be lost.
            server_settings={"synchronous_commit": "on", "application_name": "cribbage-bot"},
        )

    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        hide_parameters=True,
        isolation_level=isolation,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=QUEUE_SECONDS,
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # After the server restarts. Unlike a ping, this costs no round trip.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine


class Postgres(Database):
    def __init__(self, url: str, name: str) -> None:
        self._url, self._name = url, name
        self._writers = engine_for(url, "READ COMMITTED")
        self._readers = engine_for(url, "REPEATABLE READ")

    async def open(self) -> None:
        engine = engine_for(self._url, "READ COMMITTED", query_seconds=None)
        try:
            with translated():
                async with engine.begin() as connection:
                    # Of processes that start together, the first migrates and the rest wait.
                    await lock(connection, Lock.MIGRATE)
                    await connection.run_sync(self._migrate)
        except (StorageError, ValueError) as error:
            why = error if isinstance(error, StorageError) else "the address can't be read"
            raise DatabaseRefused(f"Can't use {self._name}: {why}. Check DATABASE_URL.") from None
        finally:
            await engine.dispose()

    def _migrate(self, connection: Connection) -> None:
        if revision_of(connection, self._name) != revisions()[-1]:
            upgrade(connection)

    async def close(self) -> None:
        await self._writers.dispose()
        await self._readers.dispose()

    async def scrub(self) -> None:
        """The server's own vacuuming does this."""

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        with translated():
            async with self._writers.begin() as connection:
                yield connection

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        with translated():
            async with self._readers.connect() as connection:
                yield connection
