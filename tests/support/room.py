"""A simulated server, and members who know only what their screen shows."""

import random
import re
import sqlite3
from contextlib import closing

import discord
import simcord
from simcord.backend.models import Overwrite

from bot import Settings, create_bot
from engine import Card

HIGHLIGHTED = 1
CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")


def walk(components):
    for component in components:
        data = component if isinstance(component, dict) else component.to_dict()
        yield data
        yield from walk(data.get("components", []))
        yield from walk([data["accessory"]] if "accessory" in data else [])


def plain(words):
    return words.replace("\ufe0e", "")


def text(message):
    """What a message, or the answer to a command or tap, says."""
    if hasattr(message, "followups"):
        message = (message.followups or [message.response])[-1]
    parts = [c["content"] for c in walk(message.components) if c["type"] == 10]
    return plain(message.content + "\n".join(parts))


def buttons(message):
    return [c for c in walk(message.components) if c["type"] == 2]


def labels(message, enabled=None):
    return [b["label"] for b in buttons(message) if enabled in (None, not b.get("disabled"))]


def verb(button):
    return button["custom_id"].split(":")[1]


def cards_in(words):
    return [Card.parse(found) for found in CARD.findall(words)]


def private(result):
    """The text of an answer that only the member saw."""
    message = (result.followups or [result.response])[-1]
    assert message.ephemeral
    return text(message)


class Room:
    def __init__(self, env, settings, postgres=None):
        self.env, self.settings, self.postgres = env, settings, postgres
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cribbage")
        self.ann, self.bob, self.cat = (self.member(name) for name in ("ann", "bob", "cat"))
        self.rng = random.Random(1)
        self.taps = 0

    @staticmethod
    def settings_in(folder, url=None):
        return Settings.from_env(
            {
                "DATABASE_URL": url or f"sqlite:///{folder / 'cribbage.db'}",
                "COMPUTER_DELAY": "0",
                "REQUESTS_PER_SECOND": "100000",
            }
        )

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def itself(self):
        return simcord.UserHandle(self.env, self.env.backend.bot_user)

    def admin(self):
        role = self.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
        return self.member("boss", roles=[role])

    async def wait(self, minutes=0, hours=0):
        # In steps, since the simulator allows each step five seconds of real time.
        seconds = 60 * minutes + 3600 * hours
        while seconds > 0:
            await self.env.advance_time(min(seconds, 12 * 3600))
            seconds -= 12 * 3600

    def pinged(self):
        """The members whom a reminder in the channel names."""
        pings = [text(m) for m in self.public() if list(map(verb, buttons(m))) == ["hand"]]
        return [m for ping in pings for m in (self.ann, self.bob) if ping.startswith(m.mention)]

    def ending(self):
        return self.sql("select ending from games order by created_at desc, rowid desc")[0][0]

    def sql(self, query, *args):
        if self.settings.postgres:
            return self.postgres.sql(self.settings.database_url, query, *args)
        with closing(sqlite3.connect(self.settings.database_path)) as db, db:
            return db.execute(query, args).fetchall()

    async def restart(self, down_for=0):
        """Replace the bot without warning, as a crash would."""
        old = self.env.bot
        if down_for:
            await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
            await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(self.settings))
        await old.db.close()
        await self.env.settle()

    def public(self, channel=None):
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def having(self, kind, viewer=None, channel=None):
        """The latest message with a button of this kind, among those that a member sees."""
        seen = (channel or self.channel).history(viewer=viewer) if viewer else self.public(channel)
        return next((m for m in reversed(seen) if kind in map(verb, buttons(m))), None)

    def table(self, channel=None):
        return self.having("resign", channel=channel)

    def hand(self, member, channel=None):
        return self.having("refresh", member, channel)

    async def tap(self, member, kind, channel=None):
        message = self.having(kind, member, channel)
        button = next(b for b in buttons(message) if verb(b) == kind)
        return await member.click(message, custom_id=button["custom_id"])

    async def start(self, first=None, second=None, channel=None, **options):
        first, second, channel = first or self.ann, second or self.bob, channel or self.channel
        await first.slash(channel, "cribbage challenge", opponent=second, **options)
        await self.tap(second, "accept", channel)
        await self.tap(first, "hand", channel)

    def choices(self, member, channel=None):
        """The next taps that the member's hand invites."""
        hand = self.hand(member, channel)
        enabled = [b for b in buttons(hand) if not b.get("disabled")] if hand else []
        send = [b for b in enabled if verb(b) == "send"]
        unpicked = [b for b in enabled if verb(b) == "pick" and b["style"] != HIGHLIGHTED]
        return send or unpicked or [b for b in enabled if verb(b) == "play"]

    async def step(self, member, channel=None):
        """Make one tap if the member's hand invites one, and return that button."""
        if not (choices := self.choices(member, channel)):
            return None
        button = self.rng.choice(choices)
        await member.click(self.hand(member, channel), custom_id=button["custom_id"])
        self.taps += 1
        return button

    async def discard(self, *members, channel=None):
        for member in members or (self.ann, self.bob):
            while verb(await self.step(member, channel)) != "send":
                pass

    def on_turn(self):
        """The member to move, and the other."""
        return (self.ann, self.bob) if self.choices(self.ann) else (self.bob, self.ann)

    async def play(self, *members, channel=None, until=lambda: False):
        """Tap until nobody has a move."""
        moved = True
        while moved:
            moved = False
            for member in members or (self.ann, self.bob):
                if until():
                    return
                moved |= await self.step(member, channel) is not None

    async def resign(self, member, channel=None):
        await member.slash(channel or self.channel, "cribbage resign")
        await self.tap(member, "quit", channel)


def deadline(room):
    """Seconds until the time that the table shows."""
    return int(re.search(r"<t:(\d+):R>", text(room.table()))[1]) - int(room.env.now().timestamp())


async def set_permissions(room, **permissions):
    backend, overwrite = room.env.backend, discord.PermissionOverwrite(**permissions)
    allow, deny = overwrite.pair()
    backend.set_overwrite(room.channel.id, Overwrite(room.guild.me.id, 1, allow.value, deny.value))
    await room.env.settle()


async def tap_old(room, member, custom_id):
    """Tap a button that the earlier release sent."""
    view = discord.ui.View().add_item(discord.ui.Button(label="old", custom_id=custom_id))
    view.stop()
    message = await room.env.bot.get_channel(room.channel.id).send(view=view)
    result = await member.click(message, custom_id=custom_id)
    room.env.backend.delete_message(room.channel.id, message.id)
    return result
