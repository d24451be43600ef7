"""Committing single statements, together when several are waiting.

A commit takes a few turns of the event loop. One at a time, moves would queue behind each other
just when the loop is busiest.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager

from aiosqlite import Connection

Statement = tuple[str, Sequence[object]]


class Batches:
    """`turn` gives the writer's connection, with no transaction open."""

    def __init__(self, turn: Callable[[], AbstractAsyncContextManager[Connection]]) -> None:
        self._turn = turn
        self._waiting: list[Statement] = []
        self._next: asyncio.Task[Sequence[object]] | None = None

    async def commit(self, statement: Statement) -> None:
        """Durable once this returns. A statement that is refused spoils no other."""
        if self._next is None:
            self._waiting, self._next = [], asyncio.create_task(self._commit_waiting())
        place = len(self._waiting)
        self._waiting.append(statement)
        outcome = (await asyncio.shield(self._next))[place]
        if isinstance(outcome, BaseException):
            raise outcome

    async def _commit_waiting(self) -> Sequence[object]:
        statements = self._waiting
        try:
            async with self._turn() as db:
                self._next = None
                return await _commit(db, statements)
        except Exception as error:
            return [error] * len(statements)
        finally:
            if self._next is asyncio.current_task():
                self._next = None


async def _commit(db: Connection, statements: list[Statement]) -> Sequence[object]:
    run = db.execute_fetchall
    if len(statements) == 1:
        return [await run(*statements[0])]
    await run("BEGIN IMMEDIATE")
    try:
        outcomes = await asyncio.gather(*(run(*s) for s in statements), return_exceptions=True)
        # If a failure has undone the transaction, this fails too, and everybody hears of it.
        await run("COMMIT")
    except BaseException:
        await db.rollback()
        raise
    return outcomes
