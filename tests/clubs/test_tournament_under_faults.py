"""Twenty-four players against the real process, under rate limits, from sign-up to final."""

import asyncio
import re

from tests.support.club import rows_of
from tests.support.wire.club_night import Entrant
from tests.support.wire.process import Bot, until
from tests.support.wire.standin import Discord
from tests.support.wire.steps import together

PLAYERS, GAMES = 24, 3


async def test_a_tournament_with_a_withdrawal_a_real_board_and_a_kill(tmp_path):
    async with Discord(rate_scale=50) as discord, Bot(discord, tmp_path) as bot:
        channel = discord.guild().channel()
        boss = channel.guild.member("boss", admin=True)
        members = [channel.guild.member(f"p{n}") for n in range(PLAYERS)]

        async def ask(member, command, **options):
            return (await together(discord.command(member, channel, f"club {command}", **options)))[
                0
            ]

        def count(where):
            return bot.sql(f"SELECT count(*) FROM club_pairings WHERE {where}")[0][0]

        await ask(boss, "open", format="tournament", games=GAMES, real_boards=True)
        for member in members:
            await ask(member, "join")
        await ask(boss, "start")
        call = await until(lambda: channel.threads and channel.threads[0].having("onboard"))
        ann, bob = (member for member in members if member.id in call.pinged)
        await ask(ann, "report", winner=bob, loser_score=80)
        await until(lambda: call.button("clubconfirm"))
        discord.tap(bob, call, "clubconfirm")
        await until(lambda: "real board" in call.text)

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(Entrant(m, channel, 0, False).attend()) for m in members]
            await until(lambda: count("winner > 0") > 12, 120)
            await ask(ann, "leave")
            await until(lambda: count('"match" > 0 AND winner > 0'), 120)
            await bot.stop()
            await bot.start()
            await until(lambda: next((m for m in channel.seen_by() if "🥇" in m.text), None), 120)
            for task in tasks:
                task.cancel()

        cards = rows_of((await ask(boss, "standings")).text)
        assert {row[2] for name, row in cards.items() if name != ann.name} == {GAMES}
        drawn = await ask(boss, "bracket")
        for _ in range(2):
            (first_round,) = await together(discord.tap(boss, drawn, "bracket"))
        assert (
            re.findall(r"`(\d)`", first_round.text) == list("145236")
            and first_round.text.count("bye") == 2
        )
        assert ann.name not in re.findall(r"p\d+", first_round.text)
        assert [count(f'"match" = {n} AND winner > 0') for n in range(1, 8)] == [
            0,
            2,
            0,
            2,
            2,
            2,
            2,
        ]
        assert count("state = 'played'") == bot.sql("SELECT count(*) FROM games")[0][0]
        assert (count("state = 'real-board'"), count("state = 'forfeited'")) == (1, 0)
        assert sum("🥇" in message.text for message in channel.seen_by()) == 1
        assert discord.rest.violations == [] and "Unexpected error" not in bot.log
