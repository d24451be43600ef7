"""Bringing a game's public messages up to date, one request at a time.

Every message is drawn from the state as it is when its turn comes. So waiting edits collapse
into the newest, and a failed or lost message is simply drawn again.
"""

from __future__ import annotations

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import discord

from bot.chat import sending
from bot.chat.message import Message
from bot.chat.reply import UNKNOWN_MESSAGE
from bot.common import clock
from bot.games import deadlines, store
from bot.games.clocks import ALLOWANCES, Stage
from bot.ratings import recording
from bot.storage.enums import Status
from bot.tables.messages import admin, challenge, lobby, result
from bot.tables.messages import table as table_ui
from bot.tables.table import Table

if TYPE_CHECKING:
    from bot.client import CribbageBot

TOO_MANY_OLD_EDITS = 30046
THREAD_ARCHIVED = 50083
# Discord throttles edits of messages that are over an hour old.
AGEING = 55 * clock.MINUTE

Step = Callable[[Table], Awaitable[None]]


class Courier:
    def __init__(self, bot: CribbageBot) -> None:
        self._bot = bot

    def next_step(self, table: Table) -> Step | None:
        """What Discord has yet to be told."""
        record, posts, delivery = table.record, table.record.posts, table.delivery
        if delivery.unsaved:
            return self._save
        if posts.unreachable:
            record.shown = table.moves
            return None
        if record.status is Status.OFFERED:
            stale = not posts.as_answer if posts.challenge is None else record.shown < 0
            return self._offer if stale else None
        if not posts.answered:
            return self._answer
        if record.status is not Status.DROPPED:
            playing = record.status is Status.PLAYING
            if posts.deal < table.view().deal.number + (not playing):
                return self._record
            if playing and _table_lags(table):
                return self._table
            if not playing and posts.result is None:
                return self._result
            if record.voided and posts.void is None:
                return self._void
            _retire_pings(table)
            if not posts.litter and (due := _ping_due(table)):
                return lambda table: self._ping(table, *due)
        return self._tidy if posts.litter else None

    async def _save(self, table: Table) -> None:
        await self._bot.db.write_one(store.SAVE_DELIVERY, store.delivery_row(table.record))
        table.delivery.unsaved = False

    async def _offer(self, table: Table) -> None:
        posts, version, message = table.record.posts, table.version, opening(table)
        if posts.challenge is None or not await self._edit(table, posts.challenge, message):
            posts.challenge = await self._post(table, f"challenge after {posts.challenge}", message)
        if version == table.version:
            table.record.shown = 0

    async def _answer(self, table: Table) -> None:
        posts = table.record.posts
        message = opening(table)
        if posts.challenge is not None:
            await self._edit(table, posts.challenge, message)
        elif table.game and not posts.as_answer:
            posts.challenge = await self._post(table, "challenge", message)
        posts.answered = True

    async def _record(self, table: Table) -> None:
        posts = table.record.posts
        deal = table.unrecorded.get(posts.deal) or table.view().deal
        message = table_ui.record(table.context(), deal)
        if (
            posts.table is None
            or posts.replacing
            or not await self._edit(table, posts.table, message)
        ):
            await self._replace_table(table, message)
        table.unrecorded.pop(posts.deal, None)
        posts.deal, posts.table = posts.deal + 1, None

    async def _table(self, table: Table) -> None:
        posts, delivery = table.record.posts, table.delivery
        moves, current, context = table.moves, posts.table, table.context()
        # The first table tells those who haven't opened a hand that the game is on.
        first = current is None and posts.deal == 1
        ping = [
            table.record.users[s] for s in table.record.people if first and not table.has_looked(s)
        ]
        message = table_ui.table(context, table.view(), ping)
        if (
            current is None
            or posts.replacing
            or delivery.bring_down
            or clock.now() - clock.made_at(current) > AGEING
            or not await self._edit(table, current, message)
        ):
            await self._replace_table(table, message)
            self._bot.hands.refresh(table)
        # Whatever has happened meanwhile joins the back of the queue, so no table starves.
        delivery.lagging_since = None
        table.record.shown, posts.deadline = moves, min(context.deadlines.values(), default=0)

    async def _replace_table(self, table: Table, message: Message) -> None:
        posts = table.record.posts
        old = posts.table
        if old is not None and not posts.replacing:
            posts.replacing = True
            await self._save(table)
        posts.table = await self._post(table, f"deal {posts.deal} after {old}", message)
        table.delivery.bring_down = posts.replacing = False
        if old is not None:
            posts.litter.append(old)

    async def _result(self, table: Table) -> None:
        async with self._bot.db.read() as db:
            changes = await recording.changes(db, table.id)
        message = result.result(table.context(), table.view(), changes)
        table.record.posts.result = await self._post(table, "result", message, changes=False)

    async def _void(self, table: Table) -> None:
        table.record.posts.void = await self._post(
            table, "void", admin.voided(table.context()), changes=False
        )

    async def _ping(self, table: Table, seat: int, stage: Stage) -> None:
        posts, since = table.record.posts, table.clocks.since[seat]
        message = table_ui.ping(table.context(), seat, urgent=stage >= Stage.NEARLY_OUT)
        sent = await self._post(table, f"ping {seat} {since} {stage}", message, changes=False)
        posts.litter += [ping[-1] for ping in posts.pings if ping[0] == seat]
        posts.pings = [ping for ping in posts.pings if ping[0] != seat]
        posts.pings.append((seat, since, stage, sent))

    async def _tidy(self, table: Table) -> None:
        litter = table.record.posts.litter
        await self._pay(table)
        with suppress(discord.NotFound):
            await sending.delete_public(self._bot, table.record.channel_id, litter[0])
        del litter[0]

    async def _post(self, table: Table, what: str, message: Message, changes: bool = True) -> int:
        """Send a message at most once."""
        nonce = hashlib.sha256(f"{table.id} {what}".encode()).hexdigest()[:25]
        delivery, channel_id = table.delivery, table.record.channel_id
        await self._pay(table)
        sure, delivery.sure = delivery.sure, False
        sent = await sending.send_public(self._bot, channel_id, nonce, message)
        if changes and not sure and not sent.as_sent:
            # It may be an earlier attempt's copy, showing an earlier state.
            await self._pay(table)
            with suppress(discord.NotFound):
                await sending.edit_public(self._bot, channel_id, sent.id, message)
        delivery.sure = delivery.unsaved = True
        return sent.id

    async def _edit(self, table: Table, message_id: int, message: Message) -> bool:
        """False if the message is gone, or can't be edited and must be posted anew."""
        await self._pay(table)
        try:
            await sending.edit_public(self._bot, table.record.channel_id, message_id, message)
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED):
                return False
            raise
        except discord.RateLimited:
            if clock.now() - clock.made_at(message_id) > AGEING:
                return False
            raise
        return True

    async def _pay(self, table: Table) -> None:
        """The keeper waits for a step's first turn, before the message is drawn."""
        paid, table.delivery.paid = table.delivery.paid, False
        if not paid:
            await self._bot.pacer.turn(since=0)


