"""Which servers this process looks after.

Only the process that holds a shard runs its clocks and posts its messages. During a deploy two
processes are connected to one shard; the second stands by until the first lets go.
"""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.common.refusal import Refusal
from bot.common.sharding import overlap, shard_of
from bot.storage.broadcasts import About
from bot.storage.database import StorageError

if TYPE_CHECKING:
    from bot.client import CribbageBot
    from bot.storage.postgres.leases import Leases

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.25
# How long a process that asked for one of our shards is taken to be there still. It asks again
# far sooner; the margin is for the times when this process is too busy to hear it.
RIVAL_SECONDS = 30
CHANGED = "shards_changed"


class Shards:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        # Signs this process's notices, since it hears them too.
        self.name = secrets.token_hex(8)
        self.online: set[int] = set()
        self.held: set[int] = set()
        self._wanted: set[int] = set()
        self._rival_until = 0.0
        # Set once the shards that connected have been tried for, so that early taps can wait.
        self._tried = asyncio.Event()

    @property
    def count(self) -> int:
        return self._bot.shard_count or 1

    @property
    def share(self) -> float:
        """This process's part of the bot's allowance of requests."""
        return max(1, len(self.held)) / self.count

    @property
    def contested(self) -> bool:
        """Whether another process may be hearing the taps of a shard that this one holds."""
        return time.monotonic() < self._rival_until

    def has(self, guild_id: int) -> bool:
        if not self._bot.settings.postgres:
            return True
        return shard_of(guild_id, self.count) in self.held

    async def settled(self) -> None:
        if self._bot.settings.postgres:
            await self._tried.wait()

    async def connected(self, shard_id: int) -> None:
        self.online.add(shard_id)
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
        self.online.discard(shard_id)
        self._bot.uptime.disconnected(shard_id)

    async def hold(self) -> None:
        """On PostgreSQL: take every connected shard as soon as it is free, for ever."""
        from bot.storage.postgres.leases import leases

        warned = False
        while True:
            try:
                async with leases(self._bot.settings.database_url, self._hear, self._lose) as lease:
                    warned = False
                    await self._take_all(lease)
            except StorageError as error:
                if not warned:
                    log.error("Can't hold shards, so clocks and tables wait: %s", error)
                warned = True
            except Exception:
                # Ending here would leave a connected bot whose tables never change.
                await self._bot.on_error("holding shards")
            finally:
                self._lose()
            await asyncio.sleep(RETRY_SECONDS)

    async def _take_all(self, lease: Leases) -> None:
        waiting: set[int] = set()
        while not lease.lost:
            wanted = set(self._wanted)
            for shard_id in sorted(wanted - self.held):
                if await lease.take(self.count, shard_id):
                    await self._take_up(shard_id)
                elif shard_id not in waiting:
                    waiting.add(shard_id)
                    log.info("Standing by for shard %s of %s", shard_id, self.count)
            if wanted == self._wanted and not lease.lost:
                self._tried.set()
                await self._pause(None if wanted == self.held else RETRY_SECONDS)

    def _lose(self) -> None:
        """The server frees the shards as the connection ends, so another may have them now."""
        if not self._bot.closing:
            for shard_id in self.held:
                self._bot.uptime.disconnected(shard_id)
        self.held.clear()
        self._tried.set()
        self._bot.dispatch(CHANGED)

    async def _pause(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            await self._bot.wait_for(CHANGED, timeout=seconds)
        # discord.py clears out an expired listener only on a dispatch.
        self._bot.dispatch(CHANGED)

    async def _take_up(self, shard_id: int) -> None:
        bot = self._bot
        known = await self._distrust_memory(shard_id) if bot.settings.postgres else []
        self.held.add(shard_id)
        if shard_id in self.online:
            bot.uptime.connected(self.count, shard_id)
        log.info("Looking after shard %s of %s", shard_id, self.count)
        for game_id in known:
            bot.keeper.wake(game_id)
        await bot.keeper.start(shard_id)
        bot.dispatch("shard_owned", shard_id)

    async def _distrust_memory(self, shard_id: int) -> list[str]:
        """Another process may have had the shard until now. Returns its games that are loaded."""
        bot = self._bot

        def here(guild_id: int) -> bool:
            return shard_of(guild_id, self.count) == shard_id

        async with bot.db.read() as db:
            await bot.uptime.load(db)
        await bot.servers.reread(here)
        tables = [table for table in bot.tables.loaded.values() if here(table.record.guild_id)]
        for table in tables:
            async with table.lock:
                table.in_doubt, table.delivery.sure = True, False
        return [table.id for table in tables]

    def _hear(self, notice: str) -> None:
        bot = self._bot
        match notice.split():
            case [About.GAME, guild_id, game_id, sender] if sender != self.name:
                if self.has(int(guild_id)) or game_id in bot.tables.loaded:
                    bot.spawn(self._read_again(game_id))
            case [About.STANDING_BY, count, shard_id]:
                if any(overlap(self.count, mine, int(count), int(shard_id)) for mine in self.held):
                    self._rival_until = time.monotonic() + RIVAL_SECONDS
            case [About.NIGHT, guild_id, night_id]:
                bot.nights.wake(night_id, int(guild_id))
            case [About.SERVER, guild_id]:
                bot.spawn(bot.servers.reread(lambda known: known == int(guild_id)))
            case [About.MEMBER, user_id]:
                bot.members.expire([int(user_id)])
            case [About.FORGOTTEN, user_id]:
                bot.tables.forget(int(user_id))

    async def _read_again(self, game_id: str) -> None:
        tables = self._bot.tables
        # If this fails, the keeper tries again.
        with suppress(StorageError, Refusal):
            table = tables.loaded.get(game_id) or await tables.get(game_id)
            # A reading that is under way may be from before the change, and would clear the flag.
            async with table.lock:
                table.in_doubt = True
        self._bot.keeper.wake(game_id)
