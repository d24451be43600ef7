"""What the bot asks of a database, whichever kind it is."""

from __future__ import annotations

import logging
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager
from typing import Any

from sqlalchemy import UpdateBase
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.failures import Failure

# How long a query waits for a connection, and a connection for its server.
QUEUE_SECONDS = 8
CONNECT_SECONDS = 5


class StorageError(Failure):
    """A read or write failed. A write may or may not have been committed."""

    log_level = logging.ERROR


class MaybeSaved(StorageError):
    """A write failed, and so did the read that would have shown whether it was committed."""


class Conflict(StorageError):
    """Somebody else got there first, and nothing was written."""


@contextmanager
def translated() -> Iterator[None]:
    # Only the kind of failure is passed on: the rest of an error can quote cards.
    try:
        yield
    except (IntegrityError, sqlite3.IntegrityError):
        raise Conflict from None
    except DBAPIError as error:
        raise StorageError(str(error.orig).partition("\n")[0]) from None
    except sqlite3.Error as error:
        raise StorageError(str(error)) from None
    except Exception as error:
        # While connecting, psycopg's errors come through as they are.
        if hasattr(error, "sqlstate") or isinstance(error, ConnectionError):
            raise StorageError(str(error).partition("\n")[0] or "the connection ended") from None
        if isinstance(error, PoolTimeout):
            raise StorageError(f"no connection came free in {QUEUE_SECONDS} seconds") from None
        if isinstance(error, SQLAlchemyError | OSError):
            why = getattr(error, "strerror", None) or f"{type(error).__name__} stopped the query"
            raise StorageError(why) from None
        raise


class Database(ABC):
    @abstractmethod
    async def open(self) -> None:
        """Make or check the database, and migrate it. Raises DatabaseRefused."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """One transaction, durable once the block has ended without an error."""

    async def write_one(self, statement: UpdateBase, values: Mapping[str, Any]) -> None:
        """A transaction of one statement, which must be a module's constant."""
        async with self.write() as db:
            await db.execute(statement, values)

    @abstractmethod
    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A consistent snapshot, which holds up no writer."""

    @abstractmethod
    async def scrub(self) -> None:
        """Wipe what is left of deleted rows, as far as can be. Never raises."""
