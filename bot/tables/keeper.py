"""Looking after each game between taps: its deadlines, and the delivery of its messages."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from bot import clock
from bot.refusal import Refusal
from bot.reply import DISCORD_FAILURES, describe
from bot.storage import finding, games
from bot.storage.database import StorageError
from bot.storage.record import Dropped, Status
from bot.tables.courier import Courier
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

# A game that nobody has touched for this long leaves memory. Its tokens have expired by then.
IDLE = 16 * clock.MINUTE
NOTE_PROGRESS_SECONDS = 20
NEVER = 2**62


class Keeper:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        self._courier = Courier(bot)
        self._tending: dict[str, asyncio.Task[None]] = {}
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._progress: dict[str, Table] = {}
        self._noting: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        """Take up the stored games. Only those that lag or are due are loaded."""
        async with self._bot.db.read() as db:
            for game_id, due_at in await finding.agenda(db):
                self._set_alarm(game_id, due_at)

    async def stop(self) -> None:
        for timer in [*self._alarms.values(), self._noting]:
            if timer:
                timer.cancel()
        await self._note_progress()

    def wake(self, game_id: str) -> None:
        if game_id not in self._tending:
            if alarm := self._alarms.pop(game_id, None):
                alarm.cancel()
            self._tending[game_id] = self._bot.spawn(self._tend(game_id))

    async def caught_up(self, table: Table, seconds: float) -> None:
        """Wait a little for the public messages, so that what follows lands below them."""
        if task := self._tending.get(table.id):
            await asyncio.wait([task], timeout=seconds)

    async def _tend(self, game_id: str) -> None:
        tables = self._bot.tables
        next_at: int | None = clock.now() + clock.MINUTE
        try:
            table = tables.loaded.get(game_id) or await tables.get(game_id)
            next_at = await self._catch_up(table)
        except StorageError as error:
            log.error("Could not read game %s: %s", game_id, error)
        except Refusal:
            next_at = None
        finally:
            del self._tending[game_id]
            if next_at is not None and not self._bot.closing:
                self._set_alarm(game_id, next_at)

    async def _catch_up(self, table: Table) -> int | None:
        """Do all that is due, and return when to look again."""
        delivery = table.delivery
        if clock.now() < delivery.retry_at:
            return delivery.retry_at
        try:
            while await self._meet_deadline(table) or await self._deliver(table):
                delivery.failures = 0
        except (*DISCORD_FAILURES, StorageError, Refusal) as error:
            delivery.failures += 1
            log.warning("Could not update game %s: %s", table.id, describe(error))
            delivery.retry_at = clock.now() + min(2**delivery.failures * 3, 600) * clock.SECOND
            return delivery.retry_at
        return self._rest(table)

    async def _deliver(self, table: Table) -> bool:
        async with table.delivery.turn:
            if step := self._courier.next_step(table):
                await step(table)
            return step is not None

    async def _meet_deadline(self, table: Table) -> bool:
        tables = self._bot.tables
        if table.in_doubt:
            await tables.get(table.id)
        if table.record.status is not Status.OFFERED or clock.now() < table.lapses_at:
            return False
        async with tables.locked(table):
            if table.record.status is Status.OFFERED:
                await tables.advance(table, Status.DROPPED, ending=Dropped.LAPSED)
        return True

    def _rest(self, table: Table) -> int | None:
        record = table.record
        due = {Status.OFFERED: table.lapses_at, Status.PLAYING: NEVER}.get(record.status)
        record.due_at = due
        self._progress[table.id] = table
        if self._noting is None:
            self._noting = asyncio.get_running_loop().call_later(
                NOTE_PROGRESS_SECONDS, lambda: self._bot.spawn(self._note_progress())
            )
        leaves_at = table.used_at + (IDLE if due else clock.MINUTE)
        if clock.now() < leaves_at or table.lock.locked():
            return min(max(leaves_at, clock.now() + clock.MINUTE), due or NEVER)
        self._bot.tables.loaded.pop(table.id, None)
        return due

    async def _note_progress(self) -> None:
        """Store how far tables have been delivered. Losing this only costs a redraw."""
        tables, self._progress, self._noting = self._progress, {}, None
        if tables:
            with suppress(StorageError):
                async with self._bot.db.write() as db:
                    await games.save_delivery(db, [table.record for table in tables.values()])

    def _set_alarm(self, game_id: str, at: int) -> None:
        if at < NEVER and game_id not in self._tending:
            if alarm := self._alarms.get(game_id):
                alarm.cancel()
            delay = max(0, at - clock.now() + 1) / clock.SECOND
            self._alarms[game_id] = asyncio.get_running_loop().call_later(delay, self.wake, game_id)
