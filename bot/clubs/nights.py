"""The only way to change a night, and the background work that follows a change."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.clubs import progression, store
from bot.clubs.errands import Errands
from bot.clubs.record import Night, Stage
from bot.clubs.updater import Herald
from bot.common import clock
from bot.common.refusal import Refusal
from bot.games.record import Record
from bot.storage import broadcasts
from bot.storage.broadcasts import About

if TYPE_CHECKING:
    from bot.client import CribbageBot

RECHECK = 10 * clock.SECOND


class Nights:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        self.errands = Errands(bot)
        self._herald = Herald(bot)

    async def get(self, night_id: str) -> Night:
        async with self._bot.db.read() as db:
            night = await store.load(db, night_id)
        if night is None:
            raise Refusal("club-none")
        return night

    @asynccontextmanager
    async def within(
        self, db: AsyncConnection, guild_id: int, night_id: str
    ) -> AsyncIterator[Night]:
        """Edit a night in the caller's transaction, with every finished game taken in."""
        async with store.editing(db, guild_id, night_id) as night:
            if night is None:
                raise Refusal("club-none")
            progression.take_in(night, await store.endings(db, night_id))
            yield night
        await self.tell_owner(db, night)

    async def tell_owner(self, db: AsyncConnection, night: Night) -> None:
        if not self._bot.shards_owned.has(night.guild_id):
            await broadcasts.send(db, About.NIGHT, night.guild_id, night.id)

    @asynccontextmanager
    async def changing(
        self, guild_id: int, night_id: str
    ) -> AsyncIterator[tuple[AsyncConnection, Night]]:
        """Save first, then announce."""
        try:
            async with self._bot.db.write() as db, self.within(db, guild_id, night_id) as night:
                yield db, night
        finally:
            # After a failure too: the commit may have gone through.
            self.wake(night_id, guild_id)

    def wake(self, night_id: str, guild_id: int) -> None:
        self.errands.run(guild_id, f"night {night_id}", partial(self._tend, night_id, guild_id))

    async def resume(self, wanted: Callable[[int], bool]) -> None:
        """Take up the unsettled nights of the servers that are wanted."""
        async with self._bot.db.read() as db:
            found = await store.unsettled(db)
        for night_id, guild_id in found:
            if wanted(guild_id):
                self.wake(night_id, guild_id)

    async def game_changed(self, record: Record) -> None:
        async with self._bot.db.read() as db:
            night_id = await store.night_of_game(db, record.id)
        if night_id:
            self.wake(night_id, record.guild_id)

    async def member_forgotten(self) -> None:
        async with self._bot.db.read() as db:
            for found in await store.with_forgotten(db):
                self.wake(*found)

    async def place_lost(self, guild_id: int, channel_id: int | None = None) -> None:
        """A channel or thread has been deleted; with none named, the bot has left the server."""
        async with self._bot.db.read() as db:
            night = await store.find(db, guild_id)
        if night and not night.over and channel_id in (None, night.channel_id, *night.threads):
            async with self.changing(guild_id, night.id) as (_, night):
                if channel_id in night.threads:
                    progression.retire_table(night, night.threads.index(channel_id) + 1)
                night.unreachable |= channel_id in (None, night.channel_id)

    async def _tend(self, night_id: str, guild_id: int) -> bool:
        bot = self._bot
        removed = (await bot.servers.get(guild_id)).removed_at is not None
        async with bot.db.write() as db, self.within(db, guild_id, night_id) as night:
            night.unreachable |= removed and not night.over
            if night.unreachable and not night.over:
                progression.stop(night, Stage.CANCELLED)
            progression.advance(night, bot.uptime)
        alarm = f"no-show {night_id}"
        if due := min(progression.deadlines(night, bot.uptime).values(), default=None):
            if not bot.uptime.hears(guild_id):
                due = max(due, clock.now() + RECHECK)
            if due != bot.alarms.when(alarm):
                bot.alarms.set(alarm, due, partial(self.wake, night_id, guild_id))
        else:
            bot.alarms.cancel(alarm)
        self._herald.catch_up(night)
        return False
