"""Making and answering challenges."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat import permissions
from bot.chat.reply import DISCORD_FAILURES, Reply
from bot.common import clock
from bot.common.refusal import Refusal
from bot.games import limits, queries, store
from bot.games.match import Match
from bot.games.record import Record
from bot.storage.database import Conflict
from bot.storage.enums import Dropped, Pace, Status
from bot.tables.public import opening
from bot.tables.table import Table
from engine import Rules

# No look-alikes, since people type game ids.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_secret() -> bytes:
    return secrets.token_bytes(32)


def draft(reply: Reply, rules: Rules, pace: Pace, opponent: int | None) -> Record:
    return Record(
        id="".join(secrets.choice(ID_LETTERS) for _ in range(10)),
        guild_id=reply.guild_id,
        channel_id=reply.channel_id,
        rules=rules,
        pace=pace,
        secret=new_secret(),
        created_at=clock.now(),
        users=[reply.user_id, opponent, None, None][: rules.players],
    )


def draft_solo(reply: Reply, rules: Rules, level: str, pace: Pace = Pace.RELAXED) -> Record:
    """A game against the computer, which starts at once."""
    record = draft(reply, rules, pace, None)
    record.computers[1:] = [level] * (rules.players - 1)
    record.status, record.started_at, record.looked = Status.PLAYING, record.created_at, 1
    return record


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


def check_permissions(reply: Reply) -> None:
    held = reply.interaction.app_permissions
    if missing := permissions.missing_for_table(held, in_thread=reply.in_thread):
        names = ", ".join(reply.words(f"permission-{name}") for name in missing)
        raise Refusal("missing-permissions", names=names)


async def offer(reply: Reply, record: Record) -> None:
    """Post a challenge here, or in a new thread if this channel has a game."""
    server = await reply.bot.servers.get(record.guild_id)
    places = {reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)}
    if server.channels and not places & set(server.channels):
        raise Refusal("challenge-elsewhere", channels=" ".join(f"<#{c}>" for c in server.channels))
    check_permissions(reply)
    # In turn, so that two at once can't both pass the limits. Two members who challenge each
    # other, or both tap Rematch, share a turn too.
    turns = reply.bot.turns
    pair = frozenset(record.users) - {None}
    async with turns(("member", reply.user_id)), turns(record.rematch_of or pair):
        await _withdraw_unsent(reply)
        await _check_limits(reply, record)
        table = await _place(
            reply, record, prefer_thread=server.always_threads and not reply.in_thread
        )
    if table.record.channel_id != reply.channel_id:
        reply.bot.keeper.wake(table.id)
        await reply.say("challenge-in-thread", thread=f"<#{table.record.channel_id}>")
        return
    posts, posted = table.record.posts, None
    try:
        async with table.delivery.turn:
            if posts.challenge is None:
                started = table.game is not None
                posts.challenge = posted = await reply.public(opening(table))
                posts.answered = started and posted is not None
    finally:
        posts.as_answer, table.delivery.unsaved = False, True
        table.delivery.answering = False
        reply.bot.keeper.wake(table.id)
    if record.status is Status.PLAYING and record.solo:
        await reply.bot.keeper.caught_up(table, seconds=2)
        await reply.bot.hands.open(reply, table)
    elif posted is None:
        await reply.say("challenge-sent")


async def _withdraw_unsent(reply: Reply) -> None:
    """A member who asks again has not seen the challenge that a crash cut short."""
    tables = reply.bot.tables
    async with reply.bot.db.read() as db:
        game_id = await queries.in_channel(db, reply.guild_id, reply.channel_id)
    if game_id is None:
        return
    table = await tables.get(game_id)
    async with tables.locked(table):
        record = table.record
        lost = (
            record.posts.as_answer and not record.posts.challenge and not table.delivery.answering
        )
        if lost and record.status is Status.OFFERED and record.users[0] == reply.user_id:
            await tables.advance(table, Status.DROPPED, ending=Dropped.WITHDRAWN)


async def _check_limits(reply: Reply, record: Record) -> None:
    guild_id, opponent = record.guild_id, record.users[1]
    async with reply.bot.db.read() as db:
        twin = await queries.rematch_of(db, record.rematch_of) if record.rematch_of else None
        if opponent and not twin:
            for one, other in ((reply.user_id, opponent), (opponent, reply.user_id)):
                made = await queries.challenges_by(db, guild_id, one, clock.now() - clock.HOUR)
                twin = next((c.id for c in made if c.open and c.opponent == other), twin)
        if not twin:
            await limits.check_challenge(db, guild_id, reply.user_id, opponent, reply.bot.forgotten)
            return
    link = (await reply.bot.tables.get(twin)).record.link
    raise Refusal("rematch-offered" if record.rematch_of else "challenge-pending", link=link)


async def _place(reply: Reply, record: Record, *, prefer_thread: bool) -> Table:
    tables = reply.bot.tables
    async with reply.bot.db.read() as db:
        running = await queries.in_channel(db, record.guild_id, record.channel_id)
    if (running or prefer_thread) and (thread := await _new_thread(reply, record)):
        return await tables.add(replace(record, channel_id=thread.id, looked=0))
    if running:
        raise Refusal("channel-busy", link=(await tables.get(running)).record.link)
    # A deferred command is answered in private, and the shard's holder posts the challenge.
    record.posts.as_answer = not reply.acknowledged
    try:
        return await tables.add(record)
    except Conflict:
        # Somebody else has just taken the channel.
        if prefer_thread:
            raise
        record.posts.as_answer = False
        return await _place(reply, record, prefer_thread=True)


async def _new_thread(reply: Reply, record: Record) -> discord.Thread | None:
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        return None
    if not permissions.may_open_thread(reply.interaction.app_permissions):
        return None
    name = reply.public_words(
        "thread-name", name=reply.interaction.user.display_name, game=record.id
    )
    await reply.bot.pacer.turn(since=0)
    try:
        return await parent.create_thread(name=name[:100], type=discord.ChannelType.public_thread)
    except DISCORD_FAILURES:
        return None


async def rematch(reply: Reply, table: Table) -> None:
    """Offer the same game again, or a match's next game. Whoever taps takes seat 0."""
    old, ended = table.record, table.view().ended
    seat, pair = table.seat_of(reply.user_id), old.rules.players == 2
    opponent = old.users[1 - seat] if pair else None
    if ended is None or (pair and opponent is None and not old.solo):
        raise Refusal("rematch-impossible")
    if old.solo:
        record = draft_solo(reply, old.rules, old.computers[1], old.pace)
    else:
        record = draft(reply, old.rules, old.pace, opponent)
        record.computers = old.computers[seat:] + old.computers[:seat]
    record.rematch_of, record.rated = old.id, old.rated
    if old.match:
        match = Match.of(old, None if old.voided else ended.winner)
        record.match = [
            match.length,
            *((0, 0) if match.decided else match.wins[:: -1 if seat else 1]),
        ]
    if pair and ended.winner is not None:
        # The loser deals first.
        record.dealer = 1 if ended.winner == seat else 0
    await offer(reply, record)


