"""Making and answering challenges."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import replace

import discord

from bot import clock, permissions
from bot.refusal import Refusal
from bot.reply import DISCORD_FAILURES, Reply
from bot.storage import finding
from bot.storage.database import Conflict
from bot.storage.record import Dropped, Record, Status
from bot.tables.table import Table
from bot.ui import challenge as ui
from bot.words import DEFAULT, words_in
from engine import Rules

# No look-alikes, since people type game ids.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_secret() -> bytes:
    return secrets.token_bytes(32)


def draft(reply: Reply, rules: Rules, opponent: int | None) -> Record:
    return Record(
        id="".join(secrets.choice(ID_LETTERS) for _ in range(10)),
        guild_id=reply.guild_id,
        channel_id=reply.channel_id,
        rules=rules,
        secret=new_secret(),
        created_at=clock.now(),
        users=[reply.user_id, opponent],
    )


def check_opponent(reply: Reply, opponent: discord.User | discord.Member) -> None:
    if opponent.id == reply.user_id:
        raise Refusal("challenge-self")
    if opponent.bot:
        raise Refusal("challenge-bot")
    if not isinstance(opponent, discord.Member):
        raise Refusal("challenge-stranger")
    held, channel = opponent.resolved_permissions, reply.interaction.channel
    if held is None and channel is not None:
        with suppress(discord.ClientException):
            held = channel.permissions_for(opponent)
    if held is not None and not held.view_channel:
        raise Refusal("challenge-unseen", name=opponent.mention)


def check_permissions(reply: Reply, *, in_thread: bool) -> None:
    held = reply.interaction.app_permissions
    if missing := permissions.missing_for_table(held, in_thread=in_thread):
        names = ", ".join(reply.words(f"permission-{name}") for name in missing)
        raise Refusal("missing-permissions", names=names)


async def offer(reply: Reply, record: Record) -> None:
    """Post a challenge here, or in a new thread if this channel has a game."""
    check_permissions(reply, in_thread=isinstance(reply.interaction.channel, discord.Thread))
    try:
        table = await reply.bot.tables.add(record)
    except Conflict:
        await _offer_in_thread(reply, record)
        return
    try:
        async with table.delivery.turn:
            table.delivery.sure = False
            posted = await reply.public(ui.offer(table.cast(), table.lapses_at))
            table.record.posts.challenge = posted
            table.delivery.sure = table.delivery.unsaved = True
    finally:
        reply.bot.keeper.wake(table.id)
    if posted is None:
        await reply.say("challenge-sent")


async def _offer_in_thread(reply: Reply, record: Record) -> None:
    bot = reply.bot
    await _refuse_second_rematch(reply, record)
    async with bot.db.read() as db:
        running = await finding.in_channel(db, record.guild_id, record.channel_id)
    if running is None:
        await offer(reply, record)
        return
    thread = await _new_thread(reply, record)
    if thread is None:
        raise Refusal("channel-busy", link=(await bot.tables.get(running)).record.link)
    table = await bot.tables.add(replace(record, channel_id=thread.id))
    bot.keeper.wake(table.id)
    await reply.say("challenge-in-thread", thread=thread.mention)


async def _new_thread(reply: Reply, record: Record) -> discord.Thread | None:
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        return None
    if not permissions.may_open_thread(reply.interaction.app_permissions):
        return None
    name = words_in(DEFAULT)(
        "thread-name", name=reply.interaction.user.display_name, game=record.id
    )
    try:
        return await parent.create_thread(name=name[:100], type=discord.ChannelType.public_thread)
    except DISCORD_FAILURES:
        return None


async def _refuse_second_rematch(reply: Reply, record: Record) -> None:
    if record.rematch_of:
        async with reply.bot.db.read() as db:
            offered = await finding.rematch_of(db, record.rematch_of)
        if offered:
            other = (await reply.bot.tables.get(offered)).record
            raise Refusal("rematch-offered", link=other.link)


async def rematch(reply: Reply, table: Table) -> None:
    old, ended = table.record, table.view().ended
    seat = table.seat_of(reply.user_id)
    opponent = old.users[1 - seat]
    if ended is None or opponent is None:
        raise Refusal("rematch-impossible")
    record = draft(reply, old.rules, opponent)
    record.rematch_of = old.id
    if ended.winner is not None:
        # The loser deals first.
        record.dealer = 1 if ended.winner == seat else 0
    # In turn, so that two taps can't each open a thread. A finished game has no move to delay.
    async with table.lock:
        await offer(reply, record)


async def accept(reply: Reply, table: Table) -> None:
    bot = reply.bot
    async with bot.tables.locked(table):
        again = table.record.status is Status.PLAYING and reply.user_id in table.record.users
        if not again:
            _check_open(table)
            challenger, invited = table.record.users
            if reply.user_id == challenger:
                raise Refusal("accept-own")
            if invited not in (None, reply.user_id):
                raise Refusal("not-your-challenge")
            in_thread = isinstance(reply.interaction.channel, discord.Thread)
            check_permissions(reply, in_thread=in_thread)
            joiner = None if invited else (1, reply.user_id)
            await bot.tables.advance(table, Status.PLAYING, joiner, click=reply.interaction.id)
    if not again:
        await _show_answer(reply, table)
        await bot.keeper.caught_up(table, seconds=2)
    await bot.hands.open(reply, table)


async def drop(reply: Reply, table: Table, how: Dropped) -> None:
    async with reply.bot.tables.locked(table):
        _check_open(table)
        if reply.user_id != table.record.users[0 if how is Dropped.WITHDRAWN else 1]:
            mine = reply.user_id in table.record.users
            raise Refusal(f"wrong-button-{how}" if mine else "not-your-challenge")
        await reply.bot.tables.advance(table, Status.DROPPED, ending=how)
    await _show_answer(reply, table)


def _check_open(table: Table) -> None:
    status = table.record.status
    if status in (Status.PLAYING, Status.OVER):
        raise Refusal("challenge-taken")
    if status is Status.DROPPED or clock.now() >= table.lapses_at:
        raise Refusal("challenge-closed")


async def _show_answer(reply: Reply, table: Table) -> None:
    """Edit the challenge through the tap itself, which costs none of the bot's allowance."""
    async with table.delivery.turn:
        await reply.replace(
            ui.answered(table.cast(), table.game.view(None) if table.game else None)
        )
        table.record.posts.answered = True
