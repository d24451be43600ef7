"""Which servers this process looks after.

Only the process that holds a shard runs its clocks and posts its messages. During a deploy two
processes are connected to one shard; the second stands by until the first lets go.
"""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.storage.database import StorageError
from bot.storage.notices import About
from bot.uptime import shard_of

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.25
CHANGED = "shards_changed"


class Shards:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        self._connected: set[int] = set()
        self._wanted: set[int] = set()
        self.held: set[int] = set()
        # Set once the shards that connected have been tried for, so that early taps can wait.
        self._tried = asyncio.Event()

    @property
    def count(self) -> int:
        return self._bot.shard_count or 1

    @property
    def share(self) -> float:
        """This process's part of the bot's allowance of requests."""
        return max(1, len(self.held)) / self.count

    def has(self, guild_id: int) -> bool:
        if not self._bot.settings.postgres:
            return True
        return shard_of(guild_id, self.count) in self.held

    async def settled(self) -> None:
        if self._bot.settings.postgres:
            await self._tried.wait()

    async def connected(self, shard_id: int) -> None:
        self._connected.add(shard_id)
        if shard_id in self.held:
            self._bot.uptime.connected(self.count, shard_id)
            await self._bot.keeper.back_online(shard_id)
        elif shard_id not in self._wanted:
            self._wanted.add(shard_id)
            if self._bot.settings.postgres:
                self._tried.clear()
                self._bot.dispatch(CHANGED)
            else:
                await self._take_up(shard_id)

    def disconnected(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self._bot.uptime.disconnected(shard_id)

    async def hold(self) -> None:
        """On PostgreSQL: take every connected shard as soon as it is free, for ever."""
        from bot.storage.postgres.leases import leases

        bot, warned = self._bot, False
        while True:
            try:
                async with leases(
                    bot.settings.database_url, self._hear, lambda: bot.dispatch(CHANGED)
                ) as lease:
                    warned = False
                    while not lease.lost:
                        wanted = set(self._wanted)
                        for shard_id in sorted(wanted - self.held):
                            if await lease.take(self.count, shard_id):
                                await self._take_up(shard_id)
                        if wanted == self._wanted and not lease.lost:
                            self._tried.set()
                            await self._pause(None if wanted == self.held else RETRY_SECONDS)
            except StorageError as error:
                if not warned:
                    log.error("Can't hold shards, so clocks and tables wait: %s", error)
                warned = True
            for shard_id in self.held:
                bot.uptime.disconnected(shard_id)
            self.held.clear()
            self._tried.set()
            await asyncio.sleep(RETRY_SECONDS)

    async def _pause(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            await self._bot.wait_for(CHANGED, timeout=seconds)
        # discord.py clears out an expired listener only on a dispatch.
        self._bot.dispatch(CHANGED)

    async def _take_up(self, shard_id: int) -> None:
        bot = self._bot
        if bot.settings.postgres:
            # Another process may have looked after these servers until now.
            async with bot.db.read() as db:
                await bot.uptime.load(db)
            await bot.servers.reread(lambda guild_id: shard_of(guild_id, self.count) == shard_id)
            for table in bot.tables.loaded.values():
                if shard_of(table.record.guild_id, self.count) == shard_id:
                    table.in_doubt, table.delivery.sure = True, False
                    bot.keeper.wake(table.id)
        self.held.add(shard_id)
        if shard_id in self._connected:
            bot.uptime.connected(self.count, shard_id)
        log.info("Looking after shard %s of %s", shard_id, self.count)
        await bot.keeper.start(shard_id)
        bot.dispatch("shard_owned", shard_id)

    def _hear(self, notice: str) -> None:
        bot = self._bot
        match notice.split():
            case [About.GAME, guild_id, game_id] if self.has(int(guild_id)):
                if table := bot.tables.loaded.get(game_id):
                    table.in_doubt = True
                bot.keeper.wake(game_id)
            case [About.SERVER, guild_id]:
                bot.spawn(bot.servers.reread(lambda known: known == int(guild_id)))
            case [About.MEMBER, user_id]:
                bot.members.expire([int(user_id)])
            case [About.FORGOTTEN, user_id]:
                bot.tables.forget(int(user_id))
