"""The Discord client, which holds the parts of the service together."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import Handler, group
from bot.refusal import Refusal
from bot.reply import Reply
from bot.settings import Settings
from bot.storage.database import Database
from bot.tables.hands import Hands
from bot.tables.keeper import Keeper
from bot.tables.registry import Tables
from bot.tables.table import Table
from bot.ui import ids

log = logging.getLogger(__name__)

COGS = ("challenge", "play", "leave", "leaderboard", "verify")


class CribbageBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            shard_count=1,
        )
        self.settings = settings
        self.db = Database(settings.database_path)
        self.tables = Tables(self.db, self._announce)
        self.hands = Hands(self)
        self.keeper = Keeper(self)
        self.buttons: dict[str, Handler] = {}
        self.groups = {"cribbage": group("cribbage")}
        self.closing = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def setup_hook(self) -> None:
        await self.db.open()
        if not self.extensions:
            for name in COGS:
                await self.load_extension(f"cogs.{name}")
            for commands_group in self.groups.values():
                self.tree.add_command(commands_group)
        await self.tree.sync()
        await self.keeper.start()

    async def close(self) -> None:
        if not self.closing:
            self.closing = True
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self.keeper.stop()
        try:
            await super().close()
        finally:
            await self.db.close()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background; a failure is logged, and closing cancels it."""

        async def guarded() -> None:
            try:
                await work
            except Exception:
                await self.on_error("background work")

        def done(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            work.close()

        task = asyncio.create_task(guarded())
        self._tasks.add(task)
        task.add_done_callback(done)
        if self.closing:
            task.cancel()
        return task

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        log.exception("Unexpected error in %s", event_method)

    async def on_interaction(self, interaction: discord.Interaction[CribbageBot]) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            reply = Reply(interaction)
            custom_id = str(interaction.data.get("custom_id"))
            await reply.run(lambda: self._tap(reply, custom_id))

    async def _tap(self, reply: Reply, custom_id: str) -> None:
        verb, args = ids.parse(custom_id) or ("", [])
        if verb not in self.buttons:
            raise Refusal("unknown-button")
        await self.buttons[verb](reply, *args)

    def _announce(self, table: Table) -> None:
        self.hands.refresh(table)
        self.keeper.wake(table.id)


def create_bot(settings: Settings) -> CribbageBot:
    """A discord.py bot, ready to start. It opens its database when it logs in."""
    return CribbageBot(settings)
