"""The Discord client, which holds the parts of the service together."""

from __future__ import annotations

import asyncio
import logging
import sys
from collections.abc import Coroutine, Hashable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat import ids, registration, sending
from bot.chat.commands import ADMIN, Handler, group
from bot.chat.pacer import Pacer
from bot.chat.reply import Reply
from bot.clubs.nights import Nights
from bot.common import clock
from bot.common.alarms import Alarms
from bot.common.refusal import Refusal
from bot.common.settings import Settings
from bot.community import uptime_store
from bot.community.members import Members
from bot.community.servers import Servers
from bot.community.shards import Shards
from bot.community.uptime import Uptime
from bot.games.computer import Opponents
from bot.games.limits import CommandRate, Forgotten
from bot.games.service import Tables
from bot.ratings.rebuild import Rebuilds
from bot.storage.choose import database_for
from bot.storage.database import StorageError
from bot.tables.hands import Hands
from bot.tables.updater import Keeper

log = logging.getLogger(__name__)

COGS = (
    "challenge",
    "play",
    "solo",
    "coach",
    "table",
    "leave",
    "leaderboard",
    "records",
    "verify",
    "learn",
    "preferences",
    "privacy",
    "admin",
    "club",
    "events",
)
# Closing must fit in the five seconds that a service manager may allow.
CLOSING_SECONDS = 1.2


class CribbageBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=settings.shard_count or 1,
            **({"shard_ids": list(settings.shard_ids)} if settings.shard_ids else {}),  # type: ignore[arg-type]
        )
        self.settings = settings
        self.db = database_for(settings)
        self.shards_owned = Shards(self)
        self.pacer = Pacer(lambda: settings.requests_per_second * self.shards_owned.share)
        self.tables = Tables(self)
        self.members = Members(self.db)
        self.servers = Servers(self)
        self.alarms = Alarms(self)
        self._holding: asyncio.Task[None] | None = None
        self._ringing: asyncio.Task[None] | None = None
        self.uptime = Uptime()
        self.forgotten = Forgotten()
        self.command_rate = CommandRate()
        self.hands = Hands(self)
        self.keeper = Keeper(self)
        self.opponents = Opponents(self)
        self.nights = Nights(self)
        self.rebuilds = Rebuilds(self)
        self.buttons: dict[str, Handler] = {}
        self.groups = {
            "cribbage": group("cribbage"),
            "club": group("club"),
            ADMIN: group(ADMIN, discord.Permissions(manage_guild=True)),
        }
        self.closing = False
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()

    async def setup_hook(self) -> None:
        sending.tune(self.http)
        await self.db.open()
        async with self.db.write() as db:
            await uptime_store.prune(db, before=clock.now() - clock.DAY)
            await self.uptime.load(db)
        await registration.register(self)
        if self.settings.postgres:
            self._holding = asyncio.create_task(self.shards_owned.hold())
        self._ringing = self.spawn(self.alarms.run())

    async def load_cogs(self) -> None:
        if not self.extensions:
            for name in COGS:
                await self.load_extension(f"cogs.{name}")
            for commands_group in self.groups.values():
                self.tree.add_command(commands_group)

    async def close(self) -> None:
        if not self.closing:
            self.closing = True
            if self._ringing:
                self._ringing.cancel()
            # A message that is on its way should have its id saved.
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=CLOSING_SECONDS)
            for task in self._tasks:
                task.cancel()
            if self.extensions:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.keeper.progress.save(), CLOSING_SECONDS)
        # Last, so that whoever takes the shards over finds everything saved.
        if self._holding:
            self._holding.cancel()
        try:
            await super().close()
        finally:
            await self.db.close()

    def turns(self, key: Hashable) -> asyncio.Lock:
        """A lock that lives for as long as anyone holds or awaits it."""
        return self._turns.setdefault(key, asyncio.Lock())

    def finish_before_closing(self) -> None:
        """Have closing wait a little for the current task, and then cancel it."""
        if (task := asyncio.current_task()) and task not in self._tasks:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _run_event(self, *args: Any, **kwargs: Any) -> None:
        # A listener that was still reading would keep the database from closing.
        if not self.closing:
            self.finish_before_closing()
            await super()._run_event(*args, **kwargs)

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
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
        if isinstance(error := sys.exception(), StorageError):
            log.error("The database failed in %s: %s", event_method, error)
        else:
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


def create_bot(settings: Settings) -> CribbageBot:
    """A discord.py bot, ready to start. It opens its database when it logs in."""
    return CribbageBot(settings)
