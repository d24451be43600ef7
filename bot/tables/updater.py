"""Looking after each game between taps: the delivery of its messages, then its deadlines."""

from __future__ import annotations

import asyncio
import logging
from functools import cache
from typing import TYPE_CHECKING

from bot.chat.reply import DISCORD_FAILURES
from bot.common import clock
from bot.common.refusal import Refusal
from bot.games import deadlines, endings, queries
from bot.games.clocks import ALLOWANCES
from bot.storage.database import Conflict, StorageError
from bot.storage.enums import Pace, Status
from bot.tables import access, stalls
from bot.tables.progress import Progress
from bot.tables.public import Courier
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.client import CribbageBot

log = logging.getLogger(__name__)

# A game that nobody has touched for this long leaves memory. Its tokens have expired by then.
IDLE = 16 * clock.MINUTE
# A request that takes longer than this is time in which the bot could not post.
SLOW = 5 * clock.SECOND
RECHECK = 10 * clock.SECOND
RECHECK_BARRED = 12 * clock.HOUR
# Between games that are redrawn after an outage, to leave room for those being played.
SPACING = 100
# How many overdue games are loaded straight away at start-up, and the time between the rest.
AT_ONCE = 100
LOAD_SPACING = 20


class Keeper:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot
        self._courier = Courier(bot)
        self._tending: dict[str, asyncio.Task[None]] = {}
        self._unsettled: set[str] = set()
        self.progress = Progress(bot, self._beat_interval)

    async def start(self, shard_id: int) -> None:
        """Take up a shard's games. Only those that lag or are due are loaded."""
        async with self._bot.db.read() as db:
            agenda = await queries.agenda(db, self._bot.shards_owned.count, shard_id)
        self._stagger(agenda)
        self.progress.schedule()
        await self.back_online(shard_id)

    async def back_online(self, shard_id: int) -> None:
        """Put right the deadlines that tables show, which an outage has moved."""
        bot, now = self._bot, clock.now()
        async with bot.db.read() as db:
            running = await queries.running(db, bot.shards_owned.count, shard_id)

        @cache
        def moved(guild_id: int, pace: Pace) -> bool:
            return bot.uptime.between(guild_id, now - ALLOWANCES[pace].slack, now) < SLOW

        stale = [i for i, guild, pace in running if moved(guild, pace) or i in bot.tables.loaded]
        for place, game_id in enumerate(stale):
            at, planned = now + place * SPACING, bot.alarms.when(game_id)
            if planned is None or at < planned:
                self._set_alarm(game_id, at)

    def _stagger(self, agenda: list[tuple[str, int]]) -> None:
        """Loading every overdue game at once would keep the first taps waiting."""
        now = clock.now()
        for place, (game_id, due_at) in enumerate(sorted(agenda, key=lambda game: game[1])):
            self._set_alarm(
                game_id, due_at if due_at > now else now + max(0, place - AT_ONCE) * LOAD_SPACING
            )

    def wake(self, game_id: str) -> None:
        if game_id not in self._tending:
            self._bot.alarms.cancel(game_id)
            self._tending[game_id] = self._bot.spawn(self._tend(game_id))

    def retry(self, table: Table) -> None:
        """Try a stalled table now, because something suggests that it may work."""
        if table.delivery.failures:
            table.delivery.retry_at = 0
            self.wake(table.id)

    async def caught_up(self, table: Table, seconds: float) -> None:
        """Wait a little for the public messages, so that what follows lands below them."""
        if (task := self._tending.get(table.id)) and self._bot.pacer.backlog < seconds / 4:
            await asyncio.wait([task], timeout=seconds)

    async def _tend(self, game_id: str) -> None:
        tables = self._bot.tables
        next_at: int | None = clock.now() + clock.MINUTE
        try:
            table = tables.loaded.get(game_id)
            if table is None or table.in_doubt:
                table = await tables.get(game_id)
            if not self._bot.shards_owned.has(table.record.guild_id):
                next_at = self._leave(table, None)
                return
            self._bot.opponents.wake(table)
            next_at = await self._catch_up(table)
        except Conflict:
            next_at = clock.now()
        except StorageError as error:
            log.error("The database failed for game %s: %s", game_id, error)
            next_at = clock.now() + RECHECK
        except Refusal:
            # The game has been deleted, or else a save is in doubt.
            next_at = clock.now() + RECHECK if game_id in tables.loaded else None
        finally:
            del self._tending[game_id]
            if next_at is not None and not self._bot.closing:
                self._set_alarm(game_id, next_at)
            else:
                self._unsettled.discard(game_id)

    async def _catch_up(self, table: Table) -> int | None:
        """Do all that is due, and return when to look again."""
        delivery, tables = table.delivery, self._bot.tables
        if clock.now() < delivery.retry_at and not table.record.posts.unreachable:
            return delivery.retry_at
        while self._bot.shards_owned.has(table.record.guild_id):
            if table.in_doubt:
                await tables.get(table.id)
            unfinished = table.record.status in (Status.OFFERED, Status.PLAYING)
            if unfinished and table.record.posts.unreachable:
                # A kill or a failed write came between learning this and closing the game.
                await endings.abandon(tables, table)
            if not delivery.paid and not delivery.unsaved and self._courier.next_step(table):
                delivery.lagging_since = delivery.lagging_since or clock.now()
                await self._bot.pacer.turn(delivery.lagging_since)
                delivery.paid = True
                continue
            began = clock.now()
            try:
                if await self._deliver(table):
                    if clock.now() - began > SLOW and table.record.posts.stalled_since is None:
                        table.record.posts.stalls.append((began, clock.now()))
                    continue
            except (*DISCORD_FAILURES, StorageError) as error:
                self.progress.note(table)
                if stalls.is_hopeless(table, error):
                    await endings.abandon(tables, table)
                    continue
                stalls.stall(table, error, began)
                self._bot.hands.refresh(table)
                return delivery.retry_at
            delivery.lagging_since, delivery.paid = None, False
            if self._barred(table):
                if stalls.given_up(table):
                    await endings.abandon(tables, table)
                    continue
                stalls.bar(table)
                # So that it is loaded, and looked at again, after a restart.
                table.record.due_at = 0
                self.progress.note(table)
                self._bot.hands.refresh(table)
                return clock.now() + RECHECK_BARRED
            if table.record.posts.stalled_since is not None:
                stalls.recover(table)
                self.progress.note(table)
                self._bot.hands.refresh(table)
                continue
            # Only now, so that nobody runs out of time at a table that they couldn't see.
            version = table.version
            met = await deadlines.meet(tables, table)
            if met or version != table.version or table.in_doubt:
                continue
            if table.record.due_at is None or deadlines.next_at(table) is not None:
                return self._rest(table)
            # Noted at once, or after a run of crashes the games that have a message to recover
            # would queue behind finished ones until its nonce had expired.
            table.record.due_at, delivery.unsaved = None, True
        return clock.now() + RECHECK

    def _barred(self, table: Table) -> bool:
        record, posts = table.record, table.record.posts
        if posts.barred:
            found = access.obstacle(self._bot.get_guild(record.guild_id), record.channel_id)
            posts.barred = posts.barred if found is None else found
        return bool(posts.barred) and record.status is Status.PLAYING

    async def _deliver(self, table: Table) -> bool:
        async with table.delivery.turn:
            if step := self._courier.next_step(table):
                await step(table)
                self.progress.note(table)
            return step is not None

    def _rest(self, table: Table) -> int | None:
        now, due, record = clock.now(), deadlines.next_at(table), table.record
        if due is not None and not self._bot.uptime.hears(record.guild_id):
            due = max(due, now + RECHECK)
        if due != record.due_at:
            record.due_at = due
            self.progress.note(table)
        return self._leave(table, due)

    def _leave(self, table: Table, due: int | None) -> int | None:
        """Drop an idle game from memory. Returns when to look at it again."""
        now, running = clock.now(), table.record.status in (Status.OFFERED, Status.PLAYING)
        leaves_at = table.used_at + (IDLE if running else clock.MINUTE)
        if now < leaves_at or table.lock.locked() or self.progress.pending(table):
            look_at = max(leaves_at, now + clock.MINUTE)
            return min(look_at, due or look_at)
        self._bot.tables.loaded.pop(table.id, None)
        return due

    def _set_alarm(self, game_id: str, at: int) -> None:
        if game_id not in self._tending:
            self._unsettled.add(game_id)
            self._bot.alarms.set(game_id, at, lambda: self.wake(game_id))

    def _beat_interval(self) -> int | None:
        """A crash gives players at most this much extra time, so it is small beside the clocks."""
        if any(
            table.record.pace is Pace.LIVE and table.clocks.since and not table.delivery.failures
            for table in self._bot.tables.loaded.values()
        ):
            return Progress.SOON
        return 2 * clock.HOUR if self._unsettled else None
