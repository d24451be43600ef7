"""Whole relaxed games between two people with different habits, on a simulated clock.

It knows only `create_bot` and what is on the screen, so it can also measure another checkout:
put that first on PYTHONPATH, and run this file by its path.
"""

import argparse
import asyncio
import random
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot import Settings, create_bot

MINUTE, HOUR, DAY = 60, 3600, 86400
# Eight looks a day, from 08:00 to 22:00. The second player looks an hour after the first.
LOOKS = range(8 * HOUR, 23 * HOUR, 2 * HOUR)
HIGHLIGHTED = 1


def next_look(now, seat):
    today = now - now % DAY + seat * HOUR
    return min(at for day in (0, DAY) for look in LOOKS if (at := today + day + look) > now)


# When a player next comes, given the time at which the move became theirs.
HABITS = {
    "30 minutes": lambda now, _: now + 30 * MINUTE,
    "3 hours": lambda now, _: now + 3 * HOUR,
    "8 looks a day": next_look,
}


def buttons(parts):
    for part in parts:
        if getattr(part, "custom_id", None):
            yield part
        yield from buttons(getattr(part, "children", ()))


class Player:
    def __init__(self, member, channel, dice):
        self.member, self.channel, self.dice, self.taps = member, channel, dice, 0

    def newest(self, verb):
        for message in reversed(self.channel.history(viewer=self.member)):
            for button in buttons(message.components):
                if button.custom_id.split(":")[1] == verb:
                    return message, button
        return None

    async def tap(self, message, button):
        self.taps += 1
        await self.member.click(message, custom_id=button.custom_id)

    async def visit(self):
        """Open the hand, from the notice if there is one, and tap while it is their move."""
        await self.tap(*self.newest("hand"))
        while choice := self._choice():
            await self.tap(*choice)

    def _choice(self):
        hand, _ = self.newest("refresh")
        enabled = [button for button in buttons(hand.components) if not button.disabled]
        for verb in ("send", "pick", "play"):
            found = [
                button
                for button in enabled
                if button.custom_id.split(":")[1] == verb
                and (verb, button.style.value) != ("pick", HIGHLIGHTED)
            ]
            if found:
                return hand, self.dice.choice(found)
        return None


async def play(habit, seed, folder):
    """How the game ended, its days, and the notices and taps for each player."""
    path = folder / f"{seed} {habit}.db"
    settings = {"DATABASE_URL": f"sqlite:///{path}", "REQUESTS_PER_SECOND": "100000"}
    bot = create_bot(Settings.from_env(settings))
    async with simcord.run(bot, shard_count=1, settle_timeout=60) as env:
        guild, dice = env.create_guild(), random.Random(seed)
        channel = guild.create_text_channel("cribbage")
        members = [guild.add_member(env.create_user(name)) for name in ("Ann", "Bob")]
        players = [Player(member, channel, dice) for member in members]
        await members[0].slash(channel, "cribbage challenge", opponent=members[1])
        await players[1].tap(*players[1].newest("accept"))
        began, comes_at = env.now().timestamp(), {}
        while not players[0].newest("verify"):
            # A minute on, whoever is wanted has a notice, or has had their last card laid.
            await env.advance_time(MINUTE + 1)
            now = env.now().timestamp()
            for seat in wanted(channel, members):
                comes_at.setdefault(seat, HABITS[habit](now - MINUTE, seat))
            if comes_at:
                seat = min(comes_at, key=comes_at.get)
                await env.advance_time(max(0, comes_at.pop(seat) - now))
                if not players[0].newest("verify"):
                    await players[seat].visit()
        posts = (r.json or {} for r in env.http_requests if r.method == "POST")
        notices = sum(len(body.get("allowed_mentions", {}).get("users", ())) for body in posts)
        days = (env.now().timestamp() - began) / DAY
    await bot.db.close()
    with closing(sqlite3.connect(path)) as db:
        [(ending,)] = db.execute("SELECT ending FROM games")
    return ending, days, notices / 2, sum(player.taps for player in players) / 2


def wanted(channel, members):
    """The seats that have a notice: a message that names them first, with a lone button."""
    for message in channel.history():
        if not message.flags.ephemeral and len(list(buttons(message.components))) == 1:
            text = message.content or getattr(message.components[0], "content", "")
            named = [seat for seat, member in enumerate(members) if member.mention in text]
            if named and next(buttons(message.components)).custom_id.split(":")[1] == "hand":
                yield named[0]


async def main(games):
    with TemporaryDirectory() as folder:
        for habit in HABITS:
            played = [await play(habit, seed, Path(folder)) for seed in range(games)]
            endings, *figures = zip(*played, strict=True)
            days, notices, taps = (sum(each) / games for each in figures)
            print(
                f"{habit}: {dict(Counter(endings))}, {days:.1f} days,"
                f" {notices:.0f} notices and {taps:.0f} taps a player"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.habits", description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each habit (%(default)s)")
    asyncio.run(main(parser.parse_args().games))
