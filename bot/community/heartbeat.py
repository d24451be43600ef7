"""Saving, every so often, that the bot is still up.

After a crash the bot counts as having been down since its last beat, so players gain a little time.
"""

from __future__ import annotations

from bot.common import clock
from bot.common.background import Background
from bot.common.events import Events
from bot.common.failures import Backoff
from bot.common.jobs import Jobs
from bot.community.events import Beat
from bot.community.uptime import Uptime
from bot.storage.database import Database, StorageError

SOON = 10 * clock.SECOND


class Heartbeat:
    def __init__(
        self, db: Database, uptime: Uptime, events: Events, background: Background
    ) -> None:
        self._db, self._uptime, self._events = db, uptime, events
        self._jobs: Jobs[None] = Jobs(
            "note that the bot is up", lambda _: self.beat(), background, Backoff(SOON, SOON)
        )

    def within(self, wait: int) -> None:
        """Ask for a beat."""
        at = clock.now() + wait
        if self._jobs.run_by(None, at):
            self._uptime.expect_beat(at)

    def database_failed(self) -> None:
        """Stop every clock until a beat has been saved."""
        self._uptime.suspend()
        self.within(SOON)

    async def beat(self) -> None:
        self._uptime.beat()
        self._events.publish(Beat())
        try:
            async with self._db.write() as db:
                await self._uptime.save(db)
        except StorageError:
            self._uptime.suspend()
            raise
        self._uptime.resume()
