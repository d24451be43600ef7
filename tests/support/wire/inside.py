"""The bot in the test's own process, on the stand-in, with a clock that can skip ahead."""

import sqlite3
import time
from contextlib import asynccontextmanager, closing

from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.common import clock
from bot.demo.host import DemoClock, Host
from tests.support.wire.standin import Discord


class Inside:
    def __init__(self, discord, host, folder):
        self.discord, self._host, self.database = discord, host, folder / "demo.db"

    async def wait(self, minutes=0, hours=0, days=0):
        async def nobody_taps():
            return None

        await self._host.skip(60 * (minutes + 60 * (hours + 24 * days)) or 0.001, nobody_taps)

    async def did(self, interaction):
        """Its answer, once all that follows from it has been done."""
        answer = await interaction.answered(3)
        await self.wait()
        return interaction.answer or answer

    async def restart(self):
        await self._host.stop()
        await self._host.start()

    def sql(self, query, *args):
        with closing(sqlite3.connect(self.database)) as db:
            return db.execute(query, args).fetchall()


@asynccontextmanager
async def inside(folder, prepare=lambda discord: None):
    now, addresses = DemoClock(), (Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY)
    async with Discord(now, rate_scale=10_000) as discord:
        discord.rest.keeps_files = True
        prepare(discord)
        host = Host(discord, now, folder, computer_delay=0)
        try:
            await host.start()
            yield Inside(discord, host, folder)
        finally:
            await host.stop()
            Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = addresses
            clock.follow(time.time)
    assert discord.rest.violations == []
