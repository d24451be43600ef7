"""Connections and transactions."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.migrate import DatabaseRefused
from bot.storage.sqlite.prepare import prepare

BUSY_SECONDS = 2
QUEUE_SECONDS = 8
SCRUB_MILLISECONDS = 250
# Without secure_delete, a forgotten member's id would stay in the file's free space.
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class StorageError(Exception):
    """A read or write failed. A write may or may not have been committed."""


class Conflict(StorageError):
    """Somebody else got there first, and nothing was written."""


@contextmanager
def _translated() -> Iterator[None]:
    # Only the kind of failure is passed on: the rest of an error can quote cards.
    try:
        yield
    except IntegrityError:
        raise Conflict from None
    except DBAPIError as error:
        raise StorageError(str(error.orig).partition("\n")[0]) from None
    except (SQLAlchemyError, OSError) as error:
        raise StorageError(type(error).__name__) from None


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


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._writer = _engine(path, 1)
        self._readers = _engine(path, 3)
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        """Make or check the database, and migrate it. Raises DatabaseRefused."""
        stop = Event()
        try:
            await asyncio.to_thread(prepare, self._path, stop)
        finally:
            # Cancelling doesn't reach the thread, and the process can't end before it does.
            stop.set()
        try:
            # Find out now, not at the first move, if it can't be written.
            async with self.write():
                pass
        except StorageError as error:
            raise DatabaseRefused(f"Can't use the database {self._path}: {error}") from None

    async def close(self) -> None:
        await self._writer.dispose()
        await self._readers.dispose()

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds deleted rows. Best effort: never raises."""
        with suppress(StorageError), _translated():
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
        """One transaction, durable once the block has ended without an error."""
        with _translated():
            async with self._writers_turn(), self._writer.begin() as connection:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """A consistent snapshot, which holds up no writer."""
        with _translated():
            async with self._readers.connect() as connection:
                await connection.exec_driver_sql("BEGIN")
                yield connection
