"""The only way to change a night, and moving it on after each change."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.failures import RETRY_GAP
from bot.clubs import progression, store
from bot.clubs.record import Night, SeasonRow, Stage
from bot.common import clock
from bot.common.background import Background
from bot.common.events import Events
from bot.common.jobs import Jobs
from bot.common.refusal import Refusal
from bot.common.sharding import Shard
from bot.community.events import Beat, MemberForgotten, ServerRemoved, ShardTakenUp
from bot.community.heartbeat import SOON, Heartbeat
from bot.community.servers import Servers
from bot.community.shards import Shards
from bot.community.uptime import Uptime
from bot.games.drafts import new_id
from bot.games.events import GameEnded
from bot.storage import broadcasts
from bot.storage.broadcasts import Broadcast
from bot.storage.database import Database
from bot.storage.locks import lock_server

RECHECK = 10 * clock.SECOND


class NightKey(NamedTuple):
    guild_id: int
    night_id: str

    def __str__(self) -> str:
        return self.night_id


@dataclass(frozen=True)
class NightSaved(Broadcast, topic="night"):
    """A process has changed a night that another one looks after."""

    guild_id: int
    night_id: str


@dataclass(frozen=True)
class NightAdvanced:
    """A night has been moved on as far as it can be, so its messages may be out of date."""

    night: Night


class Nights:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        shards: Shards,
        uptime: Uptime,
        heartbeat: Heartbeat,
        events: Events,
        background: Background,
    ) -> None:
        self._db, self._servers, self._shards = db, servers, shards
        self._uptime, self._heartbeat, self._events = uptime, heartbeat, events
        # The nights in which somebody's time is running.
        self._timed: set[NightKey] = set()
        self._jobs = Jobs("update night {}", self._advance, background)
        events.subscribe(NightSaved, lambda event: self.wake(event.guild_id, event.night_id))
        starting = Jobs("find the club nights of {}", self._resume, background)
        events.subscribe(ShardTakenUp, lambda event: starting.run(event.shard))
        events.subscribe(Beat, lambda _: self._ask_for_beat())
        events.subscribe(ServerRemoved, lambda event: self.place_lost(event.guild_id))
        events.subscribe(GameEnded, self._game_ended)
        events.subscribe(MemberForgotten, self._member_forgotten)

    async def find(self, guild_id: int, which: str | int | None = None) -> Night:
        """A night of this server, by its id or its number; or else the latest."""
        async with self._db.read() as db:
            if isinstance(which, str):
                night = await store.load(db, which)
            else:
                night = await store.find(db, guild_id, which)
        if night is None or night.guild_id != guild_id:
            raise Refusal("club-no-such-night" if which else "club-none")
        return night

    async def season(self, guild_id: int) -> list[SeasonRow]:
        async with self._db.read() as db:
            return await store.season(db, guild_id)

    async def open(self, guild_id: int, channel_id: int, games: int) -> None:
        night = Night(new_id(), guild_id, 1, channel_id, games, clock.now())
        try:
            async with self._db.write() as db:
                await lock_server(db, guild_id)
                if last := await store.find(db, guild_id):
                    if not last.over:
                        raise Refusal("club-already-open", link=last.link)
                    night.number = last.number + 1
                await store.add(db, night)
                await self._tell_holder(db, night)
        finally:
            self.wake(guild_id, night.id)

    @asynccontextmanager
    async def changing(
        self, guild_id: int, night_id: str
    ) -> AsyncIterator[tuple[AsyncConnection, Night]]:
        """Like `editing`, and then the night is moved on."""
        try:
            async with self.editing(guild_id, night_id) as edited:
                yield edited
        finally:
            # After a failure too: the commit may have gone through.
            self.wake(guild_id, night_id)

    @asynccontextmanager
    async def editing(
        self, guild_id: int, night_id: str
    ) -> AsyncIterator[tuple[AsyncConnection, Night]]:
        """Save what the block changes, in a transaction of its own."""
        async with self._db.write() as db, self.within(db, guild_id, night_id) as night:
            yield db, night

    @asynccontextmanager
    async def within(
        self, db: AsyncConnection, guild_id: int, night_id: str
    ) -> AsyncIterator[Night]:
        """Edit a night in the caller's transaction, after recording its newly finished games."""
        async with store.editing(db, guild_id, night_id) as night:
            if night is None:
                raise Refusal("club-none")
            progression.take_in(night, await store.endings(db, night_id))
            yield night
        await self._tell_holder(db, night)

    def wake(self, guild_id: int, night_id: str) -> None:
        self._jobs.run(NightKey(guild_id, night_id))

    def retry(self, guild_id: int) -> None:
        retry_server(self._jobs, guild_id)

    async def place_lost(self, guild_id: int, channel_id: int | None = None) -> None:
        """A channel or thread has been deleted; with none named, the bot has left the server."""
        async with self._db.read() as db:
            night = await store.find(db, guild_id)
        if night and not night.over and channel_id in (None, night.channel_id, *night.threads):
            async with self.changing(guild_id, night.id) as (_, night):
                if channel_id in night.threads:
                    progression.retire_table(night, night.threads.index(channel_id) + 1)
                night.unreachable |= channel_id in (None, night.channel_id)

    async def _tell_holder(self, db: AsyncConnection, night: Night) -> None:
        if not self._shards.has(night.guild_id):
            await broadcasts.send(db, NightSaved(night.guild_id, night.id))

    async def _resume(self, shard: Shard) -> None:
        async with self._db.read() as db:
            found = await store.unsettled(db)
        for night_id, guild_id in found:
            if shard.has(guild_id):
                self.wake(guild_id, night_id)

    async def _game_ended(self, event: GameEnded) -> None:
        if (record := event.game.record).club:
            async with self._db.read() as db:
                night_id = await store.night_of_game(db, record.id)
            if night_id:
                self.wake(record.guild_id, night_id)

    async def _member_forgotten(self, _: MemberForgotten) -> None:
        async with self._db.read() as db:
            for night_id, guild_id in await store.with_forgotten(db):
                self.wake(guild_id, night_id)

    def _ask_for_beat(self) -> None:
        """Without beats, a host that slept would count as having been up."""
        if self._timed:
            self._heartbeat.within(SOON)

    async def _advance(self, key: NightKey) -> None:
        if not self._shards.has(key.guild_id):
            self._timed.discard(key)
            return
        removed = (await self._servers.get(key.guild_id)).removed_at is not None
        async with self.editing(*key) as (_, night):
            night.unreachable |= removed and not night.over
            if night.unreachable and not night.over:
                progression.stop(night, Stage.CANCELLED)
            progression.advance(night, self._uptime)
        if due := min(progression.deadlines(night, self._uptime).values(), default=None):
            if not self._uptime.hears(key.guild_id):
                due = max(due, clock.now() + RECHECK)
            self._jobs.run_at(key, due)
        # From before a call is posted, so that none of its time goes unwatched.
        if night.stage is Stage.RUNNING and progression.waiting(night):
            self._timed.add(key)
            self._ask_for_beat()
        else:
            self._timed.discard(key)
        self._events.publish(NightAdvanced(night))


def retry_server(jobs: Jobs[NightKey], guild_id: int) -> None:
    for key in jobs.failing():
        if key.guild_id == guild_id:
            jobs.retry(key, RETRY_GAP)
