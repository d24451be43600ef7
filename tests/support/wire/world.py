"""Servers, channels and members, and what people can do to them."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

from discord import Permissions
from discord.utils import DISCORD_EPOCH

from tests.support.wire import payloads
from tests.support.wire.errors import Refused
from tests.support.wire.message import Message

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    use_application_commands=True,
).value


class Snowflakes:
    """Ids that rise and carry the time, since the bot reads a message's age from its id."""

    def __init__(self):
        self._last = 0

    def __call__(self):
        self._last = max(self._last + 1, (int(time.time() * 1000) - DISCORD_EPOCH) << 22)
        return self._last


@dataclass(eq=False)
class Member:
    id: int
    name: str
    admin: bool = False
    locale: str = "en-US"


class Guild:
    everyone = EVERYONE

    def __init__(self, discord, shard_key):
        self.discord = discord
        # Discord picks the shard from these bits.
        self.id = discord.new_id() + (shard_key << 22)
        self.channels = {}
        self.has_bot = True

    def dispatch(self, event, data):
        if self.has_bot:
            self.discord.gateway.dispatch(self.id, event, data)

    def member(self, name="member", **options):
        return Member(self.discord.new_id(), name, **options)

    def channel(self, name="cribbage", parent=None):
        channel = Channel(self, self.discord.new_id(), name, parent)
        self.channels[channel.id] = self.discord.channels[channel.id] = channel
        if parent:
            parent.threads.append(channel)
            self.dispatch("THREAD_CREATE", payloads.channel(channel) | {"newly_created": True})
        else:
            self.dispatch("CHANNEL_CREATE", payloads.channel(channel))
        return channel

    def remove_bot(self):
        self.dispatch("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def add_bot(self):
        self.has_bot = True
        self.dispatch("GUILD_CREATE", payloads.guild(self))


@dataclass(eq=False, repr=False)
class Channel:
    """A text channel, or a thread if it has a parent."""

    guild: Guild
    id: int
    name: str
    parent: Channel | None = None
    denied: int = 0
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    threads: list[Channel] = field(default_factory=list)
    messages: dict[int, Message] = field(default_factory=dict)
    nonces: dict[str, tuple[float, Message]] = field(default_factory=dict)
    _waiting: set[asyncio.Future] = field(default_factory=set)

    @property
    def bot_permissions(self):
        return Permissions(EVERYONE & ~(self.parent or self).denied)

    @property
    def gone(self):
        return self.deleted or not self.guild.has_bot

    def seen_by(self, member=None):
        """Newest first: the public messages, and this member's private ones."""
        return (m for m in reversed(self.messages.values()) if m.viewer in (None, member))

    def having(self, verb, member=None):
        return next((m for m in self.seen_by(member) if m.button(verb)), None)

    async def changed(self, seconds):
        """Wait until a message here changes. False if none does in time."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.add(future)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await future
        self._waiting.discard(future)
        return False

    def notify(self):
        waiting, self._waiting = self._waiting, set()
        for future in waiting:
            if not future.done():
                future.set_result(True)

    def require(self, *needed):
        """Refuse the bot as Discord would. Interaction tokens don't pass through this."""
        if self.deleted:
            raise Refused(404, 10003)
        held = self.bot_permissions
        if not self.guild.has_bot or not held.view_channel:
            raise Refused(403, 50001)
        if not all(getattr(held, name) for name in needed):
            raise Refused(403, 50013)

    def deny(self, *names):
        """Take exactly these permissions from the bot; with none, give all back."""
        self.denied = Permissions(**dict.fromkeys(names, True)).value
        self.guild.dispatch("CHANNEL_UPDATE", payloads.channel(self))

    def set_thread(self, *, archived, locked=False):
        self.archived, self.locked = archived, locked
        self.guild.dispatch("THREAD_UPDATE", payloads.channel(self))
        self.notify()

    def delete(self):
        for channel in (self, *self.threads):
            channel.deleted = True
            self.guild.channels.pop(channel.id, None)
            channel.notify()
        event = "THREAD_DELETE" if self.parent else "CHANNEL_DELETE"
        self.guild.dispatch(event, payloads.channel(self))
