"""Filling a table for three or four. Whoever opens it has seat 0."""

from __future__ import annotations

from bot.chat.reply import Reply
from bot.common import clock
from bot.common.refusal import Refusal
from bot.games import limits
from bot.games.service import Tables
from bot.storage.enums import Status
from bot.tables import challenges
from bot.tables.table import Table


async def reseat(
    tables: Tables, table: Table, users: list[int | None], computers: list[str]
) -> None:
    """Hold `tables.locked` for this."""
    # No move has number -1, so this marks the lobby's message as out of date.
    await tables.advance(table, Status.OFFERED, users, computers=computers, shown=-1)


async def join(reply: Reply, table: Table, side: int | None) -> None:
    """Take an empty seat, or else the computer's. A seated member moves to the other side."""
    async with reply.bot.tables.locked(table):
        challenges.check_open(table)
        record = table.record
        users, computers = list(record.users), list(record.computers)
        wanted = [s for s in range(len(users)) if side in (None, record.rules.side(s))]
        if any(users[seat] == reply.user_id for seat in wanted):
            raise Refusal("lobby-seated")
        if users[0] == reply.user_id:
            raise Refusal("lobby-opener-stays")
        free = sorted((s for s in wanted if users[s] is None), key=lambda s: bool(computers[s]))
        if not free:
            raise Refusal("lobby-full")
        async with reply.bot.db.read() as db:
            await limits.check_games(db, reply.guild_id, reply.user_id)
        users = without(users, reply.user_id)
        users[free[0]], computers[free[0]] = reply.user_id, ""
        await reseat(reply.bot.tables, table, users, computers)
    await challenges.show_opening(reply, table)


def without(users: list[int | None], user_id: int) -> list[int | None]:
    return [None if seated == user_id else seated for seated in users]


async def leave(reply: Reply, table: Table) -> None:
    async with reply.bot.tables.locked(table):
        challenges.check_open(table)
        record = table.record
        if reply.user_id not in record.users:
            raise Refusal("lobby-not-seated")
        if reply.user_id == record.users[0]:
            raise Refusal("lobby-opener-stays")
        users = without(record.users, reply.user_id)
        await reseat(reply.bot.tables, table, users, record.computers)
    await challenges.show_opening(reply, table)


async def add_computer(reply: Reply, table: Table, level: str) -> None:
    async with reply.bot.tables.locked(table):
        challenges.check_open(table)
        record = table.record
        if reply.user_id != record.users[0]:
            raise Refusal("lobby-opener-only")
        if not record.empty_seats:
            raise Refusal("lobby-full")
        computers = list(record.computers)
        computers[record.empty_seats[0]] = level
        await reseat(reply.bot.tables, table, record.users, computers)
    await challenges.show_opening(reply, table)


async def start(reply: Reply, table: Table) -> None:
    async with reply.bot.tables.locked(table):
        if reply.user_id not in table.record.users:
            raise Refusal("lobby-not-seated")
        if table.record.status is not Status.PLAYING:
            challenges.check_open(table)
            if table.record.empty_seats:
                raise Refusal("lobby-not-full")
            challenges.check_permissions(reply)
            await reply.bot.tables.advance(
                table,
                Status.PLAYING,
                click=reply.interaction.id,
                started_at=clock.now(),
                looked=1 << table.seat_of(reply.user_id),
            )
    await challenges.show_opening(reply, table)
    await reply.bot.keeper.caught_up(table, seconds=2)
    await reply.bot.hands.open(reply, table)
