"""What a member does at a club night: join, leave, and sit down to each game."""

from __future__ import annotations

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.reply import Reply
from bot.clubs import progression, store
from bot.clubs.messages import night as ui
from bot.clubs.record import Night, Pairing, SeasonRow, Stage, State
from bot.common import clock
from bot.common.refusal import Refusal
from bot.community.players import player_id
from bot.games.record import Posts, Record
from bot.storage.database import Conflict
from bot.storage.enums import Pace, Status
from bot.tables import challenges
from bot.tables.table import Table
from engine import Rules

MOST_PLAYERS = 64


async def find(reply: Reply, which: str | int | None = None) -> Night:
    """A night of this server, by a button's id or a typed number; or else the latest."""
    async with reply.bot.db.read() as db:
        if isinstance(which, str):
            night = await store.load(db, which)
        else:
            night = await store.find(db, reply.guild_id, which)
    if night is None or night.guild_id != reply.guild_id:
        raise Refusal("club-no-such-night" if which else "club-none")
    reply.bot.nights.errands.retry(night.guild_id)
    return night


async def join(reply: Reply, night: Night) -> None:
    async with reply.bot.nights.changing(night.guild_id, night.id) as (db, night):
        if night.over or night.stage is Stage.CLOSING:
            raise Refusal("club-over")
        player = await player_id(db, night.guild_id, reply.user_id)
        if night.entrants.get(player):
            raise Refusal("club-already-in")
        if player not in night.entrants and len(night.entrants) >= MOST_PLAYERS:
            raise Refusal("club-full", limit=MOST_PLAYERS)
        if not night.admits(player):
            raise Refusal("club-too-late")
        night.entrants[player] = True
    await reply.say("club-joined" if night.stage is Stage.SIGN_UP else "club-joined-late")


async def leave(reply: Reply, night: Night) -> None:
    async with reply.bot.nights.changing(night.guild_id, night.id) as (_, night):
        player = night.player_of(reply.user_id)
        if night.over:
            raise Refusal("club-over")
        if player is None or not night.entrants[player]:
            raise Refusal("club-not-in")
        progression.withdraw(night, player)
    if night.stage is Stage.SIGN_UP:
        await reply.say("club-left")
    elif night.seated(player):
        await reply.say("club-withdrawn-playing")
    else:
        goes_on = len(night.present) > 1 or night.stage is Stage.PAUSED
        may_return = goes_on and night.admits(player)
        await reply.say("club-withdrawn" if may_return else "club-withdrawn-for-good")


async def ready(reply: Reply, night_id: str, number: int) -> None:
    bot = reply.bot
    # In turn, so that the first tap's answer can't be drawn over the second's.
    async with bot.turns((night_id, number)):
        night, start = await _sit_down(reply, night_id, number)
        pairing = night.pairing(number)
        if start:
            table = await _start(reply, night, pairing)
            await challenges.show_opening(reply, table)
        elif pairing.state is State.PLAYING:
            table = await bot.tables.get(pairing.game_id)
        elif pairing.state in (State.PLAYED, State.CORRECTED, State.VOID):
            raise Refusal("club-pairing-over")
        else:
            await reply.replace(ui.call(reply.public_words, night, pairing))
            return
    await bot.keeper.caught_up(table, seconds=2)
    await bot.hands.open(reply, table)


async def _sit_down(reply: Reply, night_id: str, number: int) -> tuple[Night, bool]:
    """Note a Ready. True if the game can now begin."""
    reply.bot.nights.errands.retry(reply.guild_id)
    async with (
        reply.bot.db.write() as db,
        reply.bot.nights.within(db, reply.guild_id, night_id) as night,
    ):
        pairing, player = night.pairing(number), night.player_of(reply.user_id)
        if player is None or player not in pairing.players:
            raise Refusal("club-not-your-table")
        if pairing.state is not State.WAITING:
            return night, False
        if night.stage is Stage.PAUSED:
            raise Refusal("club-paused-wait")
        pairing.ready |= 1 << pairing.players.index(player)
        return night, pairing.is_ready(pairing.opponent(player))


async def _start(reply: Reply, night: Night, pairing: Pairing) -> Table:
    challenges.check_permissions(reply)
    bot, now, tapped = reply.bot, clock.now(), reply.interaction.message
    users = [night.users[player] for player in pairing.players]
    record = Record(
        id=pairing.game_id,
        guild_id=night.guild_id,
        channel_id=reply.channel_id,
        rules=Rules(),
        secret=pairing.secret,
        created_at=now,
        users=users,
        status=Status.PLAYING,
        click=reply.interaction.id,
        pace=Pace.LIVE,
        started_at=now,
        looked=1 << users.index(reply.user_id),
        posts=Posts(challenge=tapped.id if tapped else None, club=True),
    )

    async def begin(db: AsyncConnection) -> None:
        async with bot.nights.within(db, night.guild_id, night.id) as current:
            stored = current.pairing(pairing.number)
            if stored.state is not State.WAITING:
                raise Refusal("club-pairing-over")
            if current.stage is Stage.PAUSED:
                raise Refusal("club-paused-wait")
            stored.state, stored.closed = State.PLAYING, True

    try:
        return await bot.tables.add(record, also=begin)
    except Conflict:
        async with bot.nights.changing(night.guild_id, night.id) as (_, current):
            if current.pairing(pairing.number).state is not State.WAITING:
                raise Refusal("club-pairing-over") from None
            # Somebody has started a game of their own in this thread.
            progression.retire_table(current, pairing.table_number)
        raise Refusal("club-table-taken") from None
    finally:
        bot.keeper.wake(record.id)
        bot.nights.wake(night.id, night.guild_id)


async def season(reply: Reply) -> list[SeasonRow]:
    async with reply.bot.db.read() as db:
        return await store.season(db, reply.guild_id)
