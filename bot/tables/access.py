"""Acting on news that a table's channel can't be used, or can again, before any request fails."""

from __future__ import annotations

from bot.chat.directory import CLEAR, Directory
from bot.common.events import Events
from bot.community.events import ServerRemoved
from bot.games import queries
from bot.storage.database import Database
from bot.tables.registry import Tables
from bot.tables.table import Table
from bot.tables.updater import TableUpdater


class Access:
    def __init__(
        self,
        db: Database,
        tables: Tables,
        updater: TableUpdater,
        directory: Directory,
        events: Events,
    ) -> None:
        self._db, self._tables, self._updater, self._directory = db, tables, updater, directory
        events.subscribe(ServerRemoved, lambda event: self.place_lost(event.guild_id))

    async def review(
        self, guild_id: int, only: int | None = None, known: str | None = None
    ) -> None:
        """Stop or restart the clocks of a server's games, or of one channel's.

        `known` is an obstacle that the directory may not know of.
        """

        def obstacle(channel_id: int) -> str | None:
            return known or self._directory.obstacle(guild_id, channel_id)

        # Finished games and challenges have no clocks, but may have messages held up.
        for table in self._tables.loaded.values():
            record = table.record
            here = record.guild_id == guild_id and only in (None, record.channel_id)
            if here and self._updater.failing(table) and not obstacle(record.channel_id):
                self._updater.retry(table)
        async with self._db.read() as db:
            running = await queries.running_in(db, guild_id)
        for game_id, channel_id in running:
            found = obstacle(channel_id) if only in (None, channel_id) else None
            if found or (found == CLEAR and game_id in self._tables.loaded):
                self._note(await self._tables.get(game_id), found)

    def seen_clear(self, table: Table) -> None:
        """A member's tap shows that the bot may post in the table's channel."""
        held_up = self._updater.failing(table) or table.posts.barred
        if held_up and self._updater.worth_a_retry(table):
            self._note(table, CLEAR)

    async def place_lost(self, guild_id: int, channel_id: int | None = None) -> None:
        """A channel or thread has been deleted; with none named, the bot has left the server."""
        async with self._db.read() as db:
            unfinished = await queries.unfinished_in(db, guild_id, channel_id)
        for game_id in unfinished:
            await self._updater.abandon(await self._tables.get(game_id))

    def _note(self, table: Table, obstacle: str) -> None:
        table.posts.barred = obstacle
        if obstacle == CLEAR:
            self._updater.retry(table)
        self._updater.wake(table)
