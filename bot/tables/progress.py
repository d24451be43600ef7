"""Saving which messages a table has, and how far they have got."""

from __future__ import annotations

from typing import Any

from bot.common import clock
from bot.common.background import Background
from bot.common.failures import Backoff
from bot.common.jobs import Jobs
from bot.community.shards import Shards
from bot.games import store
from bot.storage.database import Database
from bot.tables.table import Table

SOON = 10 * clock.SECOND
BATCH = 50


class Progress:
    def __init__(self, db: Database, shards: Shards, background: Background) -> None:
        self._db, self._shards = db, shards
        self._changed: dict[str, Table] = {}
        self._jobs: Jobs[None] = Jobs(
            "save the tables' progress", lambda _: self.flush(), background, Backoff(SOON, SOON)
        )

    async def save(self, table: Table) -> None:
        await self._db.write_one(store.SAVE_PROGRESS, _row(table))

    def save_soon(self, table: Table) -> None:
        """Save in the next batch. If a crash loses it, a message is only drawn once more."""
        self._changed[table.id] = table
        table.game.pinned_by.add(self)
        self._jobs.run_by(None, clock.now() + SOON)

    async def flush(self) -> None:
        waiting = list(self._changed.values())
        # A few at a time, so that no move waits long behind them.
        for start in range(0, len(waiting), BATCH):
            await self._save_batch(waiting[start : start + BATCH])

    async def _save_batch(self, tables: list[Table]) -> None:
        try:
            async with self._db.write() as db:
                for table in tables:
                    self._changed.pop(table.id, None)
                if rows := [_row(t) for t in tables if self._shards.has(t.record.guild_id)]:
                    await db.execute(store.SAVE_PROGRESS, rows)
        except BaseException:
            self._changed.update((table.id, table) for table in tables)
            raise
        for table in tables:
            if table.id not in self._changed:
                table.game.pinned_by.discard(self)


def _row(table: Table) -> dict[str, Any]:
    return store.progress_row(table.record, table.posts.to_json())
