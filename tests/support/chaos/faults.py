"""The faults of a chaos run, apart from the kills."""

import asyncio
import random
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, suppress

# Logging in is spared: a bot that can't log in exits, and says why.
TRAFFIC = "/channels/|/webhooks/|/interactions/"
REQUEST_FAULTS = {
    "slow request": {"delay": 0.4, "chance": 0.003},
    "slow response": {"delay": 1.5, "after": True, "chance": 0.002},
    "429": {"status": 429, "chance": 0.002},
    "5xx before the effect": {"status": 503, "chance": 0.002},
    "5xx after the effect": {"status": 502, "after": True, "chance": 0.002},
    "dropped before the effect": {"drop": True, "chance": 0.001},
    "dropped after the effect": {"drop": True, "after": True, "chance": 0.001},
}


class RandomFaults:
    def __init__(self, discord, bot, recorder, seed, hang_seconds):
        self._discord, self._bot, self._recorder = discord, bot, recorder
        self._random = random.Random(seed)
        self._done = Counter()
        self._requests = {
            name: discord.faults.add(TRAFFIC, **how) for name, how in REQUEST_FAULTS.items()
        }
        self._requests["time-out"] = discord.faults.add(
            TRAFFIC, delay=hang_seconds, drop=True, chance=0.0002
        )
        self._requests["hour-old table"] = discord.faults.add(
            "PATCH /channels/", status=429, code=30046, chance=0.002
        )

    @property
    def counts(self):
        return self._done + Counter({name: fault.hits for name, fault in self._requests.items()})

    @asynccontextmanager
    async def visiting(self, channel, due):
        """Perhaps do one thing to the game that is played meanwhile, soon after `due()`."""
        visit = asyncio.create_task(self._visit(channel, due))
        try:
            yield
        finally:
            visit.cancel()
            await asyncio.wait([visit])
            if not visit.cancelled():
                visit.result()

    async def _visit(self, channel, due):
        in_server = not channel.people
        faults = {
            self.deleted_table: 8 * in_server,
            self.expired_tokens: 5,
            self.lost_permission: 5 * in_server,
            self.archived_thread: 15 if channel.parent else 0,
            self.locked_thread: 15 if channel.parent else 0,
            self.deleted_channel: 2 * in_server,
            self.removed_bot: 50 if in_server and len(channel.guild.channels) == 1 else 0,
            self.gateway_drop: 3,
            self.locked_database: 0.5,
        }
        dice, delay = self._random.uniform(0, 100), self._random.uniform(0, 0.2)
        for fault, percent in faults.items():
            if (dice := dice - percent) < 0:
                while not due():  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                await asyncio.sleep(delay)
                self._done[fault.__name__.replace("_", " ")] += 1
                await fault(channel)
                return

    async def deleted_table(self, channel):
        if table := channel.having("resign"):
            self._recorder.deleted[channel.id] += 1
            table.delete()

    async def expired_tokens(self, channel):
        for interaction in self._discord.interactions.values():
            if interaction.channel is channel:
                interaction.expire()

    async def lost_permission(self, channel):
        channel = channel.parent or channel
        channel.deny(self._random.choice(("view_channel", "send_messages", "attach_files")))
        try:
            await asyncio.sleep(2)
        finally:
            channel.deny()

    async def archived_thread(self, thread):
        thread.set_thread(archived=True)

    async def locked_thread(self, thread):
        thread.set_thread(archived=True, locked=True)
        try:
            await asyncio.sleep(2)
        finally:
            thread.set_thread(archived=False)

    async def deleted_channel(self, channel):
        channel.delete()

    async def removed_bot(self, channel):
        channel.guild.remove_bot()

    async def gateway_drop(self, _):
        self._discord.gateway.drop(self._random.choice(("cut", "reconnect")))

    async def locked_database(self, _):
        # Another visit may hold the lock already.
        with suppress(sqlite3.OperationalError), self._bot.database_locked(wait=0.1):
            await asyncio.sleep(2.5)
