"""Noting, every so often, that the bot is alive and how far its tables have been delivered.

Neither has to be exact: after a crash a table is drawn once more, and players gain a little time.
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.common import clock
from bot.games import store
from bot.storage.database import StorageError
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)


ALARM = "note progress"
BATCH = 50


class Progress:
    SOON = 10 * clock.SECOND

    def __init__(self, bot: CribbageBot, interval: Callable[[], int | None]) -> None:
        self._bot, self._interval = bot, interval
        self._changed: set[str] = set()
        self._saving: set[str] = set()

    def note(self, table: Table) -> None:
        self._changed.add(table.id)
        self.schedule()

    def pending(self, table: Table) -> bool:
        return table.id in self._changed or table.id in self._saving

    def schedule(self) -> None:
        wait = self.SOON if self._changed else self._interval()
        if wait is None:
            return
        at, planned = clock.now() + wait, self._bot.alarms.when(ALARM)
        if planned is None or at < planned:
            self._bot.uptime.expect_beat(at)
            self._bot.alarms.set(ALARM, at, lambda: self._bot.spawn(self.save()))

    async def save(self) -> None:
        changed, self._changed = self._changed, set()
        self._saving |= changed
        self._bot.uptime.beat()
        try:
            async with self._bot.db.write() as db:
                await self._bot.uptime.save(db)
            # A few at a time, so that no move waits long behind them.
            ids = list(changed)
            for start in range(0, len(ids), BATCH):
                await self._save_tables(ids[start : start + BATCH])
        except StorageError as error:
            log.error("Could not note the tables' progress: %s", error)
            self._changed |= changed
        self._saving -= changed
        if not self._bot.closing:
            self.schedule()

    async def _save_tables(self, ids: list[str]) -> None:
        loaded, mine = self._bot.tables.loaded, self._bot.shards_owned.has
        async with self._bot.db.write() as db:
            records = (loaded[game_id].record for game_id in ids if game_id in loaded)
            if rows := [store.delivery_row(r) for r in records if mine(r.guild_id)]:
                await db.execute(store.SAVE_DELIVERY, rows)
