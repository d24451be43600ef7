"""Play many games through faults and kills, then compare what was seen with what is stored."""

import asyncio
import json
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from tqdm import tqdm

from tests.support.chaos.audit import Audit
from tests.support.chaos.faults import RandomFaults
from tests.support.chaos.fleet import Fleet
from tests.support.chaos.matches import Match
from tests.support.chaos.parties import Party
from tests.support.chaos.recorder import Recorder
from tests.support.paths import ROOT
from tests.support.wire.process import Bot
from tests.support.wire.standin import Discord

STARTED = "FROM games WHERE click IS NOT NULL"


@dataclass
class Plan:
    games: int = 1000
    kills: int = 100
    seed: int = 1
    # The share of games played to 121. In the rest, a player resigns within two deals.
    played_out: float = 0.03
    # The share of games at tables for three or four.
    parties: float = 0.15
    at_once: int = 50
    rate_scale: float = 20
    # How long an unanswered request hangs. The bot gives up after 15 s.
    hang_seconds: float = 20
    # How long one game may take, and how long the tables get to catch up after the last.
    game_seconds: float = 900
    settle_seconds: float = 90


class Chaos:
    def __init__(self, plan, discord, bot, bar):
        self._plan, self._discord, self._bot, self._bar = plan, discord, bot, bar
        self._recorder = Recorder()
        discord.watchers.append(self._recorder)
        self.audit = Audit(discord, bot, self._recorder)
        self.faults = RandomFaults(discord, bot, self._recorder, plan.seed, plan.hang_seconds)
        self._guilds = [discord.guild() for _ in range(5)]
        self._begun = self._ended = self.kills = 0

    async def run(self):
        async with asyncio.TaskGroup() as group:
            group.create_task(self._kill())
            for _ in range(self._plan.at_once):
                group.create_task(self._play())
        self._discord.faults.clear()
        deadline = time.monotonic() + self._plan.settle_seconds
        while any(self.audit.unsettled()) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        if not self._bot.running:
            self.audit.note("stuck", "the bot", "it ended by itself")
        await self._bot.stop()
        self.audit.at_end()

    async def _play(self):
        plan = self._plan
        while self._begun < plan.games:
            dice = random.Random(f"{plan.seed} {self._begun}")
            setting = self._place(dice), dice.random(), self._recorder, plan.played_out
            if dice.random() < plan.parties:
                await self._game(Party(*setting, size=dice.choice((3, 4))))
                continue
            match = Match(*setting)
            again = await self._game(match)
            if again and dice.random() < 0.15 and self._begun < plan.games:
                await self._game(match)

    def _place(self, dice):
        kind = dice.random()
        if kind < 0.02:
            # A server of its own, which the bot can be removed from.
            return self._discord.guild().channel()
        guild = dice.choice(self._guilds)
        return guild.channel(parent=guild.channel() if kind < 0.25 else None)

    async def _game(self, match):
        """True if the players could play another."""
        self._begun += 1
        visit = asyncio.create_task(self.faults.visit(match))
        try:
            async with asyncio.timeout(self._plan.game_seconds):
                await match.game()
            # A repeated challenge may be waiting in a thread, and would rightly bar a rematch.
            threads = (match.channel.parent or match.channel).threads
            return not match.channel.gone and all(thread is match.channel for thread in threads)
        except TimeoutError:
            self.audit.note("stuck", f"channel {match.channel.id}", "the players gave up")
            return False
        finally:
            visit.cancel()
            with suppress(asyncio.CancelledError):
                await visit
            self._ended += 1
            self._bar.update()

    async def _kill(self):
        plan, dice = self._plan, random.Random(self._plan.seed)
        for number in range(plan.kills):
            due = 2 * plan.games * number / plan.kills
            while self._begun + self._ended < due and self._bot.running:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            await asyncio.sleep(dice.uniform(0.5, 1.5))
            if not self._bot.running:
                self.audit.note("stuck", "the bot", "it ended by itself")
            await self._bot.stop()
            self.kills += 1
            self._bar.set_postfix(kills=self.kills)
            self.audit.after_kill()
            await self._bot.start()


async def run(plan, folder, source=ROOT, *, progress=False, postgres=None):
    """Returns the findings by kind, and lines that describe the run.

    Given a PostgreSQL server, the bot is a `Fleet` on it.
    """
    began = time.monotonic()
    async with (
        Discord(rate_scale=plan.rate_scale, seed=plan.seed) as discord,
        Fleet(discord, folder, source, postgres, plan.kills)
        if postgres
        else Bot(discord, folder, source) as bot,
    ):
        with tqdm(total=plan.games, unit="game", disable=not progress) as bar:
            chaos = Chaos(plan, discord, bot, bar)
            await chaos.run()
    endings = bot.sql(f"SELECT ending, count(*) {STARTED} GROUP BY 1")
    findings = chaos.audit.findings | {
        "invalid requests": set(discord.rest.violations),
        "unexpected errors": {line for line in bot.log.splitlines() if "Unexpected error" in line},
    }
    tables = Counter(
        json.loads(rules)["players"] for (rules,) in bot.sql(f"SELECT rules {STARTED}")
    )
    faults = chaos.faults.counts.most_common() + (bot.faults if postgres else [])
    return findings, [
        f"Games: {_listed(endings)}",
        f"Tables: {_listed((f'for {size}', count) for size, count in sorted(tables.items()))}",
        f"{chaos.audit.moves} moves, {discord.rest.counts.total()} requests, {chaos.kills} kills, "
        f"{time.monotonic() - began:.0f} s",
        f"Challenges posted a second time: {len(chaos.audit.reposted)}",
        f"Faults: {_listed(faults)}",
    ]


def _listed(counts):
    return ", ".join(f"{count} {name or 'unfinished'}" for name, count in counts)
