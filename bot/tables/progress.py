"""Noting, every so often, that the bot is alive and how far its tables have been delivered.

Neither has to be exact: after a crash a table is drawn once more, and players gain a little time.
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot import clock
from bot.storage import games
from bot.storage.database import StorageError
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)


ALARM = "note progress"


class Progress:
    SOON = 10 * clock.SECOND

    def __init__(self, bot: CribbageBot, interval: Callable[[], int | None]) -> None:
        self._bot, self._interval = bot, interval
        self._changed: set[str] = set()

    def note(self, table: Table) -> None:
        self._changed.add(table.id)
        self.schedule()

    def pending(self, table: Table) -> bool:
        return table.id in self._changed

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
        self._bot.uptime.beat()
        loaded, mine = self._bot.tables.loaded, self._bot.shards_owned.has
        try:
            async with self._bot.db.write() as db:
                await self._bot.uptime.save(db)
                if records := [
                    loaded[i].record
                    for i in changed
                    if i in loaded and mine(loaded[i].record.guild_id)
                ]:
                    await db.execute(games.SAVE_DELIVERY, list(map(games.delivery_row, records)))
        except StorageError as error:
            log.error("Could not note the tables' progress: %s", error)
            self._changed |= changed
        if not self._bot.closing:
            self.schedule()
