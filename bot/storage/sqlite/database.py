"""Connections and transactions on SQLite: one writer, and a few readers."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Event
from typing import Any

from sqlalchemy import URL, UpdateBase, event
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.database import QUEUE_SECONDS, Database, StorageError, translated
from bot.storage.migrate import DatabaseRefused
from bot.storage.sqlite.batches import Batches
from bot.storage.sqlite.prepare import prepare

BUSY_SECONDS = 2
OPENING_TRIES = 10
SCRUB_MILLISECONDS = 250
# Without secure_delete, a forgotten member's id would stay in the file's free space.
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


def _engine(path: Path, connections: int) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        hide_parameters=True,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=QUEUE_SECONDS,
        connect_args={"isolation_level": None, "timeout": BUSY_SECONDS},
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


@cache
def _compiled(statement: UpdateBase, names: tuple[str, ...]) -> tuple[str, list[tuple[str, Any]]]:
    """The SQL, and its parameters in order, each with what converts it for the driver."""
    dialect = sqlite.dialect()
    compiled: Any = statement.compile(dialect=dialect, column_keys=list(names))
    return str(compiled), [
        (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
        for name in compiled.positiontup
    ]


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._writer = _engine(path, 1)
        self._readers = _engine(path, 3)
        self._turn = asyncio.Lock()
        # The writer's own aiosqlite connection, while it is open.
        self._direct: Any = None
        self._batches = Batches(self._directly)

        @event.listens_for(self._writer.sync_engine, "connect")
        def opened(connection: Any, _: object) -> None:
            self._direct = connection.driver_connection

        @event.listens_for(self._writer.sync_engine, "close")
        def closed(*_: object) -> None:
            self._direct = None

    async def open(self) -> None:
        stop = Event()
        try:
            await asyncio.to_thread(prepare, self._path, stop)
        finally:
            # Cancelling doesn't reach the thread, and the process can't end before it does.
            stop.set()
        # Find out now, not at the first move, if it can't be written.
        for tries_left in reversed(range(OPENING_TRIES)):
            try:
                async with self.write():
                    return
            except StorageError as error:
                # Another program, such as a database browser, may hold it for a moment.
                if not tries_left or "locked" not in str(error):
                    raise DatabaseRefused(f"Can't use the database {self._path}: {error}") from None

    async def close(self) -> None:
        await self._writer.dispose()
        await self._readers.dispose()

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds deleted rows. Best effort: never raises."""
        with suppress(StorageError), translated():
            async with self._writers_turn(), self._writer.connect() as connection:
                # Moves queue behind this, so it must not wait long for a reader such as a backup.
                await connection.exec_driver_sql(f"PRAGMA busy_timeout={SCRUB_MILLISECONDS}")
                try:
                    await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await connection.exec_driver_sql(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")

    @asynccontextmanager
    async def _writers_turn(self) -> AsyncIterator[None]:
        async with asyncio.timeout(QUEUE_SECONDS):
            await self._turn.acquire()
        try:
            yield
        finally:
            self._turn.release()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        with translated():
            async with self._writers_turn(), self._writer.begin() as connection:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection

    async def write_one(self, statement: UpdateBase, values: Mapping[str, Any]) -> None:
        # Most moves come this way. It is one trip to aiosqlite's thread where a transaction
        # through SQLAlchemy is ten, and those trips are most of what a commit costs.
        sql, binds = _compiled(statement, tuple(values))
        parameters = [convert(values[name]) if convert else values[name] for name, convert in binds]
        with translated():
            await self._batches.commit((sql, parameters))

    @asynccontextmanager
    async def _directly(self) -> AsyncIterator[Any]:
        async with self._writers_turn():
            if self._direct is None:
                # Let SQLAlchemy open the connection, so that it is set up like any other.
                async with self._writer.connect():
                    pass
            yield self._direct

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        with translated():
            async with self._readers.connect() as connection:
                await connection.exec_driver_sql("BEGIN")
                yield connection
