"""Each server's settings, and what happens to its data when the bot is removed."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import fields
from typing import TYPE_CHECKING

import discord

from bot.chat.reply import DISCORD_FAILURES
from bot.common import clock
from bot.common.sharding import shard_of
from bot.community import server_store as store
from bot.community.server_store import Server
from bot.games import endings, queries
from bot.storage import broadcasts
from bot.storage.broadcasts import About
from bot.storage.locks import lock_server

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

KEEP_AFTER_REMOVAL = 30 * clock.DAY
UNKNOWN_GUILD = 10004
MISSING_ACCESS = 50001


class Servers:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        self._cache: dict[int, Server] = {}

    async def get(self, guild_id: int) -> Server:
        """The settings. The object stays current, so it can be kept."""
        if guild_id not in self._cache:
            async with self._bot.db.read() as db:
                self._cache.setdefault(guild_id, await store.load(db, guild_id))
        return self._cache[guild_id]

    async def change(self, guild_id: int, edit: Callable[[Server], None]) -> Server:
        server = await self.get(guild_id)
        async with self._bot.db.write() as db:
            await lock_server(db, guild_id)
            changed = await store.load(db, guild_id)
            edit(changed)
            await store.save(db, changed)
            await broadcasts.send(db, About.SERVER, guild_id)
        _overwrite(server, changed)
        return server

    async def reread(self, which: Callable[[int], bool]) -> None:
        async with self._bot.db.read() as db:
            for guild_id, server in list(self._cache.items()):
                if which(guild_id):
                    _overwrite(server, await store.load(db, guild_id))

    async def removed(self, guild_id: int) -> None:
        def mark(server: Server) -> None:
            server.removed_at = server.removed_at or clock.now()

        self._purge_later(await self.change(guild_id, mark))
        async with self._bot.db.read() as db:
            unfinished = await queries.unfinished_in(db, guild_id)
        for game_id in unfinished:
            await endings.abandon(self._bot.tables, await self._bot.tables.get(game_id))

    async def returned(self, guild_id: int) -> None:
        if (await self.get(guild_id)).removed_at is not None:
            await self.change(guild_id, lambda server: setattr(server, "removed_at", None))

    async def reconcile(self, shard_id: int) -> None:
        """Catch up with the removals and returns that happened while a shard was offline."""
        async with self._bot.db.read() as db:
            known = await store.known(db)
        for guild_id, removed_at in known.items():
            if shard_of(guild_id, self._bot.shard_count or 1) != shard_id:
                continue
            if self._bot.get_guild(guild_id):
                if removed_at is not None:
                    await self.returned(guild_id)
            elif removed_at is not None or await self._confirmed_gone(guild_id):
                await self.removed(guild_id)

    async def _confirmed_gone(self, guild_id: int) -> bool:
        # A gateway proxy, or an outage, can leave a server out of the list.
        try:
            await self._bot.fetch_guild(guild_id, with_counts=False)
        except DISCORD_FAILURES as error:
            refused = isinstance(error, discord.HTTPException)
            return refused and getattr(error, "code", 0) in (UNKNOWN_GUILD, MISSING_ACCESS)
        return False

    def _purge_later(self, server: Server) -> None:
        at = (server.removed_at or 0) + KEEP_AFTER_REMOVAL
        key = f"purge {server.guild_id}"
        self._bot.alarms.set(key, at, lambda: self._bot.spawn(self._purge(server)))

    async def _purge(self, server: Server) -> None:
        while server.removed_at and clock.now() >= server.removed_at + KEEP_AFTER_REMOVAL:
            async with self._bot.db.write() as db:
                more = await store.purge_some(db, server.guild_id)
            if not more:
                self._cache.pop(server.guild_id, None)
                await self._bot.db.scrub()
                log.info("Deleted the data of server %s", server.guild_id)
                return


def _overwrite(server: Server, newer: Server) -> None:
    for field in fields(Server):
        setattr(server, field.name, getattr(newer, field.name))