async def accept(reply: Reply, table: Table) -> None:
    bot = reply.bot
    await _recognise(reply, table)
    async with bot.tables.locked(table):
        again = table.record.status is Status.PLAYING and reply.user_id in table.record.users
        if not again:
            check_open(table)
            challenger, invited = table.record.users
            if reply.user_id == challenger:
                raise Refusal("accept-own")
            if invited not in (None, reply.user_id):
                raise Refusal("not-your-challenge")
            check_permissions(reply)
            async with bot.db.read() as db:
                await limits.check_games(db, reply.guild_id, reply.user_id)
            users: list[int | None] = [challenger, reply.user_id]
            await bot.tables.advance(
                table,
                Status.PLAYING,
                None if invited else users,
                click=reply.interaction.id,
                started_at=clock.now(),
                looked=0b10,
            )
    if not again:
        await show_opening(reply, table)
        await bot.keeper.caught_up(table, seconds=2)
    await bot.hands.open(reply, table)


async def drop(reply: Reply, table: Table, how: Dropped) -> None:
    await _recognise(reply, table)
    async with reply.bot.tables.locked(table):
        check_open(table)
        if reply.user_id != table.record.users[0 if how is Dropped.WITHDRAWN else 1]:
            mine = reply.user_id in table.record.users
            if table.record.rules.players > 2:
                raise Refusal("lobby-use-leave" if mine else "lobby-not-seated")
            raise Refusal(f"wrong-button-{how}" if mine else "not-your-challenge")
        await reply.bot.tables.advance(table, Status.DROPPED, ending=how)
    await show_opening(reply, table)


def check_open(table: Table) -> None:
    status, pair = table.record.status, table.record.rules.players == 2
    if status in (Status.PLAYING, Status.OVER):
        raise Refusal("challenge-taken" if pair else "lobby-playing")
    if status is Status.DROPPED or clock.now() >= table.lapses_at:
        raise Refusal("challenge-closed" if pair else "lobby-closed")


async def _recognise(reply: Reply, table: Table) -> None:
    """A tap on a challenge tells us its id, if a crash had lost that."""
    posts, message = table.record.posts, reply.interaction.message
    if posts.challenge is None and message is not None:
        posts.challenge = message.id
        await reply.bot.db.write_one(store.SAVE_DELIVERY, store.delivery_row(table.record))


async def show_opening(reply: Reply, table: Table) -> None:
    """Edit the challenge through the tap itself, which costs none of the bot's allowance."""
    async with table.delivery.turn:
        version, record = table.version, table.record
        await _recognise(reply, table)
        await reply.replace(opening(table))
        if version == table.version and record.status is Status.OFFERED:
            record.shown = 0
        elif version == table.version:
            record.posts.answered = True
