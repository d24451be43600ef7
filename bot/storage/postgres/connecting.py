"""Opening one connection to PostgreSQL."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.rows import TupleRow

from bot.storage.database import StorageError
from bot.storage.postgres import address
from bot.storage.postgres.reasons import reason


class Connection(psycopg.AsyncConnection[TupleRow]):
    """Hangs up on a server that stays silent, which no setting of the server's could do."""

    patience: float | None = None

    async def wait(self, *args: Any, **kwargs: Any) -> Any:
        if self.patience is None:
            return await super().wait(*args, **kwargs)
        loop = asyncio.get_running_loop()
        alarm = loop.call_later(self.patience, self._hang_up)
        try:
            return await super().wait(*args, **kwargs)
        except psycopg.OperationalError:
            if loop.time() >= alarm.when() - 0.05:
                late = f"the server gave no answer in {self.patience:g} seconds"
                raise psycopg.OperationalError(late) from None
            raise
        finally:
            alarm.cancel()

    def has_ended(self) -> bool:
        """Whether the server has closed it. Unlike a ping, this needs no request."""
        with suppress(psycopg.OperationalError):
            # The server's last words come first, and then the end of the stream.
            self.pgconn.consume_input()
            self.pgconn.consume_input()
        return self.closed

    def _hang_up(self) -> None:
        with suppress(OSError, psycopg.Error):
            link = socket.socket(fileno=self.fileno())
            try:
                link.shutdown(socket.SHUT_RDWR)
            finally:
                link.detach()


async def connect(url: str, patience: float | None, **defaults: str) -> Connection:
    """In autocommit, with nothing set yet. The address's own options override `defaults`."""
    options = {"application_name": "cribbage-bot"} | defaults | address.read(url).options
    try:
        conninfo = make_conninfo("", **options | {"client_encoding": "UTF8"})
        connection = await Connection.connect(conninfo, autocommit=True)
    except psycopg.Error as error:
        raise StorageError(reason(error, options.get("password"))) from None
    except UnicodeError:
        raise StorageError(address.UNREADABLE) from None
    connection.patience = patience
    return connection


async def session(
    url: str, patience: float | None, settings: Mapping[str, str], **defaults: str
) -> Connection:
    """With these settings and the address's. A pooler would refuse them at start-up."""
    wanted = {**address.read(url).settings, **settings}
    connection = await connect(url, patience, **defaults)
    try:
        query = "SELECT set_config(name, value, false) FROM unnest(%s::text[], %s::text[])"
        await connection.execute(f"{query} AS s (name, value)", ([*wanted], [*wanted.values()]))
    except BaseException as error:
        await connection.close()
        if isinstance(error, psycopg.ProgrammingError | psycopg.DataError):
            raise StorageError(f"{reason(error)}; remove or correct that option") from None
        if isinstance(error, psycopg.Error):
            raise StorageError(reason(error)) from None
        raise
    return connection