def opening(table: Table) -> Message:
    """A game's first message: the challenge, or how it was answered."""
    if table.record.status is Status.OFFERED:
        draw = challenge.offer if table.record.rules.players == 2 else lobby.lobby
        return draw(table.context(), table.lapses_at)
    return challenge.answered(table.context(), table.game.view(None) if table.game else None)


def _table_lags(table: Table) -> bool:
    record, posts = table.record, table.record.posts
    if (
        posts.table is None
        or posts.replacing
        or record.shown != table.moves
        or table.delivery.bring_down
    ):
        return True
    # The clocks have been stopped for a while.
    drift = min(table.deadlines().values(), default=0) - posts.deadline
    return posts.stalled_since is None and drift > ALLOWANCES[record.pace].slack


def _retire_pings(table: Table) -> None:
    posts = table.record.posts
    for ping in list(posts.pings):
        seat, since, _, message = ping
        if table.clocks.since.get(seat) != since:
            posts.pings.remove(ping)
            posts.litter.append(message)


def _ping_due(table: Table) -> tuple[int, Stage] | None:
    sent = {seat: stage for seat, _, stage, _ in table.record.posts.pings}
    for seat in table.clocks.since:
        stage = min(table.clocks.stage(seat, clock.now()), Stage.NEARLY_OUT)
        if stage > sent.get(seat, Stage.THINKING) and not deadlines.last_card(table, seat):
            return seat, stage
    return None
